// The parts of the pc98 display, each in the file of its name, in the order that they draw.
#ifndef PRESENT_PC98_PARTS_H
#define PRESENT_PC98_PARTS_H

#include "chips/pc98_video.h"
#include "core/types.h"
#include "present/display.h"

// The field fills the top left of the screen.
enum {
    PC98_UNIT = 2, // pixels
    PC98_FIELD_COLUMNS = FIELD_WIDTH * PC98_UNIT / 8,
    PC98_FIELD_LINES = FIELD_HEIGHT * PC98_UNIT,
    PC98_FIELD_ROWS = PC98_FIELD_LINES / PC98_GLYPH_HEIGHT,
};

// Backdrop, terrain, actors and bullets.
void pc98_field_open(const Stage *stage);
void pc98_field_draw(Pc98Video *video);
void pc98_field_close(void);

// Ticks since the ship was hit, for as long as that shows; otherwise -1.
int pc98_field_hit_age(void);

// The player's fire, on a text plane that is blank.
void pc98_vulcan_draw(Pc98Video *video);

void pc98_caption_open(const Stage *stage);
void pc98_caption_draw(Pc98Video *video, const Caption *caption);
void pc98_caption_close(void);

// Everything outside the field. It stays in VRAM from one tick to the next.
void pc98_hud_open(const Stage *stage);
void pc98_hud_draw(Pc98Video *video, uint32_t top_score);
void pc98_hud_close(void);

#endif
