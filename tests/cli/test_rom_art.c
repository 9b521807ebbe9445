// Art that an MSX has no room for: the desktop plays it, and `rom` says what is over, where, and by
// how much.
#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

enum { SOLID, NOISE }; // in noise, every tile and piece is different

static void write_png(const char *name, int width, int height, int fill) {
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    uint32_t dice = 1;
    for (int n = 0; n < width * height; n++) {
        dice = dice * 1664525 + 1013904223;
        ((uint32_t *)picture->pixels)[n] = fill == SOLID || dice >> 31 ? 0xFFFFFFFF : 0;
    }
    ck_assert_int_eq(IMG_SavePNG(picture, scratch_path(name)), 0);
    SDL_FreeSurface(picture);
}

static void write_sprite_level(int size, int frames, int fill) {
    write_png("pc98.png", 2 * frames, 2, SOLID);
    write_png("msx.png", size * frames, size, fill);
    scratch_write("e.script", "IDLE\n");
    char text[512];
    snprintf(text, sizeof text,
             "{\"format\": 1, \"waves\": [{\"at\": 0, \"enemy\": \"e\"}],"
             " \"enemies\": {\"e\": {\"script\": \"e.script\", \"sprite\": \"ogre\"}},"
             " \"sprites\": {\"ogre\": {\"image\": \"pc98.png\", \"msx\": \"msx.png\","
             " \"frames\": %d}}}",
             frames);
    scratch_write("level.json", text);
}

static Run write_rom(void) {
    Run run = program_shell("fifthsprite sim --mod level.json --ticks 30 --display msx1");
    ck_assert_msg(run.status == 0, "%s", run.err);
    return program_shell("fifthsprite rom --mod level.json -o game.rom");
}

static void expect_refusal(const char *message) {
    Run run = write_rom();
    ck_assert_int_eq(run.status, 1);
    ck_assert_msg(strstr(run.err, message), "expected \"%s\" in:\n%s", message, run.err);
}

static const struct {
    int size, frames, fill;
    const char *message;
} sprites[] = {
    {40, 20, SOLID,
     "level.json: needs 20 frames larger than 32x32, and an MSX has room for 16: 4 too many, from "
     "frame 16 of the sprite \"ogre\" on"},
    {88, 1, NOISE,
     "needs 121 different tiles for its frames larger than 32x32, and an MSX has room for 94: 27 "
     "too many, from frame 0"},
    {128, 12, SOLID, "room for 3072: 408 too many, from frame 10"},
    {128, 5, NOISE, "needs at least 1094 different tiles"},
    {32, 70, SOLID, "pieces in all its sprites' frames, and an MSX has room for 239"},
};

START_TEST(a_sprite_that_does_not_fit_is_named) {
    write_sprite_level(sprites[_i].size, sprites[_i].frames, sprites[_i].fill);
    expect_refusal(sprites[_i].message);
}
END_TEST

// The ship and its explosion take some of the patterns.
START_TEST(doing_without_so_many_patterns_is_just_enough) {
    enum { FRAMES = 80 };
    static const char lead[] = "sprite patterns, and an MSX has room for 64: ";
    write_sprite_level(16, FRAMES, NOISE);
    const char *found = strstr(write_rom().err, lead);
    ck_assert_ptr_nonnull(found);
    int excess = (int)strtol(found + strlen(lead), NULL, 10);
    write_sprite_level(16, FRAMES - excess + 1, NOISE);
    expect_refusal("needs 65 different 16x16 sprite patterns");
    write_sprite_level(16, FRAMES - excess, NOISE);
    ck_assert_int_eq(write_rom().status, 0);
}
END_TEST

#define FOUR_INKS "\"000\", \"fff\", \"f00\", \"00f\""
#define BUSY_THEME                                                                        \
    "\"theme\": \"busy\", \"themes\": {\"busy\": {\"palette\": [" FOUR_INKS "," FOUR_INKS \
    "," FOUR_INKS "," FOUR_INKS "], "

START_TEST(a_backdrop_is_counted_in_each_third) {
    write_png("pc98.png", 512, 352, SOLID);
    write_png("msx.png", 256, 176, NOISE);
    scratch_write("level.json", "{\"format\": 1, " BUSY_THEME
                                "\"backdrop\": \"pc98.png\", \"backdrop_msx\": \"msx.png\", "
                                "\"tiles\": \"pc98.png\", \"legend\": {}}}}");
    expect_refusal("rows 0 to 7, with those of large frames, and an MSX has room for 174: 82 too "
                   "many, in the theme \"busy\"");
    expect_refusal(
        "rows 8 to 15, with those of large frames, and an MSX has room for 174: 82 too many");
    expect_refusal(
        "rows 16 to 21, with those of large frames, and an MSX has room for 174: 18 too many");
}
END_TEST

START_TEST(a_panorama_is_counted_whole) {
    write_png("pc98.png", 640, 448, SOLID);
    write_png("msx.png", 320, 224, NOISE);
    scratch_write("level.json", "{\"format\": 1, \"view\": \"depth\", " BUSY_THEME
                                "\"panorama\": \"pc98.png\", \"panorama_msx\": \"msx.png\"}}}");
    expect_refusal("needs 1120 different tiles for its panorama");
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_sprite_that_does_not_fit_is_named, 0, COUNT_OF(sprites));
    tcase_add_test(tests, doing_without_so_many_patterns_is_just_enough);
    tcase_add_test(tests, a_backdrop_is_counted_in_each_third);
    tcase_add_test(tests, a_panorama_is_counted_whole);
}
