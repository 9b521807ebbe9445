// Actors and bullets on the MSX: where they are drawn, and what becomes of a crowded line.
#include <stdlib.h>
#include <string.h>

#include "msx/studio.h"
#include "msx/table.h"

enum { LINE = 100, HUD_LINES = TMS9918A_HEIGHT - FIELD_HEIGHT };

// A figure is drawn at the nearest tile.
static int snapped(int centre, int size) {
    return ((centre - size / 2 + TILE_SIZE / 2) & -TILE_SIZE) + size / 2;
}

static void sketch_actor(const Actor *actor, uint8_t tint) {
    const Picture *picture = studio_picture(actor->pattern);
    int x = PLACE_UNITS(actor->x), y = PLACE_UNITS(actor->y);
    if (IN_DEPTH)
        x += SIGHT_X - SHIP_X, y += SIGHT_Y - SHIP_Y;
    if (picture->width > 32 || picture->height > 32)
        x = snapped(x, picture->width), y = snapped(y, picture->height);
    studio_sketch_picture(picture, x, y, tint);
}

// Across, down, and along both diagonals. In the depth view the camera adds to the reach.
START_TEST(everything_slides_off_every_edge_and_never_enters_the_hud) {
    static const int cameras[][2] = {{0, 0}, {24, 16}, {231, 159}};
    int view = _i / STUDIO_SPRITES;
    studio_open((Studio){.depth = view});
    if (view) {
        play_put(&SHIP, cameras[view][0], cameras[view][1]);
        play_ticks(1, 0);
    }
    studio_hide_ship();
    studio_shoot();
    static uint8_t hud[HUD_LINES][FIELD_WIDTH];
    memcpy(hud, studio_frames[0][FIELD_HEIGHT], sizeof hud);
    Actor *actor = studio_pose(_i % STUDIO_SPRITES, 0, 0);
    for (int at = PLACE_MIN; at <= PLACE_MAX; at++) {
        const int places[][2] = {{at, 85}, {101, at}, {at, at % 2 ? at : 175 - at / 2}};
        for (int n = 0; n < COUNT_OF(places); n++) {
            if (view && (at + n) % 3)
                continue;
            play_put(actor, places[n][0], places[n][1]);
            studio_shoot();
            studio_sketch_clear();
            sketch_actor(actor, 0);
            studio_compare(play_format("at %d, %d", places[n][0], places[n][1]));
            for (int frame = 0; frame < 2; frame++)
                PLAY_ASSERT(!memcmp(hud, studio_frames[frame][FIELD_HEIGHT], sizeof hud),
                            "at %d, %d it is in the HUD", places[n][0], places[n][1]);
        }
    }
}
END_TEST

START_TEST(a_hit_turns_sprites_white_and_what_is_not_shown_is_not_drawn) {
    studio_open((Studio){.depth = _i > PLANK});
    studio_hide_ship();
    Actor *actor = studio_pose(_i % (PLANK + 1), 120, 70);
    actor->flags |= ACTOR_FLASH;
    studio_shoot();
    studio_sketch_clear();
    sketch_actor(actor, INK_WHITE);
    studio_compare("hit");
    actor->flags &= (uint8_t)~ACTOR_SHOWN;
    studio_shoot();
    studio_sketch_clear();
    studio_compare("hidden");
}
END_TEST

// Two sprites or two figures, in each view and each order.
START_TEST(the_drawing_order_decides_what_is_in_front) {
    studio_open((Studio){.depth = _i & 1});
    studio_hide_ship();
    studio_pose(_i & 2 ? WALL : CHIP, 120, 70);
    studio_pose(_i & 2 ? TOWER : POST, 124, 76);
    if (_i & 4)
        state.order[1] = 2, state.order[2] = 1;
    studio_shoot();
    studio_sketch_clear();
    sketch_actor(&state.actors[state.order[2]], 0);
    sketch_actor(&state.actors[state.order[1]], 0);
    studio_compare("overlapping");
}
END_TEST

static int post_x(int n) {
    return 6 + 10 * n;
}

// `crowd` posts share a line, and `others` stand in threes on lines of their own.
static void line_up(int crowd, int others, bool with_ship) {
    play_restart();
    play_put(&SHIP, 246, with_ship ? LINE : 166);
    for (int n = 0; n < crowd; n++)
        studio_pose(POST, post_x(n), LINE);
    static const int lines[] = {8, 24, 40, 56, 72, 128, 144};
    for (int n = 0; n < others; n++)
        studio_pose(POST, post_x(n % 3), lines[n / 3]);
}

