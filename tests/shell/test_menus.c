// The menus. A test that loops is played by keys alone, and by a pad alone.
#include "present/modern/modern.h"
#include "shell/rig.h"

static void open_on(int device) {
    rig_move_home();
    rig_open((Device)device, (Setup){0});
}

static void play_stage(void) {
    rig_hold(ACTION_FIRE, 20);
    rig_run_to(FLOW_ENDED);
    rig_hold(ACTION_FIRE, 1);
}

static HighScore best_of(const char *game) {
    return records_scores(&rig.records, game, NORMAL).places[0];
}

START_TEST(a_campaign_ends_with_its_ending_and_a_name) {
    open_on(_i);
    rig_begin_mod("brief");
    for (int stage = 0; stage < 3; stage++)
        play_stage();
    ck_assert(shell_is_on(&rig, screen_ending));
    rig_press(MENU_YES);
    rig_press(MENU_YES);
    ck_assert(shell_is_on(&rig, screen_name));
    rig_run(CAMPAIGN_GUARD);
    static const MenuKey keys[] = {MENU_UP, MENU_UP, MENU_RIGHT, MENU_DOWN, MENU_DOWN, MENU_DONE};
    for (int n = 0; n < COUNT_OF(keys); n++)
        rig_press(keys[n]);
    HighScore best = best_of("Brief");
    ck_assert_str_eq(best.name, "B9");
    ck_assert(best.points == 300 && best.stage == STAGE_ALL && !best.assists);
    ck_assert(rig.menu.rows[1].lit);
    rig_press(MENU_YES);
    ck_assert_str_eq(rig.menu.rows[0].label, "NEW GAME");
    ck_assert_int_eq(run_progress(&rig).reached, 3);
    rig_choose("REPLAYS");
    ck_assert_int_eq(rig.menu.count, 3 + 1);
    rig_close();
}
END_TEST

START_TEST(assists_are_marked_and_a_name_can_be_typed) {
    open_on(DEVICE_KEYS);
    rig_choose("OPTIONS");
    rig_choose("AUTOFIRE");
    rig_choose("GAME SPEED");
    rig_press(MENU_BACK);
    ck_assert_int_eq(shell_speed(&rig), 100);
    rig_begin_mod("doom");
    rig_hold(ACTION_FIRE, 1);
    ck_assert_int_eq(shell_speed(&rig), 50);
    rig_run_to(FLOW_ENDED);
    rig_hold(ACTION_REWIND, 3);
    ck_assert_int_eq(FLOW.phase, FLOW_PLAYING);
    rig_run_to(FLOW_ENDED);
    rig_hold(ACTION_FIRE, 1);
    rig_run(CAMPAIGN_GUARD);
    static const int keys[] = {SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_BACKSPACE,
                               SDL_SCANCODE_Q, SDL_SCANCODE_RETURN};
    for (int n = 0; n < COUNT_OF(keys); n++)
        rig_tap(keys[n]);
    ck_assert_str_eq(best_of("Doom").name, "ZQ");
    ck_assert_int_eq(best_of("Doom").assists, ASSISTS_ALL);
    ck_assert_ptr_nonnull(strstr(rig.menu.rows[1].label, "RSA"));
    rig_press(MENU_YES);
    rig_choose("CONTINUE");
    ck_assert(FLOW.phase == FLOW_CARD && !readout_score() && FLOW.top_score == 100);
    rig_close();
}
END_TEST

START_TEST(no_way_out_of_game_over_loses_the_score) {
    open_on(DEVICE_KEYS);
    rig_begin_mod("doom");
    rig_hold(ACTION_FIRE, 20);
    rig_run_to(FLOW_ENDED);
    if (_i == 1) {
        rig_tap(SDL_SCANCODE_F1);
        rig_tap(SDL_SCANCODE_Q);
    } else if (_i == 2) {
        rig_drop("nothing");
    }
    rig_close();
    rig_open(DEVICE_KEYS, (Setup){0});
    ck_assert_int_eq(best_of("Doom").points, 100);
    ck_assert_int_eq(best_of(run_game(&rig)).points, 0);
    rig_close();
}
END_TEST

START_TEST(practice_starts_at_the_boss_with_any_weapon) {
    open_on(_i);
    rig_choose("PRACTICE");
    rig_choose("STAGE");
    ck_assert_str_eq(rig_find("STAGE")->value, "1 The Foundry"); // no other has been reached
    rig_choose("FROM");
    rig_find("IN HAND");
    rig_press(MENU_LEFT);
    rig_choose("START");
    rig_hold(ACTION_FIRE, 110);
    ck_assert_int_eq(state.weapon.kind, SPECIALS);
    ck_assert(state.terrain.holds && WORD(state.length) - WORD(state.clock) < 30);
    rig_close();
}
END_TEST

