#include "chips/pc98_video.h"

#include "chips/nibble.h"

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
        uint8_t *vram =
            (uint8_t *)chip->pages[chip->written_page][p] + rect.line * PC98_COLUMNS + rect.column;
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

enum { LINE_WORDS = PC98_COLUMNS / sizeof(uint64_t) };

// Exchanges the bits of `a` that are in the mask with those `shift` places higher in `b`.
static inline void exchange(uint64_t *a, uint64_t *b, int shift, uint64_t mask) {
    for (int i = 0; i < LINE_WORDS; i++) {
        uint64_t differing = (a[i] ^ b[i] >> shift) & mask;
        a[i] ^= differing;
        b[i] ^= differing << shift;
    }
}

// A byte of each plane makes a 4x4 matrix of pairs of bits. Transposed, each of its bytes holds all
// that there is to know of two pixels, and one table colours those.
static void scan_graphics(const Pc98Video *chip, int planes, uint32_t *pixels, int pitch) {
    uint32_t colours[16], pairs[256][2];
    for (int i = 0; i < 16; i++)
        colours[i] = widen(planes ? chip->palette[i & planes] : 0);
    for (int i = 0; i < 256; i++) {
        for (int x = 0; x < 2; x++) {
            int bits = i >> (1 - x);
            pairs[i][x] = colours[(bits >> 6 & 1) | (bits >> 3 & 2) | (bits & 4) | (bits & 1) << 3];
        }
    }
    for (int line = 0; line < PC98_HEIGHT; line++) {
        uint64_t words[PC98_PLANES][LINE_WORDS];
        for (int p = 0; p < PC98_PLANES; p++)
            memcpy(words[p], chip->pages[chip->shown_page][p][line], PC98_COLUMNS);
        exchange(words[0], words[2], 4, UINT64_C(0x0F0F0F0F0F0F0F0F));
        exchange(words[1], words[3], 4, UINT64_C(0x0F0F0F0F0F0F0F0F));
        exchange(words[0], words[1], 2, UINT64_C(0x3333333333333333));
        exchange(words[2], words[3], 2, UINT64_C(0x3333333333333333));
        const uint8_t *bytes = (const uint8_t *)words;
        uint32_t *out = &pixels[line * pitch];
        for (int column = 0; column < PC98_COLUMNS; column++, out += 8) {
            uint32_t eight[8];
            for (int i = 0; i < 4; i++)
                memcpy(&eight[2 * i], pairs[bytes[i * PC98_COLUMNS + column]], sizeof pairs[0]);
            memcpy(out, eight, sizeof eight);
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
    if (!high && chip->block_graphics && character.attribute & PC98_TEXT_BLOCKS) {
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

enum { ANY_INK = PC98_TEXT_SHOWN | PC98_TEXT_REVERSE | PC98_TEXT_UNDERLINE | PC98_TEXT_VERTICAL };

// `before` is the attribute to its left, whose underline ends in this cell and takes its colour.
static void scan_character(const Pc98Video *chip, const Pc98Rom *rom, Pc98Character character,
                           int before, uint32_t *out, int pitch) {
    int attribute = character.attribute;
    uint32_t colour = 0xFF000000 | (attribute & PC98_TEXT_RED ? 0xFF0000 : 0) |
                      (attribute & PC98_TEXT_GREEN ? 0x00FF00 : 0) |
                      (attribute & PC98_TEXT_BLUE ? 0x0000FF : 0);
    uint8_t glyph[PC98_GLYPH_HEIGHT] = {0};
    if (attribute & PC98_TEXT_SHOWN && !(attribute & PC98_TEXT_BLINK && chip->blink % 4 == 3))
        find_glyph(chip, rom, character, glyph);
    int reverse = attribute & PC98_TEXT_REVERSE ? 0xFF : 0;
    int vertical = attribute & PC98_TEXT_VERTICAL && !chip->block_graphics ? 0x08 : 0;
    for (int line = 0; line < PC98_GLYPH_HEIGHT; line++)
        glyph[line] = (uint8_t)((glyph[line] ^ reverse) | vertical);
    glyph[PC98_GLYPH_HEIGHT - 1] |= (uint8_t)((before & PC98_TEXT_UNDERLINE ? 0xF0 : 0) |
                                              (attribute & PC98_TEXT_UNDERLINE ? 0x0F : 0));
    for (int line = 0; line < PC98_GLYPH_HEIGHT; line++) {
        nibble_paint(&out[line * pitch], glyph[line] >> 4, colour);
        nibble_paint(&out[line * pitch + 4], glyph[line] & 15, colour);
    }
}

void pc98_video_scan_layers(const Pc98Video *chip, const Pc98Rom *rom, int layers, uint32_t *pixels,
                            int pitch) {
    scan_graphics(chip, layers & PC98_ALL_PLANES, pixels, pitch);
    for (int row = 0; layers & PC98_TEXT_PLANE && row < PC98_ROWS; row++) {
        for (int column = 0, before = 0; column < PC98_COLUMNS; column++) {
            Pc98Character character = chip->text[row][column];
            if (character.attribute & ANY_INK || before & PC98_TEXT_UNDERLINE)
                scan_character(chip, rom, character, before,
                               &pixels[row * PC98_GLYPH_HEIGHT * pitch + column * 8], pitch);
            before = character.attribute;
        }
    }
}

void pc98_video_scan(const Pc98Video *chip, const Pc98Rom *rom, uint32_t *pixels, int pitch) {
    pc98_video_scan_layers(chip, rom, PC98_ALL_PLANES | PC98_TEXT_PLANE, pixels, pitch);
}
