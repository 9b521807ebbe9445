#include <string.h>

#include "present/scene.h"
#include "support/suite.h"

static void put_tile(int column, int row) {
    scene.art.map[row * SCENE_COLUMNS + column] = 1;
}

static void put_bullet(int size, int x, int y) {
    state.bullets[BULLET_LIMIT - 1] =
        (Bullet){.size = (uint8_t)size, .x = {0xFF, (uint8_t)x}, .y = {0xFF, (uint8_t)y}};
}

START_TEST(centres_snap_to_cells) {
    static const int columns[] = {200, 200, 208, 208, 208, 208, 216}, lines[] = {100, 100, 104};
    Actor *ship = scene_add(SHIP_PATTERN, 0, 0);
    for (int dx = 0; dx < COUNT_OF(columns); dx++) {
        for (int dy = 0; dy < COUNT_OF(lines); dy++) {
            int size = 1 + dy;
            scene_move(ship, 100 + dx, 50 + dy);
            put_bullet(size, 100 + dx, 150 + dy);
            scene_scroll(dx * 3);
            scene_show();
            ASSERT_BOX(scene_find(HULL), columns[dx] - 16, lines[dy] - 8, 32, 16);
            ASSERT_BOX(scene_find(PELLET), columns[dx] - 2 * size, 200 + lines[dy] - 2 * size,
                       4 * size, 4 * size);
        }
    }
}
END_TEST

START_TEST(terrain_steps_by_cells_and_ground_actors_stay_glued) {
    static const int steps[] = {0, 0, 0, 8, 8, 8, 8, 16, 16, 16, 16, 24};
    put_tile(50, 20);
    scene_add(PATTERN_NONE, 0, 0);
    Actor *turret = scene_add(FOE_PATTERN, 0, 0);
    turret->traits = TRAIT_GROUND;
    for (int s = 0; s < COUNT_OF(steps); s++) {
        scene_scroll(320 + s);
        scene_move(turret, 80 + _i - s, 100);
        scene_show();
        ASSERT_BOX(scene_find(ROCK), 160 - steps[s], 320, 16, 16);
        ASSERT_BOX(scene_find(FOE), (_i < 2 ? 144 : 152) - steps[s], 184, 32, 32);
    }
}
END_TEST

START_TEST(terrain_fills_the_field_and_ends_with_the_map) {
    for (int i = 0; i < TILE_ROWS * SCENE_COLUMNS; i++)
        scene.art.map[i] = 1;
    scene_scroll(4);
    scene_show();
    ck_assert_int_eq(scene_count(scene_screen, ROCK), 512 * 352);
    scene_scroll(SCENE_COLUMNS * TILE_SIZE - 4);
    scene_show();
    ASSERT_BOX(scene_find(ROCK), 0, 0, 8, 352);
}
END_TEST

START_TEST(the_order_decides_among_actors_and_bullets_are_on_top) {
    scene_add(SHIP_PATTERN, 100, 100);
    scene_add(FOE_PATTERN, 100, 100)->traits = _i ? TRAIT_GROUND : 0;
    put_bullet(1, 100, 100);
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, HULL), 32 * 16 - 16);
    state.order[0] = 1;
    state.order[1] = 0;
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, HULL), 0);
    ck_assert_int_eq(scene_count(scene_field, PELLET), 16);
    state.actors[1].flags = ACTOR_ALIVE;
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, FOE), 0);
}
END_TEST

START_TEST(terrain_covers_only_what_stands_on_it) {
    memset(scene.art.tiles.pc98.pixels, PICTURE_CLEAR, 3 * 16);
    scene_reopen();
    put_tile(12, 12);
    Actor *ship = scene_add(PATTERN_NONE, 100, 100), *foe = scene_add(FOE_PATTERN, 100, 100);
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, ROCK), 0);
    foe->traits = TRAIT_GROUND;
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, ROCK), 13 * 16);
    ck_assert_int_eq(scene_count(scene_field, FOE), 32 * 32 - 13 * 16);
    put_bullet(1, 100, 100);
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, PELLET), 16);
    ship->pattern = SHIP_PATTERN;
    ship->traits = TRAIT_GROUND;
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, ROCK), 0);
    ship->pattern = PATTERN_NONE;
    foe->work[WORK_EXPLODING] = 1;
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, ROCK), 0);
}
END_TEST

