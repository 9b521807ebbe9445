// The core's tables against the C library, over every input.
#include <math.h>
#include <stdlib.h>

#include "core/maths.h"
#include "support/play.h"

START_TEST(products_and_held_sums_are_exact) {
    for (int a = 0; a < 256; a++) {
        for (int b = 0; b < 256; b++) {
            PLAY_ASSERT(a > 127 || maths_product((uint8_t)a, (uint8_t)b) == a * b, "%d * %d", a, b);
            PLAY_ASSERT(maths_add_held((uint8_t)a, (uint8_t)b) == (a + b < 255 ? a + b : 255),
                        "%d + %d", a, b);
        }
    }
}
END_TEST

START_TEST(sines_are_within_half_a_step_of_the_table) {
    for (int angle = 0; angle < 256; angle++) {
        for (uint8_t radius = 0; radius < 128; radius++) {
            int16_t sine = maths_sine((uint8_t)angle, radius);
            int16_t cosine = MATHS_COSINE(angle, radius);
            PLAY_ASSERT(fabs(sine - 128 * radius * sin(angle * M_PI / 128)) <= radius / 2.0 &&
                            fabs(cosine - 128 * radius * cos(angle * M_PI / 128)) <= radius / 2.0,
                        "%d at %d", radius, angle);
            PLAY_ASSERT(fabs(maths_round(sine) - sine / 128.0) <= 0.5, "rounding %d", sine);
        }
    }
}
END_TEST

START_TEST(angles_and_distances_are_close_for_every_vector) {
    for (int16_t dy = -511; dy < 512; dy++) {
        for (int16_t dx = -511; dx < 512; dx++) {
            double error = remainder(maths_angle(dx, dy) - atan2(dy, dx) * 128 / M_PI, 256);
            PLAY_ASSERT(fabs(error) <= (dx && dy ? 1.1 : 1e-9), "%d,%d: %f", dx, dy, error);
            double length = hypot(dx, dy);
            int distance = maths_distance(dx, dy);
            PLAY_ASSERT(distance >= fmin(floor(length), 255) && distance <= length * 1.12,
                        "%d,%d: %d", dx, dy, distance);
        }
    }
}
END_TEST

START_TEST(every_place_reads_back_as_its_units) {
    for (int units = PLACE_MIN; units <= PLACE_MAX; units++) {
        for (int fraction = 0; fraction < 128; fraction++) {
            Word place;
            SET_WORD(place, PLACE(units) + fraction);
            PLAY_ASSERT(maths_units(WORD(place)) == units && PLACE_UNITS(place) == units &&
                            PLACE_BYTE(place) == (uint8_t)units,
                        "%d and %d/128", units, fraction);
        }
    }
}
END_TEST

START_TEST(chance_visits_every_state_but_zero) {
    int counts[256] = {0}, period = 0;
    SET_WORD(state.random, 1);
    do {
        counts[maths_random()]++;
    } while (++period <= 65535 && WORD(state.random) != 1);
    ck_assert_int_eq(period, 65535);
    for (int byte = 0; byte < 256; byte++)
        ck_assert_int_le(abs(counts[byte] - 256), 1);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, products_and_held_sums_are_exact);
    tcase_add_test(tests, sines_are_within_half_a_step_of_the_table);
    tcase_add_test(tests, angles_and_distances_are_close_for_every_vector);
    tcase_add_test(tests, every_place_reads_back_as_its_units);
    tcase_add_test(tests, chance_visits_every_state_but_zero);
}
