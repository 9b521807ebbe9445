// Colours as the eye compares them: Björn Ottosson's Oklab, in which distance is difference.
#ifndef CONTENT_IMPORT_COLOUR_H
#define CONTENT_IMPORT_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    float lightness, a, b;
} Colour;

// Channels count from blue, 0, to alpha, 3.
static inline int colour_channel(uint32_t argb, int which) {
    return (int)(argb >> 8 * which & 0xFF);
}

static inline bool colour_is_opaque(uint32_t argb) {
    return colour_channel(argb, 3) >= 0x80;
}

// What is seen of fine dots in two colours, of which the second has that share.
Colour colour_blend(uint32_t first, uint32_t second, float share);
Colour colour_of(uint32_t rgb);

// Squared.
float colour_distance(Colour first, Colour second);

// The order, 0 to 15, in which an even dither fills in the pixels of a square.
int colour_dither_rank(int x, int y);

#endif
