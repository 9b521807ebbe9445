// The MSX presenter: draws the state on a TMS9918A.
#ifndef MSX_SCREEN_H
#define MSX_SCREEN_H

#include <stdint.h>

// Where a caption's heading and its first line go.
enum { SCREEN_HEADING_ROW = 8, SCREEN_LINE_ROW = 11 };

// Sets up the chip and loads the art of the pack that is inserted.
void screen_open(void);

// Draws the state on the page that is not showing. Call it as the vertical blank begins: its first
// 14,000 T write faster than the chip allows while it draws.
void screen_draw(void);

// Empties that page from the heading's row up to this one: words would be lost under sprites.
void screen_clear_for_words(uint8_t end_row);

// Centres a line of capitals, digits and dashes on that page. Rows 8 and below have the font.
void screen_print(uint8_t row, const char *text);

// Shows the page last drawn, for a tick's first or second video frame.
void screen_show(uint8_t frame);

// For the presenter's parts, and the cartridge's title.
void screen_blank(void); // and set up the chip
#define SCREEN_TURN_PAGE() (screen_page ^= VRAM_PAGE_SIZE >> 8)
extern uint8_t screen_page; // being drawn: the high byte of its address, with VDP_WRITE
extern uint8_t screen_art_bank;

#endif
