#include <math.h>

#include "chips/ay38910.h"
#include "support/listen.h"
#include "support/suite.h"

enum { NOISE = 6, MIXER = 7, VOLUME = 8, ENVELOPE = 11, SHAPE = 13, ALL_OFF = 0xBF };
enum { COUNT = LISTEN_RATE / 4 };

static Ay38910 chip;
static float samples[COUNT];

static void play_tone(int channel, int period, int volume) {
    ay38910_reset(&chip, AY38910_MSX_CLOCK, LISTEN_RATE);
    ay38910_write(&chip, (uint8_t)(2 * channel), (uint8_t)period);
    ay38910_write(&chip, (uint8_t)(2 * channel + 1), (uint8_t)(period >> 8));
    ay38910_write(&chip, MIXER, (uint8_t)(ALL_OFF ^ 1 << channel));
    ay38910_write(&chip, (uint8_t)(VOLUME + channel), (uint8_t)volume);
    ay38910_render(&chip, samples, COUNT);
}

// With one sample to a count, and the first channel open.
static void count_slowly(int mixer, int volume) {
    ay38910_reset(&chip, 8000, 1000);
    ay38910_write(&chip, MIXER, (uint8_t)mixer);
    ay38910_write(&chip, VOLUME, (uint8_t)volume);
}

static float next_sample(void) {
    float sample;
    ay38910_render(&chip, &sample, 1);
    return sample;
}

START_TEST(a_period_gives_a_square_wave_of_its_pitch) {
    static const int periods[] = {254, 0x6AE, 37};
    double hertz = 1789772.5 / 16 / periods[_i];
    play_tone(_i, periods[_i] | 0xF000, 15); // the top four bits do not exist
    ck_assert_double_eq_tol(listen_cents(samples, COUNT, hertz), 0, 1);
    ck_assert_double_eq_tol(listen_amplitude(samples, COUNT, hertz), 2 / M_PI, 0.01);
    ck_assert_double_lt(listen_amplitude(samples, COUNT, 2 * hertz), 0.002);
}
END_TEST

START_TEST(volumes_are_three_decibels_apart) {
    for (int volume = 0; volume < 16; volume++) {
        count_slowly(ALL_OFF, volume);
        ck_assert_double_eq_tol(next_sample(), volume ? exp2((volume - 15) / 2.0) : 0, 1e-5);
    }
}
END_TEST

START_TEST(a_period_of_0_is_one_of_1) {
    count_slowly(ALL_OFF ^ 1, 15);
    for (int n = 0; n < 8; n++)
        ck_assert_float_eq(next_sample(), n % 2 == 0);
}
END_TEST

START_TEST(noise_has_the_longest_sequence_of_17_bits) {
    enum { PERIOD = 3, LENGTH = (1 << 17) - 1 };
    count_slowly(ALL_OFF ^ 8, 15);
    ay38910_write(&chip, NOISE, PERIOD);
    int counts = 0, high = 0;
    do
        high += next_sample() > 0;
    while (++counts < 2 * PERIOD || (chip.noise != 1 && counts <= 2 * PERIOD * LENGTH));
    ck_assert_int_eq(counts, 2 * PERIOD * LENGTH);
    ck_assert_int_eq(high, 2 * PERIOD << 16);
}
END_TEST

START_TEST(tone_and_noise_together_are_high_a_quarter_of_the_time) {
    count_slowly(ALL_OFF ^ 9, 15);
    float sum = 0;
    for (int n = 0; n < 200000; n++)
        sum += next_sample();
    ck_assert_float_eq_tol(sum / 200000, 0.25F, 0.01F);
}
END_TEST

START_TEST(the_envelope_has_its_shapes) {
    enum { PERIOD = 5, STEP = 2 * PERIOD };
    // Five ramps of each: falling, rising, low or high.
    static const char *const shapes[16] = {"fllll", "fllll", "fllll", "fllll", "rllll", "rllll",
                                           "rllll", "rllll", "fffff", "fllll", "frfrf", "fhhhh",
                                           "rrrrr", "rhhhh", "rfrfr", "rllll"};
    count_slowly(ALL_OFF, 0x10);
    ay38910_write(&chip, ENVELOPE, PERIOD);
    ay38910_render(&chip, samples, 77); // which the write of a shape undoes
    ay38910_write(&chip, SHAPE, (uint8_t)_i);
    ay38910_render(&chip, samples, 5 * 16 * STEP);
    for (int step = 0; step < 5 * 16; step++) {
        char ramp = shapes[_i][step / 16];
        int volume = ramp == 'f' ? 15 - step % 16 : ramp == 'r' ? step % 16 : ramp == 'h' ? 15 : 0;
        ck_assert_double_eq_tol(samples[step * STEP + PERIOD],
                                volume ? exp2((volume - 15) / 2.0) : 0, 1e-5);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_period_gives_a_square_wave_of_its_pitch, 0, 3);
    tcase_add_test(tests, volumes_are_three_decibels_apart);
    tcase_add_test(tests, a_period_of_0_is_one_of_1);
    tcase_add_test(tests, noise_has_the_longest_sequence_of_17_bits);
    tcase_add_test(tests, tone_and_noise_together_are_high_a_quarter_of_the_time);
    tcase_add_loop_test(tests, the_envelope_has_its_shapes, 0, 16);
}
