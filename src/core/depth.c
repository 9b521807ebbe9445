#include "core/depth.h"

#include "core/actor.h"
#include "core/flights.h"
#include "core/hit.h"
#include "core/maths.h"
#include "core/pool.h"

// Its depth has crossed the middle, or else wrapped round. What flies past the ship or over the
// horizon has left.
static void cross(Actor *actor) {
    if (WITHIN(actor->depth, 64, 128))
        return;
    actor->depth = actor->depth_fraction = actor->vz & 128 ? 0 : 255;
    if (!(actor->traits & TRAIT_STAY))
        actor_remove(actor);
}

static uint8_t before;

static uint16_t stride(uint8_t speed) {
    return (uint16_t)(SPEED_VELOCITY(speed) * 2);
}

INLINE void move(const uint8_t slot) {
    Actor *const actor = &state.actors[slot];
    Word *const depth = (Word *)&actor->depth_fraction;
    if (slot == SHIP_SLOT || !actor->flags || !actor->vz)
        return;
    before = actor->depth;
    ADD_WORD(*depth, stride(actor->vz));
    if ((uint8_t)(before ^ actor->depth) & 128)
        cross(actor);
}
SPARSE_ACTOR_LOOP(move_all, move)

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

DepthSpan depth_across, depth_down;
static uint8_t left, right, top, bottom; // of the fire, on the screen

static void include_point(uint8_t x, uint8_t y) {
    if (x < left)
        left = x;
    if (right < x)
        right = x;
    if (y < top)
        top = y;
    if (bottom < y)
        bottom = y;
}

INLINE void include_shot(const uint8_t slot) {
    const Shot *const shot = &state.shots[slot];
    if (shot->phase == SHOT_FLYING && shot->tail >= FLIGHTS_BAND(DEPTH_AFAR) &&
        shot->y < FIELD_HEIGHT)
        include_point(shot->x, shot->y);
}
SHOT_LOOP(include_shots, include_shot)

static uint8_t margin; // in pairs of units, with one for each rounding

static uint8_t span_first(uint8_t least, uint8_t camera) {
    return (uint8_t)((uint8_t)(least >> 1) - margin - camera);
}

static uint8_t span_size(uint8_t length) {
    return (uint8_t)((uint8_t)(length >> 1) + margin + margin + 1);
}

void depth_survey(void) {
    left = right = SIGHT_X;
    top = bottom = SIGHT_Y;
    include_shots();
    if (state.weapon.out) {
        include_point(state.weapon.left, state.weapon.top);
        include_point(state.weapon.right, state.weapon.bottom);
    }
    margin = state.rules.depth_target < DEPTH_SMALL ? DEPTH_SMALL : state.rules.depth_target;
    margin = (uint8_t)(margin >> 1) + 2;
    depth_across.first = span_first(left, state.depth.camera_x.hi);
    depth_across.size = span_size((uint8_t)(right - left));
    depth_down.first = span_first(top, state.depth.camera_y.hi);
    depth_down.size = span_size((uint8_t)(bottom - top));
}

// It stops looming when its script shows some other pattern.
#define LOOMING(pattern, loom) ((loom) != PATTERN_NONE && WITHIN(pattern, loom, DEPTH_SIZES))

static uint8_t depths[ACTOR_LIMIT];

INLINE void settle(const uint8_t slot) {
    Actor *const actor = &state.actors[slot];
    if (!actor->flags)
        return;
    depths[slot] = actor->depth;
    if (LOOMING(actor->pattern, actor->loom))
        actor->pattern = (uint8_t)(actor->loom + DEPTH_SIZE(actor->depth));
}
SPARSE_ACTOR_LOOP(settle_all, settle)

static void bring_forward(uint8_t *rank) {
    uint8_t slot = *rank;
    for (; rank != state.order && depths[rank[-1]] > depths[slot]; rank--)
        rank[0] = rank[-1];
    *rank = slot;
}

static uint8_t farthest;

static void sort(uint8_t count, uint8_t *rank) {
    do {
        uint8_t depth = depths[*rank];
        if (depth < farthest)
            bring_forward(rank);
        else
            farthest = depth;
        rank++;
    } while (--count);
}

// By insertion: the order seldom changes, and actors at one depth keep theirs.
void depth_sort(void) {
    settle_all();
    farthest = 0;
    if (state.actor_count)
        sort(state.actor_count, state.order);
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
    static struct { uint8_t depth, vz, loom; } far;
    static uint8_t touching;
    bytes_copy(&far, &actor->depth, sizeof far);
    target_depth = far.depth;
    if (LOOMING(hit_body.pattern, far.loom)) {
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
