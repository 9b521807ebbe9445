// Where an actor may be: places never wrap, and what has left the field is removed.
#ifndef CORE_MOTION_H
#define CORE_MOTION_H

#include "core/state.h"

// Moves by whole units, stopping at PLACE_MIN and PLACE_MAX.
void motion_step_x(Actor *actor, int8_t units);
void motion_step_y(Actor *actor, int8_t units);

// Keeps the actor's centre at least this far inside the field.
void motion_fence(Actor *actor, uint8_t margin_x, uint8_t margin_y);

// Goes to its offset from its parent. Returns false if it has none.
bool motion_follow(Actor *actor);

// Finishes a move for an actor that is carried, arriving or at the field's edge. It may be removed.
void motion_settle(Actor *actor);

#endif
