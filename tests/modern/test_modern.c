// The modern display, over small levels played for real.
#include <stdlib.h>
#include <string.h>

#include "msx/picker.h"
#include "present/modern/modern.h"
#include "present/modern/parts.h"
#include "support/play.h"

#define FLOOR "################################################################"

typedef uint32_t Screen[HUD_HEIGHT][HUD_WIDTH];
static Screen one, other;
static const Display *const modern = &display_modern;

static void start(PlayLevel level) {
    SET_WORD(level.start.weapons, WEAPONS_ALL);
    play_level(&level);
    play_load_art();
    picker_reset();
    modern->open(&play_stage);
    modern->draw(&(Caption){0});
}

static void finish(void) {
    modern->close();
    modern_options = (ModernOptions){true, true};
}

static void reopen(void) {
    modern->close();
    modern->open(&play_stage);
    modern->draw(&(Caption){0});
}

static void tick(uint8_t pad, uint8_t weapon) {
    game_tick(pad, weapon);
    modern->draw(&(Caption){0});
}

static void glide(uint8_t pad, uint8_t weapon, float phase) {
    State present = state;
    game_tick(pad, weapon);
    State ahead = state;
    modern->glide(phase);
    PLAY_ASSERT(memcmp(&ahead, &state, sizeof state) == 0, "gliding changed the state");
    state = present;
}

static void scan(Screen screen) {
    State before = state;
    modern->scan(0, screen[0], HUD_WIDTH);
    PLAY_ASSERT(memcmp(&before, &state, sizeof state) == 0, "scanning changed the state");
}

static bool alike(void) {
    return memcmp(one, other, sizeof one) == 0;
}

// Whether every pixel of a pattern is on the screen, centred there. Shades may be smoothed, but
// flat colour and outlines are not, so `slack` pixels in a hundred may differ.
static bool shows(Screen screen, int pattern, int x, int y, int slack) {
    const Picture *picture = &play_stage.art.patterns[pattern].pc98;
    int wrong = 0, count = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (picture->pixels[i] == PICTURE_CLEAR)
            continue;
        uint32_t seen = screen[y + i / picture->width - picture->height / 2]
                              [x + i % picture->width - picture->width / 2];
        wrong += seen != (IMAGE_OPAQUE | play_stage.art.palette.rgb[picture->pixels[i]]);
        count++;
    }
    return count && wrong * 100 <= slack * count;
}

static PlayLevel fight(bool depth) {
    return (PlayLevel){
        .enemies = {{"gunner",
                     depth ? "ARM 0\nl: LOB 1, 30, 0\nWAIT 9\nJUMP l"
                           : "ARM 0\nl: SHOT 2, 1, 3\nWAIT 5\nJUMP l",
                     "'sprite': 'beetle', 'hp': 60000, 'depth': 60"},
                    {"fry", "ARM 0\nIDLE", "'sprite': 'gnat', 'depth': 60"}},
        .waves = "{'at': 0, 'enemy': 'gunner', 'x': 220, 'y': 40},"
                 "{'at': 1, 'enemy': 'fry', 'x': 60, 'y': 88, 'count': 40, 'every': 7}",
        .rules = "'scroll_speed': 1",
        .terrain = {[21] = depth ? NULL : FLOOR},
        .depth = depth,
    };
}

START_TEST(the_picture_depends_on_the_ticks_and_not_on_how_often_it_is_drawn) {
    start(fight(_i));
    for (int pass = 0; pass < 2; pass++) {
        play_restart();
        reopen();
        for (int n = 0; n < 40; n++) {
            tick(PAD_FIRE, WEAPON_CHOICE(WEAPON_hound, 4));
            if (pass) { // with ticks ahead that never count
                glide(0, WEAPON_CHOICE(WEAPON_torch, 1), 0.7F);
                scan(other);
                modern->draw(&(Caption){0});
            }
        }
        scan(pass ? other : one);
    }
    ck_assert(alike());
    reopen();
    scan(other);
    ck_assert_msg(!alike(), "there were no particles to compare");
}
END_TEST

START_TEST(opened_in_mid_fight_it_shows_the_same_at_once) {
    PlayLevel level = fight(_i);
    level.waves = "{'at': 0, 'enemy': 'gunner', 'x': 220, 'y': 40}";
    start(level);
    for (int n = 0; n < 20; n++)
        tick(PAD_FIRE, WEAPON_CHOICE(WEAPON_moon, 4));
    scan(one);
    reopen();
    scan(other);
    ck_assert(alike());
    ck_assert(state.weapon.out && (play_bullet_count() || state.depth.orbs[0].alive));
}
END_TEST

