// Decodes a PNG with SDL2_image, sparing it what a hostile file could make it swell on.
#ifndef CONTENT_IMPORT_PNG_H
#define CONTENT_IMPORT_PNG_H

#include "content/surface.h"

// Returns it in whatever format the file has, for the caller to free but not to change, or NULL if
// it has a problem.
SDL_Surface *png_decode(const char *path, Report *report);

#endif
