// An actor looks for what hit it: the player's fire, the ship, or terrain.
#ifndef CORE_HIT_H
#define CORE_HIT_H

#include "core/state.h"

// The part of the field that the actor under test covers, edges included. Weapons test against it.
typedef struct {
    uint8_t left, right, top, bottom;
    uint8_t advance; // how far left the actor has come this tick
} HitBox;
extern HitBox hit_box;

// The rows, in pairs of units, that hold the ship and all its fire. Most actors are outside them.
extern uint8_t hit_band_top, hit_band_height;

#define HIT_POSSIBLE(actor)                                                  \
    (WITHIN((uint8_t)((actor)->y.hi + (actor)->reach), hit_band_top,         \
            (uint8_t)(hit_band_height + (actor)->reach) + (actor)->reach) || \
     (actor)->traits & TRAIT_WALLS)

// The band is the whole field until the ship has had its turn. After that, nothing of the player's
// moves, and hit_survey finds it.
void hit_assume_everywhere(void);
void hit_survey(void);

// The HIT instruction: returns whether the actor must die.
bool hit_test(Actor *actor, uint8_t damage);

// The test that an armed actor makes every tick. It wakes the script if there is a label for it.
void hit_armed(Actor *actor);

#endif
