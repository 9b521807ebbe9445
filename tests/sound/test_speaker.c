// Pitch, tempo and headroom, measured in the samples of both chips.
#include <math.h>
#include <stdio.h>

#include "content/mod.h"
#include "present/speaker.h"
#include "sound/band.h"
#include "support/listen.h"

enum { TICK = SPEAKER_TICK, MOST_TICKS = 90 };
_Static_assert((int)SPEAKER_RATE == (int)LISTEN_RATE, "the measures suppose it");

static float samples[MOST_TICKS * TICK];

// In pieces that have nothing to do with ticks, as a device asks for them.
static void record(int chip, bool paused, int ticks) {
    enum { PIECE = 512 };
    for (int at = 0; at < ticks * TICK; at += PIECE) {
        int16_t piece[PIECE];
        int count = ticks * TICK - at < PIECE ? ticks * TICK - at : PIECE;
        speaker_render((SpeakerChip)chip, paused, piece, count);
        for (int n = 0; n < count; n++)
            samples[at + n] = (float)piece[n] / INT16_MAX;
    }
}

static void start(int chip, int tune) {
    speaker_open(&band_album);
    sound_play((uint8_t)tune);
    record(chip, false, 1);
}

static double hertz_of(int midi) {
    return 440 * exp2((midi - 69) / 12.0);
}

// The PSG's periods are whole numbers, which puts its higher notes further out.
START_TEST(notes_are_in_tune) {
    ASSERT_CLEAN(band_compile("", "B o2 [c%12 _5]13"));
    start(_i, BAND_TUNE);
    for (int midi = 36; midi <= 96; midi += 5) {
        record(_i, false, 12);
        double cents = listen_cents(samples + TICK, 11 * TICK, hertz_of(midi));
        ck_assert_double_eq_tol(cents, 0, _i == SPEAKER_FM ? 1.5 : midi <= 81 ? 6 : 15);
    }
}
END_TEST

START_TEST(fm_reaches_both_ends_of_the_range) {
    ASSERT_CLEAN(band_compile("", "B o1 c%60 o8 g%60"));
    start(SPEAKER_FM, BAND_TUNE);
    for (int midi = 24; midi <= 115; midi += 91) {
        record(SPEAKER_FM, false, midi == 24 ? 60 : 2);
        int count = (midi == 24 ? 60 : 2) * TICK;
        ck_assert_double_eq_tol(listen_cents(samples, count, hertz_of(midi)), 0, 2);
    }
}
END_TEST

START_TEST(an_effect_has_the_same_pitch_on_both_chips) {
    ASSERT_CLEAN(band_compile("'effects': {'hit_sound': {'mml': 'a9'}},", ""));
    start(_i, TUNE_NONE);
    sound_effect(EVENT_HIT);
    record(_i, false, 9);
    ck_assert_double_eq_tol(listen_cents(samples, 9 * TICK, 440), 0, 5);
    ck_assert_double_gt(listen_amplitude(samples, 9 * TICK, 440), 0.12);
}
END_TEST

static void play_instrument(const Instrument *instrument) {
    scratch_write("tune.mml", fixture_format("B @%s a%%6", instrument->is.name));
    ASSERT_CLEAN(band_build(&fixture_stage));
    double levels[SPEAKER_CHIPS];
    for (int chip = 0; chip < SPEAKER_CHIPS; chip++) {
        start(chip, BAND_TUNE);
        record(chip, false, 6);
        levels[chip] = listen_decibels(listen_level(samples, 6 * TICK));
        double cents = listen_cents(samples, 6 * TICK, 440);
        ck_assert_msg(fabs(cents) < 6, "%s is %g cents out", instrument->is.name, cents);
    }
    ck_assert_msg(fabs(levels[0] - levels[1]) < 4, "%s is at %.1f dB and %.1f dB",
                  instrument->is.name, levels[0], levels[1]);
}

START_TEST(every_instrument_is_in_tune_and_about_as_loud_on_both_chips) {
    ASSERT_CLEAN(band_compile("", ""));
    const Names *instruments = &fixture_mod->base.definitions.families[INSTRUMENTS];
    ck_assert_int_gt(instruments->all.count, 0);
    for (int n = 0; n < instruments->all.count; n++)
        play_instrument(instruments->all.items[n].value);
}
END_TEST

