#include "core/motion.h"

#include "core/actor.h"
#include "core/maths.h"

// By a place's high byte, which counts pairs of units.
#define IN_RANGE(high) WITHIN(high, PLACE_MIN / 2, (PLACE_MAX + 1 - PLACE_MIN) / 2)

// Something that has gone as far as a place can is never coming: it counts as having left.
static uint16_t stop_at_limit(Actor *actor, bool low) {
    actor->flags &= (uint8_t)~ACTOR_ARRIVING;
    return low ? PLACE(PLACE_MIN) : PLACE(PLACE_MAX);
}

void motion_step_x(Actor *actor, int8_t units) {
    uint16_t place = (uint16_t)(WORD(actor->x) + PLACE(units));
    SET_WORD(actor->x, IN_RANGE(place >> 8) ? place : stop_at_limit(actor, units < 0));
}

void motion_step_y(Actor *actor, int8_t units) {
    uint16_t place = (uint16_t)(WORD(actor->y) + PLACE(units));
    SET_WORD(actor->y, IN_RANGE(place >> 8) ? place : stop_at_limit(actor, units < 0));
}

static void fence(Word *place, uint8_t least, uint8_t most) {
    int16_t units = maths_units(WORD(*place));
    if (units < least)
        SET_WORD(*place, PLACE(least));
    else if (units > most)
        SET_WORD(*place, PLACE(most));
}

void motion_fence(Actor *actor, uint8_t margin_x, uint8_t margin_y) {
    fence(&actor->x, margin_x, (uint8_t)(FIELD_WIDTH - 1 - margin_x));
    fence(&actor->y, margin_y, (uint8_t)(FIELD_HEIGHT - 1 - margin_y));
}

bool motion_follow(Actor *actor) {
    const Actor *parent = actor_parent(actor);
    if (!parent)
        return false;
    SET_WORD(actor->x, WORD(parent->x));
    SET_WORD(actor->y, WORD(parent->y));
    motion_step_x(actor, actor->offset_x);
    motion_step_y(actor, actor->offset_y);
    return true;
}

static void be_carried(Actor *actor) {
    if (!actor->following) {
        ADD_WORD(actor->x, -PLACE(state.terrain.step));
    } else if (!motion_follow(actor)) {
        actor_set_following(actor, false);
        if (!ACTOR_EXPLODING(actor))
            actor_kill(actor);
    }
}

// Whether something that reaches `half` to either side of `place` overlaps 0 to `size`.
static bool overlaps(Word *place, uint8_t half, int16_t size) {
    int16_t units = maths_units(WORD(*place));
    if (half > PLACE_MAX - FIELD_WIDTH) // anything larger could never get far enough to leave
        half = PLACE_MAX - FIELD_WIDTH;
    return units + half > 0 && units - half < size;
}

static uint8_t larger(uint8_t a, uint8_t b) {
    return a > b ? a : b;
}

static bool partly_on_field(Actor *actor) {
    pack_select(0);
    uint8_t pattern = actor->pattern;
    return overlaps(&actor->x, larger(actor->half_width, PACK_HEADER->half_widths[pattern]),
                    FIELD_WIDTH) &&
           overlaps(&actor->y, larger(actor->half_height, PACK_HEADER->half_heights[pattern]),
                    FIELD_HEIGHT);
}

static void settle_at_edge(Actor *actor) {
    // Velocity and scroll overshoot a limit by less than half the gap between the two limits.
    if (!IN_RANGE(actor->x.hi))
        SET_WORD(actor->x, stop_at_limit(actor, actor->x.hi >= 192));
    if (!IN_RANGE(actor->y.hi))
        SET_WORD(actor->y, stop_at_limit(actor, actor->y.hi >= 192));

    if (partly_on_field(actor))
        actor->flags &= (uint8_t)~ACTOR_ARRIVING;
    else if (!(actor->flags & ACTOR_ARRIVING) && !(actor->traits & TRAIT_STAY) && !actor->following)
        actor_remove(actor);
}

void motion_settle(Actor *actor) {
    if (actor->flags & ACTOR_CARRIED)
        be_carried(actor);
    if (ACTOR_CENTRE_ON_FIELD(actor))
        actor->flags &= (uint8_t)~ACTOR_ARRIVING;
    else
        settle_at_edge(actor);
}
