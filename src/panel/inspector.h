// The inspector: a display that takes the hardware and the rules apart. Like any other, it only
// reads the state.
#ifndef PANEL_INSPECTOR_H
#define PANEL_INSPECTOR_H

#include "panel/panel.h"

// Returns the display, to be opened. It sounds like `behind`. `mod` is where the stage's scripts
// can be read, or NULL.
const Display *inspector_begin(const Display *behind, const Mod *mod);

void inspector_turn_page(int by);

// Call it every tick. While the game is paused, the pad chooses a page and a thing on it.
void inspector_steer(uint8_t pad, bool paused);

#endif
