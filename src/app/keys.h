// The keyboard, as buttons and as commands.
#ifndef APP_KEYS_H
#define APP_KEYS_H

#include <SDL_events.h>

#include "app/controls.h"

// Starts as {0}.
typedef struct {
    bool held[SDL_NUM_SCANCODES];
    Buttons tapped; // buttons pressed since the last tick
    Buttons beaten; // on each axis, the direction opposite the last one pressed
} Keys;

// ACTION_COUNT if the key has none.
Action keys_action(SDL_Scancode key);

Command keys_handle(Keys *keys, const SDL_Event *event);

// The buttons for the next tick. A tap lasts until it is taken.
Buttons keys_peek_pad(const Keys *keys);
Buttons keys_take_pad(Keys *keys);

#endif
