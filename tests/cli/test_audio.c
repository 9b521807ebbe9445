// What the real program sends to the audio device, as SDL's disk driver captures it, and how the
// sound follows the game.
#include <SDL.h>
#include <math.h>

#include "app/audio.h"
#include "cli/program.h"
#include "support/listen.h"

enum { TICK = SPEAKER_TICK };

// The shell polls, so a loaded machine only makes it slower.
static Run run_until(const char *driver, const char *arguments, const char *condition) {
    return program_shell(
        "export DBUS_SESSION_BUS_ADDRESS=disabled: SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=%s "
        "SDL_DISKAUDIOFILE=heard; : >heard; fifthsprite --shader none %s & game=$!; "
        "while kill -0 $game && ! { %s; }; do sleep 0.1; done; kill $game; wait $game",
        driver, arguments, condition);
}

static void write_level(const char *score) {
    scratch_write("tune.mml", score);
    scratch_write("level.json", "{\"length\": 9000, \"music\": \"tune\","
                                " \"tunes\": {\"tune\": {\"score\": \"tune.mml\"}}}");
}

static int next_onset(const float *samples, int at, int count) {
    while (at < count && fabsf(samples[at]) < 0.02F)
        at++;
    return at;
}

START_TEST(the_program_plays_a_tune_in_pitch_and_in_time) {
    enum { BEAT = LISTEN_RATE * 60 / 150, BEATS = 5 };
    static float samples[(BEATS + 1) * BEAT];
    write_level("#tempo 150\nB * q4 a >e <");
    cJSON_Delete(program_sim("--mod level.json --record played"));
    char enough[64], arguments[64];
    snprintf(enough, sizeof enough, "[ $(tr -d '\\0' <heard | wc -c) -gt %zu ]",
             sizeof samples / 2);
    snprintf(arguments, sizeof arguments, "--mod level.json --replay played --display %s",
             displays[_i]->name);
    ck_assert_int_eq(run_until("disk", arguments, enough).status, 0);

    size_t size;
    int16_t *heard = (int16_t *)program_read("heard", &size), *first = heard;
    while (!*first)
        first++;
    ck_assert_int_ge(heard + size / 2 - first, COUNT_OF(samples));
    for (int n = 0; n < COUNT_OF(samples); n++)
        samples[n] = (float)first[n] / INT16_MAX;
    free(heard);
    for (int beat = 1; beat <= BEATS; beat++) {
        int at = next_onset(samples, beat * BEAT - BEAT / 8, COUNT_OF(samples));
        ck_assert_double_eq_tol(at, beat * BEAT, LISTEN_RATE * 0.002);
        const float *note = samples + beat * BEAT;
        double hertz = beat % 2 ? 659.26 : 440;
        double cents = listen_cents(note, BEAT / 2, hertz);
        ck_assert_double_eq_tol(cents, 0, 5);
        // Only the PSG's wave is truly square.
        double ninth = listen_amplitude(note, BEAT / 2, 9 * hertz * exp2(cents / 1200));
        ck_assert_int_eq(ninth > 0.008, displays[_i]->psg);
    }
}
END_TEST

START_TEST(a_bad_score_stops_the_program_with_or_without_a_device) {
    write_level("A c\nA h");
    Run run = run_until(_i ? "dummy" : "missing", "--mod level.json", "false");
    ck_assert_int_eq(run.status, STATUS_FAILED);
    ck_assert_ptr_nonnull(strstr(run.err, "tune.mml:2: h: this means nothing"));
}
END_TEST

START_TEST(with_no_device_the_game_runs_and_says_nothing) {
    scratch_write("level.json", "{\"length\": 5}");
    cJSON_Delete(program_sim("--mod level.json --record played"));
    Run run =
        run_until("missing", "--mod level.json --replay played --record again", "[ -s again ]");
    ck_assert_int_eq(run.status, STATUS_DONE);
    ck_assert_str_eq(run.err, "");
}
END_TEST

static Audio audio;
static Flow flow;

