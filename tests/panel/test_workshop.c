// Live reload, starting part of the way in, dropped mods and the mods folder.
#include <string.h>

#include "panel/desk.h"

enum { QUARTER_SECOND = TICKS_PER_SECOND / 4 }; // which leaves as long again for loading

// A post stands at `y` from tick 50, and a gate holds the clock at 100 until it is shot.
static void write_level(int y, int length) {
    char level[512];
    snprintf(level, sizeof level,
             "{\"length\": %d, \"enemies\": {\"post\": {\"script\": \"post.script\"}, \"gate\": "
             "{\"script\": \"gate.script\", \"score\": 7}},"
             "\"waves\": [{\"at\": 50, \"enemy\": \"post\", \"x\": 200, \"y\": %d}, {\"at\": 100, "
             "\"enemy\": \"gate\", \"x\": 200, \"y\": 170}]}",
             length, y);
    scratch_write("work/level.json", level);
}

static void set_up(void) {
    program_write_mod();
    write_level(20, 900);
    scratch_write("work/post.script", "IDLE\n");
    scratch_write("work/gate.script", "HOLD\nARM 1\nIDLE\n");
}

static void play(int ticks) {
    desk_open((Setup){.mod = "work/level.json"});
    flow_command(&flow, COMMAND_FIRE);
    desk_run(ticks, PAD_UP);
    flow_command(&flow, COMMAND_PAUSE);
}

static int post_y(void) {
    return PLACE_UNITS(state.actors[1].y);
}

START_TEST(a_save_shows_at_the_same_moment_with_the_ship_as_it_was) {
    play(_i ? 400 : 70);
    state.player.score[SCORE_DIGITS - 1] = 5;
    int clock = WORD(state.clock), y = SHIP_Y;
    write_level(111, 900);
    desk_run(QUARTER_SECOND, 0);
    ck_assert_int_eq(post_y(), 111);
    ck_assert_int_eq(WORD(state.clock), clock);
    ck_assert_uint_eq(readout_tick(), _i ? 400 : 70);
    ck_assert_int_eq(SHIP_Y, y);
    ck_assert_uint_eq(readout_score(), 5);
    ck_assert_int_eq(flow.phase, FLOW_PAUSED);
}
END_TEST

START_TEST(a_save_that_leaves_the_rules_alone_leaves_the_state_alone) {
    play(70);
    uint32_t hash = replay_hash(), loads = session.loads;
    scratch_write("work/post.script", "IDLE ; for ever\n");
    desk_run(QUARTER_SECOND, 0);
    ck_assert_uint_eq(session.loads, loads + 1);
    ck_assert_uint_eq(replay_hash(), hash);
}
END_TEST

START_TEST(a_broken_save_is_shown_and_the_last_good_version_plays_on) {
    static const char *const saves[][3] = {
        {"work/level.json", "{\"length\": 900,}", "level.json:1:"},
        {"work/post.script", "IDEL\n", "post.script:1"},
        {"work/post.script", "again: JUMP again\n", "loops without"},
        {"work/level.json",
         "{\"length\": 900, \"music\": \"m\", \"tunes\": {\"m\": {\"score\": \"post.script\"}}}",
         "post.script:1"},
    };
    play(70);
    uint32_t hash = replay_hash();
    scratch_write(saves[_i][0], saves[_i][1]);
    desk_run(QUARTER_SECOND, 0);
    ck_assert_msg(strstr(flow.notice.problems, saves[_i][2]), "%s", flow.notice.problems);
    ck_assert_uint_eq(replay_hash(), hash);
    flow_command(&flow, COMMAND_PAUSE);
    desk_run(4 * NOTICE_TICKS, 0);
    ck_assert_int_eq(state.actor_count, 3);
    ck_assert_int_gt(notice_paint(&flow.notice).height, 2 * PAPER_LINE);

    write_level(111, 900);
    scratch_write("work/post.script", "IDLE\n");
    desk_run(2 * NOTICE_TICKS, 0);
    ck_assert_int_eq(post_y(), 111);
    ck_assert_int_eq(notice_paint(&flow.notice).height, 0);
}
END_TEST

START_TEST(a_level_cut_short_goes_on_from_its_end) {
    play(90);
    scratch_write("work/level.json", "{\"length\": 40}");
    desk_run(QUARTER_SECOND, 0);
    ck_assert_int_eq(WORD(state.clock), 39);
    ck_assert_int_eq(state.outcome, OUTCOME_PLAYING);
}
END_TEST

START_TEST(a_mended_fault_goes_on_from_where_it_was) {
    scratch_write("work/post.script", "WAIT 10\nagain: JUMP again\n");
    play(70);
    ck_assert_int_eq(state.outcome, OUTCOME_FAULT);
    int clock = WORD(state.clock);
    scratch_write("work/post.script", "IDLE\n");
    desk_run(QUARTER_SECOND, 0);
    ck_assert_int_eq(flow.phase, FLOW_PAUSED);
    ck_assert_int_eq(WORD(state.clock), clock);
}
END_TEST

