// The special weapons and a boss's last explosion, as the pc98 display shows them.
#include "present/pc98.h"
#include "present/scene.h"
#include "support/suite.h"

static void arm(int weapon) {
    state.weapon.kind = (uint8_t)weapon;
    state.weapon.power = state.weapon.tuning.size = POWERS;
    state.weapon.out = true;
    for (int i = 0; i < MARK_LIMIT; i++)
        state.weapon.marks[i].top = MARK_FREE;
    for (int i = 0; i < DROP_LIMIT; i++)
        state.weapon.drops[i] = DROP_GONE;
}

static void put_mark(int slot, int left, int top, int width, int height) {
    state.weapon.marks[slot] = (Mark){.top = (uint8_t)top,
                                      .bottom = (uint8_t)(top + height - 1),
                                      .left = (uint8_t)left,
                                      .right = (uint8_t)(left + width - 1),
                                      .vx = 1};
}

START_TEST(no_special_hides_the_ship_a_bullet_or_a_small_enemy) {
    Actor *ship = scene_add(SHIP_PATTERN, 20, 20), *foe = scene_add(FOE_PATTERN, 20, 60);
    arm(_i);
    put_mark(0, 92, 92, 16, 16);
    scene_show();
    ck_assert_int_lt(scene_count((Box){194, 194, 12, 12}, SKY), 12 * 12);
    state.bullets[0] = (Bullet){.size = 3, .x.hi = 100, .y.hi = 100};
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, PELLET), 12 * 12);
    state.bullets[0].size = 0;
    scene_move(foe, 100, 100);
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, FOE), 32 * 32);
    scene_move(ship, 100, 100);
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, HULL), 32 * 16);
}
END_TEST

START_TEST(a_large_enemy_and_a_special_each_show_by_half) {
    scene_paint(&scene.art.patterns[SPARE_PATTERN].pc98, 96, 96, FOE);
    scene_reopen();
    scene_add(SHIP_PATTERN, 20, 20);
    scene_add(SPARE_PATTERN, 100, 100);
    arm(WEAPON_pillar);
    put_mark(0, 88, 0, 24, FIELD_HEIGHT);
    scene_show();
    Box core = {196, 160, 8, 80};
    ck_assert_int_eq(scene_count(core, FOE), 8 * 80 / 2);
    ck_assert_int_eq(scene_count(core, WHITE), 8 * 80 / 2);
}
END_TEST

START_TEST(blocks_take_over_when_the_users_characters_run_out) {
    arm(WEAPON_pillar);
    scene_show();
    uint32_t hud = scene_hud_hash();
    for (int i = 0; i < MARK_LIMIT; i++)
        put_mark(i, i * 32, 0, 32, FIELD_HEIGHT);
    scene_show();
    ck_assert(!(pc98_chip()->text[0][4].attribute & PC98_TEXT_BLOCKS));
    ck_assert(pc98_chip()->text[21][4].attribute & PC98_TEXT_BLOCKS);
    for (int i = 0; i < MARK_LIMIT; i++)
        ck_assert_int_eq(scene_count((Box){i * 64 + 28, 0, 8, 352}, SKY), 0);
    ck_assert_uint_eq(scene_hud_hash(), hud);
    state.bullets[0] = (Bullet){.size = 3, .x.hi = 16, .y.hi = 160};
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, PELLET), 12 * 12);
}
END_TEST

static void explode(int ticks_left, int x, int y) {
    state.finale = (uint8_t)ticks_left;
    state.finale_x = (uint8_t)x;
    state.finale_y = (uint8_t)y;
    scene_show();
}

// It starts again every `_i` ticks, as a careless script might make it.
START_TEST(the_finale_never_flashes_more_than_three_times_a_second) {
    int flashes = 0;
    uint16_t last = 0xFFF;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        explode(FINALE_TICKS - tick % _i, 128, 88);
        flashes += pc98_chip()->palette[0] > last;
        last = pc98_chip()->palette[0];
    }
    ck_assert_int_le(flashes, 2 * 3);
    if (_i == FINALE_TICKS)
        ck_assert_int_eq(flashes, 2);
}
END_TEST

START_TEST(the_finale_is_huge_but_spares_the_ship_and_the_hud_and_ends_cleanly) {
    static const int places[][2] = {{128, 88}, {0, 0}, {255, 175}};
    scene_add(SHIP_PATTERN, 140, 88);
    scene_show();
    uint32_t calm = scene_hash(scene_screen), hud = scene_hud_hash();
    uint16_t colour = pc98_chip()->palette[0];
    int most = 0;
    for (int left = FINALE_TICKS; left >= 0; left--) {
        explode(left, places[_i][0], places[_i][1]);
        if (pc98_chip()->palette[0] != colour)
            continue;
        ck_assert_int_eq(scene_count(scene_field, HULL), 32 * 16);
        ck_assert_uint_eq(scene_hud_hash(), hud);
        int covered = 512 * 352 - scene_count(scene_field, SKY);
        most = covered > most ? covered : most;
    }
    ck_assert_int_gt(most, 512 * 352 / (_i ? 20 : 4));
    ck_assert_uint_eq(scene_hash(scene_screen), calm);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scene_set_up, scene_tear_down);
    tcase_add_loop_test(tests, no_special_hides_the_ship_a_bullet_or_a_small_enemy, 1,
                        SPECIALS + 1);
    tcase_add_test(tests, a_large_enemy_and_a_special_each_show_by_half);
    tcase_add_test(tests, blocks_take_over_when_the_users_characters_run_out);
    tcase_add_loop_test(tests, the_finale_never_flashes_more_than_three_times_a_second, 1,
                        FINALE_TICKS + 1);
    tcase_add_loop_test(tests, the_finale_is_huge_but_spares_the_ship_and_the_hud_and_ends_cleanly,
                        0, 3);
}
