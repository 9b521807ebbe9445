#include "core/flights.h"

#include "core/bullets.h"
#include "core/course.h"
#include "core/hit.h"
#include "core/maths.h"
#include "core/player.h"
#include "core/pool.h"
#include "core/vm.h"

enum {
    ORB_SPLIT =
        6,     // four times a shot's shares, as an orb takes a step's worth in each of four ticks
    WING = 12, // from the hull's centre to either gun
    OFF_SCREEN = 255,
};

const uint8_t flights_schedule[FLIGHT_STEPS] = {4, 4, 3, 2, 1, 1, 1};

INLINE void move_shot(const uint8_t slot) {
    Flight *const flown = &state.depth.flights[slot];
    if (state.shots[slot].phase != SHOT_FLYING || flown->age == FLIGHT_TICKS) {
        state.shots[slot].phase = SHOT_FREE;
        return;
    }
    flown->lag_x = 0;
    flown->lag_y = 0;
    if (++flown->age & 1)
        return;
    bytes_copy(&course, &flown->course, sizeof course);
    course_advance(flights_schedule[(uint8_t)(FLIGHT_STEP(flown) - 1)]);
    if (flown->age != FLIGHT_TICKS) {
        flown->lag_x = (int8_t)(flown->course.x.at - course.x.at) >> 1;
        flown->lag_y = (int8_t)(flown->course.y.at - course.y.at) >> 1;
    }
    bytes_copy(&flown->course, &course, sizeof course);
}
SHOT_LOOP(move_shots, move_shot)

INLINE void move_orb(const uint8_t slot) {
    Orb *const orb = &state.depth.orbs[slot];
    if (!orb->alive || orb->flight.age == ORB_TICKS) {
        orb->alive = false;
        return;
    }
    bytes_copy(&course, &orb->flight.course, sizeof course);
    course_advance(flights_schedule[(uint8_t)(FLIGHT_STEPS - 1 - (orb->flight.age >> 2))]);
    bytes_copy(&orb->flight.course, &course, sizeof course);
    orb->flight.age++;
}
ORB_LOOP(move_orbs, move_orb)

void flights_move(void) {
    move_shots();
    move_orbs();
}

static Flight flight; // being launched

static void launch(Flight *into, uint8_t split) {
    flight.age = 0;
    flight.lag_x = flight.lag_y = 0;
    course.x.at = flight.from_x;
    course.y.at = flight.from_y;
    course_split(split);
    course_aim(flight.to_x, flight.to_y);
    bytes_copy(&flight.course, &course, sizeof course);
    bytes_copy(into, &flight, sizeof flight);
}

static void launch_shot(Flight *into) {
    state.depth.left_gun ^= 1;
    flight.to_x = SHIP_X;
    flight.to_y = SHIP_Y;
    flight.from_x = maths_held((int16_t)(flight.to_x + (state.depth.left_gun ? -WING : WING)));
    flight.from_y = (uint8_t)(flight.to_y + HULL_DROP);
    launch(into, FLIGHTS_SHOT_SPLIT);
    state.player.reload = state.rules.vulcan_every;
    state.events[EVENT_VULCAN] = 1;
}

INLINE void fire_from(const uint8_t slot) {
    if (state.shots[slot].phase == SHOT_FREE && !state.player.reload) {
        state.shots[slot].phase = SHOT_FLYING;
        launch_shot(&state.depth.flights[slot]);
    }
}
SHOT_LOOP(fire_from_any, fire_from)

void flights_fire(void) {
    if (!state.player.reload)
        fire_from_any();
}

static int16_t shift_x, shift_y;
static Word screen_x, screen_y;

INLINE void project(const uint8_t slot) {
    Shot *const shot = &state.shots[slot];
    const Flight *const flown = &state.depth.flights[slot];
    if (shot->phase != SHOT_FLYING)
        return;
    SET_WORD(screen_x, flown->course.x.at + shift_x);
    SET_WORD(screen_y, flown->course.y.at + shift_y);
    shot->x = screen_x.lo;
    shot->y = screen_y.lo;
    if (screen_x.hi | screen_y.hi)
        shot->y = OFF_SCREEN;
    shot->tail = FLIGHT_STEP(flown);
}
SHOT_LOOP(project_all, project)

void flights_project(void) {
    shift_x = (int16_t)(SIGHT_X - SHIP_X);
    shift_y = (int16_t)(SIGHT_Y - SHIP_Y);
    project_all();
}

static uint8_t band, damage;

// Each step passes through a band of 32 in depth. A shot meets what is in its band or the last, so
// that nothing can come through it between steps; and when it lands, whatever is there.
static void spend(Shot *shot) {
    if (shot->phase != SHOT_FLYING || !shot->tail ||
        (shot->tail != FLIGHT_STEPS && !WITHIN(shot->tail, band, 2)))
        return;
    shot->phase = SHOT_SPARK;
    damage = maths_add_held(damage, state.rules.vulcan_damage);
}

INLINE void try_shot(const uint8_t slot, const uint8_t left, const uint8_t width) {
    Shot *const shot = &state.shots[slot];
    if (WITHIN(shot->x, left, width) && WITHIN(shot->y, hit_box.top, hit_box.height))
        spend(shot);
}
SHOT_RANGE_LOOP(try_shots, try_shot)

uint8_t flights_strike(uint8_t depth) {
    band = FLIGHTS_BAND(depth);
    damage = 0;
    try_shots(hit_box.left, hit_box.width);
    return damage;
}

void flights_lob(int8_t dx, int8_t dy) {
    flight.to_x = maths_held((int16_t)(SHIP_X + dx));
    flight.to_y = maths_held((int16_t)(SHIP_Y + HULL_DROP + dy));
    flight.from_x = maths_held((int16_t)(maths_units(WORD(vm_self->x)) + vm_self->muzzle_x));
    flight.from_y = maths_held((int16_t)(maths_units(WORD(vm_self->y)) + vm_self->muzzle_y));
    for (Orb *orb = state.depth.orbs; orb != state.depth.orbs + ORB_LIMIT; orb++) {
        if (!orb->alive) {
            orb->alive = true;
            orb->damage = bullets_order.damage;
            launch(&orb->flight, ORB_SPLIT);
            state.events[EVENT_LOB] = 1;
            return;
        }
    }
}

static bool within_blast(uint8_t a, uint8_t b) {
    return (uint8_t)(a < b ? b - a : a - b) <= state.rules.depth_blast;
}

static void land(const Orb *orb) {
    if (within_blast(orb->flight.to_x, SHIP_X) &&
        within_blast(orb->flight.to_y, (uint8_t)(SHIP_Y + HULL_DROP)) && !player_parry())
        player_hurt(orb->damage);
}

INLINE void meet_orb(const uint8_t slot) {
    if (state.depth.orbs[slot].flight.age == ORB_TICKS && state.depth.orbs[slot].alive)
        land(&state.depth.orbs[slot]);
}
ORB_LOOP(meet_orbs, meet_orb)

void flights_meet_ship(void) {
    meet_orbs();
}
