// Sprites, themes and their pictures.
#include <unistd.h>

#include "content/fixture.h"
#include "content/theme.h"

#define ART (fixture_stage.art)

enum { RED = 1, GREEN = 2, MSX_GREY = 14 };

static const char *sprite_with(const char *name, int width, int height, const char *keys) {
    fixture_write_png("s.png", width, height, 0xFFFFFFFF, 0);
    return fixture_level(fixture_format("'sprites': {'%s': {'image': 's.png' %s}}, 'enemies': {'e':"
                                        "{'script': 'e.script', 'sprite': '%s'}},"
                                        "'waves': [{'at': 0, 'enemy': 'e'}]",
                                        name, keys, name));
}

START_TEST(a_strip_is_cut_into_frames) {
    ASSERT_CLEAN(sprite_with("s", 60, 10, ", 'frames': 2"));
    int first = HEADER->kinds[1].pattern;
    ck_assert_int_eq(HEADER->half_widths[first + 1], 8);
    ck_assert_int_eq(HEADER->half_heights[first + 1], 3);
    ck_assert_int_eq(HEADER->kinds[1].half_width, 8);
    ASSERT_CLEAN(fixture_art());
    ck_assert_int_eq(ART.patterns[first].pc98.width, 30);
    ck_assert_int_eq(ART.patterns[first].pc98.pixels[0], PICTURE_CLEAR);
    ck_assert_int_ne(ART.patterns[first + 1].pc98.pixels[0], PICTURE_CLEAR);
    ck_assert_int_eq(ART.patterns[first].msx.width, 15);
    ck_assert_int_eq(ART.patterns[first].msx.pixels[0], MSX_GREY);
    ck_assert_ptr_null(ART.patterns[PATTERN_NONE - 1].pc98.pixels);
}
END_TEST

START_TEST(named_marks_whole_sprites_that_are_used) {
    ASSERT_CLEAN(fixture_script("unused EQU strip\nPTNSET 24"));
    ASSERT_CLEAN(fixture_art());
    for (int pattern = 0; pattern < PATTERN_FIXED; pattern++)
        ck_assert_ptr_nonnull(ART.patterns[pattern].pc98.pixels);
    ck_assert(ART.named[23] && ART.named[26] && !ART.named[27] && !ART.named[PATTERN_FIXED]);
    ck_assert(ART.named[PATTERN_BULLET + 2] && ART.named[PATTERN_EXPLOSION]);
    ck_assert(ART.named[PATTERN_SMALL_ENEMY]);
    ASSERT_CLEAN(fixture_script("t: DATA strip"));
    ASSERT_CLEAN(fixture_art());
    ck_assert(ART.named[PATTERN_FIXED + 2]);
}
END_TEST

START_TEST(a_fixed_pattern_is_replaced_by_name_or_number) {
    ASSERT_CLEAN(sprite_with("SHIP", 40, 8, ", 'frames': 5"));
    ck_assert_int_eq(HEADER->kinds[1].pattern, 0);
    ck_assert_int_eq(HEADER->half_widths[4], 2);
    ASSERT_CLEAN(sprite_with("mine", 100, 8, ", 'number': 31"));
    ASSERT_CLEAN(fixture_art());
    ck_assert_int_eq(ART.patterns[31].pc98.width, 100);
    ASSERT_SAYS(sprite_with("ship", 8, 8, ""), "must keep \"frames\": 5 and \"number\": 0");
    ASSERT_SAYS(fixture_level("'sprites': {'a': {'image': 's.png', 'number': 3},"
                              "'b': {'image': 's.png', 'number': 3}}"),
                "sprites.b: pattern 3 is already \"a\"");
}
END_TEST

START_TEST(sprites_are_limited) {
    ASSERT_CLEAN(sprite_with("s", PICTURE_LIMIT, FRAME_LIMIT, ", 'frames': 16"));
    ASSERT_CLEAN(fixture_art());
    ASSERT_SAYS(sprite_with("s", PICTURE_LIMIT + 1, 1, ""), "s.png: is 4097x1 pixels");
    ASSERT_SAYS(sprite_with("s", 1, FRAME_LIMIT + 1, ""), "the limit is 256x256");
    ASSERT_SAYS(sprite_with("s", 130, 2, ", 'msx': 's.png'"), "the limit is 128x128");
    ASSERT_SAYS(sprite_with("s", 10, 2, ", 'frames': 3"), "does not divide into 3 frames");
    ASSERT_SAYS(sprite_with("s", 10, 2, ", 'frames': 2, 'number': 31"), "run past 31");
    ASSERT_SAYS(sprite_with("none", 2, 2, ""), "cannot name one");
    ASSERT_CLEAN(sprite_with("s", 223, 1, ", 'frames': 223"));
    ASSERT_CLEAN(fixture_art());
    scratch_write("e.script", "PTNSET turret");
    ASSERT_SAYS(sprite_with("s", 223, 1, ", 'frames': 223"), "at most 223 frames");
}
END_TEST

