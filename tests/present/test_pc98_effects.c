// The game's use of the PC-98's pages, palette and text attributes. Each is played in both views.
#include <stdlib.h>
#include <string.h>

#include "msx/picker.h"
#include "present/monitor.h"
#include "present/pc98.h"

static void start(int view, int length) {
    play_level(&(PlayLevel){.base_ship = true,
                            .depth = view == VIEW_DEPTH,
                            .length = length,
                            .enemies = {{"boss", "WAIT 2\nFINALE\nIDLE", "'depth': 60"}},
                            .waves = "{'at': 55, 'enemy': 'boss', 'x': 150, 'y': 80}"});
    play_load_art();
    monitor_open(PC98);
    play_ticks(1, 0);
    monitor_show();
}

static int cells_with(int attribute) {
    int count = 0;
    for (int n = 0; n < PC98_ROWS * PC98_COLUMNS; n++)
        count += (pc98_chip()->text[n / PC98_COLUMNS][n % PC98_COLUMNS].attribute & attribute) != 0;
    return count;
}

static int colour_of(uint32_t rgb) {
    return pc98_chip()->palette[picture_nearest(&play_stage.art.palette, rgb)];
}

START_TEST(the_page_that_is_showing_is_never_drawn_on) {
    static Pc98Video before;
    start(_i, 0);
    for (int tick = 0; tick < 6; tick++) {
        before = *pc98_chip();
        play_ticks(3, PAD_DOWN);
        monitor_show();
        const Pc98Video *now = pc98_chip();
        ck_assert_int_ne(now->shown_page, before.shown_page);
        ck_assert(!memcmp(now->pages[before.shown_page], before.pages[before.shown_page],
                          sizeof before.pages[0]));
        ck_assert(memcmp(now->pages[now->shown_page], before.pages[now->shown_page],
                         sizeof before.pages[0]) != 0);
    }
}
END_TEST

START_TEST(a_lost_ship_fades_all_but_enemy_fire_to_red_and_back) {
    start(_i, 0);
    state.terrain.holds = 1; // so that the boss stays away
    state.player.shield = 0;
    state.player.grace = state.rules.hit_grace;
    int changes = 0, least_blue = 15;
    for (int tick = 0, last = 0x3BF; tick < 3 * TICKS_PER_SECOND; tick++) {
        play_ticks(1, 0);
        monitor_show();
        int cyan = colour_of(0x33BBFF);
        changes += cyan != last;
        least_blue = (cyan & 15) < least_blue ? cyan & 15 : least_blue;
        PLAY_ASSERT(abs((cyan & 15) - (last & 15)) <= 3, "it jumps in tick %d", tick);
        last = cyan;
        ck_assert_int_eq(colour_of(0xFF33CC), 0xF3C);
    }
    ck_assert_int_ge(changes, 10);
    ck_assert_int_le(least_blue, 8);
    ck_assert_int_eq(colour_of(0x33BBFF), 0x3BF);
}
END_TEST

START_TEST(the_end_of_a_stage_fades_to_dusk) {
    start(_i, 56);
    int last = 15;
    while (state.outcome == OUTCOME_PLAYING) {
        play_ticks(1, 0);
        monitor_show();
        int red = colour_of(0xFFDD66) >> 8;
        ck_assert(red == last || (red == last - 1 && WORD(state.clock) > 28));
        last = red;
    }
    ck_assert_int_eq(last, 9);
}
END_TEST

START_TEST(a_low_shield_blinks) {
    static Screen lit;
    start(_i, 0);
    ck_assert_int_eq(cells_with(PC98_TEXT_BLINK), 0);
    state.player.shield = 10;
    monitor_show();
    memcpy(lit, monitor_frames[0], sizeof lit);
    int hidden = 0;
    for (int tick = 0; tick < 32; tick++) {
        play_ticks(1, 0);
        monitor_show();
        hidden += monitor_changes(lit, monitor_frames[0], FIELD_WIDTH, 0, 64, FIELD_HEIGHT) > 0;
    }
    ck_assert_int_eq(cells_with(PC98_TEXT_BLINK), 3);
    ck_assert_int_eq(hidden, 8);
}
END_TEST

START_TEST(the_picker_is_ruled_and_its_arrows_are_reversed) {
    start(_i, 0);
    picker.open = true;
    monitor_show();
    ck_assert(!pc98_chip()->block_graphics);
    ck_assert_int_eq(cells_with(PC98_TEXT_REVERSE), 4);
    ck_assert_int_eq(cells_with(PC98_TEXT_VERTICAL), 2);
    ck_assert_int_gt(cells_with(PC98_TEXT_UNDERLINE), 30);
}
END_TEST

START_TEST(a_boss_scatters_blocks_to_which_vertical_lines_give_way) {
    start(_i, 0);
    play_ticks(75, 0);
    monitor_show();
    ck_assert(pc98_chip()->block_graphics);
    int blocks = cells_with(PC98_TEXT_BLOCKS);
    ck_assert_int_gt(blocks, 20);
    picker.open = true;
    monitor_show();
    ck_assert_int_le(cells_with(PC98_TEXT_BLOCKS), blocks);
    for (int column = 8; column < 56; column++)
        ck_assert(!(pc98_chip()->text[20][column].attribute & PC98_TEXT_BLOCKS));
}
END_TEST

void suite_add_tests(TCase *tests) {
    const TTest *const all[] = {
        the_page_that_is_showing_is_never_drawn_on,
        a_lost_ship_fades_all_but_enemy_fire_to_red_and_back,
        the_end_of_a_stage_fades_to_dusk,
        a_low_shield_blinks,
        the_picker_is_ruled_and_its_arrows_are_reversed,
        a_boss_scatters_blocks_to_which_vertical_lines_give_way,
    };
    tcase_add_checked_fixture(tests, NULL, monitor_close);
    for (int i = 0; i < COUNT_OF(all); i++)
        tcase_add_loop_test(tests, all[i], VIEW_SIDE, VIEW_DEPTH + 1);
}
