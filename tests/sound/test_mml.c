// What MML means, as heard in the PSG's registers.
#include <math.h>
#include <stdio.h>

#include "sound/band.h"
#include "sound/tap.h"
#include "support/play.h"

static const char instruments[] = "'instruments': {'soft': {'envelope': [9, 12, 10], 'fade': 2},"
                                  " 'shaky': {'vibrato': {'delay': 1, 'period': 4, 'depth': 7}}},";

// At this tempo a sixteenth note is a tick.
static const struct {
    const char *mml, *heard;
} phrases[] = {
    {"c8 d16 r16 e", "c4 c4 d4 . e4 e4 e4 e4 . ."},
    {"l16 c+ d# e- f++ c- b+", "c+4 d+4 d+4 g4 b3 c5"},
    {"l16 o1 c > c o7 b < b", "c1 c2 b7 b6"},
    {"c8. d4.. l8. e", "c4 c4 c4 d4 d4 d4 d4 d4 d4 d4 e4 e4 e4 ."},
    {"c%3 l%2 d", "c4 c4 c4 d4 d4 ."},
    {"q4 c4 q1 d8 q6 e4", "c4 c4 . . d4 . e4 e4 e4 ."},
    {"q4 c8 ^8 r16 ^16 d16", "c4 c4 . . . . d4"},
    {"l16 v9 c ) c ( ( c v0 c", "c4/9 c4/10 c4/8 ."},
    {"l16 k3 c _-1 c _+12 c k-1 c", "d+4 d4 d5 b3"},
    {"l16 [c [d]3 : e] f", "c4 d4 d4 d4 e4 c4 d4 d4 d4 f4 ."},
    {"l16 [c : d]1 [c _2]3", "c4 c4 d4 e4 ."},
    {"l16 c * d r e", "c4 d4 . e4 d4 . e4 d4"},
    {"l16 c r * r d", "c4 . . d4 . d4"},
    {"l12 c d e f16", "c4 d4 d4 e4 f4 ."},
    {"@soft c2 v12 d8", "c4/9 c4/12 c4/10 c4/10 c4/9 c4/9 c4/8 c4/8 d4/6 d4/9 ."},
    {"@shaky o6 a2", "a6 a6 g6 a6 b6 a6 g6 a6"},
    {"l16 c\n$Up = d e\nB g\n$more = $up f\nA $MORE ; g", "c4 d4 e4 f4 ."},
    {"L16 C\r\n\ta\tD+ @SOFT E\r\n#METER 3 / 16\rA |", "c4 d+4 e4/9"},
};

START_TEST(a_phrase_is_heard_as_written) {
    ASSERT_CLEAN(band_compile(
        instruments, fixture_format("\xEF\xBB\xBF#tempo 450 ; 速い\nA %s", phrases[_i].mml)));
    tap_play(BAND_TUNE);
    int ticks = 1;
    for (const char *at = phrases[_i].heard; *at; at++)
        ticks += *at == ' ';
    ck_assert_str_eq(tap_spell(PSG_A, ticks), phrases[_i].heard);
}
END_TEST

START_TEST(every_pitch_has_the_nearest_period) {
    ASSERT_CLEAN(band_compile("", "B o1 [c%1 _1]92"));
    tap_play(BAND_TUNE);
    for (int midi = 24; midi < 24 + PITCHES; midi++) {
        sound_step();
        ck_assert_double_eq_tol(tap_period(PSG_B), 111860.78 / 440 / exp2((midi - 69) / 12.0), 0.5);
    }
}
END_TEST

START_TEST(a_tempo_between_ticks_never_drifts) {
    ASSERT_CLEAN(band_compile("", "#tempo 133.5\nA [[c8 d8]200]2"));
    tap_play(BAND_TUNE);
    int notes = 0;
    for (int tick = 0, period = 0; notes < 800; tick++) {
        sound_step();
        if (tap_period(PSG_A) != period)
            ck_assert_double_eq_tol(tick, notes++ * 900 / 133.5, 0.501);
        period = tap_period(PSG_A);
    }
}
END_TEST

START_TEST(a_rest_can_be_long_and_an_ended_tune_stays_silent) {
    ASSERT_CLEAN(band_compile("", "A c%255 [r%200]3 d%1"));
    tap_play(BAND_TUNE);
    for (int tick = 0; tick < 3000; tick++) {
        sound_step();
        PLAY_ASSERT(tap_volume(PSG_A) == (tick < 255 || tick == 855 ? 15 : 0), "at %d", tick);
    }
}
END_TEST

enum { MODEL_TICKS = 4000 };
typedef struct {
    int period[MODEL_TICKS], volume[MODEL_TICKS];
} Model;

