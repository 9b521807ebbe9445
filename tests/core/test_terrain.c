// The scroll, and terrain against the ship and against enemies.
#include <string.h>

#include "core/readout.h"
#include "support/play.h"

// Walls and gaps of one, two and three tiles, which are wider together than the core's ring.
static const char walls[] = "#.##..###...#..##.###.#...##...###..#.#.####....#..##.#.###..##.#...##"
                            "..#.###.##...#";

static bool solid(int along) {
    return along >= 0 && along / TILE_SIZE < (int)strlen(walls) && walls[along / TILE_SIZE] == '#';
}

static bool hurts(const State *before, int x, int y) {
    state = *before;
    play_put(&SHIP, x, y);
    play_ticks(1, 0);
    bool hurt = state.player.shield != PLAY_SHIELD;
    PLAY_ASSERT(hurt ? state.player.shield == PLAY_SHIELD - PLAY_TERRAIN_DAMAGE
                     : SHIP_X == x && SHIP_Y == y,
                "at %d,%d", x, y);
    return hurt;
}

START_TEST(the_ship_is_safe_wherever_a_display_shows_open_space) {
    play_level(&(PlayLevel){.terrain = {[2] = walls}, .rules = "'scroll_speed': 1"});
    for (int scroll = 1; scroll < (int)sizeof walls * TILE_SIZE; scroll++) {
        const State before = state;
        for (int x = 0; x < FIELD_WIDTH; x++) {
            bool msx = solid(x + (scroll & ~7));
            bool pc98 = solid(((x + 2) & ~3) + ((scroll + 1) & ~3));
            bool hurt = hurts(&before, x, 20);
            PLAY_ASSERT(!hurt || (msx && pc98 && solid(x + scroll)), "unfair at %d + %d", scroll,
                        x);
            PLAY_ASSERT(hurt || !(msx && solid(x + scroll) && solid(x + scroll + 3)),
                        "too lenient at %d + %d", scroll, x);
        }
        state = before;
        play_ticks(1, 0);
    }
}
END_TEST

START_TEST(each_row_hurts_from_its_first_unit_to_its_last) {
    PlayLevel level = {0};
    level.terrain[_i] = "..........####";
    play_level(&level);
    const State before = state;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        PLAY_ASSERT(hurts(&before, 96, y) == (y / TILE_SIZE == _i), "at %d", y);
}
END_TEST

START_TEST(the_ship_is_pushed_to_the_nearest_open_cell) {
    // From, and to: above, below, behind, never ahead, and never off the top or the bottom.
    static const int pushes[][4] = {
        {116, 66, 116, 58}, {116, 118, 116, 126}, {82, 92, 74, 92},     {116, 76, 116, 60},
        {154, 84, 154, 60}, {116, 2, 116, 18},    {116, 174, 116, 158}, {2, 84, 2, 60},
    };
    PlayLevel level = {0};
    for (int row = 8; row < 15; row++)
        level.terrain[row] = "##........##########";
    level.terrain[0] = level.terrain[1] = level.terrain[20] = level.terrain[21] =
        "####################";
    play_level(&level);
    const State before = state;
    ck_assert(hurts(&before, pushes[_i][0], pushes[_i][1]));
    ck_assert_int_eq(SHIP_X, pushes[_i][2]);
    ck_assert_int_eq(SHIP_Y, pushes[_i][3]);

    play_put(&SHIP, pushes[_i][0],
             pushes[_i][1]); // grace spares the shield, but opens no walls
    play_ticks(1, 0);
    ck_assert(SHIP_X == pushes[_i][2] && SHIP_Y == pushes[_i][3]);
    play_ticks(2 * PLAY_HIT_GRACE, 0);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD - PLAY_TERRAIN_DAMAGE);
}
END_TEST

START_TEST(a_ship_with_no_way_out_stays_on_the_field) {
    PlayLevel level = {0};
    for (int row = 0; row < TILE_ROWS; row++)
        level.terrain[row] = "##########";
    play_level(&level);
    play_ticks(PLAY_HIT_GRACE + 1, 0);
    ck_assert(SHIP_X == PLAY_SHIP_X && SHIP_Y == PLAY_SHIP_Y);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD - 2 * PLAY_TERRAIN_DAMAGE);
}
END_TEST

START_TEST(walls_kills_for_its_score_when_the_centre_is_in_terrain) {
    bool opted_in = _i < 2;
    play_level(&(PlayLevel){
        .enemies = {{"e", _i % 2 ? "ARM 1\n IDLE" : "HIT 1\n JNLB on\n INFSET6 1\n on: CEND",
                     opted_in ? "'score': 70, 'hp': 9, 'traits': ['walls']" : "'score': 70"}},
        .waves = "{'at': 0, 'enemy': 'e', 'x': 200}",
        .rules = "'scroll_speed': 1",
        .terrain = {[3] = "............#"}});
    play_ticks(2, 0);
    const State before = state;
    for (int y = 20; y < 36; y++) {
        for (int x = 88; x < 106; x++) {
            state = before;
            play_put(play_actor("e"), x, y);
            play_ticks(1, 0);
            bool dies = opted_in && (x + 3) / TILE_SIZE == 12 && y / TILE_SIZE == 3;
            PLAY_ASSERT(play_actor("e")->work[WORK_EXPLODING] == dies, "at %d,%d", x, y);
            play_ticks(dies, 0);
            PLAY_ASSERT(readout_score() == (dies ? 70 : 0), "at %d,%d", x, y);
        }
    }
}
END_TEST

START_TEST(what_stands_on_the_ground_keeps_to_its_cell_at_any_speed) {
    static const int speeds[] = {0, 1, 5, 8, 13, 63, 64};
    play_level(&(PlayLevel){
        .enemies = {{"turret", "WAIT 2\n SPAWN hatch, 8, 0\n IDLE", "'traits': ['ground']"},
                    {"hatch", "IDLE", "'traits': ['ground']"},
                    {"flier", "IDLE", NULL}},
        .waves = "{'at': 0, 'enemy': 'flier', 'x': 99}, {'at': 3, 'enemy': 'turret', 'x': 240}",
        .rules = play_format("'scroll_speed': %g", speeds[_i] / 8.0)});
    play_ticks(3, 0);
    for (int tick = 4; tick < 30; tick++) {
        play_ticks(1, 0);
        int scroll = tick * speeds[_i] / SPEED_ONE;
        ck_assert_int_eq(WORD(state.terrain.column) * TILE_SIZE + SCROLL_FINE, scroll);
        int x = 240 + 4 * speeds[_i] / SPEED_ONE - scroll;
        ck_assert_int_eq(PLACE_UNITS(play_actor("turret")->x), x);
        if (tick >= 6)
            ck_assert_int_eq(PLACE_UNITS(play_actor("hatch")->x), x + 8);
    }
    ck_assert_int_eq(PLACE_UNITS(play_actor("flier")->x), 99);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_ship_is_safe_wherever_a_display_shows_open_space);
    tcase_add_loop_test(tests, each_row_hurts_from_its_first_unit_to_its_last, 0, TILE_ROWS);
    tcase_add_loop_test(tests, the_ship_is_pushed_to_the_nearest_open_cell, 0, 8);
    tcase_add_test(tests, a_ship_with_no_way_out_stays_on_the_field);
    tcase_add_loop_test(tests, walls_kills_for_its_score_when_the_centre_is_in_terrain, 0, 4);
    tcase_add_loop_test(tests, what_stands_on_the_ground_keeps_to_its_cell_at_any_speed, 0, 7);
}
