// Every `every` ticks, a shot `size` tiles tall from the ship's tail. In the depth view, one from
// each of the hull's wings.
#include "core/marks.h"
#include "core/weapon.h"

enum { SPEED = 12, LIFE = 255, LEFTWARDS = 0, RIGHTWARDS = 4 };

void wake_step(void) {
    if (!weapon_round())
        return;
    marks_begin(2, weapon_size(MOST_wake));
    mark.life = LIFE;
    mark.look = LEFTWARDS | MARK_FRAGILE;
    mark.vx = -SPEED;
    if (!IN_DEPTH) {
        marks_add(-SPEED, 0);
        return;
    }
    marks_add(-SPEED, HULL_DROP - TILE_SIZE);
    mark.look = RIGHTWARDS;
    mark.vx = SPEED;
    marks_add(SPEED, HULL_DROP - TILE_SIZE);
}

uint8_t wake_strike(void) {
    return marks_spend();
}
