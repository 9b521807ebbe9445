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

static void list_levels(const char *levels) {
    char text[256];
    snprintf(text, sizeof text, "{\"format\": 1, \"name\": \"Some\", \"levels\": [%s]}", levels);
    scratch_write("mod/mod.json", text);
}

static void end(void) {
    session_close(&session);
    report_free(&report);
}

static void run(int ticks, Buttons buttons) {
    while (ticks--)
        flow_tick(&flow, buttons);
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
    list_levels("\"busy.json\", \"short.json\"");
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

START_TEST(a_fault_waits_on_the_screen_and_its_replay_shows_it_again) {
    begin(LEVEL_FAULTY);
    play_to_the_end(0);
    expect_caption("SCRIPT FAULT", "SCORE 0");
    ck_assert_ptr_nonnull(strstr(flow.notice.problems, "runaway.script:2"));
    flow_command(&flow, COMMAND_QUIT);
    ck_assert_int_eq(flow.phase, FLOW_FAILED);
    ck_assert_ptr_nonnull(strstr(report.text, "runaway.script:2"));
    program_expect_failure("rm -r mod; fifthsprite sim --replay recorded", 1, "runaway.script:2");
}
END_TEST

START_TEST(a_broken_next_level_is_shown_and_loses_nothing) {
    begin(LEVEL_BUSY);
    scratch_write("mod/short.json", "{");
    play_to_the_end(PAD_FIRE);
    go_on();
    expect_caption("STAGE CLEAR", "SCORE 300");
    ck_assert_ptr_nonnull(strstr(flow.notice.problems, "short.json"));
}
END_TEST

START_TEST(a_replay_starts_at_once_and_can_be_watched_again) {
    cJSON_Delete(program_sim("--mod mod --ticks 90 --hold fire --record watched"));
    static char path[4096];
    snprintf(path, sizeof path, "%s", scratch_path("watched"));
    begin_with(1, path);
    for (int viewing = 0; viewing < 2; viewing++) {
        run(90, PAD_UP | BUTTON_SWAP);
        expect_caption("REPLAY OVER", "SCORE 300");
        go_on();
    }
}
END_TEST

static void give(int weapon) {
    SET_WORD(state.weapon.held, WORD(state.weapon.held) | WEAPON_BIT(weapon));
}

START_TEST(the_picker_freezes_play_and_a_pause_closes_it) {
    begin(LEVEL_BUSY);
    give(WEAPON_fan);
    give(WEAPON_moon);
    flow_command(&flow, COMMAND_FIRE);
    run(PICKER_HOLD + 20, BUTTON_SWAP);
    run(1, BUTTON_SWAP | PAD_RIGHT | PAD_UP);
    ck_assert_uint_eq(readout_tick(), PICKER_HOLD - 1);
    flow_command(&flow, COMMAND_PAUSE);
    ck_assert(!picker.open);
    run(3, BUTTON_NEXT);
    flow_command(&flow, COMMAND_PAUSE);
    run(1, 0);
    ck_assert_uint_eq(readout_tick(), PICKER_HOLD);
    ck_assert_int_eq(state.input.weapon, WEAPON_CHOICE(WEAPON_moon, 2));
}
END_TEST

static void expect_arms(int held, uint8_t choice) {
    flow_command(&flow, COMMAND_FIRE);
    run(1, 0);
    ck_assert_int_eq(WORD(state.weapon.held), held);
    ck_assert_int_eq(state.input.weapon, choice);
}

START_TEST(weapons_and_the_choice_last_to_the_next_level_but_not_to_a_new_game) {
    list_levels("\"short.json\", \"short.json\"");
    begin(1);
    give(WEAPON_fan);
    give(WEAPON_tide);
    picker_choose(WEAPON_CHOICE(WEAPON_tide, 3));
    picker.other = WEAPON_fan;
    flow_command(&flow, COMMAND_FIRE);
    run((int)WORD(state.length) - 2, 0);
    run(2, BUTTON_SWAP); // the stage ends under it, so it is no tap
    go_on();
    expect_arms(WEAPON_BIT(WEAPON_fan) | WEAPON_BIT(WEAPON_tide), WEAPON_CHOICE(WEAPON_tide, 3));
    play_to_the_end(0);
    expect_recording("cleared", (int)readout_tick(), 0);
    go_on();
    expect_arms(0, WEAPON_NONE);
}
END_TEST

static bool caption_says(const char *words) {
    Caption caption = flow_caption(&flow);
    expect_caption(caption.title, caption.lines[0]); // that it can all be shown
    for (int i = 0; i < CAPTION_LINES; i++)
        if (caption.lines[i] && strstr(caption.lines[i], words))
            return true;
    return false;
}

START_TEST(the_card_teaches_the_device_in_use_and_the_first_depth_stage) {
    program_write_depth_level();
    list_levels("\"short.json\", \"deep.json\", \"deep.json\"");
    begin(1);
    flow.by_gamepad = _i;
    for (int level = 1; level <= 3; level++) {
        ck_assert_int_eq(caption_says("SIGHT"), level == 2);
        ck_assert(caption_says(flow.by_gamepad ? "SOUTH" : "Z STARTS"));
        if (level == 2) { // the lesson takes the place of the keys
            flow_command(&flow, COMMAND_FIRE);
            flow_command(&flow, COMMAND_PAUSE);
        }
        ck_assert_int_eq(caption_says("HOLD X"), !flow.by_gamepad);
        ck_assert_int_eq(caption_says("HOLD EAST"), flow.by_gamepad);
        flow_command(&flow, COMMAND_PAUSE);
        play_to_the_end(0);
        go_on();
    }
}
END_TEST

START_TEST(start_leaves_cards_and_pauses_play) {
    static const Phase phases[] = {FLOW_PLAYING, FLOW_PAUSED, FLOW_PLAYING};
    begin(LEVEL_SHORT);
    for (int press = 0; press < COUNT_OF(phases); press++) {
        flow_command(&flow, COMMAND_START);
        ck_assert_int_eq(flow.phase, phases[press]);
    }
    play_to_the_end(0);
    run(CAMPAIGN_GUARD, 0);
    flow_command(&flow, COMMAND_START);
    expect_caption("STAGE 3", "THE DEADLY ONE");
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
    tcase_add_test(tests, a_fault_waits_on_the_screen_and_its_replay_shows_it_again);
    tcase_add_test(tests, a_broken_next_level_is_shown_and_loses_nothing);
    tcase_add_test(tests, a_replay_starts_at_once_and_can_be_watched_again);
    tcase_add_test(tests, the_picker_freezes_play_and_a_pause_closes_it);
    tcase_add_test(tests, weapons_and_the_choice_last_to_the_next_level_but_not_to_a_new_game);
    tcase_add_loop_test(tests, the_card_teaches_the_device_in_use_and_the_first_depth_stage, 0, 2);
    tcase_add_test(tests, start_leaves_cards_and_pauses_play);
}
