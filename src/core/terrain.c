#include "core/terrain.h"

#include "core/maths.h"

enum {
    FINE_PER_COLUMN = TILE_SIZE * SPEED_ONE,
    // The PC-98 rounds the ship's place up by as much as 2 units and the scroll by 1.
    ROUNDING_AHEAD = 3,
};

static const uint8_t row_bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};

static void learn_column(uint8_t column) {
    pack_select(state.terrain.next.bank);
    const TerrainColumn *record = (const TerrainColumn *)PACK_AT(WORD(state.terrain.next.offset));
    uint8_t *cells = &state.terrain.solid[0][column & (TERRAIN_RING - 1)];
    for (uint8_t part = 0; part < TERRAIN_BYTES; part++, cells += TERRAIN_RING)
        *cells = record->solid[part];
    state.terrain.open_top = record->open_top;
    state.terrain.open_height = record->open_height;
    if (WORD(state.terrain.left)) {
        ADD_WORD(state.terrain.left, -1);
        pack_advance(&state.terrain.next, sizeof(TerrainColumn));
    }
}

void terrain_start(void) {
    pack_select(0);
    pack_begin(&state.terrain.next, &PACK_HEADER->terrain);
    SET_WORD(state.terrain.left, WORD(PACK_HEADER->columns) - 1);
    state.terrain.speed = state.rules.scroll_speed;
    for (uint8_t column = 0; column < TERRAIN_AHEAD; column++)
        learn_column(column);
}

void terrain_scroll(void) {
    uint8_t fine = state.terrain.fine;
    if (!state.terrain.holds)
        fine += state.terrain.speed;
    state.terrain.step = (uint8_t)((fine >> 3) - SCROLL_FINE);
    state.terrain.fine = fine & (FINE_PER_COLUMN - 1);
    if (fine >= FINE_PER_COLUMN) {
        learn_column((uint8_t)(state.terrain.column.lo + TERRAIN_AHEAD));
        ADD_WORD(state.terrain.column, 1);
    }
}

bool terrain_solid(int16_t x, uint8_t y) {
    if (y >= FIELD_HEIGHT)
        return false;
    uint8_t column = (uint8_t)((uint16_t)(x + SCROLL_FINE) >> 3);
    // The ring's 64 columns and a byte's 64 units of rows make the two indices one number.
    uint8_t cell = (uint8_t)(column + state.terrain.column.lo) & (TERRAIN_RING - 1);
    cell |= y & 0xC0;
    return ((const uint8_t *)state.terrain.solid)[cell] & row_bits[(uint8_t)(y >> 3) & 7];
}

bool terrain_solid_near(const Actor *actor, int8_t dx, int8_t dy) {
    int16_t x = (int16_t)(maths_units(WORD(actor->x)) + dx);
    int16_t y = (int16_t)(maths_units(WORD(actor->y)) + dy);
    return x >= PLACE_MIN && x < (TERRAIN_AHEAD - 1) * TILE_SIZE && (uint16_t)y < FIELD_HEIGHT &&
           terrain_solid(x, (uint8_t)y);
}

bool terrain_surely_solid(uint8_t x, uint8_t y) {
    return !TERRAIN_OPEN_ROW(y) && terrain_solid(x, y) &&
           terrain_solid((int16_t)(x - SCROLL_FINE), y) && // the MSX scrolls by whole tiles
           terrain_solid((int16_t)(x + ROUNDING_AHEAD), y);
}
