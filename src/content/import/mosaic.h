// The tiles of a map: each different pile that its layers make becomes one tile of a new sheet.
#ifndef CONTENT_IMPORT_MOSAIC_H
#define CONTENT_IMPORT_MOSAIC_H

#include "content/landscape.h"
#include "content/surface.h"

enum {
    MOSAIC_LIMIT = 16384, // piles: a hundred times what an MSX can show
    // A cell's character is this plus its pile's number. They are for private use in Unicode.
    MOSAIC_FIRST = 0xF0000,
    // In the order that they are done.
    MOSAIC_FLIP_DIAGONAL = 1,
    MOSAIC_FLIP_VERTICAL = 2,
    MOSAIC_FLIP_HORIZONTAL = 4,
};

typedef struct {
    Image image, msx;
    int columns, margin, spacing;
    bool keyed; // this colour is transparent:
    uint32_t key;
} MosaicSheet;

typedef enum { SOLID_IF_OPAQUE, SOLID_NEVER, SOLID_ALWAYS } Solidity;

// A tile, lying on an earlier pile or on nothing.
typedef struct {
    int below; // a cell's character, or 0
    const MosaicSheet *sheet;
    int tile, flips;
    Solidity solidity;
} Pile;

typedef LIST(Pile) Mosaic;

// Finds which cells are solid.
void mosaic_settle(const Mosaic *mosaic, Landscape *landscape, Report *report);

// Draws the sheet for both machines, for the caller to free. Returns NULL if it cannot.
SDL_Surface *mosaic_draw(const Mosaic *mosaic, Picture *msx, Report *report);

#endif
