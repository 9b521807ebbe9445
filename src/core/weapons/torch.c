// A short cone of flame, `size` lengths of two tiles, that nothing stops. In the depth view it is a
// ball of fire round the reticle.
#include "core/marks.h"
#include "core/weapon.h"

enum { NOSE = 16, LENGTH = 2 * TILE_SIZE, LEANING = 0, RISING = 4 };

static void burn(uint8_t columns, uint8_t rows) {
    marks_begin(columns, rows);
    mark.look = (IN_DEPTH ? RISING : LEANING) | (state.tick.lo >> 1 & 1);
}

void torch_step(void) {
    static uint8_t size, rows;
    static int8_t ahead;
    if (!weapon_stream())
        return;
    size = weapon_size(MOST_torch);
    if (IN_DEPTH) {
        burn((uint8_t)(size + 2), size);
        marks_add(0, 0);
        burn(size, (uint8_t)(size + 2));
        marks_add(0, 0);
        return;
    }
    for (rows = 1, ahead = NOSE; rows <= size; rows++, ahead += LENGTH) {
        burn(2, rows);
        marks_add(ahead, 0);
    }
}

uint8_t torch_strike(void) {
    return WEAPON.tuning.damage;
}
