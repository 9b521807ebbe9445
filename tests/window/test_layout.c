// Where the picture and the overlay go, and how the CPU enlarges a picture.
#include <math.h>
#include <stdlib.h>

#include "support/suite.h"
#include "window/layout.h"
#include "window/stretch.h"

#define EXPECT_PLACE(place, ...)                                                                 \
    do {                                                                                         \
        SDL_Rect got = place;                                                                    \
        ck_assert_msg(SDL_RectEquals(&got, &(SDL_Rect){__VA_ARGS__}), "%d, %d: %d by %d", got.x, \
                      got.y, got.w, got.h);                                                      \
    } while (0)

static const Display wide = {.width = 180,
                             .height = 90,
                             .pixel_width = 3,
                             .pixel_height = 2,
                             .border_width = 10,
                             .border_height = 5};

START_TEST(a_picture_and_its_border_keep_their_shape) {
    EXPECT_PLACE(layout_picture(&wide, (SDL_Point){1000, 250}, false), 125, 0, 750, 250);
    EXPECT_PLACE(layout_picture(&wide, (SDL_Point){1000, 250}, true), 200, 25, 600, 200);
    EXPECT_PLACE(layout_picture(&wide, (SDL_Point){900, 1000}, true), 0, 350, 900, 300);
    EXPECT_PLACE(layout_picture(&wide, (SDL_Point){150, 1000}, true), 0, 475, 150, 50);
    EXPECT_PLACE(layout_picture(&wide, (SDL_Point){1, 1}, false), 0, 0, 1, 1);
}
END_TEST

START_TEST(every_display_fits_every_window) {
    uint32_t seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        const Display *display = displays[trial % DISPLAY_COUNT];
        SDL_Point area = {100 + (int)suite_random(&seed, 4000),
                          100 + (int)suite_random(&seed, 2200)};
        SDL_Point frame = layout_frame(display);
        SDL_Rect fit = layout_picture(display, area, false);
        SDL_Rect whole = layout_picture(display, area, true);
        double shape = 1.0 * frame.x * display->pixel_width / (frame.y * display->pixel_height);
        ck_assert(fit.x >= 0 && fit.y >= 0 && (fit.w == area.x || fit.h == area.y));
        ck_assert(fabs(fit.w - fit.h * shape) < 1 && fabs(whole.w - whole.h * shape) < 1);
        ck_assert_int_eq(whole.h, fit.h < frame.y ? fit.h : fit.h / frame.y * frame.y);
    }
}
END_TEST

START_TEST(an_overlay_grows_by_whole_numbers) {
    EXPECT_PLACE(layout_overlay((SDL_Point){640, 20}, (SDL_Point){1919, 1200}), 319, 0, 1280, 40);
    EXPECT_PLACE(layout_overlay((SDL_Point){100, 20}, (SDL_Point){1920, 1080}), 860, 0, 200, 40);
    EXPECT_PLACE(layout_overlay((SDL_Point){100, 20}, (SDL_Point){320, 200}), 110, 0, 100, 20);
    EXPECT_PLACE(layout_overlay((SDL_Point){640, 20}, (SDL_Point){320, 200}), 0, 0, 320, 10);
}
END_TEST

// How much of pixel `at` of the result is pixel `source`.
static double coverage(int source, int from, int at, int to) {
    double scale = (double)to / from;
    return fmax(0, fmin(at + 1, (source + 1) * scale) - fmax(at, source * scale));
}

START_TEST(a_stretched_pixel_is_the_mean_of_what_it_covers) {
    uint32_t seed = 2;
    for (int trial = 0; trial < 200; trial++) {
        SDL_Point from = {1 + (int)suite_random(&seed, 12), 1 + (int)suite_random(&seed, 6)};
        SDL_Point to = {from.x + (int)suite_random(&seed, 70),
                        from.y + (int)suite_random(&seed, 9)};
        uint32_t *source = malloc((size_t)(from.x * from.y) * sizeof *source);
        uint32_t *result = malloc((size_t)(to.x * to.y) * sizeof *result);
        for (int i = 0; i < from.x * from.y; i++)
            source[i] = suite_random(&seed, 1 << 24);
        stretch(source, from, result, to, to.x);
        double worst = 0;
        for (int at = 0; at < to.x * to.y; at++) {
            int shift = at % 3 * 8;
            double mean = 0;
            for (int i = 0; i < from.x * from.y; i++)
                mean += (source[i] >> shift & 255) * coverage(i % from.x, from.x, at % to.x, to.x) *
                        coverage(i / from.x, from.y, at / to.x, to.y);
            worst = fmax(worst, fabs(mean - (result[at] >> shift & 255)));
        }
        ck_assert_double_lt(worst, 4); // each axis rounds its share and its result
        free(source);
        free(result);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, a_picture_and_its_border_keep_their_shape);
    tcase_add_test(tests, every_display_fits_every_window);
    tcase_add_test(tests, an_overlay_grows_by_whole_numbers);
    tcase_add_test(tests, a_stretched_pixel_is_the_mean_of_what_it_covers);
}
