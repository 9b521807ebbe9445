#include "chips/tms9918a.h"

#include <string.h>

enum { ADDRESS_MASK = TMS9918A_VRAM_SIZE - 1 };
enum { CONTROL_REGISTER = 0x80, CONTROL_WRITE = 0x40 };
enum { R0_GRAPHIC_2 = 0x02 };
enum { R1_DISPLAY = 0x40, R1_OTHER_MODES = 0x18, R1_LARGE = 0x02, R1_MAGNIFY = 0x01 };
enum { SPRITE_COUNT = 32, SPRITES_PER_LINE = 4, END_OF_SPRITES = 208, EARLY_CLOCK = 0x80 };
enum { SPRITE_Y, SPRITE_X, SPRITE_PATTERN, SPRITE_COLOUR, SPRITE_BYTES };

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

// Chooses between two colours with masks, not branches, so that compilers do four pixels at once.
static void scan_nibble(uint32_t *restrict out, int bits, uint32_t ink, uint32_t paper) {
#define LIT(n, bit) ((n) & (bit) ? UINT32_MAX : 0)
#define ROW(n) \
    { LIT(n, 8), LIT(n, 4), LIT(n, 2), LIT(n, 1) }
#define ROWS(n) ROW(n), ROW((n) + 1), ROW((n) + 2), ROW((n) + 3)
    static const uint32_t lit[16][4] = {ROWS(0), ROWS(4), ROWS(8), ROWS(12)};
    for (int i = 0; i < 4; i++)
        out[i] = paper ^ ((ink ^ paper) & lit[bits][i]);
}

static void scan_tiles(const Tms9918a *chip, int line, const uint32_t colours[16], uint32_t *out) {
    const uint8_t *r = chip->registers;
    const uint8_t *names = &chip->vram[(r[2] & 15) << 10 | line / 8 << 5];
    // The registers are ANDed with the address. On TI's chip R3's low bits mask patterns too.
    int colour_mask = r[3] << 6 | 0x3F;
    int pattern_mask = (r[4] & 7) << 11 | (colour_mask & 0x7FF);
    int base = 0x2000 | line / 64 << 11 | line % 8;
    for (int column = 0; column < TMS9918A_WIDTH / 8; column++, out += 8) {
        int address = base | names[column] << 3;
        int bits = chip->vram[address & pattern_mask], pair = chip->vram[address & colour_mask];
        uint32_t ink = colours[pair >> 4], paper = colours[pair & 15];
        scan_nibble(out, bits >> 4, ink, paper);
        scan_nibble(out + 4, bits & 15, ink, paper);
    }
}

// What the sprites before this one have left at a pixel of the line.
enum { TOUCHED = 1, PAINTED = 2 };

static void scan_sprite(Tms9918a *chip, const uint8_t *sprite, int row, const uint32_t colours[16],
                        uint8_t *marks, uint32_t *out) {
    bool large = chip->registers[1] & R1_LARGE;
    int magnify = chip->registers[1] & R1_MAGNIFY;
    int pattern = sprite[SPRITE_PATTERN] & (large ? 0xFC : 0xFF);
    const uint8_t *shape =
        &chip->vram[(chip->registers[6] & 7) << 11 | pattern << 3 | row >> magnify];
    uint16_t bits = (uint16_t)(shape[0] << 8 | (large ? shape[16] : 0));
    int colour = sprite[SPRITE_COLOUR] & 15;
    int left = sprite[SPRITE_X] - (sprite[SPRITE_COLOUR] & EARLY_CLOCK ? 32 : 0);
    for (; bits; bits = (uint16_t)(bits << 1), left += 1 + magnify) {
        if (!(bits & 0x8000))
            continue;
        for (int x = left < 0 ? 0 : left; x <= left + magnify && x < TMS9918A_WIDTH; x++) {
            if (marks[x])
                chip->status |= TMS9918A_COLLISION;
            if (colour && !(marks[x] & PAINTED))
                out[x] = colours[colour];
            marks[x] |= colour ? PAINTED : TOUCHED;
        }
    }
}

// Y alone decides whether a sprite takes one of the line's four places.
static void scan_sprites(Tms9918a *chip, int line, const uint32_t colours[16], uint32_t *out) {
    const uint8_t *table = &chip->vram[(chip->registers[5] & 0x7F) << 7];
    int height = (chip->registers[1] & R1_LARGE ? 16 : 8) << (chip->registers[1] & R1_MAGNIFY);
    uint8_t marks[TMS9918A_WIDTH] = {0};
    int number = 0, found = 0;
    for (; number < SPRITE_COUNT; number++) {
        const uint8_t *sprite = &table[number * SPRITE_BYTES];
        if (sprite[SPRITE_Y] == END_OF_SPRITES)
            break;
        int row = (uint8_t)(line - sprite[SPRITE_Y] - 1);
        if (row >= height)
            continue;
        if (++found > SPRITES_PER_LINE)
            break;
        scan_sprite(chip, sprite, row, colours, marks, out);
    }
    if (chip->status & TMS9918A_FIFTH_SPRITE)
        return;
    int flags = chip->status & ~TMS9918A_SPRITE_NUMBER;
    if (found > SPRITES_PER_LINE && !(flags & TMS9918A_FRAME))
        flags |= TMS9918A_FIFTH_SPRITE;
    chip->status = (uint8_t)(flags | (number < SPRITE_COUNT ? number : SPRITE_COUNT - 1));
}

void tms9918a_scan(Tms9918a *chip, const uint32_t palette[16], uint32_t *pixels, int pitch) {
    uint32_t colours[16];
    memcpy(colours, palette, sizeof colours);
    colours[0] = palette[chip->registers[7] & 15];
    bool shown = (chip->registers[0] & R0_GRAPHIC_2) &&
                 (chip->registers[1] & (R1_DISPLAY | R1_OTHER_MODES)) == R1_DISPLAY;
    for (int line = 0; line < TMS9918A_HEIGHT; line++) {
        uint32_t *out = &pixels[line * pitch];
        if (shown) {
            scan_tiles(chip, line, colours, out);
            scan_sprites(chip, line, colours, out);
        } else {
            for (int x = 0; x < TMS9918A_WIDTH; x++)
                out[x] = colours[0];
        }
    }
    chip->status |= TMS9918A_FRAME;
}
