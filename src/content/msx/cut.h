// Cuts pictures into what the chip can draw: tiles and one-colour sprites.
#ifndef CONTENT_MSX_CUT_H
#define CONTENT_MSX_CUT_H

#include "content/msx/shelf.h"
#include "content/picture.h"
#include "msx/art.h"

// A tile as a ShelfItem is its 8 bytes of pattern and then its 8 of colour.
enum { CUT_TILE_COLOURS = 8 };

// The tile whose corner is at x, y. Each row keeps its two commonest colours; transparency, and
// anything outside the picture, is black.
ShelfItem cut_tile(const Picture *picture, int x, int y);
bool cut_tile_is_blank(const ShelfItem *tile);

typedef struct {
    int dx, dy; // from the picture's centre
    uint8_t colour;
    ShelfItem shape;
} CutSprite;

// The sprites that draw the middle MSX_SPRITE_SPAN units of a picture; returns how many. Colours
// that there is no sprite left for take the commonest colour near them.
int cut_sprites(const Picture *picture, CutSprite sprites[MSX_PIECES_PER_PATTERN]);

#endif