// Without its trim, it is all of one colour.
static void assert_ship_is_whole(int x, int y, bool trimmed) {
    int plain = 0;
    studio_sketch_clear();
    studio_sketch_picture(studio_picture(SHIP.pattern), x, y, 0);
    for (int n = 0; n < 16 * 16 * 2; n++) {
        int column = x - 8 + n % 16, line = y - 8 + n / 16 % 16;
        if (column < 0 || column >= FIELD_WIDTH || line < 0 || line >= FIELD_HEIGHT ||
            studio_sketch[line][column] == INK_BLACK)
            continue;
        int shown = studio_frames[n / 256][line][column];
        plain = plain ? plain : shown;
        PLAY_ASSERT(shown != INK_BLACK && shown == (trimmed ? studio_sketch[line][column] : plain),
                    "the ship at %d, %d has lost a pixel", x, y);
    }
}

// The most video frames running for which any of the crowd is hidden.
static int longest_absence(int crowd, int room) {
    int absent[ACTOR_LIMIT] = {0}, longest = 0;
    for (int tick = 0; tick < 140; tick++) {
        state.tick.lo = (uint8_t)(tick + 200);
        studio_shoot();
        assert_ship_is_whole(SHIP_X, SHIP_Y, room != 3);
        for (int frame = 0; frame < 2; frame++) {
            int shown = 0;
            for (int n = 0; n < crowd; n++) {
                absent[n] =
                    studio_frames[frame][LINE][post_x(n)] == STUDIO_GREEN ? 0 : absent[n] + 1;
                shown += !absent[n];
                longest = absent[n] > longest ? absent[n] : longest;
            }
            PLAY_ASSERT(shown == (crowd < room ? crowd : room), "%d of %d show", shown, crowd);
        }
    }
    return longest;
}

// The ship is two of the four, or one if five others want its lines. In a throng the order changes
// each tick, not each frame.
START_TEST(the_fifth_sprite_is_dropped_but_none_stays_hidden_and_the_ship_never_flickers) {
    static const int crowds[] = {2, 3, 4, 5, 6, 8, 9, 12, 16, 18, 23};
    bool with_ship = _i & 1;
    int crowd = crowds[_i / 2];
    studio_open((Studio){0});
    for (int others = 0; crowd + others < ACTOR_LIMIT; others += 7) {
        line_up(crowd, others, with_ship);
        int frames_a_turn = 2 + crowd + others > TABLE_THRONG ? 2 : 1;
        int room = !with_ship ? 4 : crowd > 4 && frames_a_turn == 1 ? 3 : 2;
        int absence = longest_absence(crowd, room);
        int turns = crowd <= room ? 0 : crowd <= 2 * room ? 2 : with_ship ? 14 : 10;
        ck_assert_msg(absence <= turns * frames_a_turn, "%d and %d others: hidden for %d frames",
                      crowd, others, absence);
    }
}
END_TEST

// 23 slabs are more than the chip's 32 sprites, and more than the drawing code's 64.
START_TEST(with_more_sprites_than_the_chip_has_every_actor_is_still_seen) {
    studio_open((Studio){.depth = _i});
    play_put(&SHIP, SIGHT_X, _i ? SIGHT_Y : 168);
    play_ticks(1, 0);
    for (int n = 0; n < ACTOR_LIMIT - 1; n++)
        studio_pose(SLAB, 20 + n % 6 * 42, 16 + n / 6 * 36);
    int seen = 0;
    for (int tick = 0; tick < 60; tick++) {
        state.tick.lo = (uint8_t)tick;
        studio_shoot();
        assert_ship_is_whole(SHIP_X, _i ? HULL_Y : SHIP_Y, true);
        for (int n = 0; n < ACTOR_LIMIT - 1; n++)
            seen |= (studio_frames[0][n / 6 * 36][19 + n % 6 * 42] == INK_RED) << n;
    }
    ck_assert_int_eq(seen, (1 << (ACTOR_LIMIT - 1)) - 1);
}
END_TEST

START_TEST(the_ship_is_whole_anywhere_and_red_by_turns_while_safe) {
    studio_open((Studio){0});
    for (int n = 0; n < 300; n++) {
        play_put(&SHIP, n % FIELD_WIDTH, n % FIELD_HEIGHT);
        SHIP.pattern = (uint8_t)(n % 5);
        state.player.grace = (uint8_t)(n % 7);
        studio_shoot();
        studio_sketch_clear();
        sketch_actor(&SHIP, state.player.grace & 2 ? INK_RED : 0);
        studio_compare("the ship");
    }
}
END_TEST

