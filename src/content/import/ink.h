// Draws MSX art from PC-98 art, at half the size. The MSX has no dark colours, so each of these
// works as a woodcut does: bright inks, with black for whatever is darker than its surroundings.
#ifndef CONTENT_IMPORT_INK_H
#define CONTENT_IMPORT_INK_H

#include "content/surface.h"

// A strip of frames. Those small enough to be hardware sprites have one ink between them.
Picture ink_sprite(const SDL_Surface *argb, int frames);

// A sheet of terrain. Each tile is lit by its own measure, so the darkest rock still shows.
Picture ink_tiles(const SDL_Surface *argb);

// A dim dither in at most so many different tiles, with that percentage left black: the darkest.
Picture ink_backdrop(const SDL_Surface *argb, int tiles, int black);

#endif
