// The tile layer as a bitmap. Each third of the screen has a tile for every one of its places, so
// a figure can stand on any pixel. Where that brings more than two colours into a strip, they
// clash.
#ifndef PRESENT_MSX2_CANVAS_H
#define PRESENT_MSX2_CANVAS_H

#include "present/msx2/figure.h"

// In pixels.
typedef struct {
    int x, y, width, height;
} Msx2Box;

// `x` and `y` are its top left corner. What is below the field is left for the HUD to cover.
void msx2_canvas_draw(const Msx2Figure *figure, int x, int y);
// The same, with the ink of every other line in one colour.
void msx2_canvas_draw_tinted(const Msx2Figure *figure, int x, int y, int colour);

// Replaces a strip. Its colours are keys, or just slots if nothing more is to be drawn on it.
void msx2_canvas_set(int column, int line, uint8_t bits, uint8_t ink, uint8_t paper);

void msx2_canvas_send(void);

#endif
