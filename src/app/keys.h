// The keyboard, as a pad and as commands.
#ifndef APP_KEYS_H
#define APP_KEYS_H

#include <SDL_events.h>

#include "app/command.h"

// Starts as {0}.
typedef struct {
    uint32_t held;  // a bit for each binding, as two keys may share a button
    uint8_t tapped; // buttons pressed since the last tick
    uint8_t beaten; // on each axis, the direction opposite the last one pressed
} Keys;

Command keys_handle(Keys *keys, const SDL_Event *event);

// The pad for one tick.
uint8_t keys_take_pad(Keys *keys);

#endif
