// An MSX's sprites, line by line, with those that the chip drops.
#include <SDL_stdinc.h>

#include "panel/inspector_pages.h"
#include "present/msx.h"

enum { LINES = TMS9918A_HEIGHT, CELL = 10, CELLS = 14, VIEWS = 3 };

static const struct {
    const char *name;
    const Display *display;
    RasterLine (*line)(int line);
    int frame, limit;
} views[VIEWS] = {
    {"MSX1, first frame", &display_msx1, msx1_sprite_line, 0, 4},
    {"MSX1, second frame", &display_msx1, msx1_sprite_line, 1, 4},
    {"MSX2", &display_msx2, msx2_sprite_line, 0, 8},
};

static const Display *hardware(int choice) {
    return views[panel_move(choice, 0, VIEWS)].display;
}

static void mark_row(Paper screen, int x, int y, int line, bool drawn) {
    Area row = inspector_zoomed(x, line, RASTER_SPRITE_SIZE, 1);
    if (!drawn) {
        paper_wash(screen, row, PAPER_RED);
        return;
    }
    paper_wash(screen, (Area){row.x, row.y, 1, row.height}, PAPER_GREEN);
    paper_wash(screen, (Area){row.x + row.width - 1, row.y, 1, row.height}, PAPER_GREEN);
    if (line == y || line == y + RASTER_SPRITE_SIZE - 1)
        paper_wash(screen, (Area){row.x, row.y + (line == y ? 0 : row.height - 1), row.width, 1},
                   PAPER_GREEN);
}

static void show(const Inspection *inspection) {
    int view = panel_move(inspection->choice, 0, VIEWS), busiest = 0, dropped = 0;
    Paper paper = inspection->paper, scratch = inspector_scratch(RASTER_WIDTH, LINES);
    Area whole = inspector_zoomed(0, 0, RASTER_WIDTH, LINES);
    Paper screen = paper_part(paper, whole), bars = inspector_margin(paper, whole.width);
    views[view].display->scan(views[view].frame, scratch.pixels, scratch.pitch);
    paper_stretch(paper, whole, scratch);
    paper_fill(bars, (Area){0, 0, CELLS * CELL, whole.height}, PAPER_WELL);
    for (int line = 0; line < LINES; line++) {
        RasterLine on = views[view].line(line);
        for (int n = 0; n < on.count; n++) {
            bool drawn = on.sprites[n].drawn;
            mark_row(screen, on.sprites[n].x, on.sprites[n].y, line, drawn);
            if (n < CELLS)
                paper_fill(bars, (Area){n * CELL, line * INSPECTOR_ZOOM, CELL - 2, INSPECTOR_ZOOM},
                           drawn ? PAPER_GREEN : PAPER_RED);
            dropped += !drawn && line < FIELD_HEIGHT;
        }
        busiest = line < FIELD_HEIGHT ? SDL_max(busiest, on.count) : busiest;
    }
    paper_fill(bars, (Area){views[view].limit * CELL - 2, 0, 2, whole.height}, PAPER_AMBER);
    paper_print(bars, 0, whole.height + 8, PAPER_AMBER, "%d a line", views[view].limit);

    Paper words = inspector_margin(bars, CELLS * CELL);
    for (int n = 0; n < VIEWS; n++)
        paper_print(words, 0, n * PANEL_LINE, n == view ? PAPER_AMBER : PAPER_DIM, "%s",
                    views[n].name);
    paper_print(words, 0, 4 * PANEL_LINE, PAPER_GREEN, "Most on a line: %d", busiest);
    paper_print(words, 0, 5 * PANEL_LINE, dropped ? PAPER_RED : PAPER_DIM, "Rows dropped: %d",
                dropped);
    paper_wrap(
        words, 0, 7 * PANEL_LINE, PAPER_INK,
        "A sprite is a 16x16 stencil that the chip lays over the tiles. It draws only the first "
        "few on each line, and drops the rest.\n\n"
        "The bars count each line's sprites. Red ones are dropped, here and in the picture.\n\n"
        "An MSX1 gives a sprite one colour. An MSX2 gives it one for each row, and mixes pairs.");
    paper.width = whole.width;
    paper_wrap(paper, 0, whole.height + 8, PAPER_DIM,
               "A tick lasts two frames, and each lists the sprites in another order. So on a "
               "crowded line things flicker, but none stays hidden. "
               "Shots and bosses are tiles, which have no such limit. Blank sprites use up the "
               "HUD's lines, so that nothing covers it.");
}

const InspectorPage inspector_sprites = {"frame", hardware, show};
