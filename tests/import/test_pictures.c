// One PNG of any kind and colours, for every display.
#include <SDL_image.h>
#include <math.h>
#include <zlib.h>

#include "content/fixture.h"
#include "content/import/colour.h"
#include "content/import/ink.h"
#include "content/import/paint.h"

#define ART (fixture_stage.art)
#define BYTES(text) text, sizeof(text) - 1

static void put_chunk(SDL_RWops *file, const char *type, const void *bytes, size_t size) {
    SDL_WriteBE32(file, (Uint32)size);
    SDL_RWwrite(file, type, 1, 4);
    SDL_RWwrite(file, bytes, 1, size);
    SDL_WriteBE32(file, (Uint32)crc32(crc32(0, (const Bytef *)type, 4), bytes, (uInt)size));
}

// Each is one row of three pixels: black, white, and one that is to be clear.
static const struct {
    uint8_t depth, type;
    const char *row;
    size_t row_size;
    const char *clear;
    size_t clear_size;
} kinds[] = {
    {2, 0, BYTES("\0\x34"), BYTES("\0\1")},
    {8, 0, BYTES("\0\0\xFF\x80"), BYTES("\0\x80")},
    {16, 0, BYTES("\0\0\0\xFF\xFF\x80\x11"), BYTES("\x80\x11")},
    {8, 2, BYTES("\0\0\0\0\xFF\xFF\xFF\xFF\0\xFF"), BYTES("\0\xFF\0\0\0\xFF")},
    {16, 2, BYTES("\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x11\0\x22\xFF\x33"),
     BYTES("\xFF\x11\0\x22\xFF\x33")},
    {2, 3, BYTES("\0\x18"), BYTES("\xFF\xFF\0")},
    {8, 3, BYTES("\0\0\1\2"), BYTES("\xFF\x80\x7F")},
    {8, 4, BYTES("\0\0\xFF\xFF\x80\xFF\x7F"), BYTES("")},
    {16, 4, BYTES("\0\0\0\xFF\xFF\xFF\xFF\x80\0\xFF\xFF\x70\xFF"), BYTES("")},
    {8, 6, BYTES("\0\0\0\0\xFF\xFF\xFF\xFF\x80\xFF\xFF\xFF\x7F"), BYTES("")},
    {16, 6, BYTES("\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0\xFF\xFF\0\0\0\0\0\xFF"),
     BYTES("")},
};

static void write_kind(int n, uint8_t width_high) {
    uint8_t header[13] = {0, 0, width_high, 3, 0, 0, 0, 1, kinds[n].depth, kinds[n].type},
            packed[64];
    uLongf size = sizeof packed;
    compress(packed, &size, (const Bytef *)kinds[n].row, (uLong)kinds[n].row_size);
    SDL_RWops *file = SDL_RWFromFile(scratch_write("s.png", ""), "wb");
    SDL_RWwrite(file, "\x89PNG\r\n\x1A\n", 1, 8);
    put_chunk(file, "IHDR", header, sizeof header);
    if (kinds[n].type == 3)
        put_chunk(file, "PLTE", BYTES("\0\0\0\xFF\xFF\xFF\xFF\0\0"));
    if (kinds[n].clear_size)
        put_chunk(file, "tRNS", kinds[n].clear, kinds[n].clear_size);
    put_chunk(file, "IDAT", packed, size);
    put_chunk(file, "IEND", "", 0);
    SDL_RWclose(file);
}

static const char *load_sprite(const char *sprite, const char *level) {
    const char *problems = fixture_level(
        fixture_format("'sprites': {'s': {'image': 's.png' %s}}, 'enemies': {'e': {'behaviour':"
                       "'flier', 'sprite': 's'}}, 'waves': [{'at': 0, 'enemy': 'e'}] %s",
                       sprite, level));
    return *problems ? problems : fixture_art();
}

static const Drawing *sprite(void) {
    return &ART.patterns[HEADER->kinds[1].pattern];
}

START_TEST(every_kind_of_png_gives_the_same_pixels) {
    write_kind(_i, 0);
    ASSERT_CLEAN(load_sprite(", 'msx': 's.png'", ""));
    const uint8_t *pixels = sprite()->pc98.pixels;
    ck_assert_int_eq(pixels[2], PICTURE_CLEAR);
    ck_assert(pixels[0] != PICTURE_CLEAR && ART.palette.rgb[pixels[0]] == 0x000000);
    ck_assert(pixels[1] != PICTURE_CLEAR && ART.palette.rgb[pixels[1]] == 0xFFFFFF);
    ck_assert_mem_eq(sprite()->msx.pixels, ((uint8_t[]){1, 15, PICTURE_CLEAR}), 3);
}
END_TEST

