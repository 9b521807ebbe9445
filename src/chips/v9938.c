#include "chips/v9938.h"

#include <string.h>

enum { BANK_SIZE = 0x4000, VRAM_MASK = V9938_VRAM_SIZE - 1 };
enum { CONTROL_REGISTER = 0x80, CONTROL_WRITE = 0x40 };
enum { R0_MODES = 0x0E, R0_NEW_MODES = 0x0C, R1_OTHER_MODES = 0x18 };
enum { BANK = 14, PALETTE_INDEX = 16, SCROLL = 23 }; // registers

void v9938_reset(V9938 *chip) {
    memset(chip, 0, sizeof *chip);
}

// The address carries into the next bank only in modes that the TMS9918A lacks.
static void advance(V9938 *chip, int count) {
    chip->address = (uint16_t)((chip->address + count) % BANK_SIZE);
    if (!chip->address && chip->registers[0] & R0_NEW_MODES)
        chip->registers[BANK] = (chip->registers[BANK] + 1) & 7;
}

void v9938_write_data(V9938 *chip, const uint8_t *bytes, int count) {
    chip->second_control = false;
    for (int run; count > 0; count -= run, bytes += run) {
        run = count < BANK_SIZE - chip->address ? count : BANK_SIZE - chip->address;
        memcpy(&chip->vram[(chip->registers[BANK] & 7) * BANK_SIZE + chip->address], bytes,
               (size_t)run);
        advance(chip, run);
    }
}

void v9938_write_control(V9938 *chip, uint8_t byte) {
    chip->second_control = !chip->second_control;
    if (chip->second_control) {
        chip->latch = byte;
    } else if (!(byte & CONTROL_REGISTER)) {
        chip->address = (uint16_t)((byte << 8 | chip->latch) % BANK_SIZE);
        if (!(byte & CONTROL_WRITE))
            advance(chip, 1); // it reads ahead
    } else if (!(byte & CONTROL_WRITE)) {
        chip->registers[byte & 63] = chip->latch;
        if ((byte & 63) == PALETTE_INDEX)
            chip->second_palette = false;
    }
}

uint8_t v9938_read_status(V9938 *chip) {
    uint8_t status = chip->status;
    chip->status &= RASTER_SPRITE_NUMBER;
    chip->second_control = false;
    return status;
}

void v9938_write_palette(V9938 *chip, uint8_t byte) {
    chip->second_palette = !chip->second_palette;
    if (chip->second_palette) {
        chip->latch = byte;
        return;
    }
    int index = chip->registers[PALETTE_INDEX] & 15;
    chip->palette[index] =
        (uint16_t)((chip->latch & 0x70) << 4 | (byte & 7) << 4 | (chip->latch & 7));
    chip->registers[PALETTE_INDEX] = (index + 1) & 15;
}

// Eight even steps of voltage, seen at a gamma of 1.1 as openMSX shows them.
uint32_t v9938_rgb(uint16_t entry) {
    static const uint32_t levels[8] = {0, 43, 81, 118, 153, 187, 221, 255};
    return 0xFF000000 | levels[entry >> 8 & 7] << 16 | levels[entry >> 4 & 7] << 8 |
           levels[entry & 7];
}

int v9938_height(const V9938 *chip) {
    return chip->registers[9] & V9938_R9_212_LINES ? 212 : 192;
}

Raster v9938_raster(const V9938 *chip) {
    const uint8_t *r = chip->registers;
    bool solid_zero = r[8] & V9938_R8_SOLID_ZERO;
    Raster raster = {
        .vram = chip->vram,
        .names = r[2] << 10 & VRAM_MASK,
        .sprite_patterns = r[6] << 11 & VRAM_MASK,
        .pattern_mask = (r[4] << 11 | 0x7FF) & VRAM_MASK,
        .colour_mask = (r[10] << 14 | r[3] << 6 | 0x3F) & VRAM_MASK,
        .sprite_mask = (r[11] << 15 | r[5] << 7 | 0x7F) & VRAM_MASK,
        .scroll = r[SCROLL],
        .shown = (r[0] & R0_MODES) == V9938_R0_GRAPHIC_3 &&
                 (r[1] & (V9938_R1_DISPLAY | R1_OTHER_MODES)) == V9938_R1_DISPLAY,
        .sprites_shown = !(r[8] & V9938_R8_NO_SPRITES),
        .mode_2 = true,
        .large = r[1] & V9938_R1_LARGE,
        .magnified = r[1] & V9938_R1_MAGNIFY,
        .zero_paints = solid_zero,
        .zero_collides = solid_zero,
        .backdrop = v9938_rgb(chip->palette[r[7] & 15]),
    };
    for (int n = 0; n < 16; n++)
        raster.colours[n] = n || solid_zero ? v9938_rgb(chip->palette[n]) : raster.backdrop;
    return raster;
}

void v9938_scan(V9938 *chip, int first, int end, uint32_t *pixels, int pitch) {
    Raster raster = v9938_raster(chip);
    raster_scan(&raster, first, end, &chip->status, pixels, pitch);
    if (end == v9938_height(chip))
        raster_end_frame(&raster, end, &chip->status);
}