START_TEST(a_bad_image_is_named) {
    ASSERT_SAYS(fixture_level("'sprites': {'s': {'image': 'x.png'}}"),
                "sprites.s.image: \"x.png\" is not found");
    ASSERT_SAYS(fixture_level("'sprites': {'s': {'image': 'level.json'}}"), "is not a PNG");

    ASSERT_CLEAN(fixture_script("PTNSET strip"));
    static const char header[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x30\0\0\0\x10";
    scratch_write_bytes("strip.png", header, sizeof header - 1);
    ASSERT_CLEAN(fixture_open("level.json"));
    ASSERT_SAYS(fixture_art(), "strip.png: is a damaged PNG");
    report_free(&fixture_report);
    ck_assert_int_eq(truncate(scratch_path("strip.png"), (80 << 20) + 1), 0);
    ASSERT_SAYS(fixture_art(), "strip.png: is larger than the limit of 80 MiB");
}
END_TEST

START_TEST(a_map_repeats_each_characters_rectangle) {
    const char *terrain = fixture_terrain((const char *[TILE_ROWS]){"###/", "##."});
    ASSERT_CLEAN(fixture_level(
        fixture_format("%s, 'theme': 'PLAIN', 'terrain': %s", fixture_theme(), terrain)));
    ASSERT_CLEAN(fixture_art());
    static const uint16_t map[] = {2, 3, 2, 1, 5, 6, 0, 0, 0};
    ck_assert_int_eq(ART.columns, 4);
    ck_assert_mem_eq(ART.map, map, sizeof map);
    ck_assert_uint_eq(ART.palette.rgb[3], 0x112244);
    ck_assert_int_eq(ART.tiles.pc98.pixels[1], RED);
    ck_assert_int_eq(ART.tiles.msx.width, 24);
    ck_assert_int_eq(ART.backdrop.pc98.pixels[0], 0);
    ck_assert_int_eq(ART.backdrop.pc98.pixels[1], GREEN);
    ck_assert_int_eq(ART.backdrop.msx.width, FIELD_WIDTH);
}
END_TEST

START_TEST(art_follows_the_rules_in_the_pack) {
    ASSERT_CLEAN(fixture_level(""));
    int rules = fixture_stage.banks;
    ASSERT_CLEAN(fixture_art());
    int banks = fixture_stage.banks;
    ck_assert_int_gt(banks, rules);
    ASSERT_CLEAN(fixture_art());
    ck_assert_int_eq(fixture_stage.banks, banks);
    ck_assert_int_eq(HEADER->art_bank, rules);
    static const uint8_t zeros[PACK_BANK_SIZE];
    ck_assert_mem_eq(fixture_stage.pack + banks * PACK_BANK_SIZE, zeros, sizeof zeros);
}
END_TEST

static const char *theme_with(const char *old, const char *new, int width, int height) {
    const char *theme = fixture_theme(), *at = strstr(theme, old);
    fixture_write_png("tiles.png", width, height, 0, 0);
    return fixture_level(
        fixture_format("%.*s%s%s", (int)(at - theme), theme, new, at + strlen(old)));
}

START_TEST(a_bad_theme_is_named) {
    ASSERT_SAYS(theme_with("'f00'", "'#ff0000'", 48, 32), "palette[1]: must be three hex digits");
    ASSERT_SAYS(theme_with("backdrop.png", "tiles.png", 48, 32), "must be 512x352 pixels");
    ASSERT_SAYS(theme_with("'legend'", "'tiles_msx': 'tiles.png', 'legend'", 48, 32), "be 24x16");
    ASSERT_SAYS(theme_with("", "", 50, 32), "no whole number of 16x16 tiles");
    ASSERT_SAYS(theme_with("", "", 48, 16), "[1, 0, 2, 2] runs off the sheet of 3x1 tiles");
    ASSERT_SAYS(theme_with("", "", PICTURE_LIMIT, PICTURE_LIMIT), "the limit of 65535 tiles");
    ASSERT_SAYS(theme_with("'/'", "'ab'", 48, 32), "must be one character");
    ASSERT_SAYS(theme_with("'/'", "'.'", 48, 32), "always empty");
    ASSERT_SAYS(theme_with("'/'", "'#'", 48, 32), "legend.#: duplicate key");
    ASSERT_SAYS(theme_with("2, 2]", "0, 2]", 48, 32), "must be at least 1");
    const char *many = fixture_format("%s'/'", fixture_repeat("'a': 1, ", LEGEND_LIMIT));
    ASSERT_SAYS(theme_with("'/'", many, 48, 32), "the limit of 256 characters");
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_test(tests, a_strip_is_cut_into_frames);
    tcase_add_test(tests, named_marks_whole_sprites_that_are_used);
    tcase_add_test(tests, a_fixed_pattern_is_replaced_by_name_or_number);
    tcase_add_test(tests, sprites_are_limited);
    tcase_add_test(tests, a_bad_image_is_named);
    tcase_add_test(tests, a_map_repeats_each_characters_rectangle);
    tcase_add_test(tests, art_follows_the_rules_in_the_pack);
    tcase_add_test(tests, a_bad_theme_is_named);
}
