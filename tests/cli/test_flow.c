// Cards, pausing and going on, over a real session with no window.
#include <string.h>

#include "app/flow.h"
#include "cli/program.h"
#include "core/readout.h"

static Report report;
static Session session;
static Flow flow;

static void begin_with(int level, const char *replay) {
    static char mod[4096], record[4096];
    snprintf(mod, sizeof mod, "%s", scratch_path("mod"));
    snprintf(record, sizeof record, "%s", scratch_path("recorded"));
    Setup setup = {.base = DATA_DIR,
                   .mod = mod,
                   .replay = replay,
                   .record = record,
                   .level = level,
                   .start = {.difficulty = NORMAL},
                   .display = displays[0]};
    ck_assert_msg(session_open(&session, &setup, &report) == STATUS_DONE, "%s", report.text);
    flow = flow_start(&session);
}

static void begin(int level) {
    begin_with(level, NULL);
}

static void end(void) {
    session_close(&session);
    report_free(&report);
}

static void run(int ticks, uint8_t pad) {
    while (ticks--)
        flow_tick(&flow, pad);
}

static void play_to_the_end(uint8_t pad) {
    flow_command(&flow, COMMAND_FIRE);
    while (flow.phase == FLOW_PLAYING)
        flow_tick(&flow, pad);
}

static void go_on(void) {
    run(CAMPAIGN_GUARD, 0);
    flow_command(&flow, COMMAND_FIRE);
}

