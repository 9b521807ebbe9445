// Ogg and WAV, and music across a reload, as SDL's disk driver captures them.
#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "app/audio.h"
#include "content/fixture.h"
#include "support/listen.h"

// Pitches that tell the sources apart. The scores play o6a and o6e.
enum { FIRST = 500, SECOND = 800, EFFECT = 3000, SCORE = 1760, SCORE_LATER = 1319 };
enum { WINDOW = LISTEN_RATE / 20 };

static Audio audio;
static Session session;
static Flow flow;

// 16-bit stereo at 22,050 Hz: a tenth of a second of one pitch, and then `tenths` of another.
static void write_wav(const char *name, int first, int second, int tenths) {
    enum { RATE = 22050, TENTH = RATE / 10, HEADER_SIZE = 44 };
    int count = TENTH * (1 + tenths);
    SDL_RWops *file = SDL_RWFromFile(scratch_write(name, ""), "wb");
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, (Uint32)(HEADER_SIZE - 8 + count * 4));
    SDL_RWwrite(file, "WAVEfmt \x10\0\0\0\1\0\2\0", 16, 1);
    SDL_WriteLE32(file, RATE);
    SDL_WriteLE32(file, RATE * 4);
    SDL_RWwrite(file, "\4\0\x10\0data", 8, 1);
    SDL_WriteLE32(file, (Uint32)count * 4);
    for (int n = 0; n < count * 2; n++) {
        int at = n / 2, hertz = at < TENTH ? first : second;
        SDL_WriteLE16(file, (Uint16)(int16_t)(16000 * sin(2 * M_PI * hertz * at / RATE)));
    }
    SDL_RWclose(file);
}

static void write_ogg(const char *name) {
    const char *folder = fixture_format("%s", scratch_path(""));
    // NOLINTNEXTLINE(cert-env33-c)
    ck_assert_int_eq(system(fixture_format("cd '%s' && oggenc -Q -o %s tune.wav", folder, name)),
                     0);
}

static void write_mod(const char *tune, const char *more) {
    scratch_write("level.json", "{\"length\": 9000, \"music\": \"t\"}");
    fixture_write_json(
        "mod.json",
        fixture_format("{'levels': ['level.json'], 'tunes': {'t': {%s}}%s}", tune, more));
}

static const Display *display_with(bool psg) {
    int n = 0;
    while (displays[n]->psg != psg)
        n++;
    return displays[n];
}

static void begin(const char *driver) {
    setenv("SDL_AUDIODRIVER", driver, 1);
    setenv("SDL_DISKAUDIOFILE", scratch_path("heard"), 1);
    Setup setup = {.base = DATA_DIR,
                   .mod = fixture_format("%s", scratch_path("")),
                   .level = 1,
                   .display = display_with(false)};
    ck_assert_int_eq(session_open(&session, &setup, &fixture_report), STATUS_DONE);
    audio_open(&audio);
    flow = flow_start(&session);
    flow_command(&flow, COMMAND_FIRE);
}

static void end(void) {
    audio_close(&audio);
    session_close(&session);
    SDL_Quit();
}

static void step(uint8_t pad) {
    flow_tick(&flow, pad);
    ck_assert_msg(audio_follow(&audio, &flow), "%s", fixture_report.text);
}

// The pitch in a window, as a letter: 1, 2, X, s or l, in the order above, or a space.
static char name_of(const int16_t *raw) {
    static const int pitches[] = {EFFECT, FIRST, SECOND, SCORE, SCORE_LATER};
    float samples[WINDOW];
    for (int n = 0; n < WINDOW; n++)
        samples[n] = (float)raw[n] / INT16_MAX;
    for (int i = 0; i < COUNT_OF(pitches); i++)
        if (listen_amplitude(samples, WINDOW, pitches[i]) > 0.05)
            return "X12sl"[i];
    return ' ';
}

// Waits for so many more windows to be captured, and returns their letters, each run of them once.
// It counts samples, so a loaded machine only makes it slower.
static const char *capture(int windows) {
    enum { BUFFERED = 8192 }; // bytes that the device and its file may still hold of the past
    char *letters = fixture_repeat(" ", windows + 1), *last = letters;
    SDL_RWops *file = SDL_RWFromFile(scratch_path("heard"), "rb");
    Sint64 start = (SDL_RWsize(file) + BUFFERED) / 2 * 2;
    int16_t raw[WINDOW];
    while (SDL_RWsize(file) < start + windows * (Sint64)sizeof raw)
        SDL_Delay(10);
    SDL_RWseek(file, start, RW_SEEK_SET);
    for (int n = 0; n < windows && SDL_RWread(file, raw, sizeof raw, 1); n++) {
        char letter = name_of(raw);
        if (!n || letter != last[-1])
            *last++ = letter;
    }
    *last = '\0';
    SDL_RWclose(file);
    return letters;
}

