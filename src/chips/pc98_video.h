// The PC-9801's video in its 640x400, 16-colour mode, a frame at a time.
//
// Emulated:
// - two pages of four bit planes, and a palette of 16 colours out of 4096;
// - the GRCG's writes: TDW and RMW, plane exclusion and the tile registers;
// - the 80x25 text plane over them: eight colours, hiding, blink, reverse, underline, and either
//   vertical lines or block graphics;
// - the 188 characters of 16x16 that a program may define, each half with its own attribute.
//
// Not emulated:
// - the GDCs (scrolling, line drawing), the GRCG's TCR read, and the EGC;
// - the cursor, and other two-byte characters;
// - the ports and the window through which characters are defined;
// - time. A write takes a whole rectangle, where a program would loop over its bytes, and the
// caller
//   moves the blink on.
//
// No character ROM is built in: the caller brings its own glyphs.
#ifndef CHIPS_PC98_VIDEO_H
#define CHIPS_PC98_VIDEO_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PC98_WIDTH = 640,
    PC98_HEIGHT = 400,
    PC98_PAGES = 2,
    PC98_PLANES = 4,               // B, R, G and E: bits 0 to 3 of a colour's index
    PC98_COLUMNS = PC98_WIDTH / 8, // bytes in a line, and characters in a row
    PC98_GLYPH_HEIGHT = 16,
    PC98_ROWS = PC98_HEIGHT / PC98_GLYPH_HEIGHT,
    PC98_USER_CHARACTERS = 188,
};

// The GRCG's mode, port 7Ch. Bit p excludes plane p.
enum {
    PC98_GRCG_OFF = 0x00,
    PC98_GRCG_TDW = 0x80, // a write stores the tiles, whatever its data
    PC98_GRCG_RMW = 0xC0, // a write stores the tiles' bits where its data has ones
    PC98_GRCG_EXCLUDE_ALL = 0x0F,
};

// A character's attribute.
enum {
    PC98_TEXT_SHOWN = 0x01,
    PC98_TEXT_BLINK = 0x02,
    PC98_TEXT_REVERSE = 0x04,
    PC98_TEXT_UNDERLINE = 0x08, // on the bottom row, four pixels to the right
    // One bit with two meanings, between which `block_graphics` chooses for the whole screen.
    PC98_TEXT_VERTICAL = 0x10, // a line down the fifth pixel
    PC98_TEXT_BLOCKS = 0x10,   // the code is 2x4 dots: bits 0-3 down the left, 4-7 down the right
    PC98_TEXT_BLUE = 0x20,
    PC98_TEXT_RED = 0x40,
    PC98_TEXT_GREEN = 0x80,
    PC98_TEXT_CYAN = PC98_TEXT_GREEN | PC98_TEXT_BLUE,
    PC98_TEXT_YELLOW = PC98_TEXT_GREEN | PC98_TEXT_RED,
    PC98_TEXT_WHITE = PC98_TEXT_CYAN | PC98_TEXT_RED,
};

typedef struct {
    uint16_t code; // of the ROM if its high byte is 0
    uint8_t attribute;
} Pc98Character;

typedef struct {
    uint8_t glyphs[256][PC98_GLYPH_HEIGHT];
} Pc98Rom;

typedef struct {
    uint8_t pages[PC98_PAGES][PC98_PLANES][PC98_HEIGHT][PC98_COLUMNS]; // bit 7 is leftmost
    bool shown_page, written_page;                                     // ports A4h and A6h
    bool block_graphics;                                               // port 68h
    uint8_t blink; // counts phases. What blinks is hidden in the last of every four
    Pc98Character text[PC98_ROWS][PC98_COLUMNS];
    uint8_t user[PC98_USER_CHARACTERS][2][PC98_GLYPH_HEIGHT]; // left and right halves
    uint16_t palette[16];                                     // 0xRGB
    struct {
        uint8_t mode;
        uint8_t tiles[PC98_PLANES];
        uint8_t next_tile;
    } grcg;
} Pc98Video;

// Whole bytes of a plane. It must lie on the screen.
typedef struct {
    int column, line;
    int columns, lines;
} Pc98Rect;

// Clears everything, VRAM too.
void pc98_video_reset(Pc98Video *chip);

// Port 7Ch, which also points port 7Eh at the first tile register.
void pc98_video_set_grcg(Pc98Video *chip, uint8_t mode);
// Port 7Eh: the tile registers in turn.
void pc98_video_set_tile(Pc98Video *chip, uint8_t tile);

// Writes `data` to a plane's addresses. With the GRCG off that is a plain copy; with it on, `plane`
// makes no difference. `pitch` counts bytes from one line of data to the next, and may be 0.
void pc98_video_write(Pc98Video *chip, int plane, Pc98Rect rect, const uint8_t *data, int pitch);

// The code for the left (0) or right (1) half of a user's character, JIS 7621h to 777Eh. Emulators
// differ over a half that stands alone, so write both, side by side.
uint16_t pc98_video_user_code(int character, int half);

// Draws one frame as 0xFFRRGGBB. `pitch` counts pixels from one row to the next.
void pc98_video_scan(const Pc98Video *chip, const Pc98Rom *rom, uint32_t *pixels, int pitch);

// The same with some layers left out: bit p of `layers` is plane p of the page that is shown. A
// plane that is left out reads as zeros, and with no planes the text stands on black.
enum { PC98_ALL_PLANES = 0x0F, PC98_TEXT_PLANE = 0x10 };
void pc98_video_scan_layers(const Pc98Video *chip, const Pc98Rom *rom, int layers, uint32_t *pixels,
                            int pitch);

#endif