START_TEST(a_recording_stays_true_across_a_reload) {
    static char record[4096];
    snprintf(record, sizeof record, "%s", scratch_path("run"));
    desk_open((Setup){.mod = "work/level.json", .record = record});
    flow_command(&flow, COMMAND_FIRE);
    desk_run(60, PAD_UP);
    write_level(111, 900);
    desk_run(60, PAD_DOWN);
    flow_command(&flow, COMMAND_CLOSE);
    ck_assert_ptr_nonnull(strstr(session.report->text, "ends where the level was changed"));
    cJSON *lines = program_sim("--replay run");
    ck_assert_int_ge(json_number(lines->child, "ticks"), 60);
    cJSON_Delete(lines);
}
END_TEST

START_TEST(from_passes_what_holds_the_clock_and_scores_nothing) {
    desk_open((Setup){.mod = "work/level.json", .from = 300});
    ck_assert_int_eq(WORD(state.clock), 300);
    ck_assert_int_eq(state.actor_count, 2);
    ck_assert_uint_eq(readout_score(), 0);
    ck_assert_int_eq(state.player.shield, state.rules.shield);
    program_expect_failure("fifthsprite sim --mod work/level.json --from 900", 2,
                           "last tick is 899");
    program_expect_failure("fifthsprite sim --from 9 --record r", 2, "--from cannot go with");
}
END_TEST

START_TEST(from_reaches_the_end_of_every_stage) {
    desk_open((Setup){0});
    for (int level = 1; level <= mod_level_count(session.mod); level++) {
        ck_assert(session_start(&session, level, &session.setup.start));
        seek_to((Moment){SPAWN_NEVER, 0});
        ck_assert_int_eq(WORD(state.clock), WORD(state.length) - 1);
        ck_assert_int_eq(state.player.lives, state.rules.lives);
    }
}
END_TEST

START_TEST(a_dropped_mod_plays_and_a_broken_one_does_once_it_is_mended) {
    desk_open((Setup){.level = 2});
    flow_command(&flow, COMMAND_FIRE);
    desk_run(10, 0);
    scratch_write("work/post.script", "IDEL\n");
    workshop_drop(&flow, scratch_path("work/level.json"));
    desk_run(QUARTER_SECOND, 0);
    ck_assert_ptr_nonnull(strstr(flow.notice.problems, "post.script:1"));
    ck_assert(IN_DEPTH && readout_tick() == 10);
    scratch_write("work/post.script", "IDLE\n");
    desk_run(QUARTER_SECOND, 0);
    ck_assert_int_eq(WORD(state.length), 900);
    ck_assert_int_eq(flow.phase, FLOW_CARD);
    ck_assert_str_eq(flow.notice.problems, "");
}
END_TEST

START_TEST(the_mods_folder_is_offered_by_key_and_by_name) {
    scratch_write("home/fifthsprite/mods/Tiny.json", "{\"length\": 12}");
    scratch_write("home/fifthsprite/mods/notes.txt", "");
    scratch_write("home/fifthsprite/mods/big/mod.json", "{\"levels\": [\"a.json\"]}");
    scratch_write("home/fifthsprite/mods/big/a.json", "{\"length\": 34}");
    desk_open((Setup){0});
    workshop_greet(&flow);
    ck_assert_ptr_nonnull(strstr(flow.notice.news, "it has 2"));
    const int lengths[] = {34, 12, WORD(state.length)};
    for (int press = 0; press < COUNT_OF(lengths); press++) {
        workshop_next_mod(&flow);
        ck_assert_int_eq(WORD(state.length), lengths[press]);
    }
    cJSON *lines = program_sim("--mod tiny");
    ck_assert_int_eq(json_number(lines->child, "ticks"), 12);
    cJSON_Delete(lines);
    program_expect_failure("fifthsprite sim --mod tin", 1, "tin");
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, desk_close);
    tcase_add_loop_test(tests, a_save_shows_at_the_same_moment_with_the_ship_as_it_was, 0, 2);
    tcase_add_test(tests, a_save_that_leaves_the_rules_alone_leaves_the_state_alone);
    tcase_add_loop_test(tests, a_broken_save_is_shown_and_the_last_good_version_plays_on, 0, 4);
    tcase_add_test(tests, a_level_cut_short_goes_on_from_its_end);
    tcase_add_test(tests, a_mended_fault_goes_on_from_where_it_was);
    tcase_add_test(tests, a_recording_stays_true_across_a_reload);
    tcase_add_test(tests, from_passes_what_holds_the_clock_and_scores_nothing);
    tcase_add_test(tests, from_reaches_the_end_of_every_stage);
    tcase_add_test(tests, a_dropped_mod_plays_and_a_broken_one_does_once_it_is_mended);
    tcase_add_test(tests, the_mods_folder_is_offered_by_key_and_by_name);
}
