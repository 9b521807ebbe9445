// A beam straight ahead, `size` tiles thick. It goes through enemies, and stops at terrain and at
// what it cannot hurt. In the depth view it runs from the hull to the reticle.
#include "core/hit.h"
#include "core/marks.h"
#include "core/terrain.h"
#include "core/weapon.h"

enum { NOSE = 8, REGROWTH = 16, LEVEL = 0, UPRIGHT = 4 };

static void shine_ahead(uint8_t stop) {
    if (marks_x >= FIELD_WIDTH - NOSE - TILE_SIZE)
        return;
    uint8_t start = (uint8_t)(marks_x + NOSE);
    uint8_t columns = (uint8_t)-start >> 3;
    if (!TERRAIN_OPEN_ROW(marks_y)) {
        terrain_row = marks_y;
        uint8_t open = terrain_run(start, FIELD_WIDTH - 1);
        if (open < columns)
            columns = open;
    }
    if (stop) {
        uint8_t short_of = stop > start ? (uint8_t)((uint8_t)(stop - start) >> 3) : 0;
        if (short_of < columns)
            columns = (uint8_t)(short_of + 1);
    }
    if (!columns)
        return;
    marks_begin(columns, weapon_size(MOST_lance));
    mark.look = LEVEL | (state.tick.lo & 3);
    marks_x = (uint8_t)(start + (columns << 2));
    marks_add(0, 0);
}

void lance_step(void) {
    uint8_t stop = WEAPON.stop;
    // It grows back by degrees, or it would flash past whatever is backing away from it.
    WEAPON.stop = WITHIN(stop, 1, FIELD_WIDTH - 1 - REGROWTH) ? (uint8_t)(stop + REGROWTH) : 0;
    if (!weapon_stream())
        return;
    if (IN_DEPTH) {
        marks_begin(weapon_size(MOST_lance), HULL_DROP / TILE_SIZE);
        mark.look = UPRIGHT | (state.tick.lo & 3);
        marks_add(0, HULL_DROP / 2 - TILE_SIZE);
    } else {
        shine_ahead(stop);
    }
}

uint8_t lance_strike(void) {
    if (hit_body.traits & (TRAIT_ARMOUR | TRAIT_SHINY) &&
        (!WEAPON.stop || hit_box.left < WEAPON.stop))
        WEAPON.stop = hit_box.left | 1;
    return WEAPON.tuning.damage;
}
