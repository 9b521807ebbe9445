// Pictures in true colour, and the ways to lay one over another. Everything is cut at the edges.
#ifndef PRESENT_MODERN_IMAGE_H
#define PRESENT_MODERN_IMAGE_H

#include "content/arena.h"
#include "present/modern/plane.h"
#include "present/modern/quad.h"

#define IMAGE_OPAQUE 0xFF000000U

// One that is all zeros draws nothing.
typedef struct {
    int width, height, pitch;
    uint32_t *pixels; // as in quad.h. A Quad may be read from any of them
} Image;

typedef struct {
    float opacity;
    uint32_t flash; // light added to its opaque pixels
} Wash;
#define WASH_NONE ((Wash){1, 0})

// A clear one.
Image image_make(Arena *arena, int width, int height);

// It shares the pixels. It must lie within the whole.
Image image_part(const Image *whole, int x, int y, int width, int height);

static inline uint32_t *image_row(const Image *image, int y) {
    return image->pixels + y * image->pitch;
}

// A colour, alpha too, times a share from 0 to 1.
uint32_t image_dim(uint32_t colour, float share);

void image_fill(const Image *image, uint32_t colour);

// Pixel for pixel, whatever their alpha.
void image_copy(uint32_t *to, int pitch, const Image *image);

// By its top left corner.
void image_lay(const Image *canvas, const Image *image, int x, int y, Wash wash);

// By its centre.
void image_place(const Image *canvas, const Image *image, Point centre, float scale, Wash wash);

#endif