START_TEST(actors_bullets_and_terrain_glide_between_ticks) {
    start((PlayLevel){
        .enemies = {{"flier", "VELOCITY -4, 2\nSHOT 3, 1, 0\nIDLE", "'sprite': 'gnat'"},
                    {"post", "IDLE", "'sprite': 'gnat', 'traits': ['ground']"}},
        .waves = "{'at': 0, 'enemy': 'flier', 'x': 200, 'y': 30},"
                 "{'at': 0, 'enemy': 'post', 'x': 200, 'y': 140}",
        .rules = "'scroll_speed': 2",
        .terrain = {[21] = FLOOR},
    });
    for (int n = 0; n < 12; n++)
        tick(0, 0);
    scan(one);
    const Actor *flier = play_actor("flier"), *post = play_actor("post");
    const Bullet *bullet = state.bullets;
    while (!bullet->size)
        bullet++;
    for (int quarter = 0; quarter < 4; quarter++) {
        glide(0, 0, (float)quarter / 4);
        scan(other);
        ck_assert(shows(other, flier->pattern, 2 * PLACE_UNITS(flier->x) - 2 * quarter,
                        2 * PLACE_UNITS(flier->y) + quarter, 10));
        ck_assert(shows(other, post->pattern, 2 * PLACE_UNITS(post->x) - quarter, 280, 10));
        int x = (WORD(bullet->x) + (int16_t)WORD(bullet->vx) * quarter / 4 + 64) / 128 - 1;
        ck_assert(shows(other, PATTERN_BULLET + 2, x, 2 * bullet->y.hi, 0));
        ck_assert_mem_eq(&one[348][quarter], &other[348][0], 400 * sizeof(uint32_t));
    }
}
END_TEST

START_TEST(in_depth_the_world_glides_against_the_stick_and_the_hull_stays) {
    start((PlayLevel){.enemies = {{"dart", "IDLE", "'sprite': 'far_dart', 'depth': 50"}},
                      .waves = "{'at': 0, 'enemy': 'dart', 'x': 100, 'y': 60}",
                      .base_ship = true,
                      .depth = true});
    tick(0, 0);
    tick(0, 0);
    for (int third = 0; third < 3; third++) {
        glide(PAD_DOWN, 0, (float)third / 3);
        scan(one);
        ck_assert(shows(one, play_actor("dart")->pattern, 200, 96 - 2 * third, 10));
        ck_assert(shows(one, SHIP.pattern, 2 * SIGHT_X, 2 * HULL_Y, 10));
    }
}
END_TEST

// A bar that moves away from the middle of the horizon is in one place between frames, not two.
START_TEST(the_panorama_slides_between_its_frames) {
    start((PlayLevel){.depth = true, .base_ship = true});
    Picture *panorama = &play_stage.art.backdrop.pc98;
    const Palette *palette = &play_stage.art.palette;
    memset(panorama->pixels, picture_nearest(palette, 0),
           (size_t)panorama->width * (size_t)panorama->height);
    for (int frame = 0; frame < 2; frame++)
        for (int y = 200; y < 232; y++)
            memset(&panorama->pixels[(frame * 448 + y) * 640 + 500 + 16 * frame],
                   picture_nearest(palette, 0xFFFFFF), 8);
    state.depth.travel = 8;
    reopen();
    scan(one);
    const uint32_t *row = &one[216 - 2 * PANORAMA_TOP][500 - 2 * PANORAMA_LEFT];
    for (int x = 0; x < 24; x++)
        ck_assert_int_eq((row[x] & 0xFF) > 0x70, x >= 8 && x < 16);
}
END_TEST

START_TEST(nothing_covers_or_tints_an_enemy_bullet) {
    modern_options.shake = false;
    PlayLevel level = fight(false);
    level.enemies[2] = (PlayEnemy){"boss", "FINALE\nIDLE", "'sprite': 'nautilus'"};
    level.waves = play_format("%s, {'at': 2, 'enemy': 'boss', 'x': 80, 'y': 88}", level.waves);
    start(level);
    for (int n = 0; n < SPECIALS * 6; n++) {
        game_tick(PAD_FIRE, WEAPON_CHOICE(1 + n / 6, 4));
        State real = state;
        memset(state.bullets, 0, sizeof state.bullets);
        for (int i = 0; i < 12; i++)
            state.bullets[i] =
                (Bullet){(uint8_t)(1 + i % 3), {128, (uint8_t)(24 + 16 * i)}, {128, 88}, .slot = 0};
        modern->draw(&(Caption){0});
        scan(one);
        for (int i = 0; i < 12; i++)
            PLAY_ASSERT(shows(one, PATTERN_BULLET + i % 3, 48 + 32 * i, 176, 0), "%d in tick %d", i,
                        n);
        state = real;
    }
}
END_TEST

