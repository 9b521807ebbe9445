// Writes to the name table of the page being drawn.
#ifndef MSX_NAMES_H
#define MSX_NAMES_H

#include "msx/art.h"
#include "msx/screen.h"
#include "msx/vdp.h"

// To the tile that covers a point. These are macros so that SDCC reads each coordinate where it
// needs it, and keeps none on its stack.
#define NAMES_LOW(x, y) ((uint8_t)((uint8_t)((y) << 2) & 0xE0) | (uint8_t)((x) >> 3))
#define NAMES_HIGH(y) ((uint8_t)((y) >> 6) | screen_page)
#define NAMES_SEEK(x, y) (vdp_control(NAMES_LOW(x, y)), vdp_control(NAMES_HIGH(y)))

// A bullet fills a quarter of its tile, so it is within two units of its place.
#define NAMES_DRAW_BULLET(x, y)                                                        \
    (NAMES_SEEK(x, y), vdp_write((uint8_t)((uint8_t)((y) << 1) | (NAME_BULLETS + 4)) & \
                                 (uint8_t)((x) | (NAME_BULLETS + 8))))

void names_seek(uint8_t row, uint8_t column);
void names_draw_figure(const uint8_t *figure, int16_t x, int16_t y);

#endif
