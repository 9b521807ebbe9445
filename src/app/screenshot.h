// Pictures as PNG files.
#ifndef APP_SCREENSHOT_H
#define APP_SCREENSHOT_H

#include "window/window.h"

bool screenshot_write(SDL_Surface *picture, const char *path, Report *report);

// Saves what the window shows as a new file in the player's folder. Returns a line that says where,
// or why not, good until the next call.
const char *screenshot_take(Window *window);

#endif
