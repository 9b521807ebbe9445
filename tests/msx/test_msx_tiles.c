// What the MSX draws in tiles: scenery, the player's fire and the HUD; and the depth view.
#include <stdlib.h>
#include <string.h>

#include "core/props.h"
#include "core/terrain.h"
#include "msx/art.h"
#include "msx/studio.h"
#include "present/display.h"

static void sketch_backdrop(int left, int top) {
    const Picture *far = &play_stage.art.backdrop.msx;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        memcpy(studio_sketch[y], &far->pixels[(top + y) * far->width + left], FIELD_WIDTH);
}

// The map spans three banks, and the play goes on past its end. Rock comes and goes in every row.
START_TEST(scenery_is_the_solid_terrain_over_the_backdrop) {
    enum { COLUMNS = 2 * MSX_MAP_COLUMNS + 20 };
    uint32_t seed = 1;
    const char *rows = "";
    for (int row = 0; row < TILE_ROWS; row++) {
        char cells[COLUMNS + 1] = "";
        for (int n = 0; n < COLUMNS; n++)
            cells[n] = abs(row - 10) >= n / 36 % 12 && !suite_random(&seed, 5) ? '#' : ' ';
        rows = play_format("%s%s\"%s\"", rows, row ? "," : "", cells);
    }
    studio_open((Studio){.scenic = true,
                         .terrain = play_format("[%s]", rows),
                         .rules = "\"scroll_speed\": 5.5, \"terrain_damage\": 0"});
    while (WORD(state.terrain.column) < 3 * MSX_MAP_COLUMNS + 40) {
        play_ticks(1, 0);
        SHIP.flags &= (uint8_t)~ACTOR_SHOWN;
        studio_shoot();
        sketch_backdrop(0, 0);
        // It shows the columns as they stood when the last one came in.
        for (int y = 0; y < FIELD_HEIGHT; y++)
            for (int x = 0; x < FIELD_WIDTH; x += TILE_SIZE)
                if (terrain_solid((uint8_t)x, (uint8_t)y))
                    memset(&studio_sketch[y][x], STUDIO_ROCK, TILE_SIZE);
        studio_compare(play_format("column %d", WORD(state.terrain.column)));
    }
}
END_TEST

START_TEST(the_panorama_follows_the_reticle_and_loops_with_the_scroll) {
    studio_open((Studio){.depth = true, .scenic = true});
    studio_hide_ship();
    for (int n = 0; n < 256; n++) {
        play_put(&SHIP, n, n * 3 % FIELD_HEIGHT);
        state.depth.travel = (uint8_t)(n * 5 % 128);
        studio_shoot();
        sketch_backdrop((SHIP_X + 16) / 32 * 8,
                        (SHIP_Y + 16) / 32 * 8 + state.depth.travel / 32 * PANORAMA_HEIGHT);
        studio_compare("the panorama");
    }
}
END_TEST

static const DepthPatterns *depth_patterns(void) {
    return &((const PackHeader *)play_stage.pack)->depth_patterns;
}

START_TEST(the_depth_view_has_its_hull_reticle_orb_and_landing_point) {
    studio_open((Studio){.depth = true});
    play_ticks(9, PAD_LEFT);
    state.depth.locked = (uint8_t)_i;
    state.depth.orbs[2] =
        (Orb){.alive = true,
              .flight = {
                  .age = _i ? 27 : 1, .to_x = 90, .to_y = 150, .course = {.x.at = 40, .y.at = 50}}};
    studio_shoot();
    int dx = SIGHT_X - SHIP_X, dy = SIGHT_Y - SHIP_Y;
    studio_sketch_clear();
    int reach = _i ? 8 : 12;
    for (int corner = 0; corner < 4; corner++) { // each a dot in its quarter of a tile
        int left = (90 + dx + (corner < 2 ? corner * 2 - 1 : 0) * reach) & ~3;
        int top = (150 + dy + (corner < 2 ? 0 : corner * 2 - 5) * reach) & ~3;
        for (int n = 0; n < 16; n++) {
            if (WITHIN(n % 4, 1, 2) || WITHIN(n / 4, 1, 2))
                studio_sketch[top + n / 4][left + n % 4] = INK_MAGENTA;
        }
    }
    studio_sketch_picture(studio_picture(depth_patterns()->orb + (_i ? 0 : 3)), 40 + dx, 50 + dy,
                          0);
    studio_sketch_picture(studio_picture(depth_patterns()->reticle + _i), SIGHT_X, SIGHT_Y, 0);
    studio_sketch_picture(studio_picture(SHIP.pattern), SIGHT_X, HULL_Y, 0);
    studio_compare("the props");
}
END_TEST

