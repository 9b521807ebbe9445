// The vulcan against boxes and terrain.
#include "core/readout.h"
#include "support/play.h"

enum { HP = 50 };

// Each style of script, moving g1 units to the right a tick.
static const char *const styles[] = {
    "MOVE g1, 0\n HIT 0\n CPUT\n CEND",
    "HIT 0\n MOVE g1, 0\n CPUT\n CEND",
    "ARM 0\n go: MOVE g1, 0\n WAIT 1\n JUMP go",
    "ARM 0\n go: SET v1, g1\n SHL v1, 3\n SET vx, v1\n WAIT 1\n JUMP go",
};
enum { BY_VELOCITY = 3 };

static void load(int style, int width, int height, const char *trait, PlayLevel level) {
    level.enemies[0] =
        (PlayEnemy){"e", styles[style],
                    play_format("'hp': %d, 'size': [%d, %d], 'traits': ['stay', '%s']", HP, width,
                                height, trait)};
    if (!level.waves)
        level.waves = "{'at': 0, 'enemy': 'e', 'x': 200, 'y': 20}";
    play_level(&level);
}

static Actor *begin(int ship_x, int ship_y, int x, int y) {
    play_restart();
    play_ticks(1, 0);
    Actor *enemy = play_actor("e");
    play_put(&SHIP, ship_x, ship_y);
    play_put(enemy, x, y);
    return enemy;
}

static int shots_in_flight(void) {
    int count = 0;
    for (int slot = 0; slot < SHOT_LIMIT; slot++)
        count += state.shots[slot].phase >= SHOT_FLYING;
    return count;
}

// Fires once, and returns the damage done by the time that the shot has gone.
static int shoot(const Actor *enemy) {
    play_ticks(1, PAD_FIRE);
    while (shots_in_flight())
        play_ticks(1, 0);
    return HP - WORD(enemy->toughness);
}

START_TEST(a_shot_hits_up_to_the_margin_above_and_below) {
    static const int margins[] = {0, 1, 3, 8}, heights[] = {1, 2, 7, 127};
    static const int places[] = {-64, -7, -1, 0, 1, 80, 81, 175, 176, 182, 183, 290, 319};
    int margin = margins[_i % 4], half = heights[_i / 4 % 4];
    load(_i / 16 * 2, 4, half, "heavy",
         (PlayLevel){.rules = play_format("'vulcan_margin': %d", margin)});
    for (int i = 0; i < COUNT_OF(places); i++) {
        int top = places[i] - half, end = places[i] + half;
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            bool hit = end > 0 && top < FIELD_HEIGHT && y >= top - margin && y < end + margin;
            PLAY_ASSERT(shoot(begin(220, y, 245, places[i])) == hit, "from %d at %d", y, places[i]);
        }
    }
}
END_TEST

START_TEST(a_shot_hits_what_lies_between_the_ship_and_its_tip) {
    load(_i, 2, 4, "heavy", (PlayLevel){0});
    for (int x = 80; x < 130; x++) {
        const Actor *enemy = begin(100, 88, x, 88);
        play_ticks(1, PAD_FIRE);
        bool hit = x + 4 > 100 && x - 4 <= 100 + PLAY_VULCAN_SPEED;
        PLAY_ASSERT(WORD(enemy->toughness) == HP - hit, "at %d", x);
        PLAY_ASSERT(shots_in_flight() == !hit && state.events[EVENT_HIT] == hit, "at %d", x);
    }
}
END_TEST

START_TEST(a_shot_reaches_the_last_column_and_does_not_wrap_round) {
    load(_i, 2, 4, "heavy", (PlayLevel){0});
    for (int ship_x = 230; ship_x < FIELD_WIDTH; ship_x++)
        for (int x = PLACE_MIN; x <= PLACE_MAX; x++)
            PLAY_ASSERT(shoot(begin(ship_x, 88, x, 88)) == (x + 4 > ship_x && x - 4 < FIELD_WIDTH),
                        "from %d at %d", ship_x, x);
}
END_TEST

START_TEST(no_shot_passes_through_the_narrowest_target) {
    static const int speeds[] = {1, 7, 16, 32};
    int style = _i % 4, speed = speeds[_i / 4];
    load(style, 1, 1, "heavy", (PlayLevel){.rules = play_format("'vulcan_speed': %d", speed)});
    for (int move = style == BY_VELOCITY ? -15 : -36; move <= speed / 4; move++) {
        for (int x = 130; x < 170; x++) {
            const Actor *enemy = begin(60, 88, x, 88);
            state.globals[0] = (uint8_t)move;
            PLAY_ASSERT(shoot(enemy) == 1, "at %d, moving %d", x, move);
        }
    }
}
END_TEST

START_TEST(what_has_already_passed_the_ship_is_not_hit) {
    load(_i, 1, 1, "heavy", (PlayLevel){0});
    const Actor *enemy = begin(100, 88, 160, 88);
    state.globals[0] = (uint8_t)-12;
    play_ticks(7, 0);
    ck_assert_int_eq(shoot(enemy), 0);
}
END_TEST

START_TEST(a_shot_is_used_up_by_one_of_two_enemies) {
    load(_i, 4, 8, "heavy",
         (PlayLevel){.waves = "{'at': 0, 'enemy': 'e', 'x': 150, 'count': 2, 'every': 0}",
                     .rules = "'vulcan_damage': 3"});
    play_ticks(1, 0);
    ck_assert_int_eq(shoot(&state.actors[1]) + HP - WORD(state.actors[2].toughness), 3);
}
END_TEST

