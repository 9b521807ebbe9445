// Crowds on both MSX displays, with the sprite limit and without, and what is particular to msx2.
#include <stdlib.h>
#include <string.h>

#include "present/monitor.h"
#include "present/msx.h"
#include "present/msx2/palette.h"

enum { HEIGHT = TMS9918A_HEIGHT, HUD_LINES = HEIGHT - FIELD_HEIGHT };

static Screen before;

static void start(int which, PlayLevel level) {
    level.enemies[0] =
        (PlayEnemy){"pod", "IDLE", "'sprite': 'pod', 'traits': ['stay'], 'depth': 60"};
    level.enemies[1] =
        (PlayEnemy){"hornet", "IDLE", "'sprite': 'hornet', 'traits': ['stay'], 'depth': 60"};
    play_level(&level);
    play_load_art();
    monitor_open(which);
    play_ticks(1, 0);
}

static void keep(void) {
    monitor_show();
    memcpy(before, monitor_frames[0], sizeof before);
}

// 23 enemies of several sprites each, overlapping on the same lines.
static const char throng[] =
    "{'at': 0, 'enemy': 'hornet', 'x': 10, 'y': 60, 'count': 23, 'every': 0, 'dx': 10}";
static const char row_of_pods[] =
    "{'at': 0, 'enemy': 'pod', 'x': 16, 'y': 40, 'count': 12, 'every': 0, 'dx': 20}";

START_TEST(only_msx1_flickers_and_only_with_its_limit) {
    start(_i / 2, (PlayLevel){.waves = throng, .depth = _i % 2});
    for (int n = 0; !IN_DEPTH && n < BULLET_LIMIT; n++)
        state.bullets[n] = (Bullet){.size = 2, .x.hi = (uint8_t)(6 * n), .y.hi = (uint8_t)(40 + n)};
    keep();
    int changes = 0;
    for (int tick = 0; tick < 8; tick++) {
        ADD_WORD(state.tick, 1);
        monitor_show();
        for (int frame = 0; frame < 2; frame++)
            changes += monitor_changes(before, monitor_frames[frame], 0, 0, FIELD_WIDTH, HEIGHT);
    }
    ck_assert_int_eq(changes > 0, _i / 2 == MSX1);
}
END_TEST

// With the limit lifted each looks just as it does alone.
START_TEST(every_one_of_a_long_row_shows) {
    static Screen crowd;
    start(_i, (PlayLevel){.waves = row_of_pods});
    monitor_show();
    memcpy(crowd, monitor_frames[0], sizeof crowd);
    for (int slot = 1; slot <= 12; slot++)
        state.actors[slot].flags ^= ACTOR_SHOWN;
    keep();
    for (int slot = 1; slot <= 12; slot++) {
        int left = PLACE_UNITS(state.actors[slot].x) - 8;
        ck_assert_int_gt(monitor_changes(before, crowd, left, 32, 16, 16), 60);
        state.actors[slot].flags ^= ACTOR_SHOWN;
        monitor_show();
        state.actors[slot].flags ^= ACTOR_SHOWN;
        if (_i != MSX2)
            ck_assert_int_eq(monitor_changes(monitor_frames[0], crowd, left, 32, 16, 16), 0);
    }
}
END_TEST

START_TEST(the_limit_can_be_lifted_and_put_back_at_any_time) {
    start(_i, (PlayLevel){.waves = row_of_pods});
    keep();
    for (int lifted = 1; lifted >= 0; lifted--) {
        msx_lift_sprite_limit(lifted);
        monitor_show();
        ck_assert_int_eq(monitor_changes(before, monitor_frames[0], 0, 0, FIELD_WIDTH, HEIGHT) > 0,
                         lifted);
    }
}
END_TEST