static void expect_caption(const char *title, const char *first_line) {
    Caption caption = flow_caption(&flow);
    ck_assert_pstr_eq(caption.title, title);
    ck_assert_pstr_eq(caption.lines[0], first_line);
    for (int i = 0; i < CAPTION_LINES; i++) {
        const char *line = caption.lines[i] ? caption.lines[i] : "";
        ck_assert_uint_le(strlen(line), CAPTION_WIDTH);
        ck_assert_str_eq(line + strspn(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -"), "");
    }
}

static void expect_recording(const char *outcome, int ticks, int score) {
    cJSON *lines = program_sim("--replay recorded");
    ck_assert_str_eq(json_text(lines->child, "outcome"), outcome);
    ck_assert_int_eq(json_number(lines->child, "ticks"), ticks);
    ck_assert_int_eq(json_number(lines->child, "score"), score);
    cJSON_Delete(lines);
}

START_TEST(the_card_waits_for_fire) {
    begin(LEVEL_BUSY);
    run(5, PAD_FIRE);
    flow_command(&flow, COMMAND_PAUSE);
    expect_caption("STAGE 1", "THE BUSY ONE");
    flow_command(&flow, COMMAND_FIRE);
    run(3, 0);
    expect_caption(NULL, NULL);
    ck_assert_uint_eq(readout_tick(), 3);
}
END_TEST

START_TEST(a_pause_stops_the_game_but_not_the_display_key) {
    begin(LEVEL_BUSY);
    flow_command(&flow, COMMAND_FIRE);
    flow_command(&flow, _i ? COMMAND_AWAY : COMMAND_PAUSE);
    flow_command(&flow, COMMAND_AWAY);
    for (int presses = 1; presses <= DISPLAY_COUNT; presses++) {
        flow_command(&flow, COMMAND_NEXT_DISPLAY);
        ck_assert_ptr_eq(session.display, displays[presses % DISPLAY_COUNT]);
    }
    run(5, 0);
    expect_caption("PAUSED", "P RESUME - Q QUIT");
    flow_command(&flow, COMMAND_PAUSE);
    run(2, 0);
    ck_assert_uint_eq(readout_tick(), 2);
}
END_TEST

START_TEST(quitting_needs_a_pause_and_saves_the_recording) {
    begin(LEVEL_BUSY);
    flow_command(&flow, COMMAND_FIRE);
    flow_command(&flow, COMMAND_QUIT);
    run(7, PAD_UP);
    flow_command(&flow, _i ? COMMAND_CLOSE : COMMAND_PAUSE);
    flow_command(&flow, COMMAND_QUIT);
    ck_assert_int_eq(flow.phase, FLOW_QUIT);
    expect_recording("stopped", 7, 0);
}
END_TEST

START_TEST(a_win_carries_lives_and_score_to_the_next_level) {
    begin(LEVEL_BUSY);
    flow_command(&flow, COMMAND_NEXT_DISPLAY);
    state.player.lives = 7;
    play_to_the_end(PAD_FIRE);
    run(CAMPAIGN_GUARD - 1, 0);
    flow_command(&flow, COMMAND_FIRE);
    expect_caption("STAGE CLEAR", "SCORE 300");
    run(1, 0);
    expect_caption("STAGE CLEAR", "SCORE 300");
    flow_command(&flow, COMMAND_FIRE);
    expect_caption("STAGE 2", "THE SHORT ONE");
    ck_assert_int_eq(state.player.lives, 7);
    ck_assert_ptr_eq(session.display, displays[1]);
    play_to_the_end(0);
    expect_recording("cleared", (int)readout_tick(), 300);
}
END_TEST

START_TEST(after_the_last_level_it_starts_again_and_keeps_the_top_score) {
    scratch_write(
        "mod/mod.json",
        "{\"format\": 1, \"name\": \"Two\", \"levels\": [\"busy.json\", \"short.json\"]}");
    begin(LEVEL_BUSY);
    for (int level = 1; level <= 2; level++) {
        play_to_the_end(PAD_FIRE);
        go_on();
    }
    expect_caption("STAGE 1", "THE BUSY ONE");
    ck_assert_uint_eq(readout_score(), 0);
    ck_assert_uint_eq(flow_caption(&flow).top_score, 300);
}
END_TEST

START_TEST(a_loss_is_retried_and_its_recording_survives_the_card) {
    begin(LEVEL_DEADLY);
    uint32_t fresh = replay_hash();
    play_to_the_end(0);
    int ticks = (int)readout_tick();
    expect_caption("GAME OVER", "SCORE 0");
    go_on();
    ck_assert_uint_eq(replay_hash(), fresh);
    flow_command(&flow, COMMAND_QUIT);
    ck_assert_int_eq(flow.phase, FLOW_QUIT);
    expect_recording("lost", ticks, 0);
}
END_TEST

START_TEST(a_fault_ends_the_program_and_its_replay_shows_it_again) {
    begin(LEVEL_FAULTY);
    play_to_the_end(0);
    ck_assert_int_eq(flow.phase, FLOW_FAILED);
    ck_assert_ptr_nonnull(strstr(report.text, "runaway.script:2"));
    program_expect_failure("rm -r mod; fifthsprite sim --replay recorded", 1, "runaway.script:2");
}
END_TEST

START_TEST(a_broken_next_level_is_reported) {
    begin(LEVEL_BUSY);
    scratch_write("mod/short.json", "{");
    play_to_the_end(0);
    go_on();
    ck_assert_int_eq(flow.phase, FLOW_FAILED);
    ck_assert_ptr_nonnull(strstr(report.text, "short.json"));
}
END_TEST

START_TEST(a_replay_starts_at_once_and_can_be_watched_again) {
    cJSON_Delete(program_sim("--mod mod --ticks 90 --hold fire --record watched"));
    static char path[4096];
    snprintf(path, sizeof path, "%s", scratch_path("watched"));
    begin_with(1, path);
    for (int viewing = 0; viewing < 2; viewing++) {
        run(90, PAD_UP);
        expect_caption("REPLAY OVER", "SCORE 300");
        go_on();
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, program_write_mod, end);
    tcase_add_test(tests, the_card_waits_for_fire);
    tcase_add_loop_test(tests, a_pause_stops_the_game_but_not_the_display_key, 0, 2);
    tcase_add_loop_test(tests, quitting_needs_a_pause_and_saves_the_recording, 0, 2);
    tcase_add_test(tests, a_win_carries_lives_and_score_to_the_next_level);
    tcase_add_test(tests, after_the_last_level_it_starts_again_and_keeps_the_top_score);
    tcase_add_test(tests, a_loss_is_retried_and_its_recording_survives_the_card);
    tcase_add_test(tests, a_fault_ends_the_program_and_its_replay_shows_it_again);
    tcase_add_test(tests, a_broken_next_level_is_reported);
    tcase_add_test(tests, a_replay_starts_at_once_and_can_be_watched_again);
}
