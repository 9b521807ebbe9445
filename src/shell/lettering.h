// The HUD's lettering, on any paper.
#ifndef SHELL_LETTERING_H
#define SHELL_LETTERING_H

#include "content/stage.h"
#include "panel/paper.h"
#include "present/hud.h"

typedef struct {
    HudSheet sheet;
    int pitch;
    int times;  // 1 or 2
    int shade;  // 256ths of it that are left out
    bool fiery; // red and blue change places, which turns ice to flame
} Pen;

// Mixes so many 256ths of a colour into a pixel.
uint32_t lettering_mix(uint32_t under, uint32_t over, int share);

int lettering_width(Pen pen, const char *text);

// In capitals. What the HUD has no letter for is drawn in the plain font.
void lettering_print(Paper paper, const Stage *stage, Pen pen, int x, int y, const char *text);

// A picture's pixel at twice its size, with its slopes smoothed: Scale2x.
uint8_t lettering_doubled(const Picture *picture, int x, int y);

#endif
