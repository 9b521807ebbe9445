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

void names_draw_figure(const uint8_t *figure, int16_t x, int16_t y) {
    left = first_tile(figure[0], x);
    row = first_tile(figure[1], y);
    next = figure + 2;
    for (uint8_t rows = figure[1]; rows; rows--, row++)
        draw_row();
}
