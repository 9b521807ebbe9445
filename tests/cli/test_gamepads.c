// Game pads, through SDL's virtual joysticks.
#include <SDL.h>

#include "app/gamepads.h"
#include "support/suite.h"

static Gamepads pads;
static SDL_Joystick *joystick;

// Returns the last command among the events.
static Command pump(void) {
    Command last = COMMAND_NONE;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        Command command = gamepads_handle(&pads, &event);
        last = command == COMMAND_NONE ? last : command;
    }
    return last;
}

static SDL_Joystick *plug_in(void) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    ck_assert_msg(device >= 0, "%s", SDL_GetError());
    ck_assert_int_eq(pump(), COMMAND_NONE);
    SDL_Joystick *opened = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    ck_assert_ptr_nonnull(opened);
    return opened;
}

static Command unplug_last(void) {
    ck_assert_int_eq(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    return pump();
}

static void begin(void) {
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1); // libdbus leaks looking for a bus
    pads = gamepads_start();
    joystick = plug_in();
}

static Command set_button(SDL_GameControllerButton button, bool down) {
    ck_assert_int_eq(SDL_JoystickSetVirtualButton(joystick, button, down), 0);
    return pump();
}

// Clockwise from the right, and in hundredths of the stick's travel.
static Buttons tilt(int degrees, int percent) {
    double angle = degrees * M_PI / 180, reach = SDL_JOYSTICK_AXIS_MAX * percent / 100.0;
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX,
                               (Sint16)(reach * SDL_cos(angle)));
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY,
                               (Sint16)(reach * SDL_sin(angle)));
    pump();
    return gamepads_take(&pads);
}

static const struct {
    SDL_GameControllerButton button;
    Buttons meaning;
    Command command;
} layout[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PAD_UP, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PAD_DOWN, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PAD_LEFT, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PAD_RIGHT, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_A, PAD_FIRE, COMMAND_FIRE},
    {SDL_CONTROLLER_BUTTON_B, BUTTON_SWAP, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_X, PAD_SLOW, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_Y, 0, COMMAND_NEXT_DISPLAY},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, BUTTON_PREVIOUS, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, BUTTON_NEXT, COMMAND_NONE},
    {SDL_CONTROLLER_BUTTON_START, 0, COMMAND_START},
    {SDL_CONTROLLER_BUTTON_BACK, 0, COMMAND_QUIT},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, 0, COMMAND_NONE},
};

START_TEST(a_button_counts_while_held_and_a_tap_for_one_tick) {
    for (int held = 0; held <= 2; held += 2) {
        ck_assert_int_eq(set_button(layout[_i].button, true), layout[_i].command);
        for (int tick = 0; tick < held; tick++)
            ck_assert_int_eq(gamepads_take(&pads), layout[_i].meaning);
        ck_assert_int_eq(set_button(layout[_i].button, false), COMMAND_NONE);
        ck_assert_int_eq(gamepads_peek(&pads), held ? 0 : layout[_i].meaning);
        ck_assert_int_eq(gamepads_take(&pads), held ? 0 : layout[_i].meaning);
    }
}
END_TEST

START_TEST(the_stick_has_a_round_dead_zone_and_eight_sectors) {
    static const Buttons sectors[] = {
        PAD_RIGHT, PAD_RIGHT | PAD_DOWN, PAD_DOWN, PAD_DOWN | PAD_LEFT,
        PAD_LEFT,  PAD_LEFT | PAD_UP,    PAD_UP,   PAD_UP | PAD_RIGHT};
    for (int sector = 0; sector < COUNT_OF(sectors); sector++) {
        for (int off = -18; off <= 18; off += 18) {
            ck_assert_int_eq(tilt(45 * sector + off, 25), 0);
            ck_assert_int_eq(tilt(45 * sector + off, 40), sectors[sector]);
            ck_assert_int_eq(tilt(45 * sector + off, 100), sectors[sector]);
        }
    }
}
END_TEST

START_TEST(a_stick_on_a_boundary_does_not_chatter) {
    ck_assert_int_eq(tilt(0, 31), 0);
    ck_assert_int_eq(tilt(0, 35), PAD_RIGHT);
    ck_assert_int_eq(tilt(0, 31), PAD_RIGHT);
    ck_assert_int_eq(tilt(22, 100), PAD_RIGHT);
    ck_assert_int_eq(tilt(26, 100), PAD_RIGHT | PAD_DOWN);
    ck_assert_int_eq(tilt(22, 100), PAD_RIGHT | PAD_DOWN);
}
END_TEST

START_TEST(pads_come_and_go_and_any_of_them_plays) {
    set_button(SDL_CONTROLLER_BUTTON_A, true);
    joystick = plug_in();
    set_button(SDL_CONTROLLER_BUTTON_X, true);
    ck_assert_int_eq(tilt(180, 100), PAD_FIRE | PAD_SLOW | PAD_LEFT);
    ck_assert_int_eq(unplug_last(), COMMAND_AWAY);
    ck_assert_int_eq(gamepads_take(&pads), PAD_FIRE);
    unplug_last();
    ck_assert_int_eq(gamepads_take(&pads), 0);
    joystick = plug_in();
    ck_assert_int_eq(tilt(90, 100), PAD_DOWN);
}
END_TEST

START_TEST(a_pad_is_not_missed_by_one_who_plays_with_keys) {
    ck_assert(pads.in_use);
    gamepads_handle(&pads, &(SDL_Event){SDL_KEYDOWN});
    ck_assert_int_eq(unplug_last(), COMMAND_NONE);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, begin, SDL_Quit);
    tcase_add_loop_test(tests, a_button_counts_while_held_and_a_tap_for_one_tick, 0,
                        COUNT_OF(layout));
    tcase_add_test(tests, the_stick_has_a_round_dead_zone_and_eight_sectors);
    tcase_add_test(tests, a_stick_on_a_boundary_does_not_chatter);
    tcase_add_test(tests, pads_come_and_go_and_any_of_them_plays);
    tcase_add_test(tests, a_pad_is_not_missed_by_one_who_plays_with_keys);
}