// Its data is far too short, which decoding would say.
START_TEST(too_large_an_image_is_refused_by_its_header) {
    write_kind(1, 0x10);
    ASSERT_SAYS(load_sprite("", ""), "s.png: is 4099x1 pixels; each side must be 1 to 4096");
    ck_assert_int_eq(fixture_report.count, 1);
}
END_TEST

// A chunk that libpng would refuse shows that it sees no others, and so cannot swell on them.
START_TEST(only_the_pixels_are_inflated_and_no_more_than_there_is_room_for) {
    static const uint8_t zeros[100];
    uint8_t packed[64];
    uLongf size = sizeof packed;
    compress(packed, &size, zeros, _i ? sizeof zeros : 2);
    SDL_RWops *file = SDL_RWFromFile(scratch_write("s.png", ""), "wb");
    SDL_RWwrite(file, "\x89PNG\r\n\x1A\n", 1, 8);
    put_chunk(file, "IHDR", BYTES("\0\0\0\1\0\0\0\1\x08\0\0\0\0"));
    put_chunk(file, "ZTXT", BYTES("critical, and unknown"));
    put_chunk(file, "IDAT", packed, size);
    put_chunk(file, "IEND", "", 0);
    SDL_RWclose(file);
    if (_i)
        ASSERT_SAYS(load_sprite("", ""),
                    "s.png: is a damaged PNG: it holds more pixels than its size");
    else
        ASSERT_CLEAN(load_sprite("", ""));
}
END_TEST

START_TEST(the_base_palette_makes_room_only_for_colours_that_it_lacks) {
    static const uint32_t foreign[] = {0x8833CC, 0x88EE11, 0x885522, 0x0000FF};
    ASSERT_CLEAN(fixture_level(""));
    ASSERT_CLEAN(fixture_art());
    Palette base = ART.palette;
    fixture_write_png("s.png", 32, 32, 0xFF337766, 0xFFFF7733);
    ASSERT_CLEAN(load_sprite("", ""));
    ck_assert_mem_eq(&ART.palette, &base, sizeof base);
    for (int i = 0; i < COUNT_OF(foreign); i++) {
        fixture_write_png("s.png", 32, 32, 0xFF000000 | foreign[i], 0);
        ASSERT_CLEAN(load_sprite("", ""));
        ck_assert_uint_eq(ART.palette.rgb[sprite()->pc98.pixels[1]], foreign[i]);
        ck_assert_int_eq(sprite()->msx.pixels[1], ((uint8_t[]){13, 3, 10, 5})[i]);
        int changed = 0;
        for (int slot = 0; slot < PALETTE_SIZE; slot++)
            changed += ART.palette.rgb[slot] != base.rgb[slot];
        ck_assert_int_eq(changed, 1);
        ck_assert_uint_eq(ART.palette.rgb[15], 0xFF33CC);
    }
    ASSERT_CLEAN(load_sprite("", fixture_format(", 'theme': 'plain', %s", fixture_theme())));
    ck_assert_uint_eq(ART.palette.rgb[3], 0x112244); // one that a mod gives is kept
}
END_TEST

static SDL_Surface *surface_of(int width, int height, uint32_t colour) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, colour);
    return surface;
}

START_TEST(a_dither_is_a_closer_likeness_than_the_nearest_colour) {
    ASSERT_CLEAN(fixture_level(""));
    ASSERT_CLEAN(fixture_art());
    uint32_t seed = 3;
    double dithered = 0, nearest = 0;
    for (int round = 0; round < 100; round++) {
        uint32_t rgb = suite_random(&seed, 256) << 16 | suite_random(&seed, 256) << 8 |
                       suite_random(&seed, 256);
        SDL_Surface *flat = surface_of(2, 2, 0xFF000000 | rgb);
        Picture picture = paint_picture(flat, &ART.palette);
        uint8_t first = picture.pixels[0], second = picture.pixels[2];
        float share = 0;
        for (int at = 0; at < 4; at++)
            share += picture.pixels[at] == first ? 0 : 0.25F;
        Colour seen = colour_blend(ART.palette.rgb[first], ART.palette.rgb[second], share);
        dithered += sqrtf(colour_distance(seen, colour_of(rgb)));
        nearest += sqrtf(colour_distance(
            colour_of(ART.palette.rgb[picture_nearest(&ART.palette, rgb)]), colour_of(rgb)));
        picture_free(&picture);
        SDL_FreeSurface(flat);
    }
    ck_assert_double_lt(dithered, nearest * 0.8);
}
END_TEST

