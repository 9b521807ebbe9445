// Every `every` ticks a wheel, up to `size` at once. It drops to the floor and runs along it, over
// steps and through enemies. With room for several, every other one takes the ceiling. In the depth
// view they roll away from the hull, to either side.
#include "core/marks.h"
#include "core/terrain.h"
#include "core/weapon.h"

enum { SPEED = 6, DRIFT = 3, LIFE = 90, DEPTH_LIFE = 24, HALF = TILE_SIZE, INVERTED = 0x40 };

static bool solid(uint8_t x, uint8_t y) {
    return !TERRAIN_OPEN_ROW(y) && terrain_blocks(x, y);
}

// It moves up and down by whole rows, so it always rests on a row's edge.
static void roll(void) {
    static int8_t down;
    static uint8_t foot;
    mark.look ^= 4;
    if (IN_DEPTH)
        return;
    down = mark.look & INVERTED ? -TILE_SIZE : TILE_SIZE;
    foot = mark.look & INVERTED ? mark.top : mark.bottom;
    mark.vx = SPEED;
    mark.vy = 0;
    if (solid(mark.right, foot)) {
        mark.vx = 0;
        mark.vy = (int8_t)-down;
    } else if (!solid((uint8_t)(mark.left + HALF), (uint8_t)(foot + down)) &&
               !solid(mark.right, (uint8_t)(foot + down))) {
        mark.vx = DRIFT;
        mark.vy = down;
    }
}

void roller_step(void) {
    if (!WEAPON.reload && marks_count() < weapon_size(MOST_roller) && weapon_round()) {
        WEAPON.phase++;
        marks_begin(2, 2);
        if (IN_DEPTH) {
            mark.life = DEPTH_LIFE;
            mark.vx = WEAPON.phase & 1 ? DRIFT : -DRIFT;
            mark.vy = -DRIFT;
            marks_y = HULL_Y;
        } else {
            mark.life = LIFE;
            mark.look = WEAPON.tuning.size > 1 && WEAPON.phase & 1 ? INVERTED : 0;
            marks_y = (uint8_t)(marks_y + TILE_SIZE / 2) & (uint8_t) ~(TILE_SIZE - 1);
        }
        marks_add(0, 0);
    }
    marks_steer(roll);
}

uint8_t roller_strike(void) {
    return WEAPON.tuning.damage;
}
