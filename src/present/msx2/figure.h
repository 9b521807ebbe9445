// Pictures for the tile layer, which has two colours in each strip of 8x1 pixels.
#ifndef PRESENT_MSX2_FIGURE_H
#define PRESENT_MSX2_FIGURE_H

#include "content/arena.h"
#include "present/msx2/palette.h"

// A byte for each of 16 lines, all worked on at once.
enum { MSX2_LANES = 16 };
typedef uint8_t Msx2Lanes __attribute__((vector_size(MSX2_LANES), aligned(1), may_alias));

static inline bool msx2_any(Msx2Lanes lanes) {
    typedef uint64_t Halves __attribute__((vector_size(MSX2_LANES)));
    return ((Halves)lanes)[0] | ((Halves)lanes)[1];
}

// Strips, one below another. A pixel that is neither lit nor dark is transparent.
typedef struct {
    Msx2Lanes lit, dark;
    Msx2Lanes ink, paper; // their colours, as the palette's keys
} Msx2Strips;

typedef struct {
    int columns, rows;
    Msx2Strips *strips; // column by column
} Msx2Figure;

// A part of a picture at the PC-98's scale.
typedef struct {
    const Picture *picture;
    int x, y, width, height;
} Msx2Source;

// The four pixels that become the one at x, y of the half-size picture. Returns how many of them
// are not clear, which come first; or 0 if those are too few to show.
static inline int msx2_source_pixel(const Msx2Source *source, int x, int y, uint8_t colours[4]) {
    int across = source->width - 2 * x, down = source->height - 2 * y,
        pitch = source->picture->width;
    if (x < 0 || across <= 0 || down <= 0)
        return 0;
    const uint8_t *at = &source->picture->pixels[(source->y + 2 * y) * pitch + source->x + 2 * x];
    const uint8_t corners[4] = {at[0], across > 1 ? at[1] : PICTURE_CLEAR,
                                down > 1 ? at[pitch] : PICTURE_CLEAR,
                                across > 1 && down > 1 ? at[pitch + 1] : PICTURE_CLEAR};
    int count = 0;
    for (int n = 0; n < 4; n++) {
        colours[count] = corners[n];
        count += corners[n] != PICTURE_CLEAR;
    }
    return count >= 2 ? count : 0;
}

typedef enum {
    MSX2_CRISP,    // each pixel takes the nearer of its strip's colours
    MSX2_DITHERED, // what lies between them is mixed
} Msx2Finish;

// Call it once the palette is chosen.
void msx2_figure_prepare(void);

// A transparent one, with room for so many of the PC-98's pixels.
Msx2Figure msx2_figure_blank(Arena *arena, int width, int height);

// `only` is the one colour to use besides black, or -1 for any.
void msx2_figure_convert(Msx2Figure *figure, Msx2Source source, Msx2Finish finish, int only);

#endif
