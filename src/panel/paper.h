// Plain drawing, for what is shown beside the game and belongs to no emulated machine.
#ifndef PANEL_PAPER_H
#define PANEL_PAPER_H

#include <stdint.h>

#include "content/picture.h"

// 0xAARRGGBB. Everything is clipped to it.
typedef struct {
    uint32_t *pixels;
    int pitch, width, height;
    int type; // pixels to a dot of the font
} Paper;

typedef struct {
    int x, y, width, height;
} Area;

#define PAPER_BLACK 0xFF000000U
#define PAPER_GROUND 0xFF10121EU
#define PAPER_WELL 0xFF1C2036U
#define PAPER_RULE 0xFF39405EU
#define PAPER_DIM 0xFF8E98B8U
#define PAPER_INK 0xFFE8ECF8U
#define PAPER_AMBER 0xFFFFC857U
#define PAPER_GREEN 0xFF58E08AU
#define PAPER_RED 0xFFFF5566U
#define PAPER_BLUE 0xFF55C8FFU

enum { PAPER_LETTER = 6, PAPER_LINE = 11 }; // in dots

Paper paper_part(Paper paper, Area area); // which must lie on it

void paper_fill(Paper paper, Area area, uint32_t colour);
void paper_wash(Paper paper, Area area, uint32_t colour); // half and half with what is there
void paper_frame(Paper paper, Area area, int thickness, uint32_t colour);
void paper_line(Paper paper, int x, int y, int to_x, int to_y, uint32_t colour);

// Stretches all of `from` over the area. At half size or less, pixels are averaged.
void paper_stretch(Paper paper, Area area, Paper from);

// Centres a part of a picture in the area, magnified by `times` or else reduced to fit.
void paper_picture(Paper paper, Area area, const Picture *picture, Area part,
                   const Palette *palette, int times);

// One line. Returns the x after it.
int paper_print(Paper paper, int x, int y, uint32_t colour, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

// Breaks lines at newlines, and at spaces where it can, from `x` to the paper's right edge. Returns
// the y below the last.
int paper_wrap(Paper paper, int x, int y, uint32_t colour, const char *text);

#endif