// Relative luminance, near enough: the square stands in for the sRGB curve.
static float luminance(Screen screen) {
    float sum = 0;
    for (int y = 0; y < HEIGHT; y += 4) {
        for (int x = 0; x < WIDTH; x += 4) {
            float r = (float)(screen[y][x] >> 16 & 0xFF), g = (float)(screen[y][x] >> 8 & 0xFF);
            float b = (float)(screen[y][x] & 0xFF);
            sum += (0.21F * r * r + 0.72F * g * g + 0.07F * b * b) / (255 * 255);
        }
    }
    return sum * 16 / (WIDTH * HEIGHT);
}

// The most times in any second that the field's mean rises by a twentieth of white and falls again.
static int most_flashes(uint8_t weapon) {
    enum { FRAMES = 200, SECOND = 60 };
    int rises[FRAMES], count = 0, most_in_a_second = 0;
    float extreme = 1;
    bool bright = false;
    for (int frame = 0; frame < FRAMES; frame++) {
        state.player.shield = PLAY_SHIELD - 1;
        if (frame % 2)
            glide(PAD_FIRE, weapon, 0.5F);
        else
            tick(PAD_FIRE, weapon);
        scan(one);
        float level = luminance(one);
        if ((bright ? extreme - level : level - extreme) > 0.05F) {
            bright = !bright;
            rises[count] = frame;
            count += bright;
        }
        extreme = bright ? most(extreme, level) : least(extreme, level);
        while (most_in_a_second < count && frame - rises[count - 1 - most_in_a_second] < SECOND)
            most_in_a_second++;
    }
    return most_in_a_second;
}

// Each does its worst, as often as a script can.
static const struct {
    const char *script;
    uint8_t weapon;
    int at_least;
} strobes[] = {
    {"l: FINALE\nWAIT 12\nJUMP l", WEAPON_NONE, 2},
    {"l: FINALE\nWAIT 9\nJUMP l", WEAPON_NONE, 0},
    {"l: FINALE\nWAIT 4\nJUMP l", WEAPON_NONE, 0},
    {"PLACE 48, 88\nl: SHOT 1, 1, 0\nWAIT 3\nJUMP l", WEAPON_NONE, 2},
    {"PLACE 48, 88\nl: FINALE\nSHOT 1, 1, 0\nWAIT 6\nSHOT 1, 1, 0\nWAIT 7\nJUMP l", WEAPON_NONE, 2},
    {"ARM 0\nIDLE", WEAPON_CHOICE(WEAPON_tempest, 4), 0},
};

START_TEST(the_field_never_flashes_more_than_three_times_a_second) {
    start(
        (PlayLevel){.enemies = {{"boss", strobes[_i].script, "'sprite': 'nautilus', 'hp': 60000"}},
                    .waves = "{'at': 0, 'enemy': 'boss', 'x': 128, 'y': 88}",
                    .rules = "'hit_grace': 1"});
    // A flash changes the luminance of a middling backdrop most.
    Picture *backdrop = &play_stage.art.backdrop.pc98;
    memset(backdrop->pixels, picture_nearest(&play_stage.art.palette, 0x445588), WIDTH * HEIGHT);
    reopen();
    int flashes = most_flashes(strobes[_i].weapon);
    ck_assert_int_le(flashes, 3);
    ck_assert_int_ge(flashes, strobes[_i].at_least);
}
END_TEST

START_TEST(shake_is_gentle_and_each_switch_works) {
    start((PlayLevel){.enemies = {{"boss", "FINALE\nIDLE", "'sprite': 'gnat'"}},
                      .waves = "{'at': 0, 'enemy': 'boss', 'x': 230, 'y': 150}"});
    int shaken = 0, flashed = 0;
    for (int n = 0; n < 24; n++) {
        tick(0, 0);
        modern_options = (ModernOptions){.shake = true};
        scan(one);
        int found = 0;
        for (int off = 0; off < 81; off++)
            found += shows(one, SHIP.pattern, 80 + off % 9 - 4, 176 + off / 9 - 4, 10);
        ck_assert_int_eq(found, 1);
        shaken += !shows(one, SHIP.pattern, 80, 176, 10);
        modern_options = (ModernOptions){.flashes = true};
        scan(one);
        ck_assert(shows(one, SHIP.pattern, 80, 176, 10));
        modern_options = (ModernOptions){0};
        scan(other);
        flashed += one[0][0] != other[0][0];
        ck_assert_uint_lt(other[0][0] >> 16 & 0xFF, 0x30);
    }
    ck_assert_int_gt(shaken, 5);
    ck_assert_int_gt(flashed, 3);
}
END_TEST

