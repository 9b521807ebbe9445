// The MSX's part of the pack: from PackHeader.art_bank on, MsxShapes, MsxColours, then the MsxMaps.
#ifndef MSX_ART_H
#define MSX_ART_H

#include "core/pack.h"

// Tile names. Each third of the screen has 256 of its own; these mean the same in all three, except
// that the top third has no font.
enum {
    NAME_DIGITS = 0, // so that the state's score is its own names
    NAME_LETTERS = 10,
    NAME_DASH = 36,
    NAME_SHIELD = 37, // a gauge's tile with none, one and both of its bars lit
    NAME_ENERGY = 40,
    NAME_LIFE = 43,
    NAME_LOW_SHIELD = 44, // one and both
    NAME_BLANK = 47,
    NAME_FREE = 48,      // figures, and then each third's backdrop and terrain
    NAME_WEAPONS = 0xE0, // 4 lanes of a shot's tail and tip, then a spark
    NAME_SPARK = NAME_WEAPONS + 8,
    NAME_BULLETS = 0xF0, // plus a bit for each quarter of the tile that holds one
};

enum {
    MSX_THIRDS = 3,
    MSX_SPRITE_PATTERNS = 64,

    // A pattern is drawn as a few sprites or, if it is larger than this, as a figure of tiles.
    MSX_SPRITE_SPAN = 32,
    MSX_PIECES_PER_PATTERN = 5, // a sprite for each quarter and one more colour
    MSX_LOOK_NONE = 0,
    MSX_LOOK_FIGURE = 0xF0, // plus the figure's number
    MSX_FIGURES = 16,
    MSX_FIGURE_BYTES = 768,

    MSX_MAP_STRIDE = 256,
    MSX_MAP_COLUMNS = MSX_MAP_STRIDE - TILE_COLUMNS, // that a bank can show at the left edge
};

typedef struct {
    int8_t dy, dx; // from the centre to the sprite's corner
    uint8_t name;
    uint8_t colour; // MSX_MORE_PIECES is set in all but a pattern's last
} MsxPiece;
enum { MSX_MORE_PIECES = 0x40 };

typedef struct {
    uint8_t tiles[MSX_THIRDS][256][8];
    uint8_t looks[PATTERN_LIMIT]; // a pattern's first piece, or one of MSX_LOOK_*
    MsxPiece pieces[MSX_LOOK_FIGURE];
    // A figure is its width and height in tiles, then for each row: a count of blank tiles to skip,
    // a count of names, and the names.
    Word figures[MSX_FIGURES]; // offsets in figure_bytes
    uint8_t figure_bytes[MSX_FIGURE_BYTES];
    uint8_t map_banks;
} MsxShapes;

typedef struct {
    uint8_t tiles[MSX_THIRDS][256][8];
    uint8_t sprite_patterns[MSX_SPRITE_PATTERNS][32];
} MsxColours;

// Every bank of the map repeats the backdrop, as one window must show both.
typedef struct {
    uint8_t terrain[TILE_ROWS][MSX_MAP_STRIDE];
    uint8_t backdrop[TILE_ROWS][TILE_COLUMNS];
    struct {
        uint8_t first, count;
    } spans[TILE_ROWS]; // the part of each row of the backdrop that is not blank
} MsxMap;

_Static_assert(sizeof(MsxShapes) <= PACK_BANK_SIZE, "each fills at most a bank");
_Static_assert(sizeof(MsxColours) <= PACK_BANK_SIZE, "each fills at most a bank");
_Static_assert(sizeof(MsxMap) <= PACK_BANK_SIZE, "each fills at most a bank");

enum { MSX_BANK_SHAPES, MSX_BANK_COLOURS, MSX_BANK_MAPS };

#define MSX_SHAPES ((const MsxShapes *)pack_window)
#define MSX_COLOURS ((const MsxColours *)pack_window)
#define MSX_MAP ((const MsxMap *)pack_window)

#endif