// Few motifs, in many keys, so that runs share their notes in every way.
static const char *improvise(Model *model, uint32_t *seed, int from, int to) {
    static char text[MODEL_TICKS * 24];
    char *out = text;
    while (from < to) {
        uint32_t motif = 1 + suite_random(seed, 6);
        int key = (int)suite_random(seed, PITCHES - 15);
        for (uint32_t left = 1 + suite_random(seed, 12); left && from < to; left--) {
            int length = 1 + (int)suite_random(&motif, 5),
                pitch = key + (int)suite_random(&motif, 16);
            int volume = suite_random(&motif, 5) ? 13 + (int)suite_random(&motif, 3) : 0;
            length = length < to - from ? length : to - from;
            out += sprintf(out, " k%d v%d %c%%%d", pitch, volume, volume ? 'c' : 'r', length);
            for (; length; length--, from++) {
                model->period[from] = sounds_period(pitch);
                model->volume[from] = volume;
            }
        }
    }
    *out = '\0';
    return fixture_format("%s", text);
}

START_TEST(any_tune_survives_compression) {
    static Model models[PSG_CHANNELS];
    uint32_t seed = (uint32_t)_i + 1;
    int loop = _i ? (int)suite_random(&seed, 300) : 0;
    int end = loop + 1 + (int)suite_random(&seed, 2500);
    const char *score = "";
    for (int n = 0; n < PSG_CHANNELS; n++) {
        const char *opening = improvise(&models[n], &seed, 0, loop);
        score = fixture_format("%s%c o1 %s * %s\n", score, 'A' + n, opening,
                               improvise(&models[n], &seed, loop, end));
    }
    ASSERT_CLEAN(band_compile("", score));
    tap_play(BAND_TUNE);
    for (int tick = 0, at = 0; tick < 3 * end; tick++, at = at + 1 < end ? at + 1 : loop) {
        sound_step();
        for (int n = 0; n < PSG_CHANNELS; n++)
            PLAY_ASSERT(tap_volume(n) == models[n].volume[at] &&
                            (!tap_volume(n) || tap_period(n) == models[n].period[at]),
                        "channel %d differs at tick %d", n, tick);
    }
}
END_TEST

START_TEST(a_tune_is_stored_once_for_all_levels) {
    band_base();
    int one = band_album.size;
    builder_free(&band_album);
    ck_assert(builder_start(&band_album, fixture_mod, 8, &fixture_report));
    for (int level = 0; level < 8; level++)
        ck_assert(builder_add(&band_album, fixture_mod, &fixture_stage, &fixture_report));
    ck_assert_int_le(band_album.size, one + 7 * TUNES_PER_LEVEL * (int)sizeof(TuneRef) + 256);
    ck_assert_int_le(band_album.banks, 2);
    printf("The base game's album has %d bytes.\n", one);
}
END_TEST

static const char *first_block(const char *page, const char *opening) {
    const char *start = strstr(page, opening);
    ck_assert_ptr_nonnull(start);
    start += strlen(opening);
    return fixture_format("%.*s", (int)(strstr(start, "```") - start), start);
}

START_TEST(the_manuals_example_plays) {
    static char page[32768];
    FILE *file = fopen(SOURCE_DIR "/docs/sound.md", "r");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_lt(fread(page, 1, sizeof page, file), sizeof page);
    fclose(file);
    scratch_write("march.mml", first_block(page, "```mml\n"));
    scratch_write("parade.json", first_block(page, "```json\n"));
    ASSERT_CLEAN(fixture_open("parade.json"));
    ASSERT_CLEAN(band_build(&fixture_stage));
    tap_play(BAND_TUNE);
    ASSERT_SAYS(tap_spell(PSG_A, 1), "c5");
    for (int n = 0; n < EFFECT_COUNT; n++)
        ck_assert_msg(((const AlbumHeader *)band_album.bytes)->priorities[n], "there is no %s",
                      sounds_effect_names[n]);
}
END_TEST

void suite_add_tests(TCase *tests) {
    band_attach(tests);
    tcase_add_loop_test(tests, a_phrase_is_heard_as_written, 0, COUNT_OF(phrases));
    tcase_add_test(tests, every_pitch_has_the_nearest_period);
    tcase_add_test(tests, a_tempo_between_ticks_never_drifts);
    tcase_add_test(tests, a_rest_can_be_long_and_an_ended_tune_stays_silent);
    tcase_add_loop_test(tests, any_tune_survives_compression, 0, 12);
    tcase_add_test(tests, a_tune_is_stored_once_for_all_levels);
    tcase_add_test(tests, the_manuals_example_plays);
}
