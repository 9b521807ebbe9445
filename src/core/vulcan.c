#include "core/vulcan.h"

#include "core/hit.h"
#include "core/maths.h"
#include "core/pool.h"
#include "core/terrain.h"

// The shot has leapt from its tail to its tip, over rows with terrain or towards the edge. This
// goes over the way again a tile at a time, so that no wall is thin enough to jump. The first look
// is at the tail, as the scroll may have brought a wall there.
static void check_flight(Shot *shot) {
    static Shot seen;
    static Shot *flying;
    flying = shot;
    bytes_copy(&seen, shot, sizeof seen);
    seen.x = maths_add_held(seen.tail, state.rules.vulcan_speed);
    if (seen.x == FIELD_WIDTH - 1)
        seen.phase = SHOT_ENDING;
    if (!TERRAIN_OPEN_ROW(seen.y) && seen.y < FIELD_HEIGHT) {
        terrain_row = seen.y;
        uint8_t open = terrain_run(seen.tail, seen.x);
        if (open != TERRAIN_ALL_OPEN) {
            seen.phase = SHOT_ENDING;
            open = (uint8_t)(open << 3);
            if (open < (uint8_t)(seen.x - seen.tail))
                seen.x = (uint8_t)(seen.tail + open);
        }
    }
    bytes_copy(flying, &seen, sizeof seen);
}

static void end_flight(Shot *shot) {
    shot->phase = shot->phase == SHOT_ENDING && shot->x != FIELD_WIDTH - 1 ? SHOT_SPARK : SHOT_FREE;
}

INLINE void move_shot(const uint8_t slot, const uint8_t open_top, const uint8_t open_height) {
    Shot *const shot = &state.shots[slot];
    if (shot->phase == SHOT_FLYING) {
        uint8_t tail = shot->x;
        shot->tail = tail;
        shot->x = (uint8_t)(tail + state.rules.vulcan_speed);
        if (tail >= FIELD_WIDTH - 1 - VULCAN_SPEED_LIMIT || !WITHIN(shot->y, open_top, open_height))
            check_flight(shot);
    } else if (shot->phase != SHOT_FREE) {
        end_flight(shot);
    }
}
SHOT_RANGE_LOOP(move_shots, move_shot)

void vulcan_move(void) {
    move_shots(state.terrain.open_top, state.terrain.open_height);
}

static void launch(Shot *shot) {
    shot->phase = SHOT_FLYING;
    shot->y = SHIP_Y;
    shot->tail = SHIP_X;
    state.player.reload = state.rules.vulcan_every;
    state.events[EVENT_VULCAN] = 1;
    check_flight(shot);
}

INLINE void fire_from(const uint8_t slot) {
    if (state.shots[slot].phase == SHOT_FREE && !state.player.reload)
        launch(&state.shots[slot]);
}
SHOT_LOOP(fire_from_any, fire_from)

void vulcan_fire(void) {
    if (!state.player.reload)
        fire_from_any();
}

static uint8_t damage;

// The tip is past the box's near edge. The tail must be short of where its far edge was then.
static void spend(Shot *shot) {
    static uint8_t tail;
    if (shot->phase < SHOT_FLYING)
        return;
    tail = shot->tail;
    if (tail >= hit_box.left) {
        tail -= hit_box.left;
        if (tail >= hit_box.width && (uint8_t)(tail - hit_box.width) >= hit_advance)
            return;
    }
    shot->phase = SHOT_SPARK;
    shot->x = hit_box.left;
    damage = maths_add_held(damage, state.rules.vulcan_damage);
}

INLINE void try_shot(const uint8_t slot, const uint8_t top, const uint8_t height) {
    Shot *const shot = &state.shots[slot];
    if (WITHIN(shot->y, top, height) && shot->x >= hit_box.left)
        spend(shot);
}
SHOT_RANGE_LOOP(try_shots, try_shot)

uint8_t vulcan_strike(void) {
    damage = 0;
    try_shots((uint8_t)(hit_box.top - state.rules.vulcan_margin),
              (uint8_t)(hit_box.height + (uint8_t)(state.rules.vulcan_margin << 1)));
    return damage;
}
