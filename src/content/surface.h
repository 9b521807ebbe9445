// A PNG in its own colours, before it is given a palette's.
#ifndef CONTENT_SURFACE_H
#define CONTENT_SURFACE_H

#include <SDL_surface.h>

#include "content/picture.h"

// Returns it as ARGB8888, for the caller to free, or NULL if the file has a problem.
SDL_Surface *picture_decode(const char *path, Report *report);

static inline uint32_t *picture_row(const SDL_Surface *argb, int y) {
    return (uint32_t *)argb->pixels + (ptrdiff_t)y * argb->w;
}

#endif
