// The ship against enemies, and its shield, lives and score.
#include "core/player.h"
#include "core/readout.h"
#include "support/play.h"

enum { RAM = 20 };

static const char *const rammers[] = {
    "ARM 20\n IDLE",
    "HIT 20\n JNLB on\n INFSET6 1\n on: CPUT\n CEND",
};

static void load(int style, const char *keys) {
    play_level(&(PlayLevel){.enemies = {{"e", rammers[style], keys}},
                            .waves = "{'at': 0, 'enemy': 'e', 'x': 200, 'y': 20}"});
    play_ticks(1, 0);
}

static bool touches(const State *before, int ship_x, int ship_y, int x, int y) {
    state = *before;
    play_put(&SHIP, ship_x, ship_y);
    play_put(&state.actors[1], x, y);
    play_ticks(1, 0);
    return state.player.shield != PLAY_SHIELD;
}

static bool covers(int centre, int half, int point) {
    return point >= centre - half && point < centre + half;
}

// Over every place that an actor can have, so no hit wraps round an edge.
START_TEST(the_ship_is_one_point_against_a_box) {
    static const int sizes[][2] = {{1, 1}, {4, 8}, {5, 7}, {63, 127}};
    static const int ships[][2] = {{0, 0}, {255, 175}, {1, 174}, {254, 1}, {128, 88}, {127, 89}};
    int width = sizes[_i / 2][0], height = sizes[_i / 2][1];
    load(_i % 2, play_format("'size': [%d, %d], 'traits': ['stay']", width, height));
    const State before = state;
    for (int i = 0; i < COUNT_OF(ships); i++) {
        int x = ships[i][0], y = ships[i][1];
        for (int at = PLACE_MIN; at <= PLACE_MAX; at++) {
            PLAY_ASSERT(touches(&before, x, y, at, y) == covers(at, width * CELL_WIDTH / 2, x),
                        "ship at %d,%d, x %d", x, y, at);
            PLAY_ASSERT(touches(&before, x, y, x, at) == covers(at, height * CELL_HEIGHT / 2, y),
                        "ship at %d,%d, y %d", x, y, at);
        }
    }
}
END_TEST

START_TEST(a_touch_kills_all_but_the_heavy_and_gives_no_score) {
    static const char *const traits[] = {"stay", "ghost", "armour", "heavy", "boss"};
    bool survives = _i / 2 >= 3;
    load(_i % 2, play_format("'hp': 500, 'score': 100, 'traits': ['%s']", traits[_i / 2]));
    Actor *enemy = play_actor("e");
    play_put(enemy, PLAY_SHIP_X, PLAY_SHIP_Y);
    play_ticks(PLAY_HIT_GRACE, 0);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD - RAM);
    ck_assert_int_eq(enemy->work[WORK_EXPLODING], !survives);
    play_ticks(1, 0); // the grace is over, and an explosion is still there
    ck_assert(enemy->flags);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD - (survives ? 2 : 1) * RAM);
    ck_assert_int_eq(readout_score(), 0);
}
END_TEST

START_TEST(what_is_shot_down_as_it_arrives_does_no_harm) {
    load(_i, "'score': 100");
    play_put(play_actor("e"), PLAY_SHIP_X, PLAY_SHIP_Y);
    play_ticks(1, PAD_FIRE);
    ck_assert_int_eq(readout_score(), 100);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD);
}
END_TEST

START_TEST(enemies_are_not_hit_by_each_other_or_by_bullets) {
    play_level(&(PlayLevel){
        .enemies = {{"e", "ARM 20\n BULLET 3, 99, left, 0\n IDLE", NULL}, {"f", rammers[1], NULL}},
        .waves = "{'at': 0, 'enemy': 'e', 'x': 150, 'count': 2}, {'at': 0, "
                 "'enemy': 'f', 'x': 150}"});
    play_ticks(30, 0);
    for (int slot = 1; slot <= 3; slot++)
        ck_assert(state.actors[slot].flags && WORD(state.actors[slot].toughness) == 1);
    ck_assert_int_eq(play_bullet_count(), 2);
}
END_TEST

static void assert_hides_box(const Picture *picture, int scale, int frame) {
    ck_assert_ptr_nonnull(picture->pixels);
    for (int y = -SHIP.half_height * scale; y < SHIP.half_height * scale; y++)
        for (int x = -SHIP.half_width * scale; x < SHIP.half_width * scale; x++)
            PLAY_ASSERT(picture->pixels[(picture->height / 2 + y) * picture->width +
                                        picture->width / 2 + x] != PICTURE_CLEAR,
                        "frame %d at scale %d is clear at %d,%d", frame, scale, x, y);
}

