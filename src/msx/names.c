#include "msx/names.h"

// The first tile, to the nearest, of a run of `tiles` that is centred on `units`.
static uint8_t first_tile(uint8_t tiles, int16_t units) {
    return (uint8_t)((uint16_t)(units + TILE_SIZE / 2 - tiles * (TILE_SIZE / 2)) >> 3);
}

static const uint8_t *next; // byte of the figure
static uint8_t left, row;

static void draw_row(void) {
    static const uint8_t *names;
    static uint8_t from, to;
    from = (uint8_t)(left + next[0]);
    to = (uint8_t)(from + next[1]);
    names = next + 2;
    next = names + next[1];
    if (row >= TILE_ROWS || to & 128)
        return;
    if (from & 128) { // it begins off the left edge
        names += (uint8_t)-from;
        from = 0;
    }
    if (to > TILE_COLUMNS)
        to = TILE_COLUMNS;
    if (from < to) {
        names_seek(row, from);
        vdp_send((uint8_t)(to - from), names);
    }
}

static Word address;

static void draw_whole_row(const uint8_t *bytes) {
    vdp_control((uint8_t)(address.lo + *bytes++));
    vdp_control(address.hi);
    uint8_t count = *bytes++;
    next = bytes + count;
    if (count)
        vdp_send(count, bytes);
}

// When no row is cut short.
static void draw_whole_rows(uint8_t rows) {
    address.lo = (uint8_t)(row << 5) | left;
    address.hi = (uint8_t)(row >> 3) | screen_page;
    do {
        draw_whole_row(next);
        ADD_WORD(address, TILE_COLUMNS);
    } while (--rows);
}

void names_draw_figure(const uint8_t *figure, int16_t x, int16_t y) {
    static uint8_t columns, rows;
    columns = figure[0];
    rows = figure[1];
    next = figure + 2;
    left = first_tile(columns, x);
    row = first_tile(rows, y);
    if (left < TILE_COLUMNS && (uint8_t)(left + columns) <= TILE_COLUMNS && row < TILE_ROWS &&
        (uint8_t)(row + rows) <= TILE_ROWS) {
        draw_whole_rows(rows);
        return;
    }
    for (; rows; rows--, row++)
        draw_row();
}