START_TEST(a_crowded_line_tells_which_sprites_it_drops) {
    start(_i, (PlayLevel){.waves = row_of_pods});
    monitor_show();
    RasterLine (*line_of)(int) = _i == MSX1 ? msx1_sprite_line : msx2_sprite_line;
    RasterLine line = line_of(40);
    ck_assert_int_ge(line.count, 12);
    for (int n = 0; n < line.count; n++) {
        ck_assert_int_eq(line.sprites[n].drawn, n < (_i == MSX1 ? 4 : 8));
        ck_assert(WITHIN(40, line.sprites[n].y, RASTER_SPRITE_SIZE));
    }
    ck_assert_int_eq(line_of(PLAY_SHIP_Y).count, _i == MSX1 ? 2 : 3);
    ck_assert_int_eq(line_of(140).count, 0);
}
END_TEST

START_TEST(things_slide_off_every_edge_without_wrapping_or_touching_the_hud) {
    start(_i, (PlayLevel){.waves = "{'at': 0, 'enemy': 'hornet', 'x': 300, 'y': 60}"});
    keep();
    Actor *hornet = play_actor("hornet");
    for (int edge = 0; edge < 4; edge++) {
        for (int out = -4; out < 40; out += 3) {
            int x = edge == 0 ? -out : edge == 1 ? FIELD_WIDTH + out : 150;
            int y = edge == 2 ? -out : edge == 3 ? FIELD_HEIGHT + out : 50;
            play_put(hornet, x, y);
            state.bullets[0] = (Bullet){
                .size = out < 0 && edge == 3 ? 3 : 0, .x.hi = 150, .y.hi = FIELD_HEIGHT - 1};
            monitor_show();
            int seen = 0;
            for (int n = 0; n < FIELD_WIDTH * HEIGHT; n++) {
                int across = n % FIELD_WIDTH, down = n / FIELD_WIDTH;
                if (before[down][across] == monitor_frames[0][down][across])
                    continue;
                seen++;
                PLAY_ASSERT(down < FIELD_HEIGHT && abs(across - x) <= 16 && abs(down - y) <= 16,
                            "a stray pixel at %d, %d", across, down);
            }
            ck_assert(seen || out > 4);
        }
    }
}
END_TEST

START_TEST(a_caption_covers_whatever_is_behind_it) {
    start(_i, (PlayLevel){.waves = "{'at': 0, 'enemy': 'hornet', 'x': 300, 'y': 60}"});
    keep();
    monitor_caption = (Caption){.title = "PAUSED", .lines = {"FIRE TO PLAY AGAIN"}};
    monitor_show();
    ck_assert_int_gt(monitor_changes(before, monitor_frames[0], 64, 68, 128, 28), 400);
    keep();
    play_put(play_actor("hornet"), 128, 80);
    state.bullets[0] = (Bullet){.size = 3, .x.hi = 100, .y.hi = 90};
    monitor_show();
    ck_assert_int_eq(monitor_changes(before, monitor_frames[0], 64, 68, 128, 28), 0);
}
END_TEST

START_TEST(msx2_centres_captions_of_every_length_above_its_hud) {
    static const char words[] = "WMWMWMWMWMWMWMWMWMWMWMWMWMWMWMWMWMWM";
    start(MSX2, (PlayLevel){0});
    keep();
    for (int length = 1; length < COUNT_OF(words); length++) {
        *(_i ? &monitor_caption.lines[CAPTION_LINES - 1] : &monitor_caption.title) =
            &words[COUNT_OF(words) - 1 - length];
        monitor_show();
        int rim = 0; // the panel's top line is black, and the next is not
        while (!monitor_changes(before, monitor_frames[0], 0, rim, FIELD_WIDTH, 1))
            rim++;
        int left = monitor_changes(before, monitor_frames[0], 0, ++rim, 128, 1);
        ck_assert_int_ge(2 * left, 8 * (length < TILE_COLUMNS ? length : TILE_COLUMNS));
        ck_assert_int_eq(monitor_changes(before, monitor_frames[0], 128, rim, 128, 1), left);
        ck_assert_int_eq(
            monitor_changes(before, monitor_frames[0], 0, FIELD_HEIGHT, FIELD_WIDTH, HUD_LINES), 0);
    }
}
END_TEST