START_TEST(the_games_ship_hides_its_box_in_every_frame_on_both_machines) {
    play_level(&(PlayLevel){.base_ship = true});
    play_load_art();
    ck_assert(SHIP.half_width && SHIP.half_height);
    for (int pad = 0; pad < 2 * PAD_FIRE; pad++) {
        for (int tick = 0; tick < 8; tick++) {
            const Drawing *drawing = &play_stage.art.patterns[SHIP.pattern];
            assert_hides_box(&drawing->pc98, PICTURE_SCALE, SHIP.pattern);
            assert_hides_box(&drawing->msx, 1, SHIP.pattern);
            play_ticks(1, (uint8_t)pad);
        }
    }
}
END_TEST

START_TEST(the_games_ship_stops_at_every_edge) {
    static const uint8_t pads[] = {PAD_UP | PAD_LEFT, PAD_DOWN | PAD_RIGHT};
    play_level(&(PlayLevel){.base_ship = true});
    play_ticks(300, pads[_i]);
    for (int tick = 0; tick < 100; tick++) {
        play_ticks(1, pads[_i]);
        int x = PLACE_UNITS(SHIP.x), y = PLACE_UNITS(SHIP.y);
        ck_assert(WITHIN(x, _i ? FIELD_WIDTH - 16 : 0, 16) && x == SHIP_X);
        ck_assert(WITHIN(y, _i ? FIELD_HEIGHT - 16 : 0, 16) && y == SHIP_Y);
    }
}
END_TEST

// Deals g1 damage to the game's own ship, and keeps a bullet in the corner.
static void load_executioner(PlayLevel level) {
    level.base_ship = true;
    level.enemies[0] = (PlayEnemy){"e",
                                   "      BULLET 1, 1, left, 0\n"
                                   "next: SET x, ship_x\n SET y, ship_y\n HIT g1\n"
                                   "      WAIT 1\n JUMP next",
                                   "'traits': ['heavy', 'ghost']"};
    level.waves = "{'at': 0, 'enemy': 'e', 'x': 250, 'y': 5}";
    play_level(&level);
    play_ticks(3, PAD_DOWN);
}

static void deal(int damage) {
    state.globals[0] = (uint8_t)damage;
    play_ticks(1, 0);
}

static void wait_for_the_next_ship(void) {
    for (int tick = 0; !state.player.shield && state.outcome == OUTCOME_PLAYING; tick++) {
        ck_assert_int_le(tick, TICKS_PER_SECOND);
        play_ticks(1, 0);
    }
}

START_TEST(the_ship_lives_on_its_last_point_of_shield) {
    load_executioner((PlayLevel){0});
    deal(PLAY_SHIELD - 1);
    deal(0);
    play_ticks(60, 0);
    ck_assert(state.player.shield == 1 && state.player.lives == PLAY_LIVES);
    ck_assert_int_eq(play_bullet_count(), 1);
}
END_TEST

START_TEST(a_new_ship_comes_in_the_same_place_with_its_grace) {
    load_executioner((PlayLevel){0});
    int x = SHIP_X, y = SHIP_Y;
    deal(_i ? 255 : PLAY_SHIELD);
    ck_assert_int_eq(state.player.shield, 0);
    int clock = WORD(state.clock);
    play_ticks(1, 0);
    ck_assert_int_eq(play_bullet_count(), 0);
    play_ticks(8, PAD_FIRE | PAD_RIGHT);
    ck_assert(WORD(state.clock) == clock && state.shots[0].phase == SHOT_FREE);
    wait_for_the_next_ship();
    ck_assert(SHIP_X == x && SHIP_Y == y && SHIP.flags & ACTOR_SHOWN);
    ck_assert_int_eq(state.player.lives, PLAY_LIVES - 1);
    play_ticks(PLAY_REVIVE_GRACE - 1, 0);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD);
    play_ticks(1, 0);
    ck_assert_int_eq(state.player.shield, 0);
}
END_TEST

START_TEST(the_level_is_lost_with_the_last_life_and_then_stands_still) {
    load_executioner((PlayLevel){.start.lives = (uint8_t)_i});
    for (int lives = _i ? _i : PLAY_LIVES; lives; lives--) {
        ck_assert(state.outcome == OUTCOME_PLAYING && state.player.lives == lives);
        deal(255);
        for (int tick = 0; tick < PLAY_REVIVE_GRACE && state.player.shield; tick++)
            play_ticks(1, 0);
        wait_for_the_next_ship();
    }
    ck_assert(state.outcome == OUTCOME_LOST && !state.player.lives);
    const State end = state;
    play_ticks(5, PAD_FIRE);
    ck_assert_mem_eq(&state, &end, sizeof state);
}
END_TEST