START_TEST(a_caption_shows_and_leaves_no_trace) {
    start(fight(false));
    scan(one);
    const char *longest = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";
    modern->draw(
        &(Caption){.title = longest, .lines = {longest, "\xFF?", [CAPTION_LINES - 1] = longest}});
    scan(other);
    ck_assert(!alike());
    ck_assert_mem_eq(one[HEIGHT], other[HEIGHT], (HUD_HEIGHT - HEIGHT) * sizeof one[0]);
    modern->draw(&(Caption){0});
    scan(other);
    ck_assert(alike());
}
END_TEST

// Noise of every size from nothing up, anywhere that an actor can be. The sanitizers judge it too.
START_TEST(any_art_anywhere_stays_within_an_opaque_field) {
    start(fight(_i));
    uint32_t seed = 9;
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
        Picture *picture = &play_stage.art.patterns[pattern].pc98;
        picture_free(picture);
        *picture = (Picture){0};
        int width = pattern % 7 ? 1 + (int)suite_random(&seed, pattern % 5 ? 9 : 128) : 0;
        if (width)
            *picture = picture_clear(width, 1 + (int)suite_random(&seed, pattern % 3 ? 9 : 128));
        for (int i = 0; i < picture->width * picture->height; i++)
            picture->pixels[i] = i % 11 == 5 ? PICTURE_CLEAR : (uint8_t)suite_random(&seed, 16);
    }
    Picture *backdrop = &play_stage.art.backdrop.pc98;
    for (int i = 0; i < backdrop->width * backdrop->height; i++) // a dither of very many shades
        backdrop->pixels[i] = (uint8_t)((i + i / backdrop->width) % 2 ? suite_random(&seed, 16)
                                                                      : (uint32_t)i / 32 % 16);
    reopen();
    for (int n = 0; n < 150; n++) {
        for (int rank = 0; rank < state.actor_count; rank++) {
            Actor *actor = &state.actors[state.order[rank]];
            if (actor == &SHIP)
                continue;
            play_put(actor, PLACE_MIN + (int)suite_random(&seed, 383),
                     PLACE_MIN + (int)suite_random(&seed, 300));
            actor->pattern = (uint8_t)suite_random(&seed, 40);
            actor->loom = (uint8_t)(actor->pattern & ~3);
            actor->depth = (uint8_t)suite_random(&seed, 256);
        }
        uint8_t weapon = WEAPON_CHOICE(1 + n / 12 % SPECIALS, 4);
        tick(PAD_FIRE, weapon);
        glide(PAD_FIRE, weapon, (float)(n % 4) / 4);
        scan(one);
        for (int i = n; i < HUD_WIDTH * HUD_HEIGHT; i += 151)
            PLAY_ASSERT(one[i / HUD_WIDTH][i % HUD_WIDTH] >> 24 == 0xFF, "pixel %d is clear", i);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_loop_test(tests, the_picture_depends_on_the_ticks_and_not_on_how_often_it_is_drawn, 0,
                        2);
    tcase_add_loop_test(tests, opened_in_mid_fight_it_shows_the_same_at_once, 0, 2);
    tcase_add_test(tests, actors_bullets_and_terrain_glide_between_ticks);
    tcase_add_test(tests, in_depth_the_world_glides_against_the_stick_and_the_hull_stays);
    tcase_add_test(tests, the_panorama_slides_between_its_frames);
    tcase_add_test(tests, nothing_covers_or_tints_an_enemy_bullet);
    tcase_add_loop_test(tests, the_field_never_flashes_more_than_three_times_a_second, 0,
                        COUNT_OF(strobes));
    tcase_add_test(tests, shake_is_gentle_and_each_switch_works);
    tcase_add_test(tests, a_caption_shows_and_leaves_no_trace);
    tcase_add_loop_test(tests, any_art_anywhere_stays_within_an_opaque_field, 0, 2);
}
