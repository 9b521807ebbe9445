#include "app/keys.h"

static const struct {
    SDL_Scancode key;
    Command command;
    uint16_t modifiers; // one of which must be down
    Buttons button;
} bindings[] = {
    {SDL_SCANCODE_UP, .button = PAD_UP},
    {SDL_SCANCODE_DOWN, .button = PAD_DOWN},
    {SDL_SCANCODE_LEFT, .button = PAD_LEFT},
    {SDL_SCANCODE_RIGHT, .button = PAD_RIGHT},
    {SDL_SCANCODE_Z, .button = PAD_FIRE, .command = COMMAND_FIRE},
    {SDL_SCANCODE_SPACE, .button = PAD_FIRE, .command = COMMAND_FIRE},
    {SDL_SCANCODE_LSHIFT, .button = PAD_SLOW},
    {SDL_SCANCODE_RSHIFT, .button = PAD_SLOW},
    {SDL_SCANCODE_X, .button = BUTTON_SWAP},
    {SDL_SCANCODE_A, .button = BUTTON_PREVIOUS},
    {SDL_SCANCODE_S, .button = BUTTON_NEXT},
    {SDL_SCANCODE_TAB, .command = COMMAND_NEXT_DISPLAY},
    {SDL_SCANCODE_P, .command = COMMAND_PAUSE},
    {SDL_SCANCODE_ESCAPE, .command = COMMAND_PAUSE},
    {SDL_SCANCODE_Q, .command = COMMAND_QUIT},
    {SDL_SCANCODE_M, .command = COMMAND_NEXT_MOD},
    {SDL_SCANCODE_F1, .command = COMMAND_INSPECT},
    {SDL_SCANCODE_PERIOD, .command = COMMAND_STEP},
    {SDL_SCANCODE_F2, .command = COMMAND_NEXT_SHADER},
    {SDL_SCANCODE_F3, .command = COMMAND_SCALING},
    {SDL_SCANCODE_F4, .command = COMMAND_SPRITE_LIMIT},
    {SDL_SCANCODE_F12, .command = COMMAND_SCREENSHOT},
    {SDL_SCANCODE_F11, .command = COMMAND_FULLSCREEN},
    {SDL_SCANCODE_RETURN, .command = COMMAND_FULLSCREEN, .modifiers = KMOD_ALT},
};
_Static_assert(SDL_arraysize(bindings) <= 32, "Keys.held has a bit for each");

static const Buttons axes[] = {BUTTONS_UPRIGHT, BUTTONS_LEVEL};

static void press(Keys *keys, Buttons button) {
    keys->tapped |= button;
    for (size_t axis = 0; axis < SDL_arraysize(axes); axis++)
        if (button & axes[axis])
            keys->beaten = (keys->beaten | axes[axis]) & (Buttons)~button;
}

static Command handle_key(Keys *keys, const SDL_KeyboardEvent *event) {
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (bindings[i].key != event->keysym.scancode)
            continue;
        if (event->repeat) // held down, this one plays in slow motion
            return bindings[i].command == COMMAND_STEP ? COMMAND_STEP : COMMAND_NONE;
        if (event->type == SDL_KEYUP) {
            keys->held &= ~(1U << i);
            break;
        }
        uint16_t modifiers = event->keysym.mod;
        if (bindings[i].modifiers && !(modifiers & bindings[i].modifiers))
            continue;
        // Alt+Tab and Command+Tab are meant for the desktop.
        if (bindings[i].key == SDL_SCANCODE_TAB && modifiers & (KMOD_ALT | KMOD_GUI))
            continue;
        keys->held |= 1U << i;
        press(keys, bindings[i].button);
        return bindings[i].command;
    }
    return COMMAND_NONE;
}

Command keys_handle(Keys *keys, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(keys, &event->key);
    case SDL_WINDOWEVENT: // SDL itself releases the keys that were down
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? COMMAND_AWAY : COMMAND_NONE;
    case SDL_QUIT:
        return COMMAND_CLOSE;
    default:
        return COMMAND_NONE;
    }
}

Buttons keys_peek_pad(const Keys *keys) {
    Buttons pad = keys->tapped;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        if (keys->held >> i & 1)
            pad |= bindings[i].button;
    for (size_t axis = 0; axis < SDL_arraysize(axes); axis++)
        if ((pad & axes[axis]) == axes[axis])
            pad &= (Buttons) ~(keys->beaten & axes[axis]);
    return pad;
}

Buttons keys_take_pad(Keys *keys) {
    Buttons pad = keys_peek_pad(keys);
    keys->tapped = 0;
    return pad;
}
