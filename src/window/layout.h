// Where things go in a window, in its pixels.
#ifndef WINDOW_LAYOUT_H
#define WINDOW_LAYOUT_H

#include <SDL_rect.h>

#include "present/display.h"

// The size of a display's frame with its border all round.
SDL_Point layout_frame(const Display *display);

// The largest place for that, in its true shape, in the middle of an area. If `whole`, every line
// gets the same number of rows, provided that there is room for one each.
SDL_Rect layout_picture(const Display *display, SDL_Point area, bool whole);

// At the top, enlarged by a whole number that does not depend on the overlay's size; or shrunk, if
// it would not fit.
SDL_Rect layout_overlay(SDL_Point overlay, SDL_Point area);

#endif