static bool is_lit(int left, int top, int width, int height) {
    for (int n = 0; n < width * height; n++) {
        int x = left + n % width, y = top + n / width;
        if (x >= 0 && x < FIELD_WIDTH && y >= 0 && y < FIELD_HEIGHT &&
            studio_frames[0][y][x] != INK_BLACK)
            return true;
    }
    return false;
}

// From the side it is drawn along its row, and in the depth view halfway through each step.
START_TEST(a_vulcan_shot_is_seen_all_the_way_and_nowhere_else) {
    studio_open((Studio){.depth = _i});
    for (int n = 0; n < 8; n++) {
        play_restart();
        play_put(&SHIP, 40 + n, 80 + n);
        for (play_ticks(1, PAD_FIRE); state.shots[0].phase; play_ticks(1, 0)) {
            const State flying = state;
            studio_hide_ship();
            studio_shoot();
            state = flying;
            int x = state.shots[0].x + state.depth.flights[0].lag_x;
            int y = state.shots[0].y + state.depth.flights[0].lag_y;
            PLAY_ASSERT(is_lit(x - 2, y - 2, 5, 5), "no shot shows at %d, %d", x, y);
            PLAY_ASSERT(!is_lit(0, 0, x - 15, FIELD_HEIGHT) && !is_lit(x + 8, 0, 256, 176) &&
                            !is_lit(0, 0, FIELD_WIDTH, y - (_i ? 7 : 1)) &&
                            !is_lit(0, y + (_i ? 8 : 2), FIELD_WIDTH, FIELD_HEIGHT),
                        "the shot at %d, %d shows elsewhere", x, y);
        }
    }
}
END_TEST

static bool hits(int x, int y) {
    for (int slot = 0; slot < MARK_LIMIT; slot++) {
        const Mark *mark = &state.weapon.marks[slot];
        if (mark->top != MARK_FREE && x >= mark->left && x <= mark->right && y >= mark->top &&
            y <= mark->bottom)
            return true;
    }
    return state.weapon.drops[x / TILE_SIZE] == y / TILE_SIZE;
}

// A tile is lit if its middle hits, and only then.
START_TEST(a_special_is_drawn_where_it_hits_to_the_nearest_tile) {
    studio_open((Studio){.depth = _i >= SPECIALS});
    uint32_t seed = (uint32_t)_i;
    uint8_t pad = 0;
    for (int power = 1; power <= POWERS; power++) {
        int lit = 0;
        state.weapon.gust = state.weapon.reload = 0;
        for (int tick = 0; tick < 60; tick++) {
            pad = tick % 12 ? pad : (uint8_t)suite_random(&seed, 16);
            state.player.reload = 2;
            state.player.energy = 99;
            game_tick(pad | PAD_FIRE, WEAPON_CHOICE(1 + _i % SPECIALS, power));
            const State firing = state;
            studio_hide_ship();
            studio_shoot();
            state = firing;
            for (int n = 0; n < TILE_ROWS * TILE_COLUMNS; n++) {
                int x = n % TILE_COLUMNS * TILE_SIZE, y = n / TILE_COLUMNS * TILE_SIZE;
                bool drawn = is_lit(x, y, TILE_SIZE, TILE_SIZE);
                bool centred = IN_DEPTH && state.weapon.traits & WEAPON_BEAM; // on the reticle
                bool hit = hits(x + 3, y + 3) || (centred && hits(x + 4, y + 3));
                PLAY_ASSERT(drawn == hit, "power %d, at %d, %d", power, x, y);
                lit += drawn;
            }
        }
        ck_assert_int_gt(lit, 0);
    }
}
END_TEST

// Whether the HUD shows this one of the font's tiles.
static bool hud_has(int row, int column, int name) {
    const Picture *font = &play_stage.hud.msx_font;
    for (int n = 0; n < TILE_SIZE * TILE_SIZE; n++) {
        uint8_t ink = font->pixels[(name / 16 * 8 + n / 8) * font->width + name % 16 * 8 + n % 8];
        if (studio_frames[1][FIELD_HEIGHT + row * 8 + n / 8][column * 8 + n % 8] !=
            (ink == PICTURE_CLEAR ? INK_BLACK : ink))
            return false;
    }
    return true;
}

static void assert_gauge(int row, int value, int full) {
    int bars = (16 * value + full - 1) / full;
    for (int tile = 0; tile < 8; tile++) {
        int lit = bars - 2 * tile < 0 ? 0 : bars - 2 * tile > 2 ? 2 : bars - 2 * tile;
        int name = row                ? NAME_ENERGY + lit
                   : lit && bars <= 4 ? NAME_LOW_SHIELD + lit - 1
                                      : NAME_SHIELD + lit;
        PLAY_ASSERT(hud_has(row, 7 + tile, name), "gauge %d at %d of %d", row, value, full);
    }
}

