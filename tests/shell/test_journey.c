// From the first launch through a stage, a rebinding, quitting and continuing, in a window on the X
// server that xvfb-run starts.
#include "shell/rig.h"

enum { PATIENCE_MS = 120000 };

static void wait_for(const char *command) {
    for (Uint64 began = SDL_GetTicks64(); program_shell("%s", command).status != 0; SDL_Delay(50))
        ck_assert_msg(SDL_GetTicks64() - began < PATIENCE_MS, "%s", command);
}

static void type(const char *keys) {
    ck_assert_int_eq(program_shell("xdotool %s", keys).status, 0);
}

// MODS is the fifth row from the bottom.
static void launch_brief(void) {
    program_shell("{ fifthsprite; echo exit $?; } >log 2>&1 &");
    wait_for("xdotool search --onlyvisible --name 'Fifth Sprite' >window");
    type("windowfocus --sync $(cat window) key Up Up Up Up Up Return Down Return");
}

static void expect_exit(void) {
    wait_for("grep -q exit log");
    ck_assert_str_eq(program_shell("cat log").out, "exit 0\n");
}

START_TEST(the_program_by_real_keys) {
    setenv("SDL_VIDEODRIVER", "x11", 1);
    rig_move_home();
    launch_brief();
    type("key Return Down Return keydown z"); // a new game, on hard
    wait_for("grep -q '\"stage\":.2' '" RIG_SAVES "progress.json'");
    type("keyup z key Escape Up Up Return Down Down Down Down Return c Escape q q");
    expect_exit();

    launch_brief();
    type("key Return keydown c");
    wait_for("grep -q '\"stage\":.3' '" RIG_SAVES "progress.json'");
    type("keyup c key q q");
    expect_exit();

    Records records;
    Report report = {0};
    records_open(&records, &report);
    Progress progress = records_progress(&records, "Brief");
    ck_assert_int_eq(progress.start.difficulty, HARD);
    ck_assert_int_eq(progress.start.score[SCORE_DIGITS - 3], 2); // a target in each stage
    records_close(&records);
}
END_TEST

START_TEST(by_a_virtual_pad_alone) {
    setenv("SDL_VIDEODRIVER", "x11", 1);
    rig_move_home();
    rig_open(DEVICE_PAD, (Setup){0});
    rig_begin_mod("brief");
    rig_hold(ACTION_FIRE, 20);
    rig_run_to(FLOW_ENDED);
    rig_hold(ACTION_FIRE, 1);
    rig_hold(ACTION_FIRE, 1);
    rig_open_menu();
    rig_choose("CONTROLS");
    rig_choose("FIRE");
    rig_tap(CONTROLS_RIGHT_TRIGGER);
    ck_assert_str_eq(rig_find("FIRE")->second, "R2");
    rig_press(MENU_BACK);
    rig_choose("QUIT TO TITLE");
    rig_choose("QUIT");
    ck_assert(rig.closing && FLOW.phase == FLOW_QUIT);
    rig_close();

    controls = controls_at_first;
    rig_open(DEVICE_PAD, (Setup){0});
    rig_choose("MODS");
    rig_choose("brief");
    rig_choose("CONTINUE");
    ck_assert_int_eq(session.stage.number, 2);
    ck_assert_uint_eq(readout_score(), 100);
    rig_tap(SDL_CONTROLLER_BUTTON_A);
    ck_assert_int_eq(FLOW.phase, FLOW_CARD);
    rig_set(CONTROLS_RIGHT_TRIGGER, true);
    rig_run_to(FLOW_ENDED);
    ck_assert_uint_eq(readout_score(), 200);
    rig_close();
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_program_by_real_keys);
    tcase_add_test(tests, by_a_virtual_pad_alone);
}
