// What the TMS9918A and the V9938 have in common: a picture of Graphic II tiles under 32 sprites,
// and the status flags that drawing it sets. Each chip turns its registers into a Raster.
#ifndef CHIPS_RASTER_H
#define CHIPS_RASTER_H

#include <stdbool.h>
#include <stdint.h>

enum { RASTER_WIDTH = 256, RASTER_SPRITES = 32, RASTER_SPRITE_SIZE = 16 };

// The status register.
enum {
    RASTER_FRAME = 0x80,
    RASTER_OVERFLOW = 0x40, // a line had a fifth sprite, or in sprite mode 2 a ninth
    RASTER_COLLISION = 0x20,
    RASTER_SPRITE_NUMBER = 0x1F, // that sprite, or else the last entry examined
};

// Above a sprite's colour. Sprite mode 1 has only the first.
enum {
    RASTER_EARLY_CLOCK = 0x80, // 32 pixels to the left
    RASTER_JOINED = 0x40,      // CC: ORs its colour with the sprites just before it
    RASTER_INTANGIBLE = 0x20,  // IC: never collides
};

typedef struct {
    const uint8_t *vram;
    int names, sprite_patterns; // addresses
    // These are ANDed with an offset whose high bits are all ones, so a register with a low bit
    // clear folds its table onto itself.
    int pattern_mask, colour_mask, sprite_mask;
    int scroll; // lines
    bool shown, sprites_shown;
    bool mode_2, large, magnified;   // of the sprites
    bool zero_paints, zero_collides; // a sprite of colour 0
    uint32_t colours[16];
    uint32_t backdrop;
} Raster;

// Draws the lines from `first` to before `end`. `pixels` is the corner of the whole picture, and
// `pitch` counts pixels from one row to the next.
void raster_scan(const Raster *raster, int first, int end, uint8_t *status, uint32_t *pixels,
                 int pitch);

// The sprites of a line are found while the line before it is drawn. So those of the first line
// below the picture count in the status too.
void raster_end_frame(const Raster *raster, int height, uint8_t *status);

// The sprites that touch one line, front to back.
typedef struct {
    int count;
    struct {
        int number;
        int x, y;   // of its top left corner
        bool drawn; // or else dropped, as one too many
    } sprites[RASTER_SPRITES];
} RasterLine;

RasterLine raster_line(const Raster *raster, int line);

// A sprite that is in no table, and so meets none of a chip's limits.
typedef struct {
    int x, y;
    uint8_t shape[2 * RASTER_SPRITE_SIZE]; // the left half's rows, and then the right's
    uint8_t colours[RASTER_SPRITE_SIZE];   // may be RASTER_JOINED, to one sprite in the same place
} RasterSprite;

// Draws any number of them, front to back, over the top `lines` of a picture. Colour 0 paints.
void raster_overlay(const RasterSprite *sprites, int count, const uint32_t colours[16], int lines,
                    uint32_t *pixels, int pitch);

#endif