// Up, down and by leaps, as each page is sent only what has changed.
START_TEST(a_gauge_lights_a_bar_for_each_sixteenth_begun) {
    static const int fulls[] = {1, 7, 16, 96, 240, 255};
    int full = fulls[_i];
    studio_open((Studio){.rules = play_format("\"shield\": %d, \"energy\": %d", full, 256 - full)});
    uint32_t seed = 1;
    for (int n = 0; n < 700; n++) {
        int value = n < 256 ? n : n < 512 ? 511 - n : (int)suite_random(&seed, 256);
        state.player.shield = (uint8_t)(value % (full + 1));
        state.player.energy = (uint8_t)(value % (256 - full + 1));
        studio_shoot();
        assert_gauge(0, state.player.shield, full);
        assert_gauge(1, state.player.energy, 256 - full);
    }
}
END_TEST

START_TEST(the_hud_shows_score_lives_weapon_and_power) {
#define TITLE_OF(name, title, ...) title,
    static const char *const titles[] = {"VULCAN", WEAPONS(TITLE_OF)};
    studio_open((Studio){0});
    for (int n = 0; n < 3 * WEAPON_VULCAN * POWERS; n++) {
        int weapon = n / 3 % WEAPON_VULCAN, power = 1 + n / 3 % POWERS, lives = n / 2 % 10;
        game_tick(0, WEAPON_CHOICE(weapon, power));
        state.player.lives = (uint8_t)lives;
        for (int digit = 0; digit < SCORE_DIGITS; digit++)
            state.player.score[digit] = (uint8_t)((n + digit) % 10);
        studio_shoot();
        for (int at = 0; at < 8; at++) {
            ck_assert(hud_has(0, 24 + at, NAME_DIGITS + (n + at) % 10));
            bool letter = at < (int)strlen(titles[weapon]);
            ck_assert(
                hud_has(1, 16 + at, letter ? NAME_LETTERS + titles[weapon][at] - 'A' : NAME_BLANK));
        }
        int bars = weapon ? power : 0;
        ck_assert(hud_has(1, 24, NAME_ENERGY + (bars < 2 ? bars : 2)));
        ck_assert(hud_has(1, 25, NAME_ENERGY + (bars > 2 ? bars - 2 : 0)));
        int ships = 0;
        for (int column = 27; column < TILE_COLUMNS; column++)
            ships += hud_has(1, column, NAME_LIFE);
        ck_assert(lives <= 5 ? ships == lives : ships == 1 && hud_has(1, 31, NAME_DIGITS + lives));
    }
}
END_TEST

// As after a rewind, a change of display, or ticks that were not drawn.
START_TEST(the_picture_follows_from_the_state_alone) {
    static uint8_t in_passing[sizeof studio_frames];
    play_open_base(_i ? "The Causeway" : "The Foundry", &(Start){.weapons = {255, 255}});
    play_load_art();
    display_msx1.open(&play_stage);
    uint32_t seed = 1;
    for (int scene = 0; scene < 120; scene++) {
        uint8_t pad = (uint8_t)suite_random(&seed, 16) | PAD_FIRE;
        uint8_t choice = (uint8_t)suite_random(&seed, 64);
        for (int tick = (int)suite_random(&seed, 50); tick >= 0; tick--) {
            state.player.shield = state.rules.shield;
            game_tick(pad, choice);
            if (!tick || !suite_random(&seed, 8))
                studio_shoot();
        }
        memcpy(in_passing, studio_frames, sizeof in_passing);
        display_msx1.open(&play_stage);
        studio_shoot();
        PLAY_ASSERT(!memcmp(in_passing, studio_frames, sizeof in_passing), "in scene %d", scene);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, scenery_is_the_solid_terrain_over_the_backdrop);
    tcase_add_test(tests, the_panorama_follows_the_reticle_and_loops_with_the_scroll);
    tcase_add_loop_test(tests, the_depth_view_has_its_hull_reticle_orb_and_landing_point, 0, 2);
    tcase_add_loop_test(tests, a_vulcan_shot_is_seen_all_the_way_and_nowhere_else, 0, 2);
    tcase_add_loop_test(tests, a_special_is_drawn_where_it_hits_to_the_nearest_tile, 0,
                        2 * SPECIALS);
    tcase_add_loop_test(tests, a_gauge_lights_a_bar_for_each_sixteenth_begun, 0, 6);
    tcase_add_test(tests, the_hud_shows_score_lives_weapon_and_power);
    tcase_add_loop_test(tests, the_picture_follows_from_the_state_alone, 0, 2);
}
