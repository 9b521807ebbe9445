// A PNG in its own colours, before it is given a palette's.
#ifndef CONTENT_SURFACE_H
#define CONTENT_SURFACE_H

#include <SDL_surface.h>

#include "content/picture.h"

// The two halves of picture_load. The surface is ARGB8888, for the caller to free; NULL if the file
// has a problem.
SDL_Surface *picture_decode(const char *path, Report *report);
Picture picture_quantise(const SDL_Surface *argb, const Palette *palette);

static inline uint32_t *picture_row(const SDL_Surface *argb, int y) {
    return (uint32_t *)argb->pixels + (ptrdiff_t)y * argb->w;
}

#endif
