// Where an actor may be: places never wrap, and what has left the field is removed.
#ifndef CORE_MOTION_H
#define CORE_MOTION_H

#include "core/state.h"

// The actor that the functions below act on. While a script runs, it is that script's.
extern Actor *motion_actor;

// Moves by whole units, stopping at PLACE_MIN and PLACE_MAX.
void motion_step_x(int8_t units);
void motion_step_y(int8_t units);

// Goes straight to a place, sweeping up no shots on the way.
void motion_leap_x(uint16_t to);

// Keeps its centre at least this far inside the field.
void motion_fence(uint8_t margin_x, uint8_t margin_y);

// Goes to its offset from its parent. Returns false if it has none.
bool motion_follow(void);

// Ends its flash, and finishes a move for an actor that is carried, arriving or at the field's
// edge. It may be removed.
void motion_settle(Actor *actor);

#endif