START_TEST(a_recording_loops_and_pauses) {
    write_wav("tune.wav", FIRST, SECOND, 1);
    write_ogg("tune.ogg");
    write_mod(_i ? "'recording': 'TUNE.ogg'" : "'recording': 'tune.wav'", "");
    begin("disk");
    step(0);
    ASSERT_SAYS(capture(12), "1212");
    flow_command(&flow, COMMAND_PAUSE);
    step(0);
    ck_assert_str_eq(capture(4), " ");
    flow_command(&flow, COMMAND_PAUSE);
    session_show(&session, display_with(true)); // with no score, it is all that there is
    step(0);
    ASSERT_SAYS(capture(10), "121");
    end();
}
END_TEST

START_TEST(one_that_does_not_loop_ends) {
    write_wav("tune.wav", FIRST, FIRST, 3);
    write_mod("'recording': 'tune.wav', 'loop': false", "");
    begin("disk");
    step(0);
    capture(8);
    step(0);
    ck_assert_str_eq(capture(6), " ");
    end();
}
END_TEST

START_TEST(the_msx_display_plays_the_score_and_a_reload_keeps_the_place) {
    write_wav("tune.wav", FIRST, SECOND, 100);
    scratch_write("tune.mml", "B o6 * a");
    write_mod("'recording': 'tune.wav', 'score': 'tune.mml'", "");
    begin("disk");
    step(0);
    capture(3);
    ck_assert_str_eq(capture(3), "2");
    session_show(&session, display_with(true));
    step(0);
    ck_assert_str_eq(capture(3), "s");
    session_show(&session, display_with(false));
    step(0);
    ck_assert_str_eq(capture(3), "2");

    const Uint8 *playing = audio.deck.tune.bytes;
    session.loads++;
    step(0);
    ck_assert_ptr_eq(audio.deck.tune.bytes, playing);
    write_wav("tune.wav", FIRST, FIRST, 100);
    session.loads++;
    step(0);
    ck_assert_str_eq(capture(3), "1");
    end();
}
END_TEST

START_TEST(an_effect_can_be_a_recording) {
    write_wav("shot.wav", EFFECT, EFFECT, 20);
    scratch_write("tune.mml", "A r");
    write_mod("'score': 'tune.mml'",
              ", 'effects': {'vulcan_sound': {'recording': 'shot.wav', 'mml': 'o6 a90'}}");
    begin("disk");
    session_show(&session, display_with(_i));
    step(0);
    step(0);
    step(PAD_FIRE);
    ck_assert_str_eq(capture(3), _i ? "s" : "X");
    end();
}
END_TEST

static char render(int ticks) {
    int16_t raw[2 * SPEAKER_TICK];
    for (int tick = 0; tick < ticks; tick += 2)
        audio_render(&audio, raw, COUNT_OF(raw));
    return name_of(raw);
}

START_TEST(a_reload_restarts_only_a_changed_score_and_survives_a_broken_one) {
    scratch_write("tune.mml", "B o6 a%20 * e%4");
    scratch_write("over.mml", "A c");
    write_mod("'score': 'tune.mml'}, 'game_over': {'score': 'over.mml'", "");
    begin("missing");
    step(0);
    ck_assert_int_eq(render(10), 's');
    ck_assert_int_eq(render(20), 'l');
    for (int n = 0; n < 3; n++) {
        scratch_write("over.mml", (const char *[]){"A c", "A @bell c d e f g", "A h"}[n]);
        session.loads++;
        step(0);
        step(0);
        ck_assert_int_eq(render(10), 'l');
        ck_assert_int_eq(fixture_report.count, n == 2);
    }
    scratch_write("over.mml", "A c");
    scratch_write("tune.mml", "B o6 a%22 * e%4");
    session.loads++;
    step(0);
    ck_assert_int_eq(render(10), 's');
    end();
}
END_TEST