// What the field should show of a lone picture whose centre is at a pixel.
static void expect_picture(const Picture *picture, int centre_x, int centre_y) {
    for (int y = 0; y < scene_field.height; y++) {
        for (int x = 0; x < scene_field.width; x++) {
            int u = x - centre_x + picture->width / 2, v = y - centre_y + picture->height / 2;
            bool inside = u >= 0 && u < picture->width && v >= 0 && v < picture->height;
            int colour = inside ? picture->pixels[v * picture->width + u] : PICTURE_CLEAR;
            if (scene_pixel(x, y) !=
                (colour == PICTURE_CLEAR ? SKY : scene.art.palette.rgb[colour]))
                ck_abort_msg("pixel %d, %d differs", x, y);
        }
    }
}

START_TEST(pictures_of_any_size_are_exact_and_cut_at_every_edge) {
    static const int xs[] = {PLACE_MIN, -4, 0, 128, 256, 316}, ys[] = {PLACE_MIN, 0, 88, 176, 318};
    uint32_t seed = (uint32_t)_i * 7919;
    Picture *picture = &scene.art.patterns[SPARE_PATTERN].pc98;
    int width = _i == 0 ? 256 : _i == 1 ? 1 : 1 + (int)suite_random(&seed, 256);
    scene_paint(picture, width, _i < 2 ? width : 1 + (int)suite_random(&seed, 256), FOE);
    for (int i = 1; i < picture->width * picture->height; i++) {
        uint8_t colour = (uint8_t)suite_random(&seed, 24);
        picture->pixels[i] = colour < PALETTE_SIZE ? colour : PICTURE_CLEAR;
    }
    scene_reopen();
    scene_show();
    uint32_t hud = scene_hud_hash();
    scene_add(PATTERN_NONE, 0, 0);
    Actor *actor = scene_add(SPARE_PATTERN, 0, 0);
    for (int i = 0; i < COUNT_OF(xs) * COUNT_OF(ys); i++) {
        int x = xs[i % COUNT_OF(xs)], y = ys[i / COUNT_OF(xs)];
        scene_move(actor, x, y);
        actor->traits = suite_random(&seed, 2) ? TRAIT_GROUND : 0;
        scene_show();
        expect_picture(picture, 2 * x, 2 * y);
        ck_assert_uint_eq(scene_hud_hash(), hud);
    }
}
END_TEST

START_TEST(missing_art_leaves_a_black_field_with_no_trails) {
    scene_paint(&scene.art.backdrop.pc98, 0, 0, SKY);
    scene_paint(&scene.art.tiles.pc98, 0, 0, SKY);
    scene_reopen();
    put_tile(3, 3);
    Actor *foe = scene_add(FOE_PATTERN, 100, 100);
    scene_show();
    foe->pattern = SPARE_PATTERN;
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, BLACK), 512 * 352);
}
END_TEST

START_TEST(small_things_flash_solid_and_large_ones_by_half) {
    int height = 48 + _i;
    Picture *picture = &scene.art.patterns[SPARE_PATTERN].pc98;
    scene_paint(picture, 48, height, FOE);
    memset(picture->pixels, scene.hud.inks.pixels[HUD_BLACK], 48);
    scene_reopen();
    scene_add(SPARE_PATTERN, 100, 100)->flags |= ACTOR_FLASH;
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, WHITE), 48 * (height - 1) / (1 + _i));
    ck_assert_int_eq(scene_count(scene_field, BLACK), 48);
}
END_TEST

START_TEST(a_new_ship_shimmers_and_never_drops_out) {
    scene_add(SHIP_PATTERN, 100, 100);
    int white_ticks = 0; // from when the palette has faded back
    for (state.player.grace = 82; state.player.grace; state.player.grace--) {
        ADD_WORD(state.tick, 1);
        scene_show();
        ASSERT_BOX(scene_find(ANYTHING), 184, 192, 32, 16);
        ck_assert_int_eq(scene_count((Box){184, 192, 32, 16}, HULL), 32 * 16 / 2);
        white_ticks += scene_count((Box){184, 192, 32, 16}, WHITE) > 0;
    }
    ck_assert(white_ticks > 30 && white_ticks < 60);
}
END_TEST

START_TEST(a_hit_shows_round_the_ship_for_eight_ticks) {
    scene_add(SHIP_PATTERN, 100, 100);
    state.player.shield = 64;
    for (int age = 0; age <= 8; age++) {
        state.events[EVENT_SHIP_HIT] = age == 0;
        state.player.grace = (uint8_t)(30 - age);
        scene_show();
        Box box = scene_find(ANYTHING);
        ck_assert_int_eq(box.width > 32, age < 8);
        ck_assert_int_le(box.width, 144);
        ck_assert_int_eq(scene_count(scene_field, HULL) == 0, age < 8);
        ck_assert_int_eq(scene_count((Box){184, 192, 32, 16}, SKY), 0);
    }
}
END_TEST

