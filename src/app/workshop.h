// Mods coming and going while the game runs: saved, dropped on the window, or taken from the
// player's folder.
#ifndef APP_WORKSHOP_H
#define APP_WORKSHOP_H

#include "app/flow.h"

// Call it before the session opens, so that no file is missed.
void workshop_open(void);
void workshop_close(void);

void workshop_greet(Flow *flow);

// Call it every tick. It reloads the mod if any of its files has changed.
void workshop_tick(Flow *flow);

void workshop_drop(Flow *flow, const char *path);

// Goes through the mods folder, and then back to the base game. It is ignored in play.
void workshop_next_mod(Flow *flow);

#endif
