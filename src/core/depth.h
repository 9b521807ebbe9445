// Actors in the depth view: they come and go in depth, change size, and are drawn nearest first.
#ifndef CORE_DEPTH_H
#define CORE_DEPTH_H

#include "core/state.h"

enum {
    DEPTH_TOUCH = 16,  // an actor nearer than this is level with the ship
    DEPTH_SHORT = 128, // and than this, within reach of a short-range weapon
    DEPTH_AFAR = 96,   // from here on, only shots that are close to the reticle can meet it
    DEPTH_SMALL = 16,  // half the largest box that the survey allows for
};

#define DEPTH_SIZE(depth) ((uint8_t)((depth) >> 6)) // 0 is the largest

// Before the actors' turns, after the ship's, and after them all.
void depth_move(void);
void depth_aim_camera(void);
void depth_sort(void);

// Once the player's fire has moved: where the centre of a small actor that is afar must be to meet
// it or the reticle. These are the high bytes of places in the world, for WITHIN.
typedef struct {
    uint8_t first, size;
} DepthSpan;
extern DepthSpan depth_across, depth_down;
void depth_survey(void);

#define DEPTH_OUT_OF_FIRE(actor)                                       \
    ((actor)->depth >= DEPTH_AFAR &&                                   \
     (!WITHIN((actor)->x.hi, depth_across.first, depth_across.size) || \
      !WITHIN((actor)->y.hi, depth_down.first, depth_down.size)))

// Turns hit_body into what the screen shows of the actor, as a target. Returns whether the actor
// itself touches the hull.
bool depth_project(const Actor *actor);

// The vulcan's damage to that target, once it is in hit_box.
uint8_t depth_strike(void);

#endif
