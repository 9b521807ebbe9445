// The letters of notices and panels.
#ifndef PANEL_FONT_H
#define PANEL_FONT_H

#include <stdbool.h>

enum { FONT_WIDTH = 5, FONT_HEIGHT = 9 }; // with two rows for descenders

// Anything but printable ASCII is an empty box.
bool font_dot(unsigned char character, int x, int y);

#endif
