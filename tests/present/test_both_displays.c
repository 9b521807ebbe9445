// The depth view and the picker, played for real and seen on each display in turn.
#include <string.h>

#include "msx/picker.h"
#include "present/display.h"
#include "support/play.h"

typedef uint32_t Screen[400][640];

static const Display *display;
static Screen before, after;
static int scale; // pixels to a unit

static void start(int which, const char *waves) {
    PlayLevel level = {
        .enemies = {{"dart", "IDLE", "'sprite': 'far_dart', 'depth': 50"},
                    {"gnat", "IDLE", "'sprite': 'gnat', 'depth': 100"},
                    {"pod", "IDLE", "'sprite': 'pod', 'depth': 100"},
                    {"gunner", "LOB 1, 40, -20\nIDLE", "'sprite': 'far_pod', 'depth': 100"}},
        .waves = waves,
        .depth = true,
    };
    SET_WORD(level.start.weapons, WEAPONS_ALL);
    play_level(&level);
    play_load_art();
    picker_reset();
    display = displays[which];
    scale = display->width / FIELD_WIDTH;
    display->open(&play_stage);
    play_ticks(1, 0);
    play_put(&SHIP, 128, 96);
    play_ticks(1, 0);
}

static void close_display(void) {
    display->close();
}

static void show(Screen screen) {
    display->draw(&(Caption){0});
    display->scan(0, (uint32_t *)screen, 640);
}

// Pixels of a box of `before` that differ in `after`, once they are moved. It is all in units.
static int changes(int left, int top, int width, int height, int dx, int dy) {
    int count = 0;
    for (int y = top * scale; y < (top + height) * scale; y++)
        for (int x = left * scale; x < (left + width) * scale; x++)
            count += before[y][x] != after[y + dy * scale][x + dx * scale];
    return count;
}

static int changes_round(int x, int y, int reach) {
    return changes(x - reach, y - reach, 2 * reach, 2 * reach, 0, 0);
}

static void show_without(Actor *actor, Screen screen) {
    actor->flags ^= ACTOR_SHOWN;
    show(screen);
    actor->flags ^= ACTOR_SHOWN;
}

static void assert_seen_only_at(Actor *actor, int x, int y) {
    show(before);
    show_without(actor, after);
    int all = changes(0, 0, FIELD_WIDTH, FIELD_HEIGHT, 0, 0);
    ck_assert_int_gt(all, 50);
    ck_assert_int_eq(changes_round(x, y, 18), all);
}

START_TEST(the_world_flows_against_the_stick_and_the_panorama_a_quarter_as_far) {
    start(_i, "{'at': 0, 'enemy': 'dart', 'x': 200, 'y': 150}");
    assert_seen_only_at(play_actor("dart"), 200, 130);
    assert_seen_only_at(&SHIP, SIGHT_X, HULL_Y);
    play_steer(4, -4);
    play_ticks(8, 0);
    show(after);
    ck_assert_int_gt(changes(16, 8, 80, 100, 0, 0), 0);
    ck_assert_int_eq(changes(16, 8, 80, 100, -8, 8), 0);
    assert_seen_only_at(play_actor("dart"), 168, 162);
    assert_seen_only_at(&SHIP, SIGHT_X, HULL_Y);
}
END_TEST

START_TEST(the_ground_moves_and_comes_round_again) {
    start(_i, NULL);
    show(before);
    state.terrain.speed = 8;
    for (int quarter = 1; quarter <= 4; quarter++) {
        play_ticks(4, 0);
        show(after);
        ck_assert_int_eq(changes(0, 100, FIELD_WIDTH, 76, 0, 0) > 0, quarter < 4);
    }
}
END_TEST

