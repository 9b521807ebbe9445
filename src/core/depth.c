#include "core/depth.h"

#include "core/actor.h"
#include "core/flights.h"
#include "core/hit.h"
#include "core/maths.h"
#include "core/pool.h"

// What flies past the ship or over the horizon has left.
static void pass_end(Actor *actor) {
    actor->depth = actor->depth_fraction = actor->vz & 128 ? 0 : 255;
    if (!(actor->traits & TRAIT_STAY))
        actor_remove(actor);
}

static Word depth; // of the actor in hand

// Returns whether that took it past either end.
static bool approach(uint8_t speed) {
    uint8_t before = depth.hi;
    ADD_WORD(depth, SPEED_VELOCITY(speed) * 2);
    return speed & 128 ? depth.hi > before : depth.hi < before;
}

INLINE void move(const uint8_t slot) {
    Actor *const actor = &state.actors[slot];
    if (slot == SHIP_SLOT || !actor->flags || !actor->vz)
        return;
    depth.hi = actor->depth;
    depth.lo = actor->depth_fraction;
    if (approach(actor->vz)) {
        pass_end(actor);
    } else {
        actor->depth = depth.hi;
        actor->depth_fraction = depth.lo;
    }
}
ACTOR_LOOP(move_all, move)

void depth_move(void) {
    state.depth.locked = false;
    state.depth.travel = (uint8_t)(state.depth.travel + state.terrain.speed) & 127;
    flights_move();
    move_all();
}

void depth_aim_camera(void) {
    SET_WORD(state.depth.camera_x, PLACE(SIGHT_X) - (WORD(SHIP.x) & PLACE(511)));
    SET_WORD(state.depth.camera_y, PLACE(SIGHT_Y) - (WORD(SHIP.y) & PLACE(511)));
    flights_project();
}

// It stops looming when its script shows some other pattern.
#define LOOMING(actor) \
    ((actor)->loom != PATTERN_NONE && WITHIN((actor)->pattern, (actor)->loom, DEPTH_SIZES))

static uint8_t depths[ACTOR_LIMIT];

INLINE void settle(const uint8_t slot) {
    Actor *const actor = &state.actors[slot];
    if (!actor->flags)
        return;
    depths[slot] = actor->depth;
    if (LOOMING(actor))
        actor->pattern = (uint8_t)(actor->loom + DEPTH_SIZE(actor->depth));
}
ACTOR_LOOP(settle_all, settle)

static void bring_forward(uint8_t *rank) {
    uint8_t slot = *rank;
    for (; rank != state.order && depths[rank[-1]] > depths[slot]; rank--)
        rank[0] = rank[-1];
    *rank = slot;
}

// By insertion: the order seldom changes, and actors at one depth keep theirs.
void depth_sort(void) {
    settle_all();
    uint8_t farthest = 0;
    uint8_t *rank = state.order;
    for (uint8_t left = state.actor_count; left; left--, rank++) {
        if (depths[*rank] < farthest)
            bring_forward(rank);
        else
            farthest = depths[*rank];
    }
}

static uint8_t target_depth;

// Each size is smaller by a quarter of the largest.
static uint8_t shrunk(uint8_t half) {
    uint8_t quarter = half >> 2;
    for (uint8_t size = DEPTH_SIZE(target_depth); size; size--)
        half -= quarter;
    return half;
}

static bool covers(int16_t offset, uint8_t half) {
    return (uint16_t)(offset + half) < (uint16_t)(half << 1);
}

// The camera can take a place so far beyond one edge that it reads as beyond the other.
#define WRAPPED(world, screen) ((world)&128 && (uint8_t)(((world) ^ (screen)) & 192) == 64)

static bool touches_hull(void) {
    return covers((int16_t)(SHIP_X - maths_units(WORD(hit_body.x))), hit_body.half_width) &&
           covers((int16_t)(SHIP_Y + HULL_DROP - maths_units(WORD(hit_body.y))),
                  hit_body.half_height);
}

static uint8_t world_x, world_y; // the high bytes of its places

static void put_on_screen(void) {
    world_x = hit_body.x.hi;
    world_y = hit_body.y.hi;
    ADD_WORD(hit_body.x, WORD(state.depth.camera_x));
    ADD_WORD(hit_body.y, WORD(state.depth.camera_y));
    if (hit_body.half_width < state.rules.depth_target)
        hit_body.half_width = state.rules.depth_target;
    if (hit_body.half_height < state.rules.depth_target)
        hit_body.half_height = state.rules.depth_target;
    if (WRAPPED(world_x, hit_body.x.hi) || WRAPPED(world_y, hit_body.y.hi))
        hit_body.half_width = 0;
}

bool depth_project(const Actor *actor) {
    static struct { uint8_t depth, fraction, vz, loom; } far;
    static uint8_t touching;
    bytes_copy(&far, &actor->depth, sizeof far);
    target_depth = far.depth;
    if (far.loom != PATTERN_NONE && WITHIN(hit_body.pattern, far.loom, DEPTH_SIZES)) {
        hit_body.half_width = shrunk(hit_body.half_width);
        hit_body.half_height = shrunk(hit_body.half_height);
    }
    touching = false;
    if (target_depth < DEPTH_TOUCH)
        touching = touches_hull();
    put_on_screen();
    return touching;
}

uint8_t depth_strike(void) {
    if (WITHIN(SIGHT_X, hit_box.left, hit_box.width) &&
        WITHIN(SIGHT_Y, hit_box.top, hit_box.height) && !(hit_body.traits & TRAIT_ARMOUR))
        state.depth.locked = true;
    return flights_strike(target_depth);
}
