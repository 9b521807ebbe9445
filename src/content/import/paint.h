// Brings art of any colours to the PC-98's sixteen.
#ifndef CONTENT_IMPORT_PAINT_H
#define CONTENT_IMPORT_PAINT_H

#include "content/surface.h"

// A colour that the palette lacks becomes a dither of two, where that is a better likeness.
Picture paint_picture(const SDL_Surface *argb, const Palette *palette);

// How much each of the PC-98's colours matters to a level. Starts as {0}.
typedef struct {
    float weights[1 << 12];
} Census;

// The picture's colours share `weight` between them.
void paint_count(Census *census, const SDL_Surface *argb, float weight);

// Trades the colours that the level would miss least for those that it needs most. The ones that
// mean something to a player stay, and nothing changes for art that is drawn in the palette.
void paint_fit(Palette *palette, const Census *census);

#endif
