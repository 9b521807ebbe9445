#include "core/actor.h"

#include <stddef.h>

#include "core/depth.h"
#include "core/vm.h"

enum { EXPLOSION_PERIOD = 2 };

static uint8_t *rank_of(uint8_t slot) {
    uint8_t *rank = state.order;
    while (*rank != slot)
        rank++;
    return rank;
}

// The first free slot after `slot`, so that a child takes its turn after its parent if it can.
static uint8_t free_slot_after(uint8_t slot) {
    const Actor *actor = &state.actors[slot];
    for (;;) {
        while (++slot != ACTOR_LIMIT) {
            actor++;
            if (!actor->flags)
                return slot;
        }
        slot = SHIP_SLOT;
        actor = state.actors;
    }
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

static uint8_t wariness(uint8_t longer_half, uint8_t traits) {
    if (IN_DEPTH)
        return longer_half > DEPTH_SMALL ? WARY_ALWAYS : WARY_IN_DEPTH;
    return longer_half > ACTOR_SMALL || traits & TRAIT_WALLS ? WARY_ALWAYS : WARY_FROM_SIDE;
}
#define WARY(actor)                                                             \
    wariness((actor)->half_width > (actor)->half_height ? (actor)->half_width   \
                                                        : (actor)->half_height, \
             (actor)->traits)

// An actor is put together here and then copied to its slot, which costs a Z80 half as much as
// filling in the slot through a pointer. What is never set stays 0.
static Actor newborn;
static Kind kind;

// Takes a slot and the last place in the drawing order. Returns false if there is none.
static bool conceive(uint8_t kind_number, uint8_t after) {
    newborn.kind = kind_number;
    newborn.parent = after;
    pack_select(0);
    bytes_copy(&kind, &PACK_HEADER->kinds[newborn.kind], sizeof kind - sizeof kind.award);
    if (state.actor_count == ACTOR_LIMIT && kind.traits & TRAIT_BOSS)
        make_room(newborn.parent);
    // Nobody else may have the slot of a ship that has gone.
    if (state.actor_count == ACTOR_LIMIT || (state.actor_count && !SHIP.flags))
        return false;
    newborn.slot = state.actor_count ? free_slot_after(newborn.parent) : SHIP_SLOT;
    state.order[state.actor_count] = newborn.slot;
    state.actor_count++;
    if (newborn.slot >= ACTOR_LIMIT / 2)
        state.upper_count++;

    newborn.flags = ACTOR_ALIVE | ACTOR_ARRIVING;
    if (kind.traits & TRAIT_GROUND)
        newborn.flags |= ACTOR_CARRIED;
    newborn.pattern = kind.pattern;
    newborn.half_width = kind.half_width & 127;
    newborn.half_height = kind.half_height & 127;
    newborn.traits = kind.traits;
    newborn.wary = WARY(&newborn);
    newborn.depth = kind.depth;
    newborn.loom = PATTERN_NONE;
    newborn.test.next = (uint8_t)(state.tick.lo - 1);
    newborn.sleep = 1;
    newborn.bank = kind.script.bank;
    SET_WORD(newborn.top, WORD(kind.script.offset));
    SET_WORD(newborn.pc, WORD(kind.script.offset));
    SET_WORD(newborn.toughness, WORD(kind.toughness));
    SET_WORD(newborn.on_hit, NO_LABEL);
    SET_WORD(newborn.on_death, NO_LABEL);
    return true;
}

// Its place already allows for this tick's scroll, which its turn is about to apply.
static void offset_scroll(void) {
    if (newborn.traits & TRAIT_GROUND)
        ADD_WORD(newborn.x, PLACE(state.terrain.step));
}

static Actor *deliver(void) {
    static Actor *actor;
    actor = &state.actors[newborn.slot];
    newborn.generation = (uint8_t)(actor->generation + 1);
    newborn.lineage = actor->lineage;
    bytes_copy(actor, &newborn, sizeof newborn);
    return actor;
}

Actor *actor_enter(const Spawn *wave) {
    static Spawn spawn; // a copy, as the pack's window is about to move
    bytes_copy(&spawn, wave, sizeof spawn);
    if (!conceive(spawn.kind, SHIP_SLOT))
        return NULL;
    newborn.parent = NO_PARENT;
    newborn.parent_lineage = 0;
    newborn.member = spawn.member;
    SET_WORD(newborn.x, WORD(spawn.x));
    SET_WORD(newborn.y, WORD(spawn.y));
    bytes_copy(&newborn.work[WORK_VARIABLES], spawn.arguments, SPAWN_ARGUMENTS);
    bytes_clear(&newborn.work[WORK_VARIABLES + SPAWN_ARGUMENTS], WORK_GROUP - SPAWN_ARGUMENTS);
    offset_scroll();
    return deliver();
}

static void rank_newborn(uint8_t *rank) {
    for (uint8_t *moved = &state.order[state.actor_count - 1]; moved != rank; moved--)
        moved[0] = moved[-1];
    *rank = newborn.slot;
}

Actor *actor_bear(uint8_t kind_number, bool behind) {
    if (!conceive(kind_number, vm_self->slot))
        return NULL;
    rank_newborn(rank_of(newborn.parent) + behind);
    newborn.parent_lineage = vm_self->lineage;
    if (vm_self->explosion)
        newborn.parent_lineage--;
    newborn.member = (uint8_t)(vm_self->member + 1);
    if (!newborn.depth)
        newborn.depth = vm_self->depth;
    SET_WORD(newborn.x, WORD(vm_self->x));
    SET_WORD(newborn.y, WORD(vm_self->y));
    bytes_copy(&newborn.work[WORK_VARIABLES], &vm_work[WORK_VARIABLES], WORK_GROUP);
    if (newborn.slot > newborn.parent) { // its turn in this tick is still to come
        newborn.sleep++;
        offset_scroll();
    }
    return deliver();
}

Actor *actor_parent(Actor *actor) {
    if (actor->parent == NO_PARENT)
        return NULL;
    Actor *parent = &state.actors[actor->parent];
    if (parent->lineage == actor->parent_lineage)
        return parent;
    actor->parent = NO_PARENT;
    return NULL;
}

void actor_note_box(Actor *actor) {
    actor->wary = WARY(actor);
}

void actor_set_traits(Actor *actor, uint8_t traits) {
    actor->traits = traits;
    actor_note_box(actor);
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
    actor->vz = 0;
    actor->explosion = 1;
    actor->lineage++;
    actor->sleep = (uint8_t)(frames * EXPLOSION_PERIOD);
    actor->flags |= ACTOR_SHOWN | ACTOR_SPENT;
    state.events[EVENT_EXPLOSION] = 1;
}

void actor_remove(Actor *actor) {
    actor_set_holding(actor, false);
    actor->flags = 0;
    actor->lineage++;
    state.actor_count--;
    if (actor->slot >= ACTOR_LIMIT / 2)
        state.upper_count--;
    const uint8_t *last = &state.order[state.actor_count];
    for (uint8_t *rank = rank_of(actor->slot); rank != last; rank++)
        rank[0] = rank[1];
    if (actor == &SHIP && state.outcome == OUTCOME_PLAYING)
        state.outcome = OUTCOME_LOST;
}
