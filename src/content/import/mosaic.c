#include "content/import/mosaic.h"

#include <stdlib.h>

#include "content/drawing.h"
#include "content/import/colour.h"
#include "content/import/ink.h"

enum { ACROSS = 64 }; // tiles in a row of the sheet

// The place in the sheet of the n-th pixel of a pile, for tiles of that size.
static int place_of(int pile, int n, int size) {
    return (pile / ACROSS * size + n / size) * ACROSS * size + pile % ACROSS * size + n % size;
}

// The pixel of its tileset that the n-th pixel of a pile comes from.
static SDL_Point source_of(const Pile *pile, int n, int size, int margin, int spacing) {
    SDL_Point at = {n % size, n / size};
    if (pile->flips & MOSAIC_FLIP_HORIZONTAL)
        at.x = size - 1 - at.x;
    if (pile->flips & MOSAIC_FLIP_VERTICAL)
        at.y = size - 1 - at.y;
    if (pile->flips & MOSAIC_FLIP_DIAGONAL)
        at = (SDL_Point){at.y, at.x};
    return (SDL_Point){margin + pile->tile % pile->sheet->columns * (size + spacing) + at.x,
                       margin + pile->tile / pile->sheet->columns * (size + spacing) + at.y};
}

static bool is_first_of_its_sheet(const Mosaic *mosaic, int pile) {
    for (int earlier = pile - 1; earlier >= 0; earlier--)
        if (mosaic->items[earlier].sheet == mosaic->items[pile].sheet)
            return false;
    return true;
}

static bool cut_sheet(SDL_Surface *tops, const Mosaic *mosaic, const MosaicSheet *sheet,
                      Report *report) {
    SDL_Surface *argb = drawing_decode(&sheet->image, report);
    for (int pile = 0; argb && pile < mosaic->count; pile++) {
        for (int n = 0; mosaic->items[pile].sheet == sheet && n < TILE_PIXELS * TILE_PIXELS; n++) {
            SDL_Point at =
                source_of(&mosaic->items[pile], n, TILE_PIXELS, sheet->margin, sheet->spacing);
            uint32_t pixel = picture_row(argb, at.y)[at.x];
            if (colour_is_opaque(pixel) && !(sheet->keyed && (pixel & 0xFFFFFF) == sheet->key))
                picture_row(tops, 0)[place_of(pile, n, TILE_PIXELS)] = pixel;
        }
    }
    SDL_FreeSurface(argb);
    return argb != NULL;
}

// The top tile of each pile. One tileset at a time is in memory.
static SDL_Surface *cut_tops(const Mosaic *mosaic, Report *report) {
    SDL_Surface *tops = arena_must(SDL_CreateRGBSurfaceWithFormat(
        0, ACROSS * TILE_PIXELS, (mosaic->count + ACROSS - 1) / ACROSS * TILE_PIXELS, 32,
        SDL_PIXELFORMAT_ARGB8888));
    bool good = true;
    for (int pile = 0; pile < mosaic->count; pile++)
        if (is_first_of_its_sheet(mosaic, pile))
            good &= cut_sheet(tops, mosaic, mosaic->items[pile].sheet, report);
    if (good)
        return tops;
    SDL_FreeSurface(tops);
    return NULL;
}

static bool is_opaque(const SDL_Surface *tops, int pile) {
    for (int n = 0; n < TILE_PIXELS * TILE_PIXELS; n++)
        if (!picture_row(tops, 0)[place_of(pile, n, TILE_PIXELS)])
            return false;
    return true;
}

void mosaic_settle(const Mosaic *mosaic, Landscape *landscape, Report *report) {
    SDL_Surface *tops = mosaic->count ? cut_tops(mosaic, report) : NULL;
    if (!tops)
        return;
    bool *solids = arena_must(calloc((size_t)mosaic->count, sizeof *solids));
    for (int n = 0; n < mosaic->count; n++) {
        const Pile *pile = &mosaic->items[n];
        solids[n] = (pile->below && solids[pile->below - MOSAIC_FIRST]) ||
                    pile->solidity == SOLID_ALWAYS ||
                    (pile->solidity == SOLID_IF_OPAQUE && is_opaque(tops, n));
    }
    for (int column = 0; column < landscape->columns.count; column++) {
        LandscapeCell *cells = landscape->columns.items[column].rows;
        for (int row = 0; row < TILE_ROWS; row++)
            cells[row].solid = cells[row].character && solids[cells[row].character - MOSAIC_FIRST];
    }
    free(solids);
    SDL_FreeSurface(tops);
}

static bool override_msx(Picture *msx, const Mosaic *mosaic, const MosaicSheet *sheet,
                         Report *report) {
    Picture own;
    if (!drawing_load_plain(&own, &sheet->msx, &picture_msx_palette, report))
        return false;
    for (int pile = 0; pile < mosaic->count; pile++) {
        for (int n = 0; mosaic->items[pile].sheet == sheet && n < TILE_SIZE * TILE_SIZE; n++) {
            SDL_Point at = source_of(&mosaic->items[pile], n, TILE_SIZE, 0, 0);
            msx->pixels[place_of(pile, n, TILE_SIZE)] = own.pixels[at.y * own.width + at.x];
        }
    }
    picture_free(&own);
    return true;
}

// The MSX cannot darken a wall that is only scenery, so it keeps one dot in eight.
static void thin(Picture *msx, int pile) {
    for (int n = 0; n < TILE_SIZE * TILE_SIZE; n++)
        if (colour_dither_rank(n % TILE_SIZE, n / TILE_SIZE) >= 2)
            msx->pixels[place_of(pile, n, TILE_SIZE)] = PICTURE_CLEAR;
}

static void lay_over(SDL_Surface *tops, Picture *msx, int pile, int below) {
    uint32_t *pixels = picture_row(tops, 0);
    // A clear MSX pixel may be the top tile's own shadow, so the PC-98's says what shows through.
    for (int n = 0; n < TILE_SIZE * TILE_SIZE; n++) {
        int corner = (n / TILE_SIZE * TILE_PIXELS + n % TILE_SIZE) * PICTURE_SCALE;
        uint8_t *dot = &msx->pixels[place_of(pile, n, TILE_SIZE)];
        if (*dot == PICTURE_CLEAR && !pixels[place_of(pile, corner, TILE_PIXELS)])
            *dot = msx->pixels[place_of(below, n, TILE_SIZE)];
    }
    for (int n = 0; n < TILE_PIXELS * TILE_PIXELS; n++)
        if (!pixels[place_of(pile, n, TILE_PIXELS)])
            pixels[place_of(pile, n, TILE_PIXELS)] = pixels[place_of(below, n, TILE_PIXELS)];
}

SDL_Surface *mosaic_draw(const Mosaic *mosaic, Picture *msx, Report *report) {
    SDL_Surface *tops = cut_tops(mosaic, report);
    if (!tops)
        return NULL;
    *msx = ink_tiles(tops);
    for (int n = 0; n < mosaic->count; n++) {
        const Pile *pile = &mosaic->items[n];
        if (pile->sheet->msx.path && is_first_of_its_sheet(mosaic, n) &&
            !override_msx(msx, mosaic, pile->sheet, report)) {
            SDL_FreeSurface(tops);
            return NULL;
        }
        if (!pile->sheet->msx.path && pile->solidity == SOLID_NEVER && is_opaque(tops, n))
            thin(msx, n);
        if (pile->below)
            lay_over(tops, msx, n, pile->below - MOSAIC_FIRST);
    }
    return tops;
}