START_TEST(beats_come_at_the_tempo) {
    enum { BEAT = LISTEN_RATE * 60 / 150, BEATS = 6 };
    ASSERT_CLEAN(band_compile("", "#tempo 150\nB * q1 a"));
    start(_i, BAND_TUNE);
    for (int round = 0; round < 10; round++) {
        record(_i, false, BEATS * BEAT / TICK);
        for (int beat = 1; beat < BEATS; beat++) {
            int at = beat * BEAT - BEAT / 2;
            while (at < BEATS * BEAT && fabsf(samples[at]) < 0.02F)
                at++;
            ck_assert_double_eq_tol(at, beat * BEAT, LISTEN_RATE * 0.002);
        }
    }
}
END_TEST

START_TEST(the_other_chip_takes_over_in_the_middle_of_a_note) {
    ASSERT_CLEAN(band_compile("", "B l%20 c a >e"));
    start(_i, BAND_TUNE);
    record(_i, false, 30);
    record(!_i, false, 20);
    ck_assert_double_gt(listen_amplitude(samples + 9 * TICK, TICK, 440), 0.05);
    ck_assert_double_lt(listen_amplitude(samples + 10 * TICK, TICK, 440), 0.005);
    ck_assert_double_gt(listen_amplitude(samples + 10 * TICK, TICK, hertz_of(76)), 0.05);
}
END_TEST

START_TEST(a_pause_is_silent_and_keeps_the_place) {
    ASSERT_CLEAN(band_compile("", "B l%10 a >e"));
    start(_i, BAND_TUNE);
    record(_i, false, 5);
    record(_i, true, 60);
    ck_assert_double_eq(listen_level(samples + TICK / 4, 59 * TICK), 0);
    record(_i, false, 6);
    ck_assert_double_gt(listen_amplitude(samples + 4 * TICK, TICK, 440), 0.05);
    ck_assert_double_gt(listen_amplitude(samples + 5 * TICK, TICK, hertz_of(76)), 0.05);
}
END_TEST

// The opening of each tune alone, and then all of it under a storm of effects.
START_TEST(the_base_games_music_has_headroom) {
    int tune = TUNE_TITLE + _i / SPEAKER_CHIPS, chip = _i % SPEAKER_CHIPS;
    bool ends = tune == TUNE_CLEAR || tune == TUNE_GAME_OVER;
    uint32_t seed = 3;
    band_base();
    double loudest = 0, quietest = 1, peak = 0;
    for (int storm = 0; storm < 2; storm++) {
        start(chip, tune);
        for (int second = 0; second < (storm && !ends ? 58 : 10); second += 2) {
            double level = 0;
            for (int part = 0; part < 10; part++) {
                if (storm)
                    sound_effect((uint8_t)suite_random(&seed, EFFECT_COUNT));
                record(chip, false, 6);
                level += listen_level(samples, 6 * TICK) / 10;
                for (int n = 0; n < 6 * TICK; n++)
                    peak = fmax(peak, fabsf(samples[n]));
            }
            loudest = storm ? loudest : fmax(loudest, level);
            quietest = storm ? quietest : fmin(quietest, level);
        }
    }
    printf("Tune %d on %s: %.1f dB at its loudest, and a peak of %.1f dB with effects.\n", tune,
           chip == SPEAKER_FM ? "FM" : "PSG", listen_decibels(loudest), listen_decibels(peak));
    ck_assert_double_lt(listen_decibels(peak), -1);
    ck_assert_double_eq_tol(listen_decibels(loudest), -18, 3);
    ck_assert(ends ? quietest < 1e-4 : listen_decibels(quietest) > -27);
}
END_TEST

void suite_add_tests(TCase *tests) {
    band_attach(tests);
    tcase_add_loop_test(tests, notes_are_in_tune, 0, SPEAKER_CHIPS);
    tcase_add_test(tests, fm_reaches_both_ends_of_the_range);
    tcase_add_loop_test(tests, an_effect_has_the_same_pitch_on_both_chips, 0, SPEAKER_CHIPS);
    tcase_add_test(tests, every_instrument_is_in_tune_and_about_as_loud_on_both_chips);
    tcase_add_loop_test(tests, beats_come_at_the_tempo, 0, SPEAKER_CHIPS);
    tcase_add_loop_test(tests, the_other_chip_takes_over_in_the_middle_of_a_note, 0, SPEAKER_CHIPS);
    tcase_add_loop_test(tests, a_pause_is_silent_and_keeps_the_place, 0, SPEAKER_CHIPS);
    tcase_add_loop_test(tests, the_base_games_music_has_headroom, 0,
                        (BAND_BASE_TUNES - TUNE_TITLE) * SPEAKER_CHIPS);
}
