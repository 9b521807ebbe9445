// The parts of the pc98 display, each in the file of its name, in the order that they draw.
#ifndef PRESENT_PC98_PARTS_H
#define PRESENT_PC98_PARTS_H

#include "chips/pc98_video.h"
#include "core/types.h"
#include "present/display.h"
#include "present/pc98_sketch.h"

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

// Cuts what the field shows out of the sketch, so that it is not hidden. The vitals are the ship,
// enemy fire and the depth view's props. Large actors are only half cut out.
typedef enum { PC98_VITALS, PC98_ACTORS } Pc98Cutouts;
void pc98_field_cut(Pc98Cutouts which);

void pc98_finale_draw(Pc98Video *video, const uint8_t *inks);
Pc98Point pc98_finale_centre(void);

void pc98_debris_draw(Pc98Video *video);

// The player's fire, into the sketch.
void pc98_special_sketch(void);
void pc98_vulcan_sketch(void);

// Everything outside the field, which stays in VRAM from one tick to the next; and the picker and
// the caption over it.
void pc98_hud_open(const Stage *stage);
void pc98_hud_draw(Pc98Video *chip, const Caption *caption);
void pc98_hud_close(void);

#endif
