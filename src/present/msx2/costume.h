// A pattern in each of the ways that the V9938 can show it.
#ifndef PRESENT_MSX2_COSTUME_H
#define PRESENT_MSX2_COSTUME_H

#include "chips/raster.h"
#include "present/msx2/canvas.h"

enum { MSX2_PIECE_LIMIT = 4 }; // anything larger than 32x32 is only a figure

// 16x16 pixels of it. Its sprites are placed from the pattern's centre.
typedef struct {
    RasterSprite pair[2]; // three colours a row: each one's, and the two OR-ed
    RasterSprite solo;    // one, with holes for what is dark
    bool minor;           // too little of it is there to be worth a second sprite
} Msx2Piece;

typedef struct {
    Msx2Box box; // round what is not clear, from the centre
    Msx2Figure figure;
    int piece_count;
    Msx2Piece pieces[MSX2_PIECE_LIMIT];
} Msx2Costume;

// Enemy fire keeps its main colour wherever it has room for only one.
void msx2_costume_make(Msx2Costume *costume, Arena *arena, const Picture *picture, bool enemy_fire);

// A bullet's outline is too thin to survive halving. This fills it in, and puts a thicker one round
// it.
Picture msx2_costume_embolden(Arena *arena, const Picture *picture);

#endif
