#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "chips/ym2203.h"
#include "support/listen.h"
#include "support/suite.h"

enum { COUNT = LISTEN_RATE / 4, A440 = 4 << 11 | 1040, OFF = 127 };
static const double a440 = 1040 * 8 * (3993600.0 / 72) / (1 << 20);

static Ym2203 chip;
static float samples[COUNT];
static int voice;

// Operators count from 1 here, as in the manual.
static void set(int op, int number, int value) {
    static const int offsets[] = {0, 0, 8, 4, 12};
    ym2203_write(&chip, (uint8_t)(number + offsets[op] + voice), (uint8_t)value);
}

static void set_pitch(int pitch) {
    set(0, YM2203_PITCH_HIGH, pitch >> 8);
    set(0, YM2203_PITCH_LOW, pitch);
}

// Every operator is a steady sine wave, turned right down.
static void prepare(int which, int algorithm) {
    ym2203_reset(&chip, YM2203_PC98_CLOCK, LISTEN_RATE);
    voice = which;
    set(0, YM2203_FEEDBACK_ALGORITHM, algorithm);
    set_pitch(A440);
    for (int op = 1; op <= 4; op++) {
        set(op, YM2203_DETUNE_MULTIPLE, 1);
        set(op, YM2203_LEVEL, OFF);
        set(op, YM2203_SCALE_ATTACK, 31);
    }
}

static void play(int keys) {
    ym2203_write(&chip, YM2203_KEY, (uint8_t)(keys << 4 | voice));
    ym2203_render(&chip, samples, COUNT);
}

static double amplitude(double hertz) {
    return listen_amplitude(samples, COUNT, hertz);
}

START_TEST(an_operator_has_its_pitch_and_level) {
    int op = 1 + _i / 3;
    prepare(_i % 3, 7);
    set(op, YM2203_DETUNE_MULTIPLE, _i);
    set(op, YM2203_LEVEL, 3 * _i);
    play(15 ^ 1 << (op - 1));
    ck_assert_double_lt(listen_level(samples, COUNT), 1e-4);
    play(15);
    double hertz = a440 * (_i ? _i : 0.5);
    ck_assert_double_eq_tol(listen_cents(samples, COUNT, hertz), 0, 0.2);
    ck_assert_double_eq_tol(listen_decibels(amplitude(hertz)), -0.75 * 3 * _i, 0.15);
}
END_TEST

START_TEST(the_high_byte_of_a_pitch_waits_for_the_low) {
    prepare(0, 7);
    set(1, YM2203_LEVEL, 0);
    set(0, YM2203_PITCH_HIGH, (A440 >> 8) + 8);
    play(15);
    ck_assert_double_gt(amplitude(a440), 0.99);
    set(0, YM2203_PITCH_LOW, A440);
    play(15);
    ck_assert_double_gt(amplitude(2 * a440), 0.99);
}
END_TEST

// At this key code the chip's table gives 9 steps.
START_TEST(detune_goes_both_ways) {
    prepare(0, 7);
    set(1, YM2203_LEVEL, 0);
    set(1, YM2203_DETUNE_MULTIPLE, (_i ? 0x70 : 0x30) | 8);
    play(15);
    ck_assert_double_eq_tol(listen_cents(samples, COUNT, 8 * a440),
                            1200 * log2(1 + (_i ? -9 : 9) / 8320.0), 0.2);
}
END_TEST

// With two operators turned up, one that modulates the other gives a wave of Bessel's sidebands.
START_TEST(the_algorithms_are_wired_as_drawn) {
    static const char *const links[8] = {"12 23 34", "13 23 34", "14 23 34", "12 24 34",
                                         "12 34",    "12 13 14", "12",       ""};
    static const char *const heard[8] = {"4", "4", "4", "4", "24", "234", "234", "1234"};
    for (int to = 1; to <= 4; to++) {
        prepare(0, _i);
        set(to, YM2203_LEVEL, 0);
        play(15);
        bool carrier = strchr(heard[_i], '0' + to);
        ck_assert_double_eq_tol(amplitude(a440), carrier, 0.01);
        for (int from = 1; from < to; from++) {
            prepare(0, _i);
            set(from, YM2203_LEVEL, 32); // a sixteenth of four turns
            set(to, YM2203_DETUNE_MULTIPLE, 15);
            set(to, YM2203_LEVEL, carrier ? 0 : 32);
            bool linked = strstr(links[_i], (char[]){(char)('0' + from), (char)('0' + to), 0});
            if (carrier) {
                play(15);
                ck_assert_double_eq_tol(amplitude(16 * a440), linked ? j1(M_PI / 2) : 0, 0.01);
            } else if (strstr(links[_i], (char[]){(char)('0' + to), '4', 0})) {
                // Heard through the last, the other shows only if it reaches one of the two.
                set(4, YM2203_DETUNE_MULTIPLE, 4);
                set(4, YM2203_LEVEL, 0);
                play(15);
                bool direct = strstr(links[_i], (char[]){(char)('0' + from), '4', 0});
                ck_assert_int_eq(amplitude(20 * a440) > 0.02, linked || direct);
                ck_assert_int_eq(amplitude(5 * a440) > 0.2, direct);
            }
        }
    }
}
END_TEST

