// The TMS9918A, the MSX1's video chip, a frame at a time.
//
// Emulated:
// - both ports, with the two-byte control latch and the read-ahead byte;
// - Graphic II, with the address masks in R3 and R4, blanking and the backdrop;
// - sprites of both sizes, magnified or not, with the early clock and the end of the list;
// - the limit of four sprites on a line, and the status register's flags and sprite number.
//
// Not emulated:
// - Graphic I, Text and Multicolour, which show as the backdrop alone;
// - time: no change within a frame, no lost writes when they come too fast, no interrupt line;
// - the border, 4 KB addressing, external video, and the sprite cloning of some masks.
#ifndef CHIPS_TMS9918A_H
#define CHIPS_TMS9918A_H

#include "chips/raster.h"

enum { TMS9918A_WIDTH = 256, TMS9918A_HEIGHT = 192, TMS9918A_VRAM_SIZE = 0x4000 };

// The status register.
enum {
    TMS9918A_FRAME = RASTER_FRAME,
    TMS9918A_FIFTH_SPRITE = RASTER_OVERFLOW,
    TMS9918A_COLLISION = RASTER_COLLISION,
    TMS9918A_SPRITE_NUMBER = RASTER_SPRITE_NUMBER,
};

typedef struct {
    uint8_t vram[TMS9918A_VRAM_SIZE];
    uint8_t registers[8];
    uint8_t status;
    uint8_t read_ahead;
    uint16_t address;
    bool second_byte; // the control port has had the first of a pair
} Tms9918a;

// As 0xFFRRGGBB, from the luminance and colour differences in TI's data manual.
extern const uint32_t tms9918a_palette[16];

// Clears everything, VRAM too.
void tms9918a_reset(Tms9918a *chip);

// An MSX has these at port 98h...
void tms9918a_write_data(Tms9918a *chip, uint8_t byte);
void tms9918a_write_block(Tms9918a *chip, const uint8_t *bytes, int count); // one after another
uint8_t tms9918a_read_data(Tms9918a *chip);

// ...and these at 99h.
void tms9918a_write_control(Tms9918a *chip, uint8_t byte);
uint8_t tms9918a_read_status(Tms9918a *chip);

// What the registers now say of the picture.
Raster tms9918a_raster(const Tms9918a *chip, const uint32_t palette[16]);

// Draws one frame and updates the status. `pitch` counts pixels from one row to the next.
void tms9918a_scan(Tms9918a *chip, const uint32_t palette[16], uint32_t *pixels, int pitch);

#endif
