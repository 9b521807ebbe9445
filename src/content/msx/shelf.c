#include "content/msx/shelf.h"

#include <limits.h>
#include <string.h>

static int bits_apart(const ShelfItem *a, const ShelfItem *b) {
    int bits = 0;
    for (int n = 0; n < SHELF_ITEM_SIZE; n++)
        bits += __builtin_popcount(a->bytes[n] ^ b->bytes[n]);
    return bits;
}

static uint8_t most_alike(const Shelf *shelf, const ShelfItem *item) {
    int best = shelf->first;
    int fewest = INT_MAX;
    for (int place = shelf->first; place < shelf->next; place++) {
        int bits = bits_apart(&shelf->items[place], item);
        if (bits < fewest && !shelf->reserved[place]) {
            fewest = bits;
            best = place;
        }
    }
    return (uint8_t)best;
}

static void note_spill(Shelf *shelf, const ShelfItem *item) {
    for (int n = 0; n < shelf->spilled; n++) {
        if (!memcmp(&shelf->spill[n], item, sizeof *item))
            return;
    }
    if (shelf->spilled < SHELF_SPILL)
        shelf->spill[shelf->spilled++] = *item;
}

uint8_t shelf_place(Shelf *shelf, const ShelfItem *item) {
    for (int place = shelf->first; place < shelf->next; place++) {
        if (!shelf->reserved[place] && !memcmp(&shelf->items[place], item, sizeof *item))
            return (uint8_t)place;
    }
    while (shelf->next < shelf->limit && shelf->reserved[shelf->next])
        shelf->next++;
    if (shelf->next == shelf->limit) {
        note_spill(shelf, item);
        return most_alike(shelf, item);
    }
    shelf->items[shelf->next] = *item;
    return (uint8_t)shelf->next++;
}
