// Traces what the cartridge's code writes to msx1's name table.
#include <string.h>

#include "msx/hud.h"
#include "msx/names.h"
#include "present/msx1.h"
#include "present/msx2/parts.h"

// By the TMS9918A's numbers, which the HUD's tiles keep. These three it has no other use for.
enum { PANEL_EDGE = 0, PANEL = 1, AMBER = INK_MAGENTA };
const uint16_t msx2_stencil_hud_palette[PALETTE_SIZE] = {
    0x112, 0x001, 0x162, 0x474, 0x224, 0x247, 0x501, 0x367,
    0x711, 0x732, 0x751, 0x773, 0x042, 0x730, 0x556, 0x777,
};

static uint8_t keys[PALETTE_SIZE]; // the stage's for each of the TMS9918A's colours

// Each goes to the theme's nearest to the colour that it stands for, short of enemy fire's own.
void msx2_stencil_open(const Stage *stage) {
    static const uint32_t meant[PALETTE_SIZE] = {
        0x000000, 0x000000, 0x66BB88, 0x99DD99, 0x445599, 0x4488DD, 0xBB2233, 0x33BBFF,
        0xEE5533, 0xFF7733, 0xFFBB44, 0xFFDD66, 0x337766, 0xFF33CC, 0xCCCCEE, 0xFFFFFF,
    };
    Palette theme = stage->art.palette;
    int hostile = msx2_palette_main_colour(&stage->art.patterns[PATTERN_BULLET].pc98);
    theme.rgb[hostile] = theme.rgb[msx2_palette.black];
    for (int ink = 0; ink < PALETTE_SIZE; ink++) {
        int colour = picture_nearest(&theme, meant[ink]);
        keys[ink] = msx2_palette.keys[colour == hostile ? msx2_palette.black : colour];
    }
    display_msx1.open(stage);
}

static const uint8_t *names_of(int row) {
    return &msx1_chip()->vram[((screen_page & ~VDP_WRITE) << 8) + row * TILE_COLUMNS];
}

static const uint8_t *tile_of(int row, int name) {
    return &msx1_chip()->vram[row / 8 << 11 | name << 3];
}

static void wipe(int first, int end) {
    uint8_t blanks[TILE_COLUMNS];
    memset(blanks, NAME_BLANK, sizeof blanks);
    names_seek((uint8_t)first, 0);
    for (int row = first; row < end; row++)
        vdp_send(sizeof blanks, blanks);
}

// Black becomes transparent.
static void trace_tile(Msx2Strips *strips, int lane, const uint8_t *tile) {
    for (int y = 0; y < TILE_SIZE; y++, lane++) {
        int bits = tile[VRAM_TILE_PATTERNS + (size_t)y], pair = tile[VRAM_TILE_COLOURS + (size_t)y];
        strips->lit[lane] = (uint8_t)(pair >> 4 > INK_BLACK ? bits : 0);
        strips->dark[lane] = (uint8_t)((pair & 15) > INK_BLACK ? ~bits : 0);
        strips->ink[lane] = keys[pair >> 4];
        strips->paper[lane] = keys[pair & 15];
    }
}

// `x` and `y` are where the first row's corner goes.
static void trace(int first, int end, int x, int y) {
    for (int top = first; top < end; top += 2) {
        const uint8_t *upper = names_of(top), *lower = names_of(top + 1 < end ? top + 1 : top);
        for (int column = 0; column < TILE_COLUMNS; column++) {
            if (upper[column] == NAME_BLANK && lower[column] == NAME_BLANK)
                continue;
            Msx2Strips strips = {0};
            trace_tile(&strips, 0, tile_of(top, upper[column]));
            if (lower != upper)
                trace_tile(&strips, TILE_SIZE, tile_of(top + 1, lower[column]));
            msx2_canvas_draw(&(Msx2Figure){1, 1, &strips}, x + column * TILE_SIZE,
                             y + (top - first) * TILE_SIZE);
        }
    }
}

void msx2_stencil_fire(void) {
    SCREEN_TURN_PAGE();
    wipe(0, TILE_ROWS);
    msx1_draw_player_fire();
    trace(0, TILE_ROWS, 0, 0);
}

void msx2_stencil_print(const char *text, int y) {
    wipe(SCREEN_LINE_ROW, SCREEN_LINE_ROW + 1);
    screen_print(SCREEN_LINE_ROW, text);
    int odd = (int)strnlen(text, TILE_COLUMNS) % 2;
    trace(SCREEN_LINE_ROW, SCREEN_LINE_ROW + 1, odd * TILE_SIZE / 2, y);
}

// On a panel, and with figures in amber.
void msx2_stencil_hud(void) {
    static const uint8_t amber[TILE_SIZE] = {INK_WHITE, INK_YELLOW, INK_YELLOW, 10,
                                             10,        AMBER,      AMBER,      AMBER};
    hud_draw();
    for (int row = TILE_ROWS; row < MSX2_HEIGHT / TILE_SIZE; row++) {
        const uint8_t *names = names_of(row);
        for (int column = 0; column < TILE_COLUMNS; column++) {
            const uint8_t *tile = tile_of(row, names[column]);
            for (int y = 0; y < TILE_SIZE; y++) {
                uint8_t ink = names[column] < NAME_LETTERS
                                  ? amber[y]
                                  : tile[VRAM_TILE_COLOURS + (size_t)y] >> 4;
                msx2_canvas_set(column, row * TILE_SIZE + y, tile[y], ink,
                                row == TILE_ROWS && y < 3 ? PANEL_EDGE : PANEL);
            }
        }
    }
}
