#include "chips/pc98_video.h"

#include <stdbool.h>
#include <string.h>

void pc98_video_reset(Pc98Video *chip) {
    memset(chip, 0, sizeof *chip);
}

void pc98_video_set_grcg(Pc98Video *chip, uint8_t mode) {
    chip->grcg.mode = mode;
    chip->grcg.next_tile = 0;
}

void pc98_video_set_tile(Pc98Video *chip, uint8_t tile) {
    chip->grcg.tiles[chip->grcg.next_tile] = tile;
    chip->grcg.next_tile = (uint8_t)((chip->grcg.next_tile + 1) % PC98_PLANES);
}

// What a write does to one plane.
typedef struct {
    uint8_t *vram;
    const uint8_t *data;
    int pitch, lines;
    bool masked; // the data chooses between the tile and what is there, rather than being stored
    uint8_t tile;
} Write;

// Sprites are tall and narrow, so a write goes down strips as wide as a machine word. `width` is a
// constant in each inlined copy, which makes each memcpy one move.
static inline void write_strip(Write write, int column, size_t width) {
    uint64_t tiles = write.tile * UINT64_C(0x0101010101010101);
    for (int line = 0; line < write.lines; line++) {
        uint8_t *vram = &write.vram[line * PC98_COLUMNS + column];
        uint64_t bits = 0, old = 0;
        memcpy(&bits, &write.data[line * write.pitch + column], width);
        if (write.masked) {
            memcpy(&old, vram, width);
            bits = (old & ~bits) | (tiles & bits);
        }
        memcpy(vram, &bits, width);
    }
}

static void write_strips(Write write, int columns) {
    int column = 0;
    for (; columns - column >= 8; column += 8)
        write_strip(write, column, 8);
    if (columns & 4)
        write_strip(write, columns & ~7, 4);
    if (columns & 2)
        write_strip(write, columns & ~3, 2);
    if (columns & 1)
        write_strip(write, columns & ~1, 1);
}

void pc98_video_write(Pc98Video *chip, int plane, Pc98Rect rect, const uint8_t *data, int pitch) {
    bool on = chip->grcg.mode & PC98_GRCG_TDW;
    bool rmw = (chip->grcg.mode & PC98_GRCG_RMW) == PC98_GRCG_RMW;
    int included = on ? ~chip->grcg.mode : 1 << plane;
    for (int p = 0; p < PC98_PLANES; p++) {
        if (!(included >> p & 1))
            continue;
        uint8_t *vram = (uint8_t *)chip->planes[p] + rect.line * PC98_COLUMNS + rect.column;
        uint8_t tile = chip->grcg.tiles[p];
        if (on && !rmw) {
            for (int line = 0; line < rect.lines; line++)
                memset(&vram[line * PC98_COLUMNS], tile, (size_t)rect.columns);
        } else {
            write_strips((Write){vram, data, pitch, rect.lines, rmw, tile}, rect.columns);
        }
    }
}

static uint32_t widen(uint16_t rgb) {
    return 0xFF000000 | ((rgb & 0xF00U) << 8 | (rgb & 0x0F0U) << 4 | (rgb & 0x00FU)) * 17;
}

// Two tables turn planes into pixels: one moves each bit of a byte into a nibble of its own, so
// that four planes OR into eight indices, and the other colours those two at a time.
static void scan_graphics(const Pc98Video *chip, uint32_t *pixels, int pitch) {
    uint32_t colours[16], nibbles[256], pairs[256][2];
    for (int i = 0; i < 16; i++)
        colours[i] = widen(chip->palette[i]);
    nibbles[0] = 0;
    for (int i = 0; i < 256; i++) {
        nibbles[i] = nibbles[i >> 1] >> 4 | (uint32_t)(i & 1) << 28;
        pairs[i][0] = colours[i & 15];
        pairs[i][1] = colours[i >> 4];
    }
    for (int line = 0; line < PC98_HEIGHT; line++) {
        uint32_t *out = &pixels[line * pitch];
        for (int column = 0; column < PC98_COLUMNS; column++) {
            uint32_t indices = 0;
            for (int p = PC98_PLANES - 1; p >= 0; p--)
                indices = indices * 2 + nibbles[chip->planes[p][line][column]];
            for (int i = 0; i < 4; i++, out += 2, indices >>= 8)
                memcpy(out, pairs[indices & 0xFF], sizeof pairs[0]);
        }
    }
}