START_TEST(armour_stops_a_shot_and_a_ghost_lets_it_by) {
    bool armour = _i < 4;
    load(_i % 4, 4, 8, armour ? "armour" : "ghost", (PlayLevel){0});
    const Actor *enemy = begin(100, 88, 115, 88);
    play_ticks(1, PAD_FIRE);
    ck_assert_int_eq(WORD(enemy->toughness), HP);
    ck_assert_int_eq(shots_in_flight(), !armour);
    ck_assert_int_eq(state.events[EVENT_ARMOUR], armour);
    ck_assert(!state.events[EVENT_HIT] && !(enemy->flags & ACTOR_FLASH));
}
END_TEST

START_TEST(an_enemy_dies_of_its_last_toughness_and_scores_once) {
    static const int cases[][3] = {{1, 1, 1}, {3, 1, 3}, {6, 3, 2}, {7, 3, 3}, {600, 255, 3}};
    play_level(&(PlayLevel){
        .enemies = {{"e", _i < 5 ? "ARM 0\n IDLE" : "HIT 0\n JNLB on\n INFSET6 1\n on: CEND",
                     play_format("'hp': %d, 'score': 250, 'size': [4, 8]", cases[_i % 5][0])}},
        .waves = "{'at': 0, 'enemy': 'e', 'x': 60}",
        .rules = play_format("'vulcan_every': 1, 'vulcan_damage': %d", cases[_i % 5][1])});
    play_ticks(cases[_i % 5][2] - 1, PAD_FIRE);
    ck_assert_int_eq(readout_score(), 0);
    play_ticks(1, PAD_FIRE);
    ck_assert_int_eq(readout_score(), 250);
    ck_assert_int_eq(play_actor("e")->work[WORK_EXPLODING], 1);
    play_ticks(5, PAD_FIRE);
    ck_assert_int_eq(shots_in_flight(), 5);
    ck_assert_int_eq(readout_score(), 250);
}
END_TEST

START_TEST(no_shot_passes_a_thin_wall_at_any_scroll_speed) {
    for (int speed = 4; speed <= 32; speed += 4) {
        load(
            0, 1, 1, "heavy",
            (PlayLevel){.terrain = {[11] = "....................#"},
                        .rules = play_format("'scroll_speed': %d, 'vulcan_speed': %d", _i, speed)});
        for (int x = 40; x < 80; x++) {
            begin(x, 88, 200, 20);
            play_ticks(1, PAD_FIRE);
            for (int tick = 2; shots_in_flight(); tick++) {
                int depth = state.shots[0].x - (160 - tick * _i);
                PLAY_ASSERT(state.shots[0].phase == SHOT_FLYING ? depth < 0
                                                                : depth >= 0 && depth < TILE_SIZE,
                            "at %d from %d it is %d in", speed, x, depth);
                play_ticks(1, 0);
            }
        }
    }
}
END_TEST

START_TEST(a_wall_shelters_its_own_rows_and_only_what_is_behind_it) {
    load(2, 1, 20, "heavy", (PlayLevel){.terrain = {[11] = "....................#"}});
    for (int x = 100; x < 120; x++) {
        for (int y = 87; y <= 96; y++) {
            PLAY_ASSERT(shoot(begin(x, y, 170, 90)) == (y < 88 || y > 95), "from %d,%d", x, y);
            PLAY_ASSERT(shoot(begin(x, y, 158, 90)) == 1, "from %d,%d", x, y);
        }
    }
}
END_TEST

START_TEST(the_vulcan_keeps_its_rate) {
    play_level(&(PlayLevel){0});
    for (int tick = 0; tick < 100; tick++) {
        play_ticks(1, PAD_FIRE);
        ck_assert_int_eq(state.events[EVENT_VULCAN], tick % PLAY_VULCAN_EVERY == 0);
    }
}
END_TEST

START_TEST(a_full_pool_drops_the_new_shot) {
    play_level(&(PlayLevel){.rules = "'vulcan_every': 1, 'vulcan_speed': 2"});
    for (int tick = 1; tick <= 12; tick++) {
        play_ticks(1, PAD_FIRE);
        ck_assert_int_eq(state.events[EVENT_VULCAN], tick <= 8);
        ck_assert_int_eq(shots_in_flight(), tick < 8 ? tick : 8);
        ck_assert_int_eq(state.shots[0].x, PLAY_SHIP_X + 2 * tick);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_shot_hits_up_to_the_margin_above_and_below, 0, 32);
    tcase_add_loop_test(tests, a_shot_hits_what_lies_between_the_ship_and_its_tip, 0, 4);
    tcase_add_loop_test(tests, a_shot_reaches_the_last_column_and_does_not_wrap_round, 0, 4);
    tcase_add_loop_test(tests, no_shot_passes_through_the_narrowest_target, 0, 16);
    tcase_add_loop_test(tests, what_has_already_passed_the_ship_is_not_hit, 0, 4);
    tcase_add_loop_test(tests, a_shot_is_used_up_by_one_of_two_enemies, 0, 4);
    tcase_add_loop_test(tests, armour_stops_a_shot_and_a_ghost_lets_it_by, 0, 8);
    tcase_add_loop_test(tests, an_enemy_dies_of_its_last_toughness_and_scores_once, 0, 10);
    tcase_add_loop_test(tests, no_shot_passes_a_thin_wall_at_any_scroll_speed, 0, 9);
    tcase_add_test(tests, a_wall_shelters_its_own_rows_and_only_what_is_behind_it);
    tcase_add_test(tests, the_vulcan_keeps_its_rate);
    tcase_add_test(tests, a_full_pool_drops_the_new_shot);
}
