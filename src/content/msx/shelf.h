// A fixed number of places for bitmaps of one size. Equal bitmaps share a place, and once the
// places run out a newcomer is given the bitmap that is most like it.
#ifndef CONTENT_MSX_SHELF_H
#define CONTENT_MSX_SHELF_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SHELF_ITEM_SIZE = 32,
    SHELF_PLACES = 256,
    SHELF_SPILL = 1000, // more than a screen of tiles, and few enough to search
};

typedef struct {
    uint8_t bytes[SHELF_ITEM_SIZE];
} ShelfItem;

typedef struct {
    ShelfItem items[SHELF_PLACES];
    bool reserved[SHELF_PLACES];  // are passed over
    int first, next, limit;       // the places in use are first to next - 1
    ShelfItem spill[SHELF_SPILL]; // the different ones that found no place
    int spilled;
} Shelf;

uint8_t shelf_place(Shelf *shelf, const ShelfItem *item);

#endif
