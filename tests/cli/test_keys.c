// The keyboard, from made-up events.
#include "app/keys.h"
#include "support/suite.h"

static Keys keys;

static Command send(SDL_KeyboardEvent key) {
    return keys_handle(&keys, &(SDL_Event){.key = key});
}

static Command down_with(SDL_Scancode key, uint16_t modifiers) {
    return send((SDL_KeyboardEvent){SDL_KEYDOWN, .keysym = {key, .mod = modifiers}});
}

static Command down(SDL_Scancode key) {
    return down_with(key, KMOD_NONE);
}

static Command up(SDL_Scancode key) {
    return send((SDL_KeyboardEvent){SDL_KEYUP, .keysym.scancode = key});
}

static const struct {
    SDL_Scancode key;
    Buttons pad;
    Command command;
} meanings[] = {
    {SDL_SCANCODE_UP, PAD_UP, COMMAND_NONE},       {SDL_SCANCODE_DOWN, PAD_DOWN, COMMAND_NONE},
    {SDL_SCANCODE_LEFT, PAD_LEFT, COMMAND_NONE},   {SDL_SCANCODE_RIGHT, PAD_RIGHT, COMMAND_NONE},
    {SDL_SCANCODE_Z, PAD_FIRE, COMMAND_FIRE},      {SDL_SCANCODE_SPACE, PAD_FIRE, COMMAND_FIRE},
    {SDL_SCANCODE_LSHIFT, PAD_SLOW, COMMAND_NONE}, {SDL_SCANCODE_RSHIFT, PAD_SLOW, COMMAND_NONE},
    {SDL_SCANCODE_TAB, 0, COMMAND_NEXT_DISPLAY},   {SDL_SCANCODE_P, 0, COMMAND_PAUSE},
    {SDL_SCANCODE_ESCAPE, 0, COMMAND_MENU},        {SDL_SCANCODE_Q, 0, COMMAND_QUIT},
    {SDL_SCANCODE_F11, 0, COMMAND_FULLSCREEN},     {SDL_SCANCODE_RETURN, 0, COMMAND_NONE},
    {SDL_SCANCODE_X, BUTTON_SWAP, COMMAND_NONE},   {SDL_SCANCODE_A, BUTTON_PREVIOUS, COMMAND_NONE},
    {SDL_SCANCODE_S, BUTTON_NEXT, COMMAND_NONE},
};

START_TEST(a_tap_between_ticks_lasts_one_tick) {
    ck_assert_int_eq(down(meanings[_i].key), meanings[_i].command);
    ck_assert_int_eq(up(meanings[_i].key), COMMAND_NONE);
    ck_assert_int_eq(keys_peek_pad(&keys), meanings[_i].pad);
    ck_assert_int_eq(keys_take_pad(&keys), meanings[_i].pad);
    ck_assert_int_eq(keys_take_pad(&keys), 0);
}
END_TEST

START_TEST(the_later_of_opposite_directions_wins) {
    down(SDL_SCANCODE_LEFT);
    down(SDL_SCANCODE_DOWN);
    down(SDL_SCANCODE_RIGHT);
    down(SDL_SCANCODE_UP);
    ck_assert_int_eq(keys_take_pad(&keys), PAD_RIGHT | PAD_UP);
    ck_assert_int_eq(keys_take_pad(&keys), PAD_RIGHT | PAD_UP);
    up(SDL_SCANCODE_RIGHT);
    ck_assert_int_eq(keys_take_pad(&keys), PAD_LEFT | PAD_UP);
    down(SDL_SCANCODE_RIGHT);
    up(SDL_SCANCODE_RIGHT);
    ck_assert_int_eq(keys_take_pad(&keys), PAD_RIGHT | PAD_UP);
    ck_assert_int_eq(keys_take_pad(&keys), PAD_LEFT | PAD_UP);
}
END_TEST

START_TEST(a_button_stays_down_while_either_key_does) {
    down(SDL_SCANCODE_Z);
    down(SDL_SCANCODE_SPACE);
    keys_take_pad(&keys);
    up(SDL_SCANCODE_Z);
    ck_assert_int_eq(keys_take_pad(&keys), PAD_FIRE);
}
END_TEST

START_TEST(modifiers_repeats_and_window_events) {
    ck_assert_int_eq(down_with(SDL_SCANCODE_RETURN, KMOD_LALT), COMMAND_FULLSCREEN);
    ck_assert_int_eq(down_with(SDL_SCANCODE_TAB, KMOD_LALT), COMMAND_NONE);
    ck_assert_int_eq(down_with(SDL_SCANCODE_TAB, KMOD_LSHIFT), COMMAND_NEXT_DISPLAY);
    ck_assert_int_eq(
        send((SDL_KeyboardEvent){SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_Z}),
        COMMAND_NONE);
    ck_assert_int_eq(
        send((SDL_KeyboardEvent){SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_PERIOD}),
        COMMAND_STEP);
    SDL_Event blur = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    ck_assert_int_eq(keys_handle(&keys, &blur), COMMAND_AWAY);
    ck_assert_int_eq(keys_handle(&keys, &(SDL_Event){SDL_QUIT}), COMMAND_CLOSE);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_tap_between_ticks_lasts_one_tick, 0, COUNT_OF(meanings));
    tcase_add_test(tests, the_later_of_opposite_directions_wins);
    tcase_add_test(tests, a_button_stays_down_while_either_key_does);
    tcase_add_test(tests, modifiers_repeats_and_window_events);
}
