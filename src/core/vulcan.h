// The ship's free gun. Its shots fly level, and hit everything that they sweep in a tick.
#ifndef CORE_VULCAN_H
#define CORE_VULCAN_H

#include "core/state.h"

enum { VULCAN_SPEED_LIMIT = 32 };

// Fires if the gun has reloaded and a slot is free.
void vulcan_fire(void);
void vulcan_move(void);

// Uses up the shots that reach hit_box, and returns their damage.
uint8_t vulcan_strike(void);

#endif
