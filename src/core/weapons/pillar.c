// A beam `size` tiles thick that stands on the ship, or the reticle, from floor to ceiling.
#include "core/marks.h"
#include "core/terrain.h"
#include "core/weapon.h"

void pillar_step(void) {
    static uint8_t top, end;
    if (!weapon_stream())
        return;
    top = marks_y & (uint8_t) ~(TILE_SIZE - 1);
    end = (uint8_t)(top + TILE_SIZE);
    if (TERRAIN_OPEN_ROW(marks_y)) {
        top = state.terrain.open_top;
        end = (uint8_t)(top + state.terrain.open_height);
    }
    while (top >= TILE_SIZE && !terrain_solid(marks_x, (uint8_t)(top - 1)))
        top -= TILE_SIZE;
    while (end < FIELD_HEIGHT && !terrain_solid(marks_x, end))
        end += TILE_SIZE;
    marks_begin(weapon_size(MOST_pillar), (uint8_t)(end - top) >> 3);
    mark.look = (uint8_t)(WEAPON_SHIMMER | (state.tick.lo & 1) << 1);
    marks_y = (uint8_t)((top >> 1) + (end >> 1));
    marks_add(0, 0);
}

uint8_t pillar_strike(void) {
    return WEAPON.tuning.damage;
}
