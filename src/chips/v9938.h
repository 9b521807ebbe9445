// The V9938, the MSX2's video chip, in Graphic 3. It is scanned a band of lines at a time, so that
// registers and palette can change down the screen as they do under a line interrupt.
//
// Emulated:
// - writes to the data, control and palette ports, 128 KB of VRAM, and status register 0;
// - Graphic 3, with its address masks, 192 or 212 lines, vertical scroll, blanking and the
// backdrop;
// - 16 colours out of 512, with colour 0 transparent or not;
// - sprite mode 2: eight on a line, a colour and an early clock for each row, OR-ed colours (CC)
//   and rows that do not collide (IC).
//
// Not emulated:
// - every other mode, which shows as the backdrop alone, and so the command engine;
// - reading VRAM, the indirect register port and status registers 1 to 9;
// - time: no lost writes, no interrupt line, no interlace;
// - the border, display adjust and external video.
#ifndef CHIPS_V9938_H
#define CHIPS_V9938_H

#include "chips/raster.h"

enum { V9938_WIDTH = RASTER_WIDTH, V9938_VRAM_SIZE = 0x20000, V9938_SPRITES_PER_LINE = 8 };

// Bits of the registers that they are named after.
enum {
    V9938_R0_GRAPHIC_3 = 0x04,
    V9938_R1_DISPLAY = 0x40,
    V9938_R1_LARGE = 0x02,
    V9938_R1_MAGNIFY = 0x01,
    V9938_R8_SOLID_ZERO = 0x20, // TP
    V9938_R8_64K_CHIPS = 0x08,  // VR. Addresses are emulated as if it were set
    V9938_R8_NO_SPRITES = 0x02,
    V9938_R9_212_LINES = 0x80,
};

typedef struct {
    uint8_t vram[V9938_VRAM_SIZE];
    uint8_t registers[64];
    uint16_t palette[16]; // 0xRGB, each from 0 to 7
    uint8_t status;
    uint16_t address; // register 14 has its top three bits
    uint8_t latch;    // the first of a pair of bytes, for either port
    bool second_control, second_palette;
} V9938;

// Clears everything, VRAM too.
void v9938_reset(V9938 *chip);

// An MSX2 has the data at port 98h, which takes these one after another...
void v9938_write_data(V9938 *chip, const uint8_t *bytes, int count);

// ...these at 99h...
void v9938_write_control(V9938 *chip, uint8_t byte);
uint8_t v9938_read_status(V9938 *chip);

// ...and this at 9Ah: 0RRR0BBB and then 00000GGG, for the colour in register 16.
void v9938_write_palette(V9938 *chip, uint8_t byte);

// An entry of the palette as 0xFFRRGGBB.
uint32_t v9938_rgb(uint16_t entry);

int v9938_height(const V9938 *chip);

// What the registers now say of the picture.
Raster v9938_raster(const V9938 *chip);

// Draws the lines from `first` to before `end` and updates the status. The last line ends the
// frame. `pixels` is the corner of the whole picture, and `pitch` counts pixels from one row to the
// next.
void v9938_scan(V9938 *chip, int first, int end, uint32_t *pixels, int pitch);

#endif
