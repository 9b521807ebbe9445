#include "content/msx/fire_tiles.h"

#include "content/msx/cut.h"
#include "msx/vdp.h"

enum { QUARTER = TILE_SIZE / 2 };

static void paint_row(ShelfItem *tile, int row, uint8_t bits, uint8_t ink) {
    tile->bytes[row] = bits;
    tile->bytes[CUT_TILE_COLOURS + row] = (uint8_t)(ink << 4 | INK_BLACK);
}

// Its middle rows are in the brighter ink.
static void paint_whole(ShelfItem *tile, const uint8_t rows[TILE_SIZE], uint8_t ink,
                        uint8_t bright) {
    for (int row = 0; row < TILE_SIZE; row++)
        paint_row(tile, row, rows[row], WITHIN(row, 3, 3) ? bright : ink);
}

// The same dot in each quarter of a tile, at names so far apart.
static void paint_quarters(ShelfItem *first, int right, int lower, const uint8_t rows[QUARTER],
                           uint8_t ink) {
    for (int quarter = 0; quarter < 4; quarter++) {
        for (int row = 0; row < QUARTER; row++)
            paint_row(&first[quarter % 2 * right + quarter / 2 * lower],
                      quarter / 2 * QUARTER + row,
                      (uint8_t)(rows[row] << (quarter % 2 ? 0 : QUARTER)), ink);
    }
}

static void paint_lanes(ShelfItem *tail) {
    for (int lane = 0; lane < TILE_SIZE; lane += 2, tail += 2) {
        paint_row(tail, lane, 0x2F, INK_CYAN);
        paint_row(tail, lane + 1, 0x5F, INK_BLUE);
        paint_row(tail + 1, lane, 0xFF, INK_WHITE);
        paint_row(tail + 1, lane + 1, 0xFE, INK_CYAN);
    }
}

void fire_tiles_draw(ShelfItem *tiles, int view) {
    static const uint8_t spark[] = {0x10, 0x92, 0x54, 0x38, 0xFE, 0x38, 0x54, 0x92};
    static const uint8_t ember[] = {0x00, 0x00, 0x10, 0x28, 0x54, 0x28, 0x10, 0x00};
    static const uint8_t ball[] = {0x18, 0x3C, 0x7E, 0x7E, 0x7E, 0x7E, 0x3C, 0x18};
    static const uint8_t dot[] = {0x6, 0xF, 0xF, 0x6}, speck[] = {0x0, 0x6, 0x6, 0x0};
    paint_whole(&tiles[NAME_SPARK], spark, INK_YELLOW, INK_WHITE);
    paint_whole(&tiles[NAME_EMBER], ember, INK_RED, INK_YELLOW);
    paint_quarters(&tiles[NAME_BULLETS], NAME_RIGHT_HALF, NAME_LOWER_HALF, dot, INK_MAGENTA);
    if (view == VIEW_SIDE) {
        paint_lanes(&tiles[NAME_VULCAN]);
        return;
    }
    paint_whole(&tiles[NAME_NEAR_SHOT], ball, INK_CYAN, INK_WHITE);
    paint_quarters(&tiles[NAME_VULCAN], 1, 2, dot, INK_CYAN);
    paint_quarters(&tiles[NAME_VULCAN + 4], 1, 2, speck, INK_WHITE);
}