START_TEST(a_streak_is_thin_text_that_ends_at_its_tip) {
    scene_add(SHIP_PATTERN, 0, 0)->flags = ACTOR_ALIVE;
    scene_add(FOE_PATTERN, 100, 60);
    state.shots[7] = (Shot){.phase = _i ? SHOT_ENDING : SHOT_FLYING, .x = 103, .y = 61, .tail = 70};
    scene_show();
    ASSERT_BOX(scene_find(WHITE), 200, 120, 8, 4);
    ASSERT_BOX(scene_find(TEXT_CYAN), 184, 120, 16, 4);
    ASSERT_BOX(scene_find(TEXT_BLUE), 176, 121, 8, 2);
    state.shots[7].phase = SHOT_FREE;
    scene_show();
    ASSERT_BOX(scene_find(ANYTHING), 184, 104, 32, 32);
    ck_assert_int_eq(scene_count(scene_field, FOE), 32 * 32);
}
END_TEST

START_TEST(streaks_share_a_character) {
    state.shots[0] = (Shot){.phase = SHOT_FLYING, .x = 103, .y = 56, .tail = 100};
    state.shots[1] = (Shot){.phase = SHOT_FLYING, .x = 107, .y = 62, .tail = 100};
    scene_show();
    ck_assert_int_eq(scene_count(scene_field, WHITE), 3 * 8 * 4);
}
END_TEST

START_TEST(shots_stay_in_the_field_and_ahead_of_the_muzzle) {
    static const uint8_t xs[] = {0, 1, 9, 130, 253, 255}, ys[] = {0, 87, 175, 176, 255};
    scene_show();
    uint32_t hud = scene_hud_hash();
    uint32_t seed = 5;
    for (int i = 0; i < 2 * COUNT_OF(xs) * COUNT_OF(ys); i++) {
        Shot *shot = &state.shots[0];
        *shot =
            (Shot){_i ? SHOT_SPARK : SHOT_FLYING, xs[i % COUNT_OF(xs)], ys[i % COUNT_OF(ys)], 0};
        shot->tail = (uint8_t)(shot->x - suite_random(&seed, shot->x < 20 ? shot->x + 1U : 20));
        scene_show();
        Box box = scene_find(ANYTHING);
        ck_assert_uint_eq(scene_hud_hash(), hud);
        if (shot->y >= FIELD_HEIGHT || shot->x - shot->tail < 2) {
            ck_assert(!box.width || (shot->y < FIELD_HEIGHT && box.x >= 2 * shot->tail));
            continue;
        }
        ck_assert_int_ge(box.x, 2 * shot->tail);
        if (shot->phase == SHOT_FLYING)
            ASSERT_BOX(box, box.x, shot->y / 2 * 4, shot->x / 2 * 4 + 4 - box.x, 4);
        else
            ck_assert_int_gt(box.height, shot->tail < 250 ? 4 : 0); // the edge cuts it
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scene_set_up, scene_tear_down);
    tcase_add_test(tests, centres_snap_to_cells);
    tcase_add_loop_test(tests, terrain_steps_by_cells_and_ground_actors_stay_glued, 0, 4);
    tcase_add_test(tests, terrain_fills_the_field_and_ends_with_the_map);
    tcase_add_loop_test(tests, the_order_decides_among_actors_and_bullets_are_on_top, 0, 2);
    tcase_add_test(tests, terrain_covers_only_what_stands_on_it);
    tcase_add_loop_test(tests, pictures_of_any_size_are_exact_and_cut_at_every_edge, 0, 8);
    tcase_add_test(tests, missing_art_leaves_a_black_field_with_no_trails);
    tcase_add_loop_test(tests, small_things_flash_solid_and_large_ones_by_half, 0, 2);
    tcase_add_test(tests, a_new_ship_shimmers_and_never_drops_out);
    tcase_add_test(tests, a_hit_shows_round_the_ship_for_eight_ticks);
    tcase_add_loop_test(tests, a_streak_is_thin_text_that_ends_at_its_tip, 0, 2);
    tcase_add_test(tests, streaks_share_a_character);
    tcase_add_loop_test(tests, shots_stay_in_the_field_and_ahead_of_the_muzzle, 0, 2);
}