START_TEST(the_opening_gallery_and_demo_lead_back) {
    open_on(_i);
    rig_choose("GALLERY");
    ck_assert_int_eq(FLOW.phase, FLOW_GALLERY);
    rig_tap(_i ? (int)SDL_CONTROLLER_BUTTON_BACK : (int)SDL_SCANCODE_ESCAPE);
    ck_assert(shell_is_on(&rig, screen_title));
    for (int ticks = 0; !shell_is_attracting(&rig); ticks++, rig_run(1))
        ck_assert_int_lt(ticks, 1000);
    ck_assert_uint_gt(readout_score(), 0);
    rig_press(MENU_YES); // which only wakes it
    ck_assert(shell_is_on(&rig, screen_title) && !shell_is_attracting(&rig));
    rig_choose("NEW GAME");
    rig_choose("EXPERT");
    ck_assert(shell_is_on(&rig, screen_opening));
    rig_run(20);
    rig_press(MENU_BACK);
    ck_assert(!rig.depth && FLOW.phase == FLOW_CARD && state.difficulty == EXPERT);
    rig_close();
}
END_TEST

START_TEST(a_mod_dropped_on_the_title_plays_at_once) {
    open_on(DEVICE_KEYS);
    rig_drop(scratch_path(RIG_HOME "/fifthsprite/mods/brief"));
    ck_assert(!rig.depth && FLOW.phase == FLOW_CARD && !session.setup.autopilot);
    rig_tap(SDL_SCANCODE_Q);
    ck_assert_str_eq(rig.menu.heading, "Brief");
    rig_tap(SDL_SCANCODE_M);
    ck_assert_str_eq(rig_find("brief")->value, "IN USE");
    rig_close();
}
END_TEST

START_TEST(losing_the_pad_or_the_focus_pauses) {
    open_on(_i);
    rig_begin_mod("brief");
    rig_hold(ACTION_FIRE, 1);
    if (_i == DEVICE_PAD)
        rig_unplug();
    else
        SDL_PushEvent(
            &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_run(10);
    ck_assert(shell_is_on(&rig, screen_pause) && readout_tick() == 2);
    rig_choose("RESTART");
    ck_assert(FLOW.phase == FLOW_CARD && readout_tick() == 0);
    rig_close();
}
END_TEST

START_TEST(rebinding_catches_conflicts) {
    open_on(DEVICE_KEYS);
    rig_choose("CONTROLS");
    rig_choose("UP");
    rig_tap(SDL_SCANCODE_TAB);
    ck_assert_ptr_nonnull(strstr(rig.menu.hint, "TAB cannot"));
    ck_assert(session.display == displays[0]);
    rig_choose("LEFT");
    rig_tap(SDL_SCANCODE_A);
    ck_assert_str_eq(rig.menu.hint, "A was in use, so \"previous\" is now on LEFT.");
    rig_choose("SLOW");
    rig_run(SCREEN_BIND_TICKS);
    rig_choose("REWIND");
    rig_tap(SDL_SCANCODE_COMMA);
    ck_assert_str_eq(rig_find("REWIND")->value, "COMMA");
    ck_assert_str_eq(rig_find("SLOW")->value, "SHIFT");
    rig_choose("RESET ALL");
    ck_assert_mem_eq(controls.codes, controls_at_first.codes, sizeof controls.codes);
    rig_close();
}
END_TEST

START_TEST(options_last_and_the_command_line_does_not_overwrite_them) {
    open_on(_i);
    rig_choose("OPTIONS");
    rig_choose("DISPLAY");
    rig_choose("SHAKE");
    ck_assert(session.display == &display_pc98 && !modern_options.shake);
    rig_close();

    rig_open((Device)_i, (Setup){.display = &display_msx2, .all_sprites = true});
    ck_assert(session.display == &display_msx2);
    rig_choose("OPTIONS");
    rig_choose("FLASHES");
    rig_close();

    modern_options = (ModernOptions){true, true};
    rig_open((Device)_i, (Setup){.level = 1});
    ck_assert(session.display == &display_pc98 && !modern_options.shake && !modern_options.flashes);
    ck_assert(rig.settings->now.values[SETTING_FLICKER] && !rig.depth && FLOW.phase == FLOW_CARD);
    rig_close();
}
END_TEST

static int loudness(int music, int effects) {
    static int16_t samples[SPEAKER_RATE / 2];
    Audio *audio = rig.loop.audio;
    int peak = 0;
    SDL_LockMutex(audio->lock);
    audio_render(audio, samples, COUNT_OF(samples));
    SDL_UnlockMutex(audio->lock);
    audio_set_volumes(audio, music, effects);
    SDL_LockMutex(audio->lock);
    for (int wait = 0; wait < 8; wait++) // for held notes to end
        audio_render(audio, samples, COUNT_OF(samples));
    audio_blip(audio, EVENT_EXPLOSION);
    audio_render(audio, samples, COUNT_OF(samples));
    SDL_UnlockMutex(audio->lock);
    for (int n = 0; n < COUNT_OF(samples); n++)
        peak = SDL_max(peak, abs(samples[n]));
    return peak;
}

START_TEST(music_and_effects_have_their_own_volumes) {
    rig_move_home();
    rig_open(DEVICE_KEYS, (Setup){.display = _i ? &display_msx1 : &display_pc98});
    ck_assert_int_gt(loudness(10, 0), 2 * loudness(5, 0));
    ck_assert_int_gt(loudness(0, 10), 2 * loudness(0, 5));
    ck_assert_int_lt(loudness(0, 0), 8);
    rig_close();
}
END_TEST

static int rumbled;

static int SDLCALL note_rumble(void *unused, Uint16 low, Uint16 high) {
    (void)unused, (void)high;
    rumbled += low > 0;
    return 0;
}

START_TEST(a_hit_shakes_the_pad_unless_that_is_off) {
    open_on(DEVICE_PAD);
    SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .Rumble = note_rumble});
    if (_i) {
        rig_choose("OPTIONS");
        rig_choose("RUMBLE");
        rig_press(MENU_BACK);
    }
    rig_begin_mod("doom");
    rig_hold(ACTION_FIRE, 1);
    rig_run_to(FLOW_ENDED);
    ck_assert_int_eq(rumbled > 0, !_i);
    rig_close();
}
END_TEST

