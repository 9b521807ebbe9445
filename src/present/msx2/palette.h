// A stage's palette on the V9938: its theme's colours in nine bits, in the order that lets OR-ed
// sprites show the most of its art.
#ifndef PRESENT_MSX2_PALETTE_H
#define PRESENT_MSX2_PALETTE_H

#include "content/art.h"

enum { MSX2_ALL_COLOURS = 0xFFFF, MSX2_FARTHEST = 63 };

// Colours go by the theme's numbers everywhere but in VRAM.
typedef struct {
    uint8_t slots[PALETTE_SIZE];   // each colour's number on the chip
    uint8_t colours[PALETTE_SIZE]; // and the other way round
    uint16_t entries[PALETTE_SIZE];
    uint8_t keys[PALETTE_SIZE]; // its rank by brightness in the high nibble, and its slot
    uint8_t apart[PALETTE_SIZE][PALETTE_SIZE]; // up to MSX2_FARTHEST
    uint8_t black, white;
} Msx2Palette;

extern Msx2Palette msx2_palette;

void msx2_palette_choose(const Art *art);

// The entry of the chip's palette that is nearest, channel by channel.
uint16_t msx2_palette_entry(uint32_t rgb);

// The commonest colour but black: the one to keep when there is room for no other.
int msx2_palette_main_colour(const Picture *picture);

#endif
