// Rewinding, and the viewer of replays.
#include "shell/rig.h"

static void expect_newest_replay_plays(void) {
    Folder shelf = shelf_read();
    ck_assert_int_eq(shelf.paths.count, 1);
    char arguments[PATH_MAX], hash[9];
    snprintf(arguments, sizeof arguments, "--replay '%s'", shelf.paths.items[0]);
    snprintf(hash, sizeof hash, "%08x", (unsigned)replay_hash());
    cJSON *lines = program_sim(arguments);
    ck_assert_str_eq(json_text(json_last(lines), "hash"), hash);
    cJSON_Delete(lines);
    arena_free(&shelf.arena);
}

START_TEST(a_rewound_run_is_recorded_as_it_was_last_played) {
    uint32_t seed = 7;
    rig_move_home();
    rig_open((Device)_i, (Setup){.level = 1 + _i, .display = &display_msx1});
    uint32_t at_start = replay_hash();
    rig_hold(ACTION_FIRE, 200);
    rig_hold(ACTION_DOWN, 1);
    rig_set(controls.codes[_i][ACTION_REWIND], true);
    rig_run(70);
    ck_assert_uint_eq(replay_hash(), at_start);
    rig_set(controls.codes[_i][ACTION_REWIND], false);
    for (int turn = 0; turn < 12; turn++) {
        rig_hold((Action)suite_random(&seed, ACTION_SLOW), 20 + (int)suite_random(&seed, 60));
        uint32_t before = readout_tick(), back = 1 + suite_random(&seed, 10);
        rig_hold(ACTION_REWIND, (int)back);
        ck_assert_uint_eq(readout_tick(), before - 2 * back + 1);
    }
    rig_close();
    expect_newest_replay_plays();
}
END_TEST

static void watch(Device device) {
    static char path[PATH_MAX];
    rig_move_home();
    cJSON_Delete(program_sim("--autopilot=blind --ticks 900 --record watched"));
    SDL_strlcpy(path, scratch_path("watched"), sizeof path);
    rig_open(device, (Setup){.replay = path, .display = &display_msx1});
}

START_TEST(every_tick_can_be_sought_in_any_order) {
    uint32_t seed = 3;
    watch(DEVICE_KEYS);
    for (int turn = 0; turn < 500; turn++) {
        uint32_t index = suite_random(&seed, session.playback.ticks);
        session_seek(&session, index + 1);
        ck_assert_uint_eq(replay_hash(), session.playback.hashes[index]);
    }
    rig_close();
}
END_TEST

START_TEST(the_viewer_steps_winds_jumps_and_hands_over) {
    watch((Device)_i);
    rig_hold(ACTION_RIGHT, 10);
    ck_assert_uint_eq(readout_tick(), 1 + 4 * 10 + 1);
    rig_hold(ACTION_FIRE, 5);
    rig_hold(ACTION_RIGHT, 3);
    rig_hold(ACTION_RIGHT, 3);
    rig_hold(ACTION_LEFT, 3);
    ck_assert_uint_eq(readout_tick(), 43);
    rig_hold(ACTION_NEXT, 3);
    rig_tap(_i ? (int)SDL_CONTROLLER_BUTTON_Y : (int)SDL_SCANCODE_TAB);
    ck_assert(readout_tick() == 43 + 91 && session.display == &display_msx2);
    rig_hold(ACTION_SWAP, 3);
    ck_assert_str_eq(flow_caption(&FLOW).title, "YOUR TURN");
    rig_hold(ACTION_FIRE, 1);
    rig_hold(ACTION_UP, 40);
    ck_assert_int_lt(SHIP_Y, 40);
    rig_close();
    expect_newest_replay_plays();
}
END_TEST

START_TEST(a_replay_outlives_its_mod_and_a_wrong_one_names_its_tick) {
    rig_move_home();
    rig_open(DEVICE_KEYS, (Setup){0});
    rig_begin_mod("brief");
    rig_hold(ACTION_FIRE, 40);
    rig_close();
    program_shell("rm -r '" RIG_HOME "/fifthsprite/mods'");
    rig_open(DEVICE_KEYS, (Setup){0});
    rig_choose("REPLAYS");
    rig_choose("STAGE 1 CLEARED");
    rig_run_to(FLOW_ENDED);
    ck_assert_uint_eq(readout_score(), 100);

    Report report = {0};
    session.playback.hashes[19] ^= 1;
    ck_assert(replay_save(&session.playback, rig.replay, &report));
    rig_tap(SDL_SCANCODE_Q);
    rig_choose("REPLAYS");
    rig_choose("STAGE 1 CLEARED");
    rig_hold(ACTION_RIGHT, 20); // winding does not get past it
    ck_assert(shell_is_on(&rig, screen_title));
    ck_assert_ptr_nonnull(strstr(FLOW.notice.problems, "diverges at tick 20"));
    rig_close();
}
END_TEST

START_TEST(every_boss_is_a_few_seconds_from_its_practice) {
    Report report = {0};
    Setup setup = {.base = DATA_DIR, .level = 1, .from = FROM_BOSS, .start.difficulty = NORMAL};
    ck_assert(session_open(&session, &setup, &report) == STATUS_DONE);
    for (; setup.level <= mod_level_count(session.mod); setup.level++) {
        ck_assert(session_restart(&session, &setup));
        ck_assert_msg(!state.music && !state.terrain.holds, "stage %d", setup.level);
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            state.player.grace = 2;
            session_tick(&session, (Input){0});
        }
        ck_assert_msg(state.music && state.terrain.holds, "stage %d", setup.level);
    }
    session_close(&session);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, every_boss_is_a_few_seconds_from_its_practice);
    tcase_add_loop_test(tests, a_rewound_run_is_recorded_as_it_was_last_played, 0, DEVICES);
    tcase_add_test(tests, every_tick_can_be_sought_in_any_order);
    tcase_add_loop_test(tests, the_viewer_steps_winds_jumps_and_hands_over, 0, DEVICES);
    tcase_add_test(tests, a_replay_outlives_its_mod_and_a_wrong_one_names_its_tick);
}