START_TEST(any_tune_can_be_auditioned) {
    scratch_write("tune.mml", "B o6 * a");
    scratch_write("other.mml", "B o6 * e");
    write_mod("'score': 'tune.mml'}, 'other': {'score': 'other.mml'", "");
    begin("missing");
    Catalogue catalogue;
    catalogue_read(&catalogue, session.mod);
    ck_assert(
        audio_audition(&audio, session.mod, &catalogue.tunes.items[1], true, &fixture_report));
    ck_assert_int_eq(render(6), 'l');
    ck_assert(audio_audition(&audio, session.mod, NULL, false, &fixture_report));
    ck_assert_int_eq(render(6), ' ');
    step(0);
    ck_assert_int_eq(render(6), 's');
    catalogue_free(&catalogue);
    end();
}
END_TEST

static uint32_t print_of_level_tune(const char *keys) {
    Album album = {0};
    ASSERT_CLEAN(fixture_level(keys));
    ck_assert(builder_start(&album, fixture_mod, 1, &fixture_report) &&
              builder_add(&album, fixture_mod, &fixture_stage, &fixture_report));
    uint32_t print = album.cues[TUNE_FIRST_LEVEL].print;
    builder_free(&album);
    return print;
}

START_TEST(the_cartridge_plays_the_tune_replaced_or_else_the_default) {
    write_wav("tune.wav", FIRST, FIRST, 0);
    uint32_t reef = print_of_level_tune("'music': 'reef'"), standard = print_of_level_tune("");
    ck_assert_uint_ne(reef, standard);
    ck_assert_uint_eq(
        print_of_level_tune("'music': 'reef', 'tunes': {'reef': {'recording': 'tune.wav'}}"), reef);
    ck_assert_uint_eq(
        print_of_level_tune("'music': 't', 'tunes': {'t': {'recording': 'tune.wav'}}"), standard);
}
END_TEST

static const char *problems_of(const char *name) {
    const char *problems =
        fixture_level(fixture_format("'music': 't', 'tunes': {'t': {'recording': '%s'}}", name));
    Album album = {0};
    if (!*problems && builder_start(&album, fixture_mod, 1, &fixture_report))
        builder_add(&album, fixture_mod, &fixture_stage, &fixture_report);
    builder_free(&album);
    return fixture_report.text ? fixture_report.text : "";
}

static const char *problems_of_altered(const char *name, size_t at, const char *bytes, size_t cut) {
    size_t size;
    char *whole = SDL_LoadFile(scratch_path(name), &size);
    memcpy(whole + at, bytes, strlen(bytes)); // NOLINT(bugprone-not-null-terminated-result)
    scratch_write_bytes("bad", whole, size - cut);
    SDL_free(whole);
    return problems_of("bad");
}

START_TEST(a_bad_recording_is_refused_by_cause) {
    write_wav("tune.wav", FIRST, FIRST, 0);
    write_ogg("tune.ogg");
    ASSERT_CLEAN(problems_of_altered("tune.ogg", 0, "", 0));
    ASSERT_SAYS(problems_of_altered("tune.ogg", 0, "", 1), "bad: is damaged or cut short");
    ASSERT_SAYS(problems_of_altered("tune.wav", 0, "", 1), "bad: is damaged or cut short");
    ASSERT_SAYS(problems_of_altered("tune.ogg", 28, "OpusHead", 0), "is Ogg Opus");
    ASSERT_SAYS(problems_of_altered("tune.wav", 0, "ID3", 0), "is an MP3");
    ASSERT_SAYS(problems_of_altered("tune.wav", 20, "\2", 0), "export it as 16-bit PCM");
    ASSERT_SAYS(problems_of_altered("tune.wav", 22, "\6", 0), "mono or stereo");
    ASSERT_SAYS(problems_of_altered("tune.wav", 25, "\1", 0), "4000 to 192000");
    ASSERT_SAYS(problems_of("level.json"), "neither Ogg Vorbis nor WAV");
    ASSERT_SAYS(fixture_level("'tunes': {'t': {}}"), "give it, a \"recording\" or both");
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, a_recording_loops_and_pauses, 0, 2);
    tcase_add_test(tests, one_that_does_not_loop_ends);
    tcase_add_test(tests, the_msx_display_plays_the_score_and_a_reload_keeps_the_place);
    tcase_add_loop_test(tests, an_effect_can_be_a_recording, 0, 2);
    tcase_add_test(tests, a_reload_restarts_only_a_changed_score_and_survives_a_broken_one);
    tcase_add_test(tests, any_tune_can_be_auditioned);
    tcase_add_test(tests, the_cartridge_plays_the_tune_replaced_or_else_the_default);
    tcase_add_test(tests, a_bad_recording_is_refused_by_cause);
}
