// The window: a display's frames, in their true shape and through a shader.
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include <SDL_events.h>
#include <SDL_surface.h>

#include "present/display.h"

enum {
    WINDOW_CANVAS_WIDTH = 1280, // the largest display, with room to spare
    WINDOW_CANVAS_HEIGHT = 800,
    WINDOW_OVERLAY_WIDTH = 640,
    WINDOW_OVERLAY_HEIGHT = 400,
};

typedef struct Window Window;

typedef struct {
    uint32_t *pixels; // 0xFFRRGGBB
    int pitch;        // in pixels
} WindowCanvas;

// Shown unshaded across the top of the window, within the limits above.
typedef struct {
    const uint32_t *pixels; // 0xAARRGGBB, not premultiplied; rows follow each other with no gap
    int width, height;
} WindowOverlay;

// Opens at a size that suits `display`. `shader` is a name, a file, or NULL for each display's own.
// Returns NULL on failure. A shader that cannot be used is no failure: see window_take_notice.
Window *window_open(const Display *display, const char *shader, bool whole_scaling, Report *report);
void window_close(Window *window); // which may be NULL

// Every event comes through here.
void window_handle(Window *window, const SDL_Event *event);

// Where to draw the next frame, which is of this display. The pixels keep the last frame for as
// long as the display stays the same.
WindowCanvas window_canvas(Window *window, const Display *display);

// Shows the canvas, which need not have been drawn anew. `overlay` may be NULL. It asks the driver
// to wait for the monitor, but a driver is free not to.
bool window_present(Window *window, const WindowOverlay *overlay, Report *report);

// Of the monitor that the window is on, in Hz; 60 if it does not say.
int window_refresh_rate(const Window *window);

// The player's commands. Each returns a line to show, good until the next command.
const char *window_toggle_fullscreen(Window *window);
const char *window_next_shader(Window *window);
const char *window_toggle_scaling(Window *window);

// The player's choice, as window_open takes it; "" for each display's own.
const char *window_shader(const Window *window);

// Returns, once, a line that says why a shader is not in use; otherwise NULL. It went to standard
// error too.
const char *window_take_notice(Window *window);

// The picture as it is shown, without the overlay, for the caller to free; NULL with SDL's error.
SDL_Surface *window_capture(Window *window);

#endif
