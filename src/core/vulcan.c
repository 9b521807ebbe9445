#include "core/vulcan.h"

#include "core/hit.h"
#include "core/maths.h"
#include "core/pool.h"
#include "core/terrain.h"

// A tile at a time where there is terrain, so that no wall is thin enough to jump. The first look
// is at where it already is, as the scroll may have brought a wall there.
static void fly(Shot *shot) {
    uint8_t x = shot->x;
    uint8_t y = shot->y;
    uint8_t goal = maths_add_held(x, state.rules.vulcan_speed);
    shot->tail = x;
    if (!TERRAIN_OPEN_ROW(y)) {
        for (;;) {
            if (terrain_solid(x, y)) {
                shot->x = x;
                shot->phase = SHOT_ENDING;
                return;
            }
            if (x == goal)
                break;
            x = (uint8_t)(goal - x) > TILE_SIZE ? (uint8_t)(x + TILE_SIZE) : goal;
        }
    }
    shot->x = goal;
    if (goal == FIELD_WIDTH - 1)
        shot->phase = SHOT_ENDING;
}

VISITOR void move_shot(Shot *const shot) {
    if (shot->phase == SHOT_FLYING)
        fly(shot);
    else if (shot->phase == SHOT_ENDING && shot->x != FIELD_WIDTH - 1)
        shot->phase = SHOT_SPARK;
    else
        shot->phase = SHOT_FREE;
}

void vulcan_move(void) {
    if (state.player.reload)
        state.player.reload--;
    FOR_EACH_SHOT(move_shot);
}

void vulcan_fire(void) {
    if (state.player.reload)
        return;
    for (Shot *shot = state.shots; shot != state.shots + SHOT_LIMIT; shot++) {
        if (shot->phase == SHOT_FREE) {
            shot->phase = SHOT_FLYING;
            shot->x = SHIP_X;
            shot->y = SHIP_Y;
            fly(shot);
            state.player.reload = state.rules.vulcan_every;
            state.events[EVENT_VULCAN] = 1;
            return;
        }
    }
}

static uint8_t lane_top, lane_height;
static uint8_t damage;

static void spend(Shot *shot) {
    if (shot->phase < SHOT_FLYING)
        return;
    // The shot must have started short of where the box's far edge was then.
    if (shot->tail > maths_add_held(hit_box.right, hit_box.advance))
        return;
    shot->phase = SHOT_SPARK;
    shot->x = hit_box.left;
    damage = maths_add_held(damage, state.rules.vulcan_damage);
}

VISITOR void try_shot(Shot *const shot) {
    if (WITHIN(shot->y, lane_top, lane_height) && shot->x >= hit_box.left)
        spend(shot);
}

uint8_t vulcan_strike(void) {
    lane_top = (uint8_t)(hit_box.top - state.rules.vulcan_margin);
    lane_height = (uint8_t)(hit_box.bottom + state.rules.vulcan_margin + 1 - lane_top);
    damage = 0;
    FOR_EACH_SHOT(try_shot);
    return damage;
}
