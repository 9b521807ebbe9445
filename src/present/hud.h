// What the HUD, the picker and captions say, and where, on a screen of 640x400. A display supplies
// the painter.
#ifndef PRESENT_HUD_H
#define PRESENT_HUD_H

#include "present/display.h"

enum {
    HUD_WIDTH = 640,
    HUD_HEIGHT = 400,
    HUD_FIELD_WIDTH = FIELD_WIDTH * PICTURE_SCALE, // at the top left
    HUD_FIELD_HEIGHT = FIELD_HEIGHT * PICTURE_SCALE,
    HUD_LETTER_WIDTH = 8, // of the character ROM
    HUD_LETTER_HEIGHT = 16,
    HUD_BURST_FRAME_TICKS = 2,
    HUD_HIT_TICKS = HUD_BURST_FRAMES * HUD_BURST_FRAME_TICKS,
};

typedef enum {
    HUD_SHEET_AMBER,
    HUD_SHEET_STEEL,
    HUD_SHEET_SMALL,
    HUD_SHEET_TITLE,
    HUD_SHEET_NAMES,
    HUD_SHEET_BARS,
    HUD_SHEET_PIPS,
    HUD_SHEET_ICONS, // one for each HudIconState
    HUD_SHEETS = HUD_SHEET_ICONS + HUD_ICON_STATES
} HudSheet;

// A row of equal cells, at most HUD_GLYPHS. The pixels are the HudArt's own.
typedef struct {
    Picture row;
    int count;
} HudCells;
HudCells hud_cells(const HudArt *art, HudSheet sheet);

// A character's cell in a font, or -1 if it shows as a space.
int hud_cell_of(char character);

typedef struct {
    // Puts a part of the frame back as it is with nothing in it. `x` and `width` are whole letters.
    void (*clear)(int x, int y, int width, int height);
    void (*put)(HudSheet sheet, int cell, int x, int y);
    // These two are centred in the field, and measured in letters. A hint is in a second colour.
    void (*panel)(int columns, int top, int rows);
    void (*line)(const char *text, int row, bool hint);
} HudPainter;

typedef struct {
    uint32_t score, top_score, lives;
    int shield, energy; // bars lit
    int shield_bar;     // a HudBar
} HudGauges;

typedef struct {
    int held, weapon;
    int asked, granted; // powers, which differ when energy has run out
} HudWeapons;

typedef struct {
    const Stage *stage;
    const HudPainter *painter;
    HudGauges gauges; // as they were last drawn
    HudWeapons weapons;
} Hud;

// Paints the fixed part of the frame.
Hud hud_start(const Stage *stage, const HudPainter *painter);

// These are outside the field, and paint only if a reading has changed.
void hud_draw_gauges(Hud *hud, uint32_t top_score);
void hud_draw_weapons(Hud *hud);

// The picker if it is open, and the caption: over the field, and after hud_draw_weapons.
void hud_draw_panels(const Hud *hud, const Caption *caption);

// Ticks since the ship was hit, for as long as that shows; otherwise -1.
int hud_hit_age(void);

#endif
