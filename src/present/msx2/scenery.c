// Backdrop, terrain and panorama, which move a pixel at a time. A frame or a tile is converted when
// it is first seen, so that opening the display is quick however many a theme has.
#include <string.h>

#include "content/theme.h"
#include "present/msx2/parts.h"

enum { TRAVEL_LOOP = 128, WINDOW_COLUMNS = TILE_COLUMNS + 1 };

typedef struct {
    Msx2Figure figure;
    bool converted;
} Cell;

// Equal cells of a picture, row by row.
typedef struct {
    const Picture *picture;
    int width, height, across, count;
    Msx2Finish finish;
    Cell *cells;
} Sheet;

static const Art *art;
static Sheet backdrops, tiles;

static Sheet cut(Arena *arena, const Picture *picture, int width, int height, Msx2Finish finish) {
    Sheet sheet = {picture, width, height, picture->width / width, 0, finish, NULL};
    sheet.count = sheet.across * (picture->height / height);
    sheet.cells = arena_alloc(arena, (size_t)sheet.count * sizeof(Cell));
    for (int n = 0; n < sheet.count; n++)
        sheet.cells[n].figure = msx2_figure_blank(arena, width, height);
    return sheet;
}

static const Msx2Figure *cell(const Sheet *sheet, int number) {
    Cell *found = &sheet->cells[number];
    if (!found->converted) {
        Msx2Source source = {sheet->picture, number % sheet->across * sheet->width,
                             number / sheet->across * sheet->height, sheet->width, sheet->height};
        msx2_figure_convert(&found->figure, source, sheet->finish, -1);
        found->converted = true;
    }
    return &found->figure;
}

void msx2_scenery_open(const Art *stage_art, Arena *arena) {
    art = stage_art;
    bool side = art->view == VIEW_SIDE;
    backdrops =
        cut(arena, &art->backdrop.pc98, (side ? FIELD_WIDTH : PANORAMA_WIDTH) * PICTURE_SCALE,
            (side ? FIELD_HEIGHT : PANORAMA_HEIGHT) * PICTURE_SCALE, MSX2_DITHERED);
    tiles = cut(arena, &art->tiles.pc98, TILE_PIXELS, TILE_PIXELS, MSX2_CRISP);
}

static void copy_tile(Msx2Strips *to, int lane, const Msx2Strips *tile) {
    memcpy((uint8_t *)&to->lit + lane, &tile->lit, TILE_SIZE);
    memcpy((uint8_t *)&to->dark + lane, &tile->dark, TILE_SIZE);
    memcpy((uint8_t *)&to->ink + lane, &tile->ink, TILE_SIZE);
    memcpy((uint8_t *)&to->paper + lane, &tile->paper, TILE_SIZE);
}

// Each two rows of tiles are gathered into one figure, so that neighbours share their strips.
static void draw_terrain(void) {
    int first = WORD(state.terrain.column);
    int columns = art->columns - first < WINDOW_COLUMNS ? art->columns - first : WINDOW_COLUMNS;
    for (int top = 0; top < TILE_ROWS; top += 2) {
        Msx2Strips strips[WINDOW_COLUMNS];
        bool any = false;
        for (int row = top; row < top + 2; row++) {
            for (int column = 0; column < columns; column++) {
                int tile = art->map[row * art->columns + first + column];
                if (tile == 0 || tile > tiles.count)
                    continue;
                if (!any)
                    memset(strips, 0, sizeof strips);
                any = true;
                copy_tile(&strips[column], row % 2 * TILE_SIZE, cell(&tiles, tile - 1)->strips);
            }
        }
        if (any)
            msx2_canvas_draw(&(Msx2Figure){columns, 1, strips}, -SCROLL_FINE, top * TILE_SIZE);
    }
}

void msx2_scenery_draw(void) {
    if (IN_DEPTH) {
        int frame = state.depth.travel * backdrops.count / TRAVEL_LOOP;
        msx2_canvas_draw(cell(&backdrops, frame), -PANORAMA_LEFT, -PANORAMA_TOP);
        return;
    }
    msx2_canvas_draw(cell(&backdrops, 0), 0, 0);
    draw_terrain();
}
