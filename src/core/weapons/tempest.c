// Every `every` ticks a bolt, `size` tiles wide, falls from the top of the screen on the next
// enemy, through any cover, and burns all that lies along it.
#include "core/marks.h"
#include "core/weapon.h"

enum { LIFE = 3 };

static void flicker(void) {
    mark.look ^= 4;
}

void tempest_step(void) {
    if (WEAPON.out)
        marks_steer(flicker);
    if (!weapon_round())
        return;
    WEAPON.target++;
    WEAPON.phase += 83; // with nothing to strike, it wanders
    if (!weapon_find_target()) {
        weapon_target_x = (uint8_t)((WEAPON.phase >> 1) + FIELD_WIDTH / 2 - TILE_SIZE);
        weapon_target_y = (uint8_t)((WEAPON.phase & 63) + FIELD_HEIGHT / 2);
    }
    marks_begin(weapon_size(MOST_tempest), (uint8_t)((weapon_target_y >> 3) + 1));
    mark.look = WEAPON.phase & 3;
    mark.life = LIFE;
    marks_x = weapon_target_x;
    marks_y = 0;
    marks_add(0, 0);
}

uint8_t tempest_strike(void) {
    return WEAPON.tuning.damage;
}