// A code's low byte is its JIS row less 20h, and its high byte is the cell in that row.
enum { USER_ROW = 0x56, FIRST_CELL = 0x21, ROW_CELLS = 94, RIGHT_HALF = 0x8000 };

uint16_t pc98_video_user_code(int character, int half) {
    return (uint16_t)((USER_ROW + character / ROW_CELLS) |
                      (FIRST_CELL + character % ROW_CELLS) << 8 | half * RIGHT_HALF);
}

static void find_glyph(const Pc98Video *chip, const Pc98Rom *rom, Pc98Character character,
                       uint8_t *glyph) {
    int low = character.code & 0xFF, high = character.code >> 8;
    int row = (low & 0x7F) - USER_ROW, cell = (high & 0x7F) - FIRST_CELL;
    if (!high && character.attribute & PC98_TEXT_BLOCKS) {
        for (int line = 0; line < PC98_GLYPH_HEIGHT; line++) {
            int dots = low >> line / 4;
            glyph[line] = (dots & 0x01 ? 0xF0 : 0) | (dots & 0x10 ? 0x0F : 0);
        }
    } else if (!high) {
        memcpy(glyph, rom->glyphs[low], PC98_GLYPH_HEIGHT);
    } else if ((row == 0 || row == 1) && cell >= 0 && cell < ROW_CELLS) {
        memcpy(glyph, chip->user[row * ROW_CELLS + cell][high >> 7], PC98_GLYPH_HEIGHT);
    }
}

// Masks rather than branches, which a dithered glyph would keep mispredicting.
static void scan_nibble(int bits, uint32_t colour, uint32_t *out) {
#define MASKS(n) \
    { 0U - ((n) >> 3 & 1), 0U - ((n) >> 2 & 1), 0U - ((n) >> 1 & 1), 0U - ((n)&1) }
#define FOUR_MASKS(n) MASKS(n), MASKS((n) + 1), MASKS((n) + 2), MASKS((n) + 3)
    static const uint32_t masks[16][4] = {FOUR_MASKS(0U), FOUR_MASKS(4U), FOUR_MASKS(8U),
                                          FOUR_MASKS(12U)};
    uint32_t pixels[4];
    for (int x = 0; x < 4; x++)
        pixels[x] = out[x] ^ ((out[x] ^ colour) & masks[bits][x]);
    memcpy(out, pixels, sizeof pixels);
}

static void scan_character(const Pc98Video *chip, const Pc98Rom *rom, Pc98Character character,
                           uint32_t *out, int pitch) {
    uint32_t colour = 0xFF000000 | (character.attribute & PC98_TEXT_RED ? 0xFF0000 : 0) |
                      (character.attribute & PC98_TEXT_GREEN ? 0x00FF00 : 0) |
                      (character.attribute & PC98_TEXT_BLUE ? 0x0000FF : 0);
    int reverse = character.attribute & PC98_TEXT_REVERSE ? 0xFF : 0;
    uint8_t glyph[PC98_GLYPH_HEIGHT] = {0};
    if (character.attribute & PC98_TEXT_SHOWN)
        find_glyph(chip, rom, character, glyph);
    for (int line = 0; line < PC98_GLYPH_HEIGHT; line++) {
        int bits = glyph[line] ^ reverse;
        scan_nibble(bits >> 4, colour, &out[line * pitch]);
        scan_nibble(bits & 15, colour, &out[line * pitch + 4]);
    }
}

void pc98_video_scan(const Pc98Video *chip, const Pc98Rom *rom, uint32_t *pixels, int pitch) {
    scan_graphics(chip, pixels, pitch);
    for (int row = 0; row < PC98_ROWS; row++)
        for (int column = 0; column < PC98_COLUMNS; column++)
            if (chip->text[row][column].attribute & (PC98_TEXT_SHOWN | PC98_TEXT_REVERSE))
                scan_character(chip, rom, chip->text[row][column],
                               &pixels[row * PC98_GLYPH_HEIGHT * pitch + column * 8], pitch);
}
