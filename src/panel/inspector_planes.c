// The PC-98's four bit planes and its text plane, apart and together.
#include "panel/inspector_pages.h"
#include "present/pc98.h"

enum {
    SMALL_WIDTH = PC98_WIDTH / 2 - 32,
    SMALL_HEIGHT = PC98_HEIGHT / 2 - 20,
    LAYERS = PC98_PLANES + 2,
    SWATCH = 80
};

static const char *const names[LAYERS] = {"Together",        "Text plane",      "Plane B: adds 1",
                                          "Plane R: adds 2", "Plane G: adds 4", "Plane E: adds 8"};
enum { TOGETHER, TEXT, FIRST_PLANE };

static Paper scan(int layer) {
    static const uint32_t tints[PC98_PLANES] = {PAPER_BLUE, PAPER_RED, PAPER_GREEN, PAPER_INK};
    Paper scratch = inspector_scratch(PC98_WIDTH, PC98_HEIGHT);
    if (layer < FIRST_PLANE) {
        pc98_scan_layers(PC98_TEXT_PLANE | (layer == TOGETHER ? PC98_ALL_PLANES : 0),
                         scratch.pixels, scratch.pitch);
        return scratch;
    }
    const Pc98Video *chip = pc98_chip();
    int plane = layer - FIRST_PLANE;
    for (int y = 0; y < PC98_HEIGHT; y++) {
        for (int x = 0; x < PC98_WIDTH; x++) {
            bool set = chip->pages[chip->shown_page][plane][y][x / 8] & 0x80 >> x % 8;
            scratch.pixels[y * scratch.pitch + x] = set ? tints[plane] : PAPER_BLACK;
        }
    }
    return scratch;
}

// Under each colour, the planes that are set where it shows.
static void show_palette(Paper paper, int top) {
    for (int index = 0; index < PALETTE_SIZE; index++) {
        uint32_t rgb = pc98_chip()->palette[index];
        int x = index % 8 * SWATCH, y = top + index / 8 * 2 * PANEL_LINE;
        Area swatch = {x, y, SWATCH - 8, 16};
        paper_fill(paper, swatch,
                   PAPER_BLACK | (rgb >> 8 << 16 | (rgb >> 4 & 15) << 8 | (rgb & 15)) * 17);
        paper_frame(paper, swatch, 1, PAPER_RULE);
        for (int plane = 0; plane < PC98_PLANES; plane++)
            x = paper_print(paper, x, y + 20, PAPER_DIM, "%c",
                            index >> plane & 1 ? "BRGE"[plane] : '.');
    }
}

static void show(const Inspection *inspection) {
    Paper paper = inspection->paper, right = inspector_margin(paper, PC98_WIDTH);
    int chosen = panel_move(inspection->choice, 0, LAYERS);
    for (int layer = 0; layer < LAYERS; layer++) {
        Area small = {layer % 2 * (SMALL_WIDTH + PANEL_GAP),
                      layer / 2 * (SMALL_HEIGHT + 2 * PANEL_LINE + 8) + PANEL_LINE, SMALL_WIDTH,
                      SMALL_HEIGHT};
        Paper picture = scan(layer);
        paper_stretch(right, small, picture);
        paper_frame(right, small, 2, layer == chosen ? PAPER_AMBER : PAPER_RULE);
        paper_print(right, small.x, small.y - PANEL_LINE, layer == chosen ? PAPER_AMBER : PAPER_DIM,
                    "%s", names[layer]);
        if (layer == chosen)
            paper_stretch(paper, (Area){0, 0, PC98_WIDTH, PC98_HEIGHT}, picture);
    }
    show_palette(paper, PC98_HEIGHT + PANEL_GAP);
    paper.width = PC98_WIDTH;
    paper_wrap(paper, 0, PC98_HEIGHT + PANEL_GAP + 4 * PANEL_LINE + 8, PAPER_INK,
               "A PC-98 has no sprites. A pixel is one bit in each of four planes, which add up to "
               "one of 16 colours. "
               "Whatever moves is rubbed out and drawn again, in all four, on a hidden page.\n"
               "Text is a fifth layer, on top, in 8 fixed colours. One character covers 128 pixels "
               "for the price of four bytes, so your weapons are made of text.");
}

const InspectorPage inspector_planes = {"layer", inspector_on_pc98, show};
