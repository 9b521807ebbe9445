// Loads one thing's pictures for both machines, making the MSX's from the other if it has none.
#ifndef CONTENT_DRAWING_H
#define CONTENT_DRAWING_H

#include "content/art.h"
#include "content/surface.h"
#include "content/theme.h"

// These fail if the file is no longer the size that was checked.
SDL_Surface *drawing_decode(const Image *image, Report *report);
bool drawing_load_plain(Picture *picture, const Image *image, const Palette *palette,
                        Report *report);

// Makes a backdrop opaque, as nothing lies behind one.
void drawing_lay_on_black(SDL_Surface *argb);

// Free the drawing whatever they return.
bool drawing_load_sprite(Drawing *strip, const Sprite *sprite, const Palette *palette,
                         Report *report);
bool drawing_load_tiles(Drawing *tiles, const Theme *theme, const Palette *palette, Report *report);
bool drawing_load_backdrop(Drawing *backdrop, const Theme *theme, const Palette *palette,
                           Report *report); // or its panorama

void drawing_free(Drawing *drawing);

#endif
