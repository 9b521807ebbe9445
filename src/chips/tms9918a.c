#include "chips/tms9918a.h"

#include <string.h>

enum { ADDRESS_MASK = TMS9918A_VRAM_SIZE - 1 };
enum { CONTROL_REGISTER = 0x80, CONTROL_WRITE = 0x40 };
enum { R0_GRAPHIC_2 = 0x02 };
enum { R1_DISPLAY = 0x40, R1_OTHER_MODES = 0x18, R1_LARGE = 0x02, R1_MAGNIFY = 0x01 };

const uint32_t tms9918a_palette[16] = {
    0xFF000000, 0xFF000000, 0xFF21C842, 0xFF5EDC78, 0xFF5455ED, 0xFF7D76FC, 0xFFD4524D, 0xFF42EBF5,
    0xFFFC5554, 0xFFFF7978, 0xFFD4C154, 0xFFE6CE80, 0xFF21B03B, 0xFFC95BBA, 0xFFCCCCCC, 0xFFFFFFFF,
};

void tms9918a_reset(Tms9918a *chip) {
    memset(chip, 0, sizeof *chip);
}

// Reads and writes share one address and one buffer.
static void advance(Tms9918a *chip) {
    chip->read_ahead = chip->vram[chip->address];
    chip->address = (chip->address + 1) & ADDRESS_MASK;
    chip->second_byte = false;
}

void tms9918a_write_data(Tms9918a *chip, uint8_t byte) {
    chip->vram[chip->address] = byte;
    advance(chip);
}

void tms9918a_write_block(Tms9918a *chip, const uint8_t *bytes, int count) {
    for (int run; count > 0; count -= run, bytes += run) {
        int room = TMS9918A_VRAM_SIZE - chip->address;
        run = count < room ? count : room;
        memcpy(&chip->vram[chip->address], bytes, (size_t)run);
        chip->address = (uint16_t)(chip->address + run - 1);
        advance(chip);
    }
}

uint8_t tms9918a_read_data(Tms9918a *chip) {
    uint8_t byte = chip->read_ahead;
    advance(chip);
    return byte;
}

// The address doubles as the latch, so writing a register disturbs it.
void tms9918a_write_control(Tms9918a *chip, uint8_t byte) {
    chip->second_byte = !chip->second_byte;
    if (chip->second_byte) {
        chip->address = (uint16_t)((chip->address & 0xFF00) | byte);
        return;
    }
    uint8_t first = (uint8_t)chip->address;
    chip->address = (uint16_t)((byte << 8 | first) & ADDRESS_MASK);
    if (byte & CONTROL_REGISTER)
        chip->registers[byte & 7] = first;
    else if (!(byte & CONTROL_WRITE))
        advance(chip);
}

uint8_t tms9918a_read_status(Tms9918a *chip) {
    uint8_t status = chip->status;
    chip->status &= TMS9918A_SPRITE_NUMBER;
    chip->second_byte = false;
    return status;
}

Raster tms9918a_raster(const Tms9918a *chip, const uint32_t palette[16]) {
    const uint8_t *r = chip->registers;
    int colour_mask = r[3] << 6 | 0x3F;
    Raster raster = {
        .vram = chip->vram,
        .names = (r[2] & 15) << 10,
        .sprite_patterns = (r[6] & 7) << 11,
        .pattern_mask = (r[4] & 7) << 11 | (colour_mask & 0x7FF), // R3 too, on TI's own chips
        .colour_mask = colour_mask,
        .sprite_mask = (r[5] & 0x7F) << 7 | 0x7F,
        .shown = r[0] & R0_GRAPHIC_2 && (r[1] & (R1_DISPLAY | R1_OTHER_MODES)) == R1_DISPLAY,
        .sprites_shown = true,
        .large = r[1] & R1_LARGE,
        .magnified = r[1] & R1_MAGNIFY,
        .zero_collides = true,
        .backdrop = palette[r[7] & 15],
    };
    memcpy(raster.colours, palette, sizeof raster.colours);
    raster.colours[0] = raster.backdrop;
    return raster;
}

void tms9918a_scan(Tms9918a *chip, const uint32_t palette[16], uint32_t *pixels, int pitch) {
    Raster raster = tms9918a_raster(chip, palette);
    raster_scan(&raster, 0, TMS9918A_HEIGHT, &chip->status, pixels, pitch);
    raster_end_frame(&raster, TMS9918A_HEIGHT, &chip->status);
}
