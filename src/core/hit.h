// An actor looks for what hit it: the player's fire, the ship, or terrain.
#ifndef CORE_HIT_H
#define CORE_HIT_H

#include "core/actor.h"
#include "core/depth.h"

// What the actor under test covers of the field, for weapons to test against.
typedef struct {
    uint8_t left, width;
    uint8_t top, height;
} HitBox;
extern HitBox hit_box;

// A copy of how that actor's record begins, which SDCC reads three times as fast.
typedef struct {
    ACTOR_BODY
} HitBody;
extern HitBody hit_body;

// How far left that actor has come since it last looked.
extern uint8_t hit_advance;
void hit_sweep_box(void); // widens hit_box by that

// The rows, in pairs of units, where a small actor's centre must be to meet the ship or its fire.
extern uint8_t hit_band_top, hit_band_height;
void hit_survey(void);

// A quick look at a small actor, which errs on the side of yes. Its centre is in hit_row, and a
// shot's tip must be within these columns to have swept it.
extern uint8_t hit_row, hit_sweep;
uint8_t hit_anything_near(uint8_t left, uint8_t width);

// Most actors are small, and far from the player's fire. This is a macro because SDCC keeps an
// inlined function's result on its stack.
#define HIT_IF_SUSPECTED(actor, last_x, then)                                                      \
    do {                                                                                           \
        if ((actor)->wary == WARY_FROM_SIDE) {                                                     \
            if (!WITHIN((actor)->y.hi, hit_band_top, hit_band_height))                             \
                break;                                                                             \
            hit_row = PLACE_BYTE((actor)->y);                                                      \
            uint8_t x = PLACE_BYTE((actor)->x);                                                    \
            if (!hit_anything_near((uint8_t)(x - ACTOR_SMALL), (uint8_t)((last_x)-x + hit_sweep))) \
                break;                                                                             \
        } else if ((actor)->wary == WARY_IN_DEPTH && DEPTH_OUT_OF_FIRE(actor)) {                   \
            break;                                                                                 \
        }                                                                                          \
        (then);                                                                                    \
    } while (0)

// The full test for an armed actor. It wakes the script if that has a label for what it finds.
void hit_armed(Actor *actor);

// The HIT instruction, for the actor whose script is running: returns whether the actor must die.
bool hit_test(uint8_t by_touch);

#endif
