// The inspector, read from its pixels.
#include "panel/desk.h"

enum { PLANES, SPRITES, BOXES, SHOT, SCRIPT, PAGES };

static void inspect(int page) {
    flow_command(&flow, COMMAND_INSPECT);
    for (int n = 0; n < page; n++)
        desk_push(PAD_RIGHT);
}

// So many of a still enemy, side by side on one line.
static void open_row(int count) {
    char level[512];
    snprintf(level, sizeof level,
             "{\"length\": 900, \"enemies\": {\"post\": {\"script\": \"post.script\", \"size\": "
             "[4, 8]}},"
             "\"waves\": [{\"at\": 1, \"enemy\": \"post\", \"x\": 100, \"y\": 40, \"count\": %d, "
             "\"every\": 1, \"dx\": 20}]}",
             count);
    scratch_write("row.json", level);
    scratch_write("post.script", "SET v3, 177\nARM 1\nWAIT 20\nSET v3, 178 ; the next\nIDLE\n");
    desk_open((Setup){.mod = "row.json"});
    flow_command(&flow, COMMAND_FIRE);
    desk_run(10, 0);
}

START_TEST(it_pauses_steps_and_never_changes_the_game) {
    desk_open((Setup){
        .level = 1 + _i, .from = 600, .armed = true, .weapon = WEAPON_CHOICE(WEAPON_fan, 2)});
    flow_command(&flow, COMMAND_FIRE);
    desk_run(20, PAD_FIRE);
    uint32_t hash = replay_hash(), tick = readout_tick();
    inspect(0);
    for (int push = 0; push < 3 * PAGES; push++) {
        desk_push(push % 3 ? PAD_UP : PAD_LEFT);
        ck_assert_int_gt(desk_count(PAPER_INK), 1000);
    }
    ck_assert_uint_eq(replay_hash(), hash);
    flow_command(&flow, COMMAND_STEP);
    desk_run(5, 0);
    ck_assert_uint_eq(readout_tick(), tick + 1);
    flow_command(&flow, COMMAND_PAUSE);
    desk_run(5, 0);
    ck_assert(desk_says("P: pause"));
    flow_command(&flow, COMMAND_INSPECT);
    ck_assert_ptr_eq(session.display, &display_pc98);
    ck_assert_uint_eq(readout_tick(), tick + 6);
}
END_TEST

START_TEST(each_plane_shows_apart) {
    uint32_t tint = _i == 0 ? PAPER_BLUE : _i == 1 ? PAPER_RED : PAPER_GREEN;
    open_row(1);
    inspect(PLANES);
    int small = desk_count(tint);
    for (int n = 0; n < 2 + _i; n++)
        desk_push(PAD_DOWN);
    ck_assert_int_gt(small, 0);
    ck_assert_int_gt(desk_count(tint), 4 * small);
}
END_TEST

START_TEST(the_fifth_sprite_is_marked_on_an_msx1_alone) {
    open_row(4 + _i);
    inspect(SPRITES);
    ck_assert(desk_says(_i ? "Most on a line: 5" : "Most on a line: 4"));
    ck_assert(desk_says(_i ? "Rows dropped: 16" : "Rows dropped: 0"));
    desk_push(PAD_UP);
    ck_assert(desk_says("8 a line"));
}
END_TEST

START_TEST(a_box_is_drawn_at_its_size) {
    enum { SIDE = 16 * 3, KEY = 14 * 14 };
    open_row(3);
    inspect(BOXES);
    ck_assert_int_eq(desk_count(PAPER_RED), KEY + 3 * (SIDE * SIDE - (SIDE - 4) * (SIDE - 4)));
}
END_TEST

START_TEST(a_shot_shows_its_seven_steps) {
    desk_open((Setup){.level = 2});
    inspect(SHOT);
    ck_assert(desk_says("= 16 shares of 10, and 10 over"));
    flow_command(&flow, COMMAND_PAUSE);
    desk_run(2, PAD_FIRE);
    ck_assert(desk_says("y: 152 to 88 is -64"));
    ck_assert(desk_says("7       1  128   88"));
}
END_TEST

START_TEST(a_script_shows_its_line_and_variables) {
    open_row(1);
    inspect(SCRIPT);
    ck_assert(desk_says("flight.script:"));
    desk_push(PAD_DOWN);
    ck_assert(desk_says("post.script:4") && desk_says("4 SET v3, 178 ; the next"));
    ck_assert(desk_says(" 177") && desk_says("runs: 12"));
}
END_TEST

START_TEST(a_replay_shows_no_text_that_it_was_not_made_from) {
    static char path[4096];
    open_row(1);
    desk_close();
    cJSON_Delete(program_sim("--mod row.json --ticks 50 --record run"));
    if (_i)
        scratch_write("post.script", "; changed\nSET v3, 1\nIDLE\n");
    snprintf(path, sizeof path, "%s", scratch_path("run"));
    desk_open((Setup){.mod = "row.json", .replay = path});
    desk_run(10, 0);
    inspect(SCRIPT);
    desk_push(PAD_DOWN);
    ck_assert(desk_says("post.script:4"));
    ck_assert_int_eq(desk_says("not at hand"), _i);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, program_write_mod, desk_close);
    tcase_add_loop_test(tests, it_pauses_steps_and_never_changes_the_game, 0, 2);
    tcase_add_loop_test(tests, each_plane_shows_apart, 0, 3);
    tcase_add_loop_test(tests, the_fifth_sprite_is_marked_on_an_msx1_alone, 0, 2);
    tcase_add_test(tests, a_box_is_drawn_at_its_size);
    tcase_add_test(tests, a_shot_shows_its_seven_steps);
    tcase_add_test(tests, a_script_shows_its_line_and_variables);
    tcase_add_loop_test(tests, a_replay_shows_no_text_that_it_was_not_made_from, 0, 2);
}