static uint32_t rgb_of(int colour) {
    return v9938_rgb(msx2_palette.entries[colour]);
}

static void paint(Picture *picture, int width, int height, const int *stripes, int count) {
    picture_free(picture);
    *picture = picture_clear(width, height);
    for (int at = 0; at < width * height; at++)
        picture->pixels[at] = (uint8_t)stripes[at % width / PICTURE_SCALE % count];
}

// No two of them OR to the third in the theme's own order.
START_TEST(the_palette_is_ordered_so_that_a_bullet_has_its_three_colours) {
    static const int trios[][3] = {{9, 6, 4}, {1, 2, 4}, {14, 13, 11}};
    start(MSX2, (PlayLevel){0});
    for (int size = 0; size < 3; size++)
        paint(&play_stage.art.patterns[PATTERN_BULLET + size].pc98, 18, 18, trios[_i], 3);
    monitor_open(MSX2);
    state.bullets[0] = (Bullet){.size = 3, .x.hi = 100, .y.hi = 100};
    monitor_show();
    for (int x = 1; x < 8; x++)
        ck_assert_uint_eq(monitor_frames[0][100][95 + 1 + x], rgb_of(trios[_i][x % 3]));
}
END_TEST

START_TEST(any_theme_keeps_sixteen_different_colours) {
    uint32_t seed = 5;
    start(MSX2, (PlayLevel){0});
    for (int round = 0; round < 20; round++) {
        for (int colour = 0; colour < PALETTE_SIZE; colour++)
            play_stage.art.palette.rgb[colour] =
                suite_random(&seed, 0x1000000) & (round % 2 ? 0xFFFFFF : 0x1F1F1F);
        monitor_open(MSX2);
        monitor_show();
        for (int a = 0; a < PALETTE_SIZE; a++)
            for (int b = 0; b < a; b++)
                PLAY_ASSERT(msx2_chip()->palette[a] != msx2_chip()->palette[b], "two are alike");
    }
}
END_TEST

START_TEST(a_picture_of_any_size_is_drawn_round_its_centre) {
    static const int sizes[][2] = {{2, 2},   {3, 5},  {32, 32}, {34, 30},
                                   {64, 64}, {66, 8}, {7, 255}, {256, 256}};
    start(MSX2, (PlayLevel){.waves = "{'at': 0, 'enemy': 'pod', 'x': 150, 'y': 88}"});
    Actor *pod = play_actor("pod");
    int yellow = picture_nearest(&play_stage.art.palette, 0xFFDD66);
    int width = (sizes[_i][0] + 1) / 2, height = (sizes[_i][1] + 1) / 2;
    paint(&play_stage.art.patterns[pod->pattern].pc98, sizes[_i][0], sizes[_i][1], &yellow, 1);
    monitor_open(MSX2);
    for (int x = 150; x < 158; x++) {
        play_put(pod, x, 88);
        monitor_show();
        int count = 0, sum_x = 0, sum_y = 0;
        for (int n = 0; n < FIELD_WIDTH * FIELD_HEIGHT; n++) {
            bool lit = n % FIELD_WIDTH > 70 &&
                       monitor_frames[0][n / FIELD_WIDTH][n % FIELD_WIDTH] == rgb_of(yellow);
            count += lit;
            sum_x += lit * (n % FIELD_WIDTH);
            sum_y += lit * (n / FIELD_WIDTH);
        }
        ck_assert_int_eq(count, width * height - (sizes[_i][0] & sizes[_i][1] & 1));
        ck_assert_int_le(abs(sum_x / count - x), 1);
        ck_assert_int_le(abs(sum_y / count - 88), 1);
    }
}
END_TEST