// Taking one away changes less when it is behind. They are small, as the MSX takes turns among
// sprites that crowd a line.
START_TEST(the_nearer_actor_covers_the_farther) {
    start(_i, "{'at': 0, 'enemy': 'pod', 'x': 60, 'y': 60},"
              "{'at': 0, 'enemy': 'gnat', 'x': 60, 'y': 60}");
    Actor *gnat = play_actor("gnat");
    int seen[2];
    for (int behind = 0; behind < 2; behind++) {
        gnat->depth = behind ? 101 : 99;
        play_ticks(1, 0);
        show(before);
        show_without(gnat, after);
        seen[behind] = changes_round(60, 40, 18);
    }
    ck_assert_int_lt(seen[1], seen[0] * 3 / 4);
}
END_TEST

START_TEST(an_orb_grows_on_its_way_to_a_marked_point) {
    start(_i, "{'at': 4, 'enemy': 'gunner', 'x': 40, 'y': 40}");
    show(before);
    Orb *orb = &state.depth.orbs[0];
    int sizes[2];
    for (int late = 0; late < 2; late++) {
        play_ticks(late ? 14 : 8, 0);
        play_actor("gunner")->flags &= (uint8_t)~ACTOR_SHOWN;
        show(after);
        ck_assert(orb->alive);
        ck_assert_int_gt(changes_round(SIGHT_X + 40, HULL_Y - 20, 12), 0);
        sizes[late] = changes_round(orb->flight.course.x.at, orb->flight.course.y.at - 20, 10);
    }
    ck_assert(sizes[0] > 0 && sizes[1] > sizes[0]);
}
END_TEST

START_TEST(a_shot_shrinks_and_is_drawn_where_it_lags) {
    start(_i, NULL);
    show(before);
    state.depth.flights[0] = (Flight){.lag_x = 16, .lag_y = -16};
    int sizes[FLIGHT_STEPS];
    for (int step = 0; step < FLIGHT_STEPS; step++) {
        state.shots[0] = (Shot){SHOT_FLYING, 180, 28, (uint8_t)step};
        show(after);
        sizes[step] = changes_round(196, 12, 8);
        ck_assert_int_gt(sizes[step], 0);
        ck_assert_int_eq(changes(0, 0, FIELD_WIDTH, FIELD_HEIGHT, 0, 0), sizes[step]);
        ck_assert(!step || sizes[step] <= sizes[step - 1]);
    }
    ck_assert_int_lt(4 * sizes[FLIGHT_STEPS - 1], sizes[0]);
}
END_TEST

START_TEST(the_picker_shows_every_choice_and_leaves_no_trace) {
    static Screen calm;
    start(_i, NULL);
    show(calm);
    memcpy(before, calm, sizeof before);
    picker.open = true;
    for (int n = 0; n < (1 + SPECIALS) * POWERS; n++) {
        picker.weapon = (uint8_t)(n / POWERS);
        picker.power = (uint8_t)(n % POWERS + 1);
        picker.choice = WEAPON_CHOICE(picker.weapon, picker.power);
        show(after);
        ck_assert(memcmp(before, after, sizeof after) != 0);
        memcpy(before, after, sizeof before);
    }
    picker.open = false;
    for (int page = 0; page < 3; page++) {
        show(after);
        ck_assert(memcmp(calm, after, sizeof after) == 0);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    const TTest *const all[] = {
        the_world_flows_against_the_stick_and_the_panorama_a_quarter_as_far,
        the_ground_moves_and_comes_round_again,
        the_nearer_actor_covers_the_farther,
        an_orb_grows_on_its_way_to_a_marked_point,
        a_shot_shrinks_and_is_drawn_where_it_lags,
    };
    tcase_add_checked_fixture(tests, NULL, close_display);
    // The first display is never still, so these are for the emulated ones. See tests/modern.
    for (int i = 0; i < COUNT_OF(all); i++)
        tcase_add_loop_test(tests, all[i], 1, DISPLAY_COUNT);
    tcase_add_loop_test(tests, the_picker_shows_every_choice_and_leaves_no_trace, 0, DISPLAY_COUNT);
}
