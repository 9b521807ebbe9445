#include "core/actor.h"

#include <stddef.h>

enum { EXPLOSION_PERIOD = 2 };

static const Actor newborn = {
    .flags = ACTOR_ALIVE | ACTOR_ARRIVING,
    .parent = NO_PARENT,
    .sleep = 1,
};

static uint8_t *rank_of(uint8_t slot) {
    uint8_t *rank = state.order;
    while (*rank != slot)
        rank++;
    return rank;
}

// The first free slot after `slot`, so that a child takes its turn after its parent if it can.
static uint8_t free_slot_after(uint8_t slot) {
    const Actor *actor = &state.actors[slot];
    do {
        actor++;
        if (++slot == ACTOR_LIMIT) {
            slot = SHIP_SLOT + 1;
            actor = &state.actors[SHIP_SLOT + 1];
        }
    } while (actor->flags);
    return slot;
}

// Frees a slot for a boss by removing the hindmost actor that can be spared.
static void make_room(uint8_t keep) {
    for (uint8_t rank = ACTOR_LIMIT; rank--;) {
        uint8_t slot = state.order[rank];
        Actor *actor = &state.actors[slot];
        if (slot != SHIP_SLOT && slot != keep && !(actor->traits & TRAIT_BOSS)) {
            actor_remove(actor);
            return;
        }
    }
}

// Takes a slot and the last place in the drawing order.
static Actor *create(uint8_t kind_number, uint8_t after) {
    pack_select(0);
    const Kind *kind = &PACK_HEADER->kinds[kind_number];
    if (state.actor_count == ACTOR_LIMIT && kind->traits & TRAIT_BOSS)
        make_room(after);
    if (state.actor_count == ACTOR_LIMIT)
        return NULL;

    uint8_t slot = state.actor_count ? free_slot_after(after) : SHIP_SLOT;
    state.order[state.actor_count] = slot;
    state.actor_count++;

    Actor *actor = &state.actors[slot];
    uint8_t generation = actor->generation;
    bytes_copy(actor, &newborn, sizeof newborn);
    actor->generation = (uint8_t)(generation + 1);
    actor->slot = slot;
    actor->kind = kind_number;
    actor->pattern = kind->pattern;
    actor->depth = kind->depth;
    actor->bank = kind->script.bank;
    SET_WORD(actor->top, WORD(kind->script.offset));
    SET_WORD(actor->pc, WORD(kind->script.offset));
    SET_WORD(actor->toughness, WORD(kind->toughness));
    SET_WORD(actor->on_hit, NO_LABEL);
    SET_WORD(actor->on_death, NO_LABEL);
    actor_set_box(actor, kind->half_width, kind->half_height);
    actor_set_traits(actor, kind->traits);
    return actor;
}

// Its place already allows for this tick's scroll, which its turn is about to apply.
static void offset_scroll(Actor *actor) {
    if (actor->traits & TRAIT_GROUND)
        ADD_WORD(actor->x, PLACE(state.terrain.step));
}

Actor *actor_enter(uint8_t kind, uint16_t x, uint16_t y) {
    Actor *actor = create(kind, SHIP_SLOT);
    if (actor) {
        SET_WORD(actor->x, x);
        SET_WORD(actor->y, y);
        offset_scroll(actor);
    }
    return actor;
}

Actor *actor_bear(Actor *parent, uint8_t kind, bool behind) {
    Actor *child = create(kind, parent->slot);
    if (!child)
        return NULL;

    uint8_t *rank = rank_of(parent->slot) + behind;
    for (uint8_t *moved = &state.order[state.actor_count - 1]; moved != rank; moved--)
        moved[0] = moved[-1];
    *rank = child->slot;

    child->parent = parent->slot;
    child->parent_generation = parent->generation;
    child->member = (uint8_t)(parent->member + 1);
    SET_WORD(child->x, WORD(parent->x));
    SET_WORD(child->y, WORD(parent->y));
    bytes_copy(&child->work[WORK_VARIABLES], &parent->work[WORK_VARIABLES], WORK_GROUP);
    if (child->slot > parent->slot) { // its turn in this tick is still to come
        child->sleep++;
        offset_scroll(child);
    }
    return child;
}

Actor *actor_parent(Actor *actor) {
    if (actor->parent == NO_PARENT)
        return NULL;
    Actor *parent = &state.actors[actor->parent];
    if (parent->flags && parent->generation == actor->parent_generation && !parent->explosion)
        return parent;
    actor->parent = NO_PARENT;
    return NULL;
}

void actor_set_box(Actor *actor, uint8_t half_width, uint8_t half_height) {
    actor->half_width = half_width & 127;
    actor->half_height = half_height & 127;
    actor->reach = (uint8_t)((actor->half_height >> 1) + 1);
}

void actor_set_traits(Actor *actor, uint8_t traits) {
    actor->traits = traits;
    actor_set_following(actor, actor->following);
}

void actor_set_following(Actor *actor, bool following) {
    actor->following = following;
    if (following || actor->traits & TRAIT_GROUND)
        actor->flags |= ACTOR_CARRIED;
    else
        actor->flags &= (uint8_t)~ACTOR_CARRIED;
}

void actor_set_holding(Actor *actor, bool holding) {
    if (actor->flags & ACTOR_HOLDING) {
        actor->flags &= (uint8_t)~ACTOR_HOLDING;
        state.terrain.holds--;
    }
    if (holding) {
        actor->flags |= ACTOR_HOLDING;
        state.terrain.holds++;
    }
}

void actor_animate(Actor *actor, uint8_t pattern, uint8_t frames, uint8_t period) {
    actor->pattern = pattern;
    actor->animation.first = pattern;
    actor->animation.last = (uint8_t)(pattern + frames - 1);
    actor->animation.period = period;
    actor->animation.timer = period;
}

void actor_interrupt(Actor *actor, uint16_t label) {
    SET_WORD(actor->pc, label);
    actor->calls = 0;
    actor->sleep = 1;
}

static void make_harmless(Actor *actor) {
    actor->work[WORK_EXPLODING] = 1;
    actor->flags &= (uint8_t)~ACTOR_ARMED;
}

void actor_kill(Actor *actor) {
    SET_WORD(actor->toughness, 0);
    if (WORD(actor->on_death) == NO_LABEL) {
        actor_explode(actor, PATTERN_EXPLOSION, EXPLOSION_FRAMES);
    } else {
        make_harmless(actor);
        actor_interrupt(actor, WORD(actor->on_death));
    }
}

void actor_explode(Actor *actor, uint8_t pattern, uint8_t frames) {
    make_harmless(actor);
    actor_set_following(actor, false);
    actor_animate(actor, pattern, frames, EXPLOSION_PERIOD);
    SET_WORD(actor->vx, 0);
    SET_WORD(actor->vy, 0);
    actor->explosion = 1;
    actor->sleep = (uint8_t)(frames * EXPLOSION_PERIOD);
    actor->flags |= ACTOR_SHOWN | ACTOR_SPENT;
    state.events[EVENT_EXPLOSION] = 1;
}

void actor_remove(Actor *actor) {
    actor_set_holding(actor, false);
    actor->flags = 0;
    state.actor_count--;
    const uint8_t *last = &state.order[state.actor_count];
    for (uint8_t *rank = rank_of(actor->slot); rank != last; rank++)
        rank[0] = rank[1];
    if (actor == &SHIP && state.outcome == OUTCOME_PLAYING)
        state.outcome = OUTCOME_LOST;
}
