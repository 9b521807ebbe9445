// How far a level's art is past what an MSX can hold. The desktop shows the nearest that fits, and
// `rom` refuses it.
#ifndef CONTENT_MSX_EXCESS_H
#define CONTENT_MSX_EXCESS_H

#include "msx/art.h"

enum {
    MSX_RESERVED_NAMES = 2, // for bullets, among the figures'
    MSX_FIGURE_NAMES = 94,  // leaves each third 80 for its terrain and backdrop
    MSX_TILE_NAMES = NAME_SPECIAL - NAME_FREE - MSX_RESERVED_NAMES,
};

// X(constant, the most, of what)
#define MSX_LIMITS(X)                                                                              \
    X(LIMIT_PATTERNS, MSX_SPRITE_PATTERNS, "different 16x16 sprite patterns")                      \
    X(LIMIT_PIECES, MSX_LOOK_FIGURE - 1, "one-colour 16x16 pieces in all its sprites' frames")     \
    X(LIMIT_FIGURES, MSX_FIGURES, "frames larger than 32x32")                                      \
    X(LIMIT_FIGURE_BYTES, MSX_FIGURE_BYTES, "bytes to lay out its frames larger than 32x32")       \
    X(LIMIT_FIGURE_TILES, MSX_FIGURE_NAMES, "different tiles for its frames larger than 32x32")    \
    X(LIMIT_PANORAMA, MSX_TILE_NAMES, "different tiles for its panorama and large frames")         \
    X(LIMIT_TOP, MSX_TILE_NAMES, "different tiles in rows 0 to 7, with those of large frames")     \
    X(LIMIT_MIDDLE, MSX_TILE_NAMES, "different tiles in rows 8 to 15, with those of large frames") \
    X(LIMIT_BOTTOM, MSX_TILE_NAMES, "different tiles in rows 16 to 21, with those of large frames")

#define LIMIT_CONSTANT(constant, most, what) constant,
typedef enum { MSX_LIMITS(LIMIT_CONSTANT) MSX_LIMIT_COUNT } MsxLimit;

typedef struct {
    int amount;  // 0 if it fits. Different bitmaps are counted only up to SHELF_SPILL
    int pattern; // the first that did not, or PATTERN_NONE if the scenery is to blame
} MsxExcess;

#endif
