#include "app/keys.h"

// Second keys, until the player gives them to something else.
static const struct {
    SDL_Scancode key;
    Action action;
} spares[] = {{SDL_SCANCODE_SPACE, ACTION_FIRE}, {SDL_SCANCODE_RSHIFT, ACTION_SLOW}};

Action keys_action(SDL_Scancode key) {
    Action action = controls_find(controls.codes[DEVICE_KEYS], (int)key);
    for (size_t i = 0; i < SDL_arraysize(spares) && action == ACTION_COUNT; i++)
        if (spares[i].key == key)
            return spares[i].action;
    return action;
}

static const Buttons axes[] = {BUTTONS_UPRIGHT, BUTTONS_LEVEL};

static void press(Keys *keys, Buttons button) {
    keys->tapped |= button;
    for (size_t axis = 0; axis < SDL_arraysize(axes); axis++)
        if (button & axes[axis])
            keys->beaten = (keys->beaten | axes[axis]) & (Buttons)~button;
}

static Command handle_key(Keys *keys, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    Command command = controls_command(DEVICE_KEYS, (int)key);
    if (event->repeat) // held down, this one plays in slow motion
        return command == COMMAND_STEP ? COMMAND_STEP : COMMAND_NONE;
    if (event->type == SDL_KEYUP) {
        keys->held[key] = false;
        return COMMAND_NONE;
    }
    if (key == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT)
        return COMMAND_FULLSCREEN;
    // Alt+Tab and Command+Tab are meant for the desktop.
    if (key == SDL_SCANCODE_TAB && event->keysym.mod & (KMOD_ALT | KMOD_GUI))
        return COMMAND_NONE;
    keys->held[key] = true;
    press(keys, controls_button(keys_action(key)));
    return keys_action(key) == ACTION_FIRE ? COMMAND_FIRE : command;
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
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (keys->held[controls.codes[DEVICE_KEYS][action]])
            pad |= controls_button(action);
    for (size_t i = 0; i < SDL_arraysize(spares); i++)
        if (keys->held[spares[i].key])
            pad |= controls_button(keys_action(spares[i].key));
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