START_TEST(a_sprite_has_one_ink_and_holes_for_its_shadows_however_dark_it_is) {
    SDL_Surface *strip = surface_of(14, 2, _i ? 0xFF003300 : 0xFF22AA44);
    SDL_FillRect(strip, &(SDL_Rect){2, 0, 2, 2}, 0xFF000008);
    SDL_FillRect(strip, &(SDL_Rect){7, 0, 2, 2}, _i ? 0xFF440000 : 0xFFFF4444);
    Picture picture = ink_sprite(strip, 2);
    static const uint8_t wanted[] = {2, PICTURE_CLEAR, 2, 2, 2, 2, 2, 2};
    ck_assert_int_eq(picture.width, sizeof wanted);
    ck_assert_mem_eq(picture.pixels, wanted, sizeof wanted);
    picture_free(&picture);
    SDL_FreeSurface(strip);
}
END_TEST

static void write_noise(const char *name, int width, int height) {
    uint32_t seed = 9;
    SDL_Surface *noise = surface_of(width, height, 0);
    for (int y = 0; y < height; y += 4)
        for (int x = 0; x < width; x += 4)
            SDL_FillRect(noise, &(SDL_Rect){x, y, 4, 4},
                         0xFF000000 | suite_random(&seed, 1 << 12) << 12 |
                             suite_random(&seed, 1 << 12));
    ck_assert_int_eq(IMG_SavePNG(noise, scratch_write(name, "")), 0);
    SDL_FreeSurface(noise);
}

START_TEST(even_noise_fits_a_cartridge) {
    write_noise("s.png", 256, 128);
    write_noise("sky.png", _i ? 640 : 512, _i ? 2 * 448 : 352);
    ASSERT_CLEAN(load_sprite(
        ", 'frames': 2",
        fixture_format(", 'view': '%s', 'theme': 't', 'themes': {'t': {'%s': 'sky.png'}}",
                       _i ? "depth" : "side", _i ? "panorama" : "backdrop")));
    for (int limit = 0; limit < MSX_LIMIT_COUNT; limit++)
        ck_assert_int_eq(fixture_stage.excess[limit].amount, 0);
    int lit = 0, area = ART.backdrop.msx.width * ART.backdrop.msx.height;
    for (int at = 0; at < area; at++)
        lit += ART.backdrop.msx.pixels[at] != 1;
    ck_assert(lit > area / 100 && lit < area / 3);
}
END_TEST

START_TEST(a_theme_with_only_a_backdrop_borrows_tiles) {
    fixture_write_png("s.png", 2, 2, 0xFFFFFFFF, 0);
    fixture_write_png("sky.png", 512, 352, 0x88FF0000, 0);
    ASSERT_CLEAN(load_sprite(
        "",
        fixture_format(", 'theme': 't', 'themes': {'t': {'backdrop': 'sky.png'}}, 'terrain': %s",
                       fixture_terrain((const char *[TILE_ROWS]){"#"}))));
    ck_assert_int_ne(ART.map[0], 0);
    ck_assert_uint_eq(ART.palette.rgb[ART.backdrop.pc98.pixels[1]], 0x880000);
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, every_kind_of_png_gives_the_same_pixels, 0, COUNT_OF(kinds));
    tcase_add_test(tests, too_large_an_image_is_refused_by_its_header);
    tcase_add_loop_test(tests, only_the_pixels_are_inflated_and_no_more_than_there_is_room_for, 0,
                        2);
    tcase_add_test(tests, the_base_palette_makes_room_only_for_colours_that_it_lacks);
    tcase_add_test(tests, a_dither_is_a_closer_likeness_than_the_nearest_colour);
    tcase_add_loop_test(tests, a_sprite_has_one_ink_and_holes_for_its_shadows_however_dark_it_is, 0,
                        2);
    tcase_add_loop_test(tests, even_noise_fits_a_cartridge, 0, 2);
    tcase_add_test(tests, a_theme_with_only_a_backdrop_borrows_tiles);
}