// Whatever is pressed, nothing breaks, and the way out is never lost.
START_TEST(random_presses_do_no_harm) {
    static const int keys[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,
                               SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN,
                               SDL_SCANCODE_Z,      SDL_SCANCODE_X,     SDL_SCANCODE_R,
                               SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P,     SDL_SCANCODE_Q,
                               SDL_SCANCODE_F1,     SDL_SCANCODE_PERIOD};
    uint32_t seed = (uint32_t)_i + 1;
    open_on(DEVICE_KEYS);
    rig_begin_mod(_i % 2 ? "doom" : "brief");
    for (int press = 0; press < 250 && !rig.closing; press++) {
        int key = keys[suite_random(&seed, COUNT_OF(keys))];
        bool to_shader = shell_is_on(&rig, screen_options) && rig.menu.cursor == 1; // Mesa leaks
        if (!(key == SDL_SCANCODE_Q && rig.kind == RUN_DEMO))
            rig_tap(to_shader ? SDL_SCANCODE_DOWN : key);
        rig_run((int)suite_random(&seed, 6));
        ck_assert(rig.depth || rig.kind != RUN_DEMO);
    }
    rig_close();
    ck_assert_int_eq(FLOW.phase, FLOW_QUIT);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_campaign_ends_with_its_ending_and_a_name, 0, DEVICES);
    tcase_add_test(tests, assists_are_marked_and_a_name_can_be_typed);
    tcase_add_loop_test(tests, no_way_out_of_game_over_loses_the_score, 0, 3);
    tcase_add_loop_test(tests, practice_starts_at_the_boss_with_any_weapon, 0, DEVICES);
    tcase_add_loop_test(tests, the_opening_gallery_and_demo_lead_back, 0, DEVICES);
    tcase_add_loop_test(tests, losing_the_pad_or_the_focus_pauses, 0, DEVICES);
    tcase_add_test(tests, a_mod_dropped_on_the_title_plays_at_once);
    tcase_add_test(tests, rebinding_catches_conflicts);
    tcase_add_loop_test(tests, options_last_and_the_command_line_does_not_overwrite_them, 0,
                        DEVICES);
    tcase_add_loop_test(tests, music_and_effects_have_their_own_volumes, 0, 2);
    tcase_add_loop_test(tests, a_hit_shakes_the_pad_unless_that_is_off, 0, 2);
    tcase_add_loop_test(tests, random_presses_do_no_harm, 0, 3);
}
