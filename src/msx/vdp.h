// The TMS9918A as the drawing code sees it: two ports, and where we keep things in its memory.
// On the cartridge the ports are real; on the desktop they lead to an emulated chip.
#ifndef MSX_VDP_H
#define MSX_VDP_H

#include "core/types.h"

// A page is a name table and then a sprite table for each of a tick's two video frames. One page
// shows while the other is drawn, so nothing tears.
#define VRAM_TILE_PATTERNS 0x0000U
#define VRAM_PAGE 0x1800U
#define VRAM_PAGE_SIZE 0x0400U
#define VRAM_PAGE_SPRITES 0x0300U
#define VRAM_SPRITE_TABLE_SIZE 0x0080U
#define VRAM_TILE_COLOURS 0x2000U
#define VRAM_SPRITE_PATTERNS 0x3800U

enum {
    VDP_SPRITES = 32,
    VDP_SPRITES_PER_LINE = 4,
    VDP_SPRITE_SIZE = 16,
    VDP_SPRITE_END = 208,    // as a sprite's y
    VDP_SPRITE_PARKED = 209, // likewise: on no line
    VDP_EARLY_CLOCK = 0x80,  // in its colour: draw it 32 pixels to the left
    VDP_EARLY_PIXELS = 32,
    VDP_WRITE = 0x40, // in the high byte of an address
    VDP_REGISTER = 0x80,
};

enum {
    INK_BLACK = 1,
    INK_BLUE = 5,
    INK_CYAN = 7,
    INK_RED = 9,
    INK_YELLOW = 11,
    INK_MAGENTA = 13,
    INK_WHITE = 15
};

typedef struct {
    uint8_t y, x;
    union {
        struct {
            uint8_t name, colour;
        };
        Word look; // both at once
    };
} VdpSprite;

#ifdef __SDCC
__sfr __at(0x98) vdp_data_port;
__sfr __at(0x99) vdp_control_port;
#define vdp_write(byte) (vdp_data_port = (byte))
#define vdp_control(byte) (vdp_control_port = (byte))
#else
void vdp_write(uint8_t byte);
void vdp_control(uint8_t byte);
#endif

// The port loops, which the cartridge paces to the chip. A count of 0 means 256 bytes.
void vdp_send(uint8_t count, const uint8_t *bytes);

// So many of table_sprites, by their indices: those from `order` on, or those before it, going
// back.
void vdp_send_sprites(uint8_t count, const uint8_t *order);
void vdp_send_sprites_backwards(uint8_t count, const uint8_t *order);

// So many rows of 32 names, which begin 256 bytes apart. This one is not paced: it is only for the
// vertical blank, where the chip takes bytes as fast as they come.
void vdp_send_rows(uint8_t count, const uint8_t *first);

#define VDP_SEEK(address) \
    (vdp_control((uint8_t)(address)), vdp_control((uint8_t)((address) >> 8 | VDP_WRITE)))
#define VDP_SET(number, value) (vdp_control(value), vdp_control(VDP_REGISTER | (number)))

#endif
