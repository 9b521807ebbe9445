// Every game pad that SDL knows the layout of, as one set of buttons and as commands.
#ifndef APP_GAMEPADS_H
#define APP_GAMEPADS_H

#include <SDL_events.h>

#include "app/controls.h"

typedef struct {
    Buttons tapped; // pressed since the last tick
    Buttons leant;  // the sticks' directions when they were last read
    bool in_use;    // a pad was plugged in or pressed more recently than a key
    bool pulled[2]; // the triggers
    int pressed;    // the button that the last event pressed, or CONTROLS_NONE
} Gamepads;

// Pads that are there already arrive as events, like later ones. SDL_Quit closes them all.
Gamepads gamepads_start(void);

Command gamepads_handle(Gamepads *pads, const SDL_Event *event);

// The buttons for the next tick. A tap lasts until it is taken.
Buttons gamepads_peek(Gamepads *pads);
Buttons gamepads_take(Gamepads *pads);

// Shakes the pads, if they are in use and the player likes it. `strength` is out of 100.
void gamepads_rumble(const Gamepads *pads, int strength, uint32_t milliseconds);

#endif