// Plays on, and returns the note from a to g that is heard in the last tick, or a space.
static char hear(int ticks, uint8_t pad) {
    static const int semitones[] = {12, 14, 3, 5, 7, 8, 10};
    int16_t raw[TICK] = {0};
    float samples[TICK];
    for (int tick = 0; tick < ticks; tick++) {
        flow_tick(&flow, pad);
        ck_assert(audio_follow(&audio, &flow));
        speaker_render(audio.chip, audio.paused, raw, TICK);
    }
    for (int n = 0; n < TICK; n++)
        samples[n] = (float)raw[n] / INT16_MAX;
    for (int note = 0; note < COUNT_OF(semitones); note++)
        if (listen_amplitude(samples, TICK, 880 * exp2(semitones[note] / 12.0)) > 0.08)
            return (char)('a' + note);
    return ' ';
}

START_TEST(the_music_follows_the_flow) {
    static const char *const scores[] = {"B o6 * c", "B o6 d%12 * e", "B o6 * f", "B o6 * g",
                                         "B o6 * a"};
    for (int n = 0; n < COUNT_OF(scores); n++)
        scratch_write((char[]){(char)('0' + n), 0}, scores[n]);
    scratch_write("one.json", "{\"length\": 20}");
    scratch_write("two.json", "{\"length\": 20, \"music\": \"none\"}");
    scratch_write("mod.json", "{\"levels\": [\"one.json\", \"two.json\"], \"tunes\": {"
                              "\"title\": {\"score\": \"0\"}, \"foundry\": {\"score\": \"1\"},"
                              "\"stage_clear\": {\"score\": \"2\"}, \"ending\": {\"score\": \"3\"},"
                              "\"game_over\": {\"score\": \"4\"}},"
                              "\"effects\": {\"vulcan_sound\": {\"mml\": \"o6 b2\"}}}");
    Report report = {0};
    Session session;
    Setup setup = {.base = DATA_DIR, .mod = scratch_path(""), .level = 1, .display = displays[_i]};
    ck_assert_int_eq(session_open(&session, &setup, &report), STATUS_DONE);
    setenv("SDL_AUDIODRIVER", "missing", 1);
    audio_open(&audio);
    flow = flow_start(&session);

    ck_assert_int_eq(hear(4, 0), 'c');
    flow_command(&flow, COMMAND_FIRE);
    ck_assert_int_eq(hear(5, 0), 'd');
    flow_command(&flow, COMMAND_PAUSE);
    ck_assert_int_eq(hear(30, 0), ' ');
    flow_command(&flow, COMMAND_PAUSE);
    ck_assert_int_eq(hear(3, 0), 'd');
    flow_command(&flow, COMMAND_NEXT_DISPLAY);
    ck_assert_int_eq(hear(9, 0), 'e');
    ck_assert_int_eq(hear(CAMPAIGN_GUARD + 5, 0), 'f');

    flow_command(&flow, COMMAND_FIRE);
    ck_assert_int_eq(hear(4, 0), 'c');
    flow_command(&flow, COMMAND_FIRE);
    ck_assert_int_eq(hear(6, 0), ' ');
    ck_assert_int_eq(hear(1, PAD_FIRE), 'b');
    flow_command(&flow, COMMAND_PAUSE); // with the event still in the state
    hear(5, 0);
    flow_command(&flow, COMMAND_PAUSE);
    ck_assert_int_eq(hear(2, 0), ' ');
    ck_assert_int_eq(hear(CAMPAIGN_GUARD + 15, 0), 'g');

    flow_command(&flow, COMMAND_FIRE);
    flow_command(&flow, COMMAND_FIRE);
    ck_assert_int_eq(hear(5, 0), 'd');
    state.outcome = OUTCOME_LOST;
    ck_assert_int_eq(hear(5, 0), 'a');
    audio_close(&audio);
    session_close(&session);
    SDL_Quit();
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_program_plays_a_tune_in_pitch_and_in_time, 0, DISPLAY_COUNT);
    tcase_add_loop_test(tests, a_bad_score_stops_the_program_with_or_without_a_device, 0, 2);
    tcase_add_test(tests, with_no_device_the_game_runs_and_says_nothing);
    tcase_add_loop_test(tests, the_music_follows_the_flow, 0, DISPLAY_COUNT);
}
