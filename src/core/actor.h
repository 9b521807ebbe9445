// An actor's life: its slot, its place in the drawing order, and its end.
#ifndef CORE_ACTOR_H
#define CORE_ACTOR_H

#include "core/state.h"

enum { ACTOR_SMALL = 8 }; // half the side of the largest box that takes the short hit test

#define ACTOR_EXPLODING(actor) ((actor)->work[WORK_EXPLODING] == 1)
#define ACTOR_CENTRE_ON_FIELD(actor) \
    ((actor)->x.hi < FIELD_WIDTH / 2 && (actor)->y.hi < FIELD_HEIGHT / 2)

// Each returns NULL if the pool is full. A newcomer from a wave goes behind everything and runs in
// this tick. A child goes next to its parent, and first runs in the next tick.
Actor *actor_enter(const Spawn *wave);
Actor *actor_bear(uint8_t kind, bool behind); // for the actor whose script is running

// NULL if it has none, or its parent has exploded or gone.
Actor *actor_parent(Actor *actor);

void actor_note_box(Actor *actor); // after any change to it
void actor_set_traits(Actor *actor, uint8_t traits);
void actor_set_following(Actor *actor, bool following);
void actor_set_holding(Actor *actor, bool holding);
void actor_animate(Actor *actor, uint8_t pattern, uint8_t frames, uint8_t period);

// Drops what the script was doing, to go on from `label` when the actor next wakes.
void actor_interrupt(Actor *actor, uint16_t label);

// Makes it harmless, and sends it to its ONDEATH label or else explodes it.
void actor_kill(Actor *actor);
void actor_explode(Actor *actor, uint8_t pattern, uint8_t frames);
void actor_remove(Actor *actor);

#endif
