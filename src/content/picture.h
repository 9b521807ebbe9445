// Pictures as palette indices.
#ifndef CONTENT_PICTURE_H
#define CONTENT_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "content/report.h"

enum { PALETTE_SIZE = 16, PICTURE_CLEAR = 0xFF };

typedef struct {
    uint32_t rgb[PALETTE_SIZE]; // 0xRRGGBB
} Palette;

// The colours that MSX art is drawn in. No pixel is given colour 0, which the chip does not draw.
extern const Palette picture_msx_palette;

typedef struct {
    int width, height;
    uint8_t *pixels; // row by row; PICTURE_CLEAR is transparent
} Picture;

// Reads a PNG of the open mod or the base game, giving each pixel the nearest colour. A file of the
// base game is named like "base/art/hud/frame.png".
bool picture_load(Picture *picture, const char *path, const Palette *palette, Report *report);
void picture_free(Picture *picture);

#endif
