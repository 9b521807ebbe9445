// What the inspector and the gallery have in common: each is a display with tabs along the top and
// its keys along the bottom.
#ifndef PANEL_PANEL_H
#define PANEL_PANEL_H

#include "panel/paper.h"
#include "present/display.h"

enum {
    PANEL_WIDTH = 1280,
    PANEL_HEIGHT = 800,
    PANEL_TYPE = 2,
    PANEL_LETTER = PAPER_LETTER * PANEL_TYPE,
    PANEL_LINE = PAPER_LINE * PANEL_TYPE,
    PANEL_GAP = 16,
};

// Draws all but the body, and returns that. `corner` stands at the top right.
Paper panel_begin(uint32_t *pixels, int pitch, const char *const *tabs, int tab, const char *corner,
                  const char *keys);

// Starts as {0}.
typedef struct {
    uint8_t held;
    int ticks;
} PanelKeys;

// Call it every tick. Returns the directions that are newly pressed, or repeat from being held.
uint8_t panel_pushes(PanelKeys *keys, uint8_t pad);

// Moves among `count` things, and wraps round.
int panel_move(int at, int by, int count);

#endif