START_TEST(terrain_moves_a_pixel_at_a_time_and_is_where_it_hits) {
    start(MSX2, (PlayLevel){.terrain[3] = "          ##"});
    Picture *tiles = &play_stage.art.tiles.pc98;
    int yellow = picture_nearest(&play_stage.art.palette, 0xFFDD66);
    paint(tiles, tiles->width, tiles->height, &yellow, 1);
    monitor_open(MSX2);
    state.terrain.speed = SPEED_ONE;
    for (int scrolled = 1; scrolled < 100; scrolled++) {
        play_ticks(1, 0);
        monitor_show();
        for (int x = 0; x < FIELD_WIDTH; x++)
            PLAY_ASSERT((monitor_frames[0][28][x] == rgb_of(yellow)) ==
                            (x + scrolled >= 80 && x + scrolled < 96),
                        "pixel %d is wrong after %d", x, scrolled);
    }
}
END_TEST

// So what test_drawn_hits.c finds of msx1 holds for msx2.
START_TEST(msx2_lights_the_same_pixels_of_the_players_fire_as_msx1) {
    static bool lit[FIELD_HEIGHT][FIELD_WIDTH];
    PlayLevel level = {.waves = "{'at': 0, 'enemy': 'pod', 'x': 150, 'y': 88}"};
    SET_WORD(level.start.weapons, WEAPONS_ALL);
    start(MSX1, level);
    int black = picture_nearest(&play_stage.art.palette, 0);
    paint(&play_stage.art.backdrop.pc98, 2 * FIELD_WIDTH, 2 * FIELD_HEIGHT, &black, 1);
    for (int tick = 0; tick < 12 || (tick < 60 && !state.weapon.out); tick++)
        game_tick(PAD_FIRE, WEAPON_CHOICE(_i, POWERS));
    ck_assert(state.weapon.out);
    SHIP.flags = play_actor("pod")->flags = ACTOR_ALIVE;
    State firing = state;
    state.weapon.out = false;
    memset(state.shots, 0, sizeof state.shots);
    keep();
    state = firing;
    monitor_show();
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            lit[y][x] = monitor_frames[0][y][x] != 0xFF000000;
    monitor_open(MSX2);
    monitor_show();
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            PLAY_ASSERT(before[y][x] != 0xFF000000 ||
                            lit[y][x] == (monitor_frames[0][y][x] != 0xFF000000),
                        "they differ at %d, %d", x, y);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, monitor_close);
    tcase_add_loop_test(tests, only_msx1_flickers_and_only_with_its_limit, 2 * MSX1, 2 * MONITORS);
    tcase_add_loop_test(tests, every_one_of_a_long_row_shows, MSX2, MONITORS);
    tcase_add_loop_test(tests, the_limit_can_be_lifted_and_put_back_at_any_time, MSX1, MSX2 + 1);
    tcase_add_loop_test(tests, a_crowded_line_tells_which_sprites_it_drops, MSX1, MSX2 + 1);
    tcase_add_loop_test(tests, things_slide_off_every_edge_without_wrapping_or_touching_the_hud,
                        MSX1, MONITORS);
    tcase_add_loop_test(tests, a_caption_covers_whatever_is_behind_it, MSX1, MONITORS);
    tcase_add_loop_test(tests, msx2_centres_captions_of_every_length_above_its_hud, 0, 2);
    tcase_add_loop_test(tests, the_palette_is_ordered_so_that_a_bullet_has_its_three_colours, 0, 3);
    tcase_add_test(tests, any_theme_keeps_sixteen_different_colours);
    tcase_add_loop_test(tests, a_picture_of_any_size_is_drawn_round_its_centre, 0, 8);
    tcase_add_test(tests, terrain_moves_a_pixel_at_a_time_and_is_where_it_hits);
    tcase_add_loop_test(tests, msx2_lights_the_same_pixels_of_the_players_fire_as_msx1, 1,
                        SPECIALS + 1);
}
