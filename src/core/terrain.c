#include "core/terrain.h"

#include "core/maths.h"

enum {
    FINE_PER_COLUMN = TILE_SIZE * SPEED_ONE,
    // The PC-98 rounds the ship's place up by as much as 2 units and the scroll by 1.
    ROUNDING_AHEAD = 3,
};

// By y, which saves a Z80 the shifts.
#define EIGHT(bit) bit, bit, bit, bit, bit, bit, bit, bit
#define SIX_ROWS EIGHT(1), EIGHT(2), EIGHT(4), EIGHT(8), EIGHT(16), EIGHT(32)
#define EIGHT_ROWS SIX_ROWS, EIGHT(64), EIGHT(128)
static const uint8_t row_bits[FIELD_HEIGHT] = {EIGHT_ROWS, EIGHT_ROWS, SIX_ROWS};

static void learn_column(uint8_t column) {
    pack_select(state.terrain.next.bank);
    static TerrainColumn record;
    bytes_copy(&record, PACK_AT(WORD(state.terrain.next.offset)), sizeof record);
    column &= TERRAIN_RING - 1;
    state.terrain.solid[0][column] = record.solid[0];
    state.terrain.solid[1][column] = record.solid[1];
    state.terrain.solid[2][column] = record.solid[2];
    state.terrain.open_top = record.open_top;
    state.terrain.open_height = record.open_height;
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
    if (TERRAIN_MOVING)
        fine += state.terrain.speed;
    state.terrain.step = (uint8_t)((fine >> 3) - SCROLL_FINE);
    state.terrain.fine = fine & (FINE_PER_COLUMN - 1);
    state.terrain.units = state.terrain.fine >> 3;
    if (fine >= FINE_PER_COLUMN) {
        learn_column((uint8_t)(state.terrain.column.lo + TERRAIN_AHEAD));
        ADD_WORD(state.terrain.column, 1);
    }
}

// The ring's 64 columns and a byte's 64 units of rows make its two indices one number.
#define CELLS ((const uint8_t *)state.terrain.solid)

// The column counts from the one at the field's left edge.
#define CELL_SOLID(from_left, y)                                                  \
    (CELLS[(uint8_t)((uint8_t)((uint8_t)((from_left) + state.terrain.column.lo) & \
                               (TERRAIN_RING - 1)) |                              \
                     (uint8_t)((y)&0xC0))] &                                      \
     row_bits[y])

static uint8_t cell_solid(uint8_t column, uint8_t y) {
    return CELL_SOLID(column, y);
}

#define COLUMN_AT(x, ahead) \
    (uint8_t)((uint8_t)((x) >> 3) + (uint8_t)((uint8_t)(((x)&7) + SCROLL_FINE + (ahead)) >> 3))

uint8_t terrain_blocks(uint8_t x, uint8_t y) {
    if (y >= FIELD_HEIGHT)
        return 1;
    return CELL_SOLID(COLUMN_AT(x, 0), y);
}

uint8_t terrain_solid(uint8_t x, uint8_t y) {
    return y < FIELD_HEIGHT ? terrain_blocks(x, y) : 0;
}

uint8_t terrain_row;
static uint8_t run_bit, run_cells, run_most;

static uint8_t count_open(uint8_t column) {
    uint8_t left = run_most;
    while (!(CELLS[(uint8_t)((uint8_t)(column & (TERRAIN_RING - 1)) | run_cells)] & run_bit) &&
           --left)
        column++;
    return (uint8_t)(run_most - left);
}

uint8_t terrain_run(uint8_t from, uint8_t to) {
    static uint8_t first;
    run_most = COLUMN_AT(to, 0);
    first = COLUMN_AT(from, 0);
    run_most = (uint8_t)(run_most - first + 1);
    run_cells = terrain_row & 0xC0;
    run_bit = row_bits[terrain_row];
    uint8_t open = count_open((uint8_t)(first + state.terrain.column.lo));
    return open == run_most ? TERRAIN_ALL_OPEN : open;
}

bool terrain_solid_near(const Actor *actor, int8_t dx, int8_t dy) {
    static uint16_t x, y;
    x = (uint16_t)(maths_units(WORD(actor->x)) + dx - PLACE_MIN);
    y = (uint16_t)(maths_units(WORD(actor->y)) + dy);
    if (x >= (TERRAIN_AHEAD - 1) * TILE_SIZE - PLACE_MIN || y >= FIELD_HEIGHT)
        return false;
    x += SCROLL_FINE;
    return cell_solid((uint8_t)((x >> 3) + PLACE_MIN / TILE_SIZE), (uint8_t)y);
}

bool terrain_surely_solid(uint8_t x, uint8_t y) {
    if (TERRAIN_OPEN_ROW(y) || !terrain_solid(x, y))
        return false;
    return cell_solid(x >> 3, y) && // the MSX scrolls by whole tiles
           cell_solid(COLUMN_AT(x, ROUNDING_AHEAD), y);
}
