// An actor's life: its slot, its place in the drawing order, and its end.
#ifndef CORE_ACTOR_H
#define CORE_ACTOR_H

#include "core/state.h"

#define ACTOR_EXPLODING(actor) ((actor)->work[WORK_EXPLODING] == 1)
#define ACTOR_CENTRE_ON_FIELD(actor) \
    ((actor)->x.hi < FIELD_WIDTH / 2 && (actor)->y.hi < FIELD_HEIGHT / 2)

// Each returns NULL if the pool is full. A newcomer from a wave goes behind everything and runs in
// this tick. A child goes next to its parent, and first runs in the next tick.
Actor *actor_enter(uint8_t kind, uint16_t x, uint16_t y);
Actor *actor_bear(Actor *parent, uint8_t kind, bool behind);

// NULL if it has none, or its parent has exploded or gone.
Actor *actor_parent(Actor *actor);

void actor_set_box(Actor *actor, uint8_t half_width, uint8_t half_height);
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
