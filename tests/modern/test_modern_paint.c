// The modern display's brushes, and its retouching of 16-colour art.
#include <stdlib.h>

#include "present/modern/light.h"
#include "present/modern/retouch.h"
#include "support/play.h"

enum { SIZE = 32, BLACK = 0, GREY = 1, WHITE = 2, RED = 3 };

static const Palette palette = {{0x000000, 0x808080, 0xFFFFFF, 0xFF0000}};
static Arena arena;
static uint32_t seed = 1;

static void free_arena(void) {
    arena_free(&arena);
}

static float any(int from, int to) {
    return (float)from + (float)suite_random(&seed, (uint32_t)(to - from) * 16) / 16;
}

static uint32_t any_pixel(void) {
    uint32_t high = suite_random(&seed, 0x10000);
    return high << 16 | suite_random(&seed, 0x10000);
}

START_TEST(laying_a_pixel_over_another_agrees_with_plain_arithmetic) {
    for (int n = 0; n < 20000; n++) {
        uint32_t under = any_pixel(), over = any_pixel();
        uint32_t got = quad_over(quad_of(under), quad_of(over))[n % QUAD];
        for (int shift = 0; shift < 32; shift += 8) {
            int sum = (uint8_t)(over >> shift) +
                      (uint8_t)(under >> shift) * (255 - (int)(over >> 24)) / 255;
            PLAY_ASSERT(abs((uint8_t)(got >> shift) - (sum < 255 ? sum : 255)) <= 1,
                        "%08X over %08X", over, under);
        }
    }
}
END_TEST

static void paint_something(const Image *canvas, const Image *image, int n) {
    Point a = {any(-60, 90), any(-60, 90)}, b = {any(-60, 90), any(-60, 90)};
    Point radii = {any(0, 70), any(0, 70)};
    Light light = {0xFFFFFF, 2, 2};
    if (n % 5 == 0)
        light_oval(a, radii, light);
    else if (n % 5 == 1)
        light_comet(a, n % 2 ? a : b, radii.x, light);
    else if (n % 5 == 2)
        light_ring(a, radii, any(0, 1), light);
    else if (n % 5 == 3)
        light_billow(a, radii.x, 1, 0, n);
    else
        image_place(canvas, image, a, n % 2 ? 1 : 0.1F + any(0, 4), WASH_NONE);
}

START_TEST(nothing_is_painted_beyond_the_canvas) {
    Image whole = image_make(&arena, 3 * SIZE, 3 * SIZE), image = image_make(&arena, 13, 7);
    Image canvas = image_part(&whole, SIZE, SIZE, SIZE - 1, SIZE);
    image_fill(&image, 0xFFFFFFFF);
    light_open(&canvas);
    for (int n = 0; n < 3000; n++)
        paint_something(&canvas, &image, n);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            PLAY_ASSERT(!!image_row(&whole, y)[x] ==
                            (WITHIN(x, SIZE, SIZE - 1) && WITHIN(y, SIZE, SIZE)),
                        "at %d, %d", x, y);
}
END_TEST

static Picture make_picture(uint8_t (*colour)(int x, int y)) {
    Picture picture = {SIZE, SIZE, arena_alloc(&arena, SIZE * SIZE)};
    for (int i = 0; i < SIZE * SIZE; i++)
        picture.pixels[i] = colour(i % SIZE, i / SIZE);
    return picture;
}

static uint8_t dither_with_a_line(int x, int y) {
    return (uint8_t)(x == 24 ? WHITE : (x + y) % 2 ? GREY : BLACK);
}

static uint8_t stars_and_an_edge(int x, int y) {
    return (uint8_t)(x % 8 == 3 && y % 8 == 3 ? WHITE : x > y ? GREY : BLACK);
}

static uint8_t red_and_grey(int x, int y) {
    (void)y;
    return x < SIZE / 2 ? RED : GREY;
}

START_TEST(dither_melts_and_a_line_across_it_stays_sharp) {
    Picture picture = make_picture(dither_with_a_line);
    Image image = retouch_smooth(&arena, &picture, &palette);
    for (int y = 4; y < SIZE - 4; y++) {
        for (int x = 4; x < 20; x++)
            ck_assert_uint_eq(image_row(&image, y)[x], 0xFF404040);
        ck_assert_uint_eq(image_row(&image, y)[24], 0xFFFFFFFF);
        ck_assert_uint_le(image_row(&image, y)[23], 0xFF808080);
    }
}
END_TEST

START_TEST(stars_and_edges_are_left_alone) {
    Picture picture = make_picture(stars_and_an_edge);
    ck_assert_mem_eq(retouch_smooth(&arena, &picture, &palette).pixels,
                     retouch_plain(&arena, &picture, &palette).pixels,
                     SIZE * SIZE * sizeof(uint32_t));
}
END_TEST

START_TEST(only_vivid_colour_glows_and_the_shadow_lies_evenly_round) {
    Picture picture = make_picture(red_and_grey);
    Image image = retouch_sprite(&arena, &picture, &palette, 0.3F, 0.3F);
    const uint32_t *row = image_row(&image, RETOUCH_MARGIN + SIZE / 2) + RETOUCH_MARGIN;
    ck_assert_uint_eq(row[0], 0xFFFF0000);
    ck_assert_uint_gt(row[-1] & 0xFF0000, 0x400000);
    ck_assert_uint_eq(row[-1] & 0xFFFF, 0);
    ck_assert_uint_eq(row[SIZE] & 0xFFFFFF, 0);
    for (int out = 0; out < RETOUCH_MARGIN; out++) {
        ck_assert_uint_eq(row[-1 - out] >> 24, row[SIZE + out] >> 24);
        ck_assert_uint_lt(row[SIZE + out], row[SIZE + out - 1]);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_arena);
    tcase_add_test(tests, laying_a_pixel_over_another_agrees_with_plain_arithmetic);
    tcase_add_test(tests, nothing_is_painted_beyond_the_canvas);
    tcase_add_test(tests, dither_melts_and_a_line_across_it_stays_sharp);
    tcase_add_test(tests, stars_and_edges_are_left_alone);
    tcase_add_test(tests, only_vivid_colour_glows_and_the_shadow_lies_evenly_round);
}
