// Lettering and gauge bars on the graphics planes. Unlike sprites they stand on any pixel, because
// each cell is kept in all eight shifts.
#ifndef PRESENT_PC98_FONT_H
#define PRESENT_PC98_FONT_H

#include "content/hud_art.h"
#include "present/pc98_sprite.h"

typedef struct {
    int width, height; // of a cell
    int pitch;         // from one to the next, which is less where slanted letters overlap
    Pc98Sprite cells[HUD_GLYPHS][8];
} Pc98Font;

// `sheet` is a row of `count` cells, at most HUD_GLYPHS.
void pc98_font_open(Pc98Font *font, const Picture *sheet, int count, int pitch);
void pc98_font_close(Pc98Font *font);

// A character's cell, or -1 if it shows as a space.
int pc98_font_cell(char character);

// The width in pixels of so many characters.
int pc98_font_width(const Pc98Font *font, int length);

// `x` and `y` are the top left pixel, on the screen.
void pc98_font_put(Pc98Video *video, const Pc98Font *font, int cell, int x, int y);
void pc98_font_print(Pc98Video *video, const Pc98Font *font, const char *text, int length, int x,
                     int y);

#endif