// Weak feedback of b radians gives a second harmonic of J2(2b) / b.
START_TEST(feedback_doubles_with_each_step) {
    prepare(0, _i << 3 | 7);
    set(1, YM2203_LEVEL, 0);
    play(15);
    double b = M_PI / 32 * (1 << _i);
    ck_assert_double_eq_tol(amplitude(2 * a440), _i ? jn(2, 2 * b) / b : 0, 0.005);
}
END_TEST

static double decibels_at(double seconds) {
    enum { WINDOW = 1000 };
    return listen_decibels(
        listen_amplitude(samples + (int)(seconds * LISTEN_RATE) - WINDOW / 2, WINDOW, a440));
}

// The key code is 18, which adds 2 to a rate or, with the most scaling, all 18.
START_TEST(an_envelope_decays_sustains_and_releases) {
    // At rate 32 there is a step of 3/32 dB in every 48 samples of the chip's.
    const double rate_32 = 3993600.0 / 72 / 48 * 3 / 32;
    prepare(0, 7);
    set(1, YM2203_LEVEL, 0);
    set(1, YM2203_SCALE_ATTACK, _i ? 0xC0 | 31 : 31);
    set(1, YM2203_DECAY, _i ? 7 : 15);
    set(1, YM2203_KNEE_RELEASE, 4 << 4 | (_i ? 3 : 7));
    play(15);
    ck_assert_double_eq_tol(decibels_at(0.1), -0.1 * rate_32, 0.2);
    ck_assert_double_eq_tol(decibels_at(0.2), -12, 0.2);
    set(1, YM2203_SUSTAIN, _i ? 3 : 11);
    play(15);
    ck_assert_double_eq_tol(decibels_at(0.2), -12 - 0.2 * rate_32 / 4, 0.2);
    play(0);
    ck_assert_double_eq_tol(decibels_at(0.1) - decibels_at(0.2), 0.1 * rate_32, 0.2);
}
END_TEST

START_TEST(an_attack_takes_time_and_at_rate_0_never_comes) {
    prepare(0, 7);
    set(1, YM2203_LEVEL, 0);
    set(1, YM2203_SCALE_ATTACK, 0);
    play(15);
    ck_assert_double_lt(listen_level(samples, COUNT), 1e-4);
    set(1, YM2203_SCALE_ATTACK, 13);
    play(15);
    ck_assert_double_lt(decibels_at(0.02), -30);
    ck_assert_double_gt(decibels_at(0.2), -0.2);
}
END_TEST

START_TEST(the_ssg_has_its_own_clock) {
    prepare(0, 7);
    set(0, 0, 200);
    set(0, 7, 0xBE);
    set(0, 8, 15);
    play(0);
    ck_assert_double_eq_tol(listen_cents(samples, COUNT, 3993600.0 / 32 / 200), 0, 0.5);
}
END_TEST

START_TEST(any_writes_give_bounded_samples) {
    uint32_t seed = 2203;
    prepare(0, 7);
    for (int round = 0; round < 300; round++) {
        for (int n = 0; n < 100; n++)
            ym2203_write(&chip, (uint8_t)(n ? suite_random(&seed, 256) : YM2203_KEY),
                         (uint8_t)suite_random(&seed, 256));
        ym2203_render(&chip, samples, 200);
        bool bounded = true;
        for (int n = 0; n < 200; n++)
            bounded &= samples[n] >= -12 && samples[n] <= 15;
        ck_assert(bounded);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_operator_has_its_pitch_and_level, 0, 12);
    tcase_add_test(tests, the_high_byte_of_a_pitch_waits_for_the_low);
    tcase_add_loop_test(tests, detune_goes_both_ways, 0, 2);
    tcase_add_loop_test(tests, the_algorithms_are_wired_as_drawn, 0, 8);
    tcase_add_loop_test(tests, feedback_doubles_with_each_step, 0, 3);
    tcase_add_loop_test(tests, an_envelope_decays_sustains_and_releases, 0, 2);
    tcase_add_test(tests, an_attack_takes_time_and_at_rate_0_never_comes);
    tcase_add_test(tests, the_ssg_has_its_own_clock);
    tcase_add_test(tests, any_writes_give_bounded_samples);
}
