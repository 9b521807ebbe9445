// The `msx1` display: the cartridge's own drawing code, with an emulated chip behind its ports.
#ifndef PRESENT_MSX1_H
#define PRESENT_MSX1_H

#include "present/display.h"
#include "present/msx.h"

// A television shows about 280 of a line's 342 dots, and 224 of a frame's 262 lines. At NTSC's rate
// the dots are 8:7.
#define MSX_TELEVISION                                                                       \
    .width = TMS9918A_WIDTH, .height = TMS9918A_HEIGHT, .pixel_width = 8, .pixel_height = 7, \
    .border_width = 12, .border_height = 16, .border = 0xFF000000, .shader = "tv", .psg = true

// The tiles of the vulcan, the special and a boss's last explosion, on the page being drawn.
void msx1_draw_player_fire(void);

// Of a caption's lines, how many there are down to the last that is not NULL.
int msx1_caption_lines(const Caption *caption);

#endif
