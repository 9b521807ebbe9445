// Pictures as palette indices.
#ifndef CONTENT_PICTURE_H
#define CONTENT_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "content/report.h"

enum {
    PALETTE_SIZE = 16,
    PICTURE_CLEAR = 0xFF,
    PICTURE_SCALE = 2,    // PC-98 pixels to a unit
    PICTURE_LIMIT = 4096, // pixels each way: sixteen of the largest frames side by side
};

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

// Reads only the PNG's size, and leaves the picture without pixels.
bool picture_measure(Picture *picture, const char *path, Report *report);

uint32_t picture_rgb(uint32_t digits); // from 0xRGB
uint8_t picture_nearest(const Palette *palette, uint32_t rgb);

// Each of these makes a picture for the caller to free.
Picture picture_clear(int width, int height);
Picture picture_frame(const Picture *strip, int frame, int frames);

void picture_free(Picture *picture);

#endif