START_TEST(dying_in_the_last_tick_does_not_clear_the_level) {
    load_executioner((PlayLevel){.length = 4, .start.lives = (uint8_t)_i});
    deal(255);
    ck_assert_int_eq(state.outcome, OUTCOME_PLAYING);
    wait_for_the_next_ship();
    ck_assert_int_eq(state.outcome, _i == 1 ? OUTCOME_LOST : OUTCOME_CLEARED);
}
END_TEST

START_TEST(the_score_carries_and_stops_at_eight_nines) {
    static const uint32_t sums[][3] = {
        {0, 999999, 999999},          {9999999, 1, 10000000},  {12345678, 987654, 13333332},
        {99999997, 1, 99999998},      {99999998, 1, 99999999}, {99999999, 1, 99999999},
        {99500000, 999999, 99999999},
    };
    PlayLevel level = {.enemies = {{"e", play_format("SCORE %u\n IDLE", sums[_i][1]), NULL}},
                       .waves = "{'at': 0, 'enemy': 'e'}"};
    uint32_t score = sums[_i][0];
    for (int place = SCORE_DIGITS; place--; score /= 10)
        level.start.score[place] = (uint8_t)(score % 10);
    play_level(&level);
    play_ticks(1, 0);
    ck_assert_uint_eq(readout_score(), sums[_i][2]);
}
END_TEST

START_TEST(each_100000_points_bring_a_ship_up_to_the_rule) {
    static const struct {
        const char *script;
        int lives;
    } cases[] = {{"SCORE 99999\n IDLE", PLAY_LIVES},
                 {"SCORE 99999\n SCORE 1\n IDLE", PLAY_LIVES + 1},
                 {"SCORE 60000\n SCORE 190000\n IDLE", PLAY_LIVES + 2},
                 {"SCORE 999999\n IDLE", 6}};
    play_level(&(PlayLevel){.enemies = {{"e", cases[_i].script, NULL}},
                            .waves = "{'at': 0, 'enemy': 'e'}",
                            .rules = "'extra_lives': 6"});
    play_ticks(1, 0);
    ck_assert_int_eq(state.player.lives, cases[_i].lives);
    ck_assert_int_eq(state.events[EVENT_LIFE], _i > 0);
}
END_TEST

// By the clock or by WIN, and a repair does not undo a hit.
START_TEST(clearing_a_level_unhurt_pays_once) {
    play_level(&(PlayLevel){
        .enemies = {{"e", _i & 1 ? "REPAIR 99\n WIN\n WIN\n IDLE" : "REPAIR 99\n IDLE", NULL}},
        .waves = "{'at': 8, 'enemy': 'e'}",
        .rules = "'unhurt_bonus': 3",
        .length = 10});
    player_hurt(_i & 2);
    play_ticks(20, 0);
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD);
    ck_assert_uint_eq(readout_score(), _i & 2 ? 0 : 30000);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_100000_points_bring_a_ship_up_to_the_rule, 0, 4);
    tcase_add_loop_test(tests, clearing_a_level_unhurt_pays_once, 0, 4);
    tcase_add_loop_test(tests, the_ship_is_one_point_against_a_box, 0, 8);
    tcase_add_loop_test(tests, a_touch_kills_all_but_the_heavy_and_gives_no_score, 0, 10);
    tcase_add_loop_test(tests, what_is_shot_down_as_it_arrives_does_no_harm, 0, 2);
    tcase_add_test(tests, enemies_are_not_hit_by_each_other_or_by_bullets);
    tcase_add_test(tests, the_games_ship_hides_its_box_in_every_frame_on_both_machines);
    tcase_add_loop_test(tests, the_games_ship_stops_at_every_edge, 0, 2);
    tcase_add_test(tests, the_ship_lives_on_its_last_point_of_shield);
    tcase_add_loop_test(tests, a_new_ship_comes_in_the_same_place_with_its_grace, 0, 2);
    tcase_add_loop_test(tests, the_level_is_lost_with_the_last_life_and_then_stands_still, 0, 3);
    tcase_add_loop_test(tests, dying_in_the_last_tick_does_not_clear_the_level, 1, 3);
    tcase_add_loop_test(tests, the_score_carries_and_stops_at_eight_nines, 0, 7);
}
