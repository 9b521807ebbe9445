// The window: a display's frames, as large as they fit and in their true shape.
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include <SDL_render.h>

#include "present/display.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    const Display *display; // that the textures and the title are for
    SDL_Rect place;         // of the picture, likewise
    SDL_Texture *native;
    SDL_Texture *enlarged; // by whole numbers; NULL if it is not needed or not possible
} Window;

// Close the window whatever this returns.
bool window_open(Window *window, Report *report);
void window_close(Window *window);

// Scans out a frame of what the display last drew.
bool window_show(Window *window, const Display *display, int frame, Report *report);

void window_toggle_fullscreen(Window *window);

// Has the textures made anew, as they must be after the graphics device is reset.
void window_drop_textures(Window *window);

// The largest rectangle of the display's shape in the middle of an area.
SDL_Rect window_fit(const Display *display, int width, int height);

#endif