static void pose_bullet(int size, int x, int y) {
    state.bullets[state.free_bullets[--state.free_bullet_count]] =
        (Bullet){.size = (uint8_t)size, .x.hi = (uint8_t)x, .y.hi = (uint8_t)y};
}

// Something is drawn there, and its middle is within 2 units.
static void assert_bullet_shows(int frame, int x, int y) {
    int left = 999, right = -1, top = 999, bottom = -1;
    for (int n = 0; n < 12 * 12; n++) {
        int column = x - 6 + n % 12, line = y - 6 + n / 12;
        if (column < 0 || column >= FIELD_WIDTH || line < 0 || line >= FIELD_HEIGHT ||
            studio_frames[frame][line][column] == INK_BLACK)
            continue;
        left = column < left ? column : left, right = column > right ? column : right;
        top = line < top ? line : top, bottom = line;
    }
    PLAY_ASSERT(bottom >= 0 && abs(left + right + 1 - 2 * x) <= 4 &&
                    abs(top + bottom + 1 - 2 * y) <= 4,
                "the bullet at %d, %d shows from %d, %d to %d, %d", x, y, left, top, right, bottom);
}

// Up to 40, in lines as crowded as can be, beside no actors, a few, and a throng.
START_TEST(every_bullet_shows_in_every_frame_within_2_units) {
    studio_open((Studio){0});
    uint32_t seed = (uint32_t)_i;
    for (int trial = 0; trial < 200; trial++) {
        play_restart();
        studio_hide_ship();
        for (int n = 0; n < _i * 11; n++) // they load their lines from out of sight
            studio_pose(POST, -4, (int)suite_random(&seed, FIELD_HEIGHT));
        int count = 1 + trial % BULLET_LIMIT, rows = 1 + trial % 7;
        for (int n = 0; n < count && n < 11 * rows; n++) {
            int x = n / rows * 24 + trial % 2 * 8 + (int)suite_random(&seed, 8);
            int y = n % rows * 24 + trial % 4 * 8 + (int)suite_random(&seed, 8);
            pose_bullet(1 + (n + trial) % 3, x, y);
        }
        state.tick.lo = (uint8_t)trial;
        studio_shoot();
        for (int n = 0; n < 2 * BULLET_LIMIT; n++)
            if (state.bullets[n / 2].size)
                assert_bullet_shows(n % 2, state.bullets[n / 2].x.hi, state.bullets[n / 2].y.hi);
    }
}
END_TEST

START_TEST(a_bullet_shows_over_a_figure_and_over_the_players_fire) {
    studio_open((Studio){0});
    for (int tick = 0; tick < 9; tick++)
        game_tick(PAD_FIRE, WEAPON_CHOICE(WEAPON_lance, 4));
    studio_pose(WALL, 160, SHIP_Y);
    for (int n = 0; n < 20; n++)
        pose_bullet(1, 66 + 8 * n, 90);
    studio_shoot();
    const Picture *bullet = studio_picture(PATTERN_BULLET);
    int ink = bullet->pixels[bullet->height / 2 * bullet->width + bullet->width / 2];
    for (int n = 0; n < 2 * 20; n++) {
        int seen = studio_frames[n % 2][90][66 + n / 2 * 8];
        ck_assert_msg(seen == ink || seen == INK_MAGENTA, "bullet %d is %d", n / 2, seen);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, everything_slides_off_every_edge_and_never_enters_the_hud, 0,
                        3 * STUDIO_SPRITES);
    tcase_add_loop_test(tests, a_hit_turns_sprites_white_and_what_is_not_shown_is_not_drawn, 0,
                        2 * (PLANK + 1));
    tcase_add_loop_test(tests, the_drawing_order_decides_what_is_in_front, 0, 8);
    tcase_add_loop_test(
        tests, the_fifth_sprite_is_dropped_but_none_stays_hidden_and_the_ship_never_flickers, 0,
        22);
    tcase_add_loop_test(tests, with_more_sprites_than_the_chip_has_every_actor_is_still_seen, 0, 2);
    tcase_add_test(tests, the_ship_is_whole_anywhere_and_red_by_turns_while_safe);
    tcase_add_loop_test(tests, every_bullet_shows_in_every_frame_within_2_units, 0, 3);
    tcase_add_test(tests, a_bullet_shows_over_a_figure_and_over_the_players_fire);
}
