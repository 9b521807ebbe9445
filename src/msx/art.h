// The MSX's part of the pack: from PackHeader.art_bank on, a bank of looks and then the banks of
// the map. What is only copied to VRAM fills their ends, and any banks after them.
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
    NAME_SPECIAL = 0xE0, // the MARK_TILES of the weapon that is chosen
    NAME_SPARK = NAME_SPECIAL + 8,
    NAME_NEAR_SHOT,
    NAME_EMBER,
    // From the side, 4 lanes of a shot's tail and tip. In the depth view, a middling shot in each
    // quarter of its tile, and then a small one.
    NAME_VULCAN = 0xF0,
    // A bullet in each quarter of its tile. These bits are where names.h has a point's own, so two
    // of the names lie among the free ones.
    NAME_BULLETS = 0x6F,
    NAME_LOWER_HALF = 0x10,
    NAME_RIGHT_HALF = 0x80,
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
    MSX_FIGURE_BYTES = 3072,

    MSX_BLOCK_SIZE = 256,
    MSX_BLOCKS = 64, // all of VRAM

    MSX_MAP_STRIDE = 256,
    MSX_MAP_COLUMNS = MSX_MAP_STRIDE - 2 * TILE_COLUMNS, // that a bank can show at the left edge
};

typedef struct {
    Word x, y; // from the centre to the sprite's far corner, as places
    uint8_t name;
    uint8_t colour; // MSX_MORE_PIECES is set in all but a pattern's last
} MsxPiece;
enum { MSX_MORE_PIECES = 0x40 };

typedef struct {
    uint8_t patterns[8][8], colours[8][8];
} MsxSpecial;

// Equal blocks are stored once, which with the thirds so alike saves about half of them.
typedef struct {
    uint8_t bank;  // from the first of the art's
    uint8_t place; // in blocks
} MsxBlock;

typedef struct {
    // Of a pattern that is one centred sprite; otherwise its colour here is 0.
    uint8_t colours[PATTERN_LIMIT], names[PATTERN_LIMIT];
    Word layers[PATTERN_LIMIT][2]; // of one that is two, each name and colour; otherwise 0
    uint8_t looks[PATTERN_LIMIT];  // a pattern's first piece, or one of MSX_LOOK_*
    MsxPiece pieces[MSX_LOOK_FIGURE];
    MsxSpecial specials[SPECIALS];
    MsxBlock blocks[MSX_BLOCKS];
    uint8_t map_banks;
    // A figure is its width and height in tiles, then for each row: a count of blank tiles to skip,
    // a count of names, and the names.
    Word figures[MSX_FIGURES];              // offsets in figure_bytes
    uint8_t figure_bytes[MSX_FIGURE_BYTES]; // only as many as the level has take up room
} MsxLooks;

// Every bank of the map repeats the backdrop, as one window must show both.
typedef struct {
    struct {
        uint8_t terrain[MSX_MAP_COLUMNS + TILE_COLUMNS];
        uint8_t backdrop[TILE_COLUMNS];
    } rows[TILE_ROWS];
    // In a row that it shares with terrain, only so much of the backdrop is drawn: its longest run
    // of tiles, if that is more than a star or two.
    struct {
        uint8_t first, count;
    } spans[TILE_ROWS];
    uint8_t first_span, end_span; // no other row has one
} MsxMap;

// In the depth view, in place of the map: the panorama's frames, side by side.
enum { MSX_PANORAMA_FRAMES = 4, MSX_PANORAMA_STRIDE = MSX_MAP_STRIDE / MSX_PANORAMA_FRAMES };

_Static_assert(sizeof(MsxLooks) <= PACK_BANK_SIZE, "each fills at most a bank");
_Static_assert(sizeof(MsxMap) <= PACK_BANK_SIZE, "each fills at most a bank");

enum { MSX_BANK_LOOKS, MSX_BANK_MAPS };

#define MSX_LOOKS ((const MsxLooks *)pack_window)
#define MSX_MAP ((const MsxMap *)pack_window)

#endif
