// Actors in the depth view: they come and go in depth, change size, and are drawn nearest first.
#ifndef CORE_DEPTH_H
#define CORE_DEPTH_H

#include "core/state.h"

enum {
    DEPTH_TOUCH = 16,  // an actor nearer than this is level with the ship
    DEPTH_SHORT = 128, // and than this, within reach of a short-range weapon
};

#define DEPTH_SIZE(depth) ((uint8_t)((depth) >> 6)) // 0 is the largest

// Before the actors' turns, after the ship's, and after them all.
void depth_move(void);
void depth_aim_camera(void);
void depth_sort(void);

// Turns hit_body into what the screen shows of the actor, as a target. Returns whether the actor
// itself touches the hull.
bool depth_project(const Actor *actor);

// The vulcan's damage to that target, once it is in hit_box.
uint8_t depth_strike(void);

#endif
