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

Actor *motion_actor;
static Word place; // of that actor, along the axis in hand

static void step(int8_t units) {
    ADD_WORD(place, MATHS_STRIDE(units));
    if (!IN_RANGE(place.hi))
        SET_WORD(place, stop_at_limit(motion_actor, units < 0));
}

void motion_step_x(int8_t units) {
    SET_WORD(place, WORD(motion_actor->x));
    step(units);
    SET_WORD(motion_actor->x, WORD(place));
}

void motion_step_y(int8_t units) {
    SET_WORD(place, WORD(motion_actor->y));
    step(units);
    SET_WORD(motion_actor->y, WORD(place));
}

void motion_leap_x(uint16_t to) {
    SET_WORD(place, to);
    SET_WORD(motion_actor->x, WORD(place));
    SET_WORD(motion_actor->last_x, WORD(place));
    motion_actor->test.x = PLACE_BYTE(place);
}

// Returns whether it had to move `place`.
static bool fence(uint8_t margin, uint8_t last) {
    if (margin > (uint8_t)(last >> 1))
        margin = last >> 1;
    last -= margin;
    if (place.hi < 128) {
        if (PLACE_BYTE(place) >= margin) {
            if (PLACE_BYTE(place) <= last)
                return false;
            margin = last;
        }
    } else if (place.hi < 192) {
        margin = last;
    }
    SET_WORD(place, PLACE(margin));
    return true;
}

void motion_fence(uint8_t margin_x, uint8_t margin_y) {
    static uint8_t margin;
    margin = margin_y;
    SET_WORD(place, WORD(motion_actor->x));
    if (fence(margin_x, FIELD_WIDTH - 1))
        SET_WORD(motion_actor->x, WORD(place));
    SET_WORD(place, WORD(motion_actor->y));
    if (fence(margin, FIELD_HEIGHT - 1))
        SET_WORD(motion_actor->y, WORD(place));
}

// Each step of following is a function of its own, or SDCC keeps them all on its stack: 2,400 T,
// not 900.
static struct {
    uint8_t parent, lineage;
    int8_t dx, dy;
} tie;
static Word places[2];

static void take_places(const Actor *parent) {
    bytes_copy(places, &parent->x, sizeof places);
}

static bool is_parent(const Actor *actor) {
    take_places(actor);
    return actor->lineage == tie.lineage;
}

static void add_offset(void) {
    ADD_WORD(places[0], MATHS_STRIDE(tie.dx));
    ADD_WORD(places[1], MATHS_STRIDE(tie.dy));
}

static void stop_at_limits(void) {
    if (!IN_RANGE(places[0].hi))
        SET_WORD(places[0], stop_at_limit(motion_actor, tie.dx < 0));
    if (!IN_RANGE(places[1].hi))
        SET_WORD(places[1], stop_at_limit(motion_actor, tie.dy < 0));
}

bool motion_follow(void) {
    bytes_copy(&tie, &motion_actor->parent, sizeof tie);
    if (tie.parent == NO_PARENT || !is_parent(&state.actors[tie.parent]))
        return false;
    add_offset();
    if ((places[0].hi | places[1].hi) & 128)
        stop_at_limits();
    bytes_copy(&motion_actor->x, places, sizeof places);
    return true;
}

static void lose_parent(Actor *actor) {
    actor->parent = NO_PARENT;
    actor_set_following(actor, false);
    if (!ACTOR_EXPLODING(actor))
        actor_kill(actor);
}

static void follow_scroll(Word *x) {
    SET_WORD(place, WORD(*x) - MATHS_STRIDE(state.terrain.step));
    SET_WORD(*x, WORD(place));
}

static struct { ACTOR_BODY } body; // a copy, which SDCC reads three times as fast
static uint8_t reach;

// How far it reaches from its centre: its box or its picture, whichever is larger. Anything beyond
// the limit could never get far enough to leave.
static void measure(uint8_t box, uint8_t picture) {
    if (box < picture)
        box = picture;
    reach = box < PLACE_MAX - FIELD_WIDTH ? box : PLACE_MAX - FIELD_WIDTH;
}

// Whether that reach from `place` overlaps 0 to `last`.
static bool overlaps(uint8_t last) {
    uint8_t units = PLACE_BYTE(place);
    if (place.hi >= 192) // before 0
        return (uint8_t)-units < reach;
    if (place.hi < 128 && units <= last)
        return units || reach;
    return (uint8_t)(units - last - 1) < reach;
}

static bool partly_on_field(const Actor *actor) {
    bytes_copy(&body, actor, sizeof body);
    pack_select(0);
    SET_WORD(place, WORD(body.x));
    if (!WITHIN(place.hi, 1, FIELD_WIDTH / 2 - 1)) {
        measure(body.half_width, PACK_HEADER->half_widths[body.pattern]);
        if (!overlaps(FIELD_WIDTH - 1))
            return false;
    }
    SET_WORD(place, WORD(body.y));
    if (WITHIN(place.hi, 1, FIELD_HEIGHT / 2 - 1))
        return true;
    measure(body.half_height, PACK_HEADER->half_heights[body.pattern]);
    return overlaps(IN_DEPTH ? FIELD_HEIGHT + HULL_DROP - 1 : FIELD_HEIGHT - 1);
}

static void settle_at_edge(Actor *actor) {
    // Velocity and scroll overshoot a limit by less than half the gap between the two limits.
    if (!IN_RANGE(actor->x.hi))
        SET_WORD(actor->x, stop_at_limit(actor, actor->x.hi >= 192));
    if (!IN_RANGE(actor->y.hi))
        SET_WORD(actor->y, stop_at_limit(actor, actor->y.hi >= 192));

    if (actor->flags & ACTOR_ARRIVING) {
        if (partly_on_field(actor))
            actor->flags &= (uint8_t)~ACTOR_ARRIVING;
    } else if (!(actor->traits & TRAIT_STAY) && !actor->following && !partly_on_field(actor)) {
        actor_remove(actor);
    }
}

void motion_settle(Actor *actor) {
    motion_actor = actor;
    if ((actor->flags &= (uint8_t)~ACTOR_FLASH) & ACTOR_CARRIED) {
        if (!motion_actor->following)
            follow_scroll(&motion_actor->x);
        else if (!motion_follow())
            lose_parent(motion_actor);
    }
    if (motion_actor->y.hi < FIELD_HEIGHT / 2 && !(motion_actor->x.hi & FIELD_WIDTH / 2))
        motion_actor->flags &= (uint8_t)~ACTOR_ARRIVING;
    else
        settle_at_edge(motion_actor);
}
