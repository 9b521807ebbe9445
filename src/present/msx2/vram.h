// The msx2 display's V9938: where things are in its memory, and what changes down the screen.
//
// Each band of 64 lines has sprite tables of its own, so there are 32 sprites to a band. Below the
// field the sprites go off and the HUD's palette comes on. A program does both from line
// interrupts.
#ifndef PRESENT_MSX2_VRAM_H
#define PRESENT_MSX2_VRAM_H

#include "chips/v9938.h"
#include "content/picture.h"
#include "core/types.h"

enum { MSX2_HEIGHT = 192, MSX2_BAND = 64, MSX2_BANDS = MSX2_HEIGHT / MSX2_BAND };

void msx2_vram_open(void);

// A band's 2,048 strips, column by column.
void msx2_vram_send_tiles(int band, const uint8_t *patterns, const uint8_t *colours);

// Front to back. Each goes to the bands that it touches, for as long as they have room.
void msx2_vram_send_sprites(const RasterSprite *sprites, int count);

// The palettes are by slot. Unless `loose` is NULL, those sprites show in place of the tables'.
typedef struct {
    uint16_t field[PALETTE_SIZE];
    const uint16_t *hud;
    const RasterSprite *loose;
    int loose_count;
} Msx2Frame;

void msx2_vram_scan(const Msx2Frame *frame, uint32_t *pixels, int pitch);

#endif
