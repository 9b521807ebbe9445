// Enlarges a picture on the CPU, with hard edges: only a pixel that lies across a seam is blended.
#ifndef WINDOW_STRETCH_H
#define WINDOW_STRETCH_H

#include <SDL_rect.h>
#include <stdbool.h>

// Whether the picture is no wider than a canvas, and gets no smaller either way.
bool stretch_is_possible(SDL_Point from_size, SDL_Point to_size);

// The rows of `from` have no gap; `pitch` is that of `to`, in pixels.
void stretch(const uint32_t *from, SDL_Point from_size, uint32_t *to, SDL_Point to_size, int pitch);

#endif
