// A wall `size` tiles long before the ship, which stops a bullet and is then down for `every`
// ticks. In the depth view it stands over the hull.
#include "core/marks.h"
#include "core/weapon.h"

enum { AHEAD = 20, OVER = HULL_DROP - 16, UPRIGHT = 0, LEVEL = 4 };

void bulwark_step(void) {
    if (!weapon_stream())
        return;
    if (IN_DEPTH) {
        marks_begin(weapon_size(MOST_bulwark), 1);
        mark.look = LEVEL | (state.tick.lo & 2);
        marks_add(0, OVER);
    } else {
        marks_begin(1, weapon_size(MOST_bulwark));
        mark.look = UPRIGHT | (state.tick.lo >> 1 & 1);
        marks_add(AHEAD, 0);
    }
}

uint8_t bulwark_strike(void) {
    return WEAPON.tuning.damage;
}
