// The seven-step shot, and the courses that it is one of, against the rule written out afresh.
#include <stdlib.h>

#include "core/course.h"
#include "core/range.h"

static const int schedule[FLIGHT_STEPS] = {4, 4, 3, 2, 1, 1, 1};

// One axis after so many shares of `split`, in wide signed numbers.
static int by_the_rule(int from, int to, int split, int shares) {
    int remainder = ((to - from) % split + split) % split;
    int share = (to - from - remainder) / split;
    for (int counter = 0; shares--; counter = (counter + 7) % split)
        from += share + (counter < remainder);
    return from;
}

static int shares_by(int step) {
    return step ? schedule[step - 1] + shares_by(step - 1) : 0;
}

// The other axis flies the opposite way, so that each sees every pair.
static void aim(int from, int to, int bits) {
    course.x.at = (uint8_t)from;
    course.y.at = (uint8_t)to;
    course_split((uint8_t)bits);
    course_aim((uint8_t)to, (uint8_t)from);
}

static void advance(int from, int to, int bits, int shares, int so_far) {
    int before = course.x.at;
    course_advance((uint8_t)shares);
    PLAY_ASSERT(course.x.at == by_the_rule(from, to, 1 << bits, so_far) &&
                    course.y.at == by_the_rule(to, from, 1 << bits, so_far),
                "%d to %d strays at share %d", from, to, so_far);
    PLAY_ASSERT(abs(to - course.x.at) + abs(course.x.at - before) == abs(to - before),
                "%d to %d turns back or overshoots at share %d", from, to, so_far);
}

START_TEST(every_pair_follows_the_rule_in_seven_steps) {
    for (int pair = 0; pair < 65536; pair++) {
        int from = pair >> 8, to = pair & 255;
        aim(from, to, 4);
        for (int step = 1; step <= FLIGHT_STEPS; step++)
            advance(from, to, 4, schedule[step - 1], shares_by(step));
        PLAY_ASSERT(course.x.at == to && course.y.at == from, "%d misses %d", from, to);
    }
}
END_TEST

// Splits of 8, 16 and 32, and the 64 of an orb.
START_TEST(every_pair_follows_the_rule_share_by_share) {
    for (int pair = 0; pair < 65536; pair++) {
        int from = pair >> 8, to = pair & 255;
        aim(from, to, _i);
        for (int share = 1; share <= 1 << _i; share++)
            advance(from, to, _i, 1, share);
        course_advance(3); // there are none left to take
        PLAY_ASSERT(course.x.at == to && course.y.at == from, "%d misses %d", from, to);
    }
}
END_TEST

START_TEST(the_worked_rows) {
    static const int rows[][2 + FLIGHT_STEPS] = {{30, 100, 48, 66, 78, 87, 91, 96, 100},
                                                 {100, 30, 83, 65, 52, 43, 38, 34, 30},
                                                 {10, 200, 57, 105, 140, 164, 176, 188, 200}};
    aim(rows[_i][0], rows[_i][1], 4);
    for (int step = 0; step < FLIGHT_STEPS; step++) {
        course_advance((uint8_t)schedule[step]);
        ck_assert_int_eq(course.x.at, rows[_i][2 + step]);
    }
}
END_TEST

START_TEST(a_script_flies_each_split) {
    int split = 8 << _i;
    play_level(&(PlayLevel){
        .enemies =
            {{"e", play_format("COURSE%d 233, 9\n go: SHARES 3\n WAIT 1\n JNLB go\n VANISH", split),
              NULL}},
        .waves = "{'at': 0, 'enemy': 'e', 'x': 10, 'y': 170}"});
    for (int shares = 3; shares < split + 3; shares += 3) {
        play_ticks(1, 0);
        const Actor *actor = play_actor("e");
        int taken = shares < split ? shares : split;
        ck_assert_int_eq(PLACE_UNITS(actor->x), by_the_rule(10, 233, split, taken));
        ck_assert_int_eq(PLACE_UNITS(actor->y), by_the_rule(170, 9, split, taken));
    }
    play_ticks(1, 0);
    ck_assert_int_eq(play_count("e"), 0);
}
END_TEST

START_TEST(a_shot_steps_every_second_tick_to_where_the_reticle_was) {
    range_load((PlayLevel){.depth = true});
    uint32_t seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        int x = trial % FIELD_WIDTH, y = trial % FIELD_HEIGHT;
        range_begin(x, y, 0);
        state.depth.left_gun = (uint8_t)suite_random(&seed, 2);
        range_ticks(1, PAD_FIRE);
        play_steer((int)suite_random(&seed, 7) - 3, (int)suite_random(&seed, 7) - 3);
        const Flight *flight = state.depth.flights;
        int from_x = flight->from_x, from_y = flight->from_y;
        PLAY_ASSERT(abs(from_x - x) <= 12 && from_y == y + HULL_DROP, "it left no gun");
        for (int tick = 0; tick <= 14; tick++) {
            int shares = shares_by(tick / 2);
            PLAY_ASSERT(state.shots[0].phase == SHOT_FLYING && FLIGHT_STEP(flight) == tick / 2 &&
                            flight->to_x == x && flight->to_y == y &&
                            flight->course.x.at == by_the_rule(from_x, x, 16, shares) &&
                            flight->course.y.at == by_the_rule(from_y, y, 16, shares),
                        "at %d, %d, in tick %d", x, y, tick);
            range_ticks(1, 0);
        }
        PLAY_ASSERT(state.shots[0].phase == SHOT_FREE, "it outlives its landing");
    }
}
END_TEST

START_TEST(an_orb_flies_the_schedule_backwards) {
    range_load((PlayLevel){.depth = true,
                           .enemies = {{0}, {"e", "LOB 5, 20, -9\n IDLE", NULL}},
                           .waves = "{'at': 4, 'enemy': 'e', 'x': 250, 'y': 3}"});
    range_begin(30, 170, 0);
    range_ticks(1, 0);
    const Course *flown = &state.depth.orbs[0].flight.course;
    for (int step = FLIGHT_STEPS; step--;) {
        range_ticks(4, 0);
        int quarters = 4 * (16 - shares_by(step));
        ck_assert_int_eq(flown->x.at, by_the_rule(250, 50, 64, quarters));
        ck_assert_int_eq(flown->y.at, by_the_rule(3, 170 + HULL_DROP - 9, 64, quarters));
    }
    ck_assert(state.depth.orbs[0].alive);
    range_ticks(1, 0);
    ck_assert(!state.depth.orbs[0].alive);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, every_pair_follows_the_rule_in_seven_steps);
    tcase_add_loop_test(tests, every_pair_follows_the_rule_share_by_share, 3, 7);
    tcase_add_loop_test(tests, the_worked_rows, 0, 3);
    tcase_add_loop_test(tests, a_script_flies_each_split, 0, 3);
    tcase_add_test(tests, a_shot_steps_every_second_tick_to_where_the_reticle_was);
    tcase_add_test(tests, an_orb_flies_the_schedule_backwards);
}
