// Every `every` ticks a slow wave, `size` tiles tall, that passes through terrain, armour and all.
// In the depth view one spreads to each side of the reticle.
#include "core/marks.h"
#include "core/weapon.h"

enum { SPEED = 6, LIFE = 255, NOSE = 16, RIGHTWARDS = 0, LEFTWARDS = 4 };

void tide_step(void) {
    if (!weapon_round())
        return;
    marks_begin(1, weapon_size(MOST_tide));
    mark.life = LIFE;
    mark.look = RIGHTWARDS;
    mark.vx = SPEED;
    marks_add(IN_DEPTH ? 0 : NOSE, 0);
    if (IN_DEPTH) {
        mark.look = LEFTWARDS;
        mark.vx = -SPEED;
        marks_add(0, 0);
    }
}

uint8_t tide_strike(void) {
    return WEAPON.tuning.damage;
}
