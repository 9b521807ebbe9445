// The tiles of the vulcan's shots, of sparks and of enemy bullets.
#ifndef CONTENT_MSX_FIRE_TILES_H
#define CONTENT_MSX_FIRE_TILES_H

#include "content/msx/shelf.h"

// Among the 256 of a third of the screen.
void fire_tiles_draw(ShelfItem *tiles, int view);

#endif
