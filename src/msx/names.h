// Writes to the name table of the page being drawn.
#ifndef MSX_NAMES_H
#define MSX_NAMES_H

#include "msx/art.h"
#include "msx/screen.h"
#include "msx/vdp.h"

// Turns a point into what the macros below take: rotated, its row and column are where an address
// wants them. Being macros, they keep it in registers.
#define NAMES_TURN_Y(y) ((y) = ROTATED_LEFT(y), (y) = ROTATED_LEFT(y))
#define NAMES_TURN_X(x) ((x) = ROTATED_RIGHT(x), (x) = ROTATED_RIGHT(x), (x) = ROTATED_RIGHT(x))

// The address of the tile that covers that point.
#define NAMES_LOW(x, y) BLEND(x, y, TILE_COLUMNS - 1)
#define NAMES_HIGH(y, page) ((uint8_t)((y)&3) | (page))
#define NAMES_SEEK(x, y, page) (vdp_control(NAMES_LOW(x, y)), vdp_control(NAMES_HIGH(y, page)))

// A bullet fills a quarter of its tile, so it is within two units of its place.
#define NAMES_DRAW_BULLET(x, y, page) \
    (NAMES_SEEK(x, y, page), vdp_write(BLEND(x, y, NAME_RIGHT_HALF) | NAME_BULLETS))

INLINE void names_seek_point(uint8_t x, uint8_t y) {
    NAMES_TURN_Y(y);
    NAMES_TURN_X(x);
    NAMES_SEEK(x, y, screen_page);
}

INLINE void names_seek(uint8_t row, uint8_t column) {
    vdp_control((uint8_t)(row << 5) | column);
    vdp_control((uint8_t)(row >> 3) | screen_page);
}

void names_draw_figure(const uint8_t *figure, int16_t x, int16_t y);

#endif
