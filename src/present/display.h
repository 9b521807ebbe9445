// A display turns the state into pixels. It reads the state and the stage and changes neither.
#ifndef PRESENT_DISPLAY_H
#define PRESENT_DISPLAY_H

#include <stdint.h>

#include "content/stage.h"

enum { CAPTION_LINES = 7, CAPTION_WIDTH = 30 };

// What is shown besides the game. Text is capitals, digits, spaces and dashes; anything else shows
// as a space.
typedef struct {
    uint32_t top_score;
    const char *title;                // large, in the middle of the field; or NULL
    const char *lines[CAPTION_LINES]; // centred beneath it; any may be NULL
} Caption;

typedef struct {
    const char *name;
    int width, height;               // in pixels
    int pixel_width, pixel_height;   // the shape of one
    int border_width, border_height; // round the picture in a window, in its pixels
    uint32_t border;                 // the colour of that
    const char *shader; // its natural one: "sharp", "monitor" or "tv"; NULL is the first
    bool psg;           // its machine has no FM chip
    bool flickers;      // a tick's two frames may differ

    // Prepares for a stage whose art is loaded and whose pack is inserted. The stage outlives it.
    void (*open)(const Stage *stage);
    // Draws the state into the emulated hardware.
    void (*draw)(const Caption *caption);
    // Only a display that shows motion between ticks has this. It is called with `state` one tick
    // beyond what was drawn, a tick that may never count. Until the next draw, scans show `phase`
    // of the way there.
    void (*glide)(float phase);
    // Scans out one video frame as 0xFFRRGGBB. A tick lasts two: `frame` is 0 or 1. `pitch` counts
    // pixels from one row to the next.
    void (*scan)(int frame, uint32_t *pixels, int pitch);
    void (*close)(void);
} Display;

extern const Display display_modern, display_pc98, display_msx1, display_msx2;

// In the order that the display key steps through them; the first is the default.
enum { DISPLAY_COUNT = 4 };
extern const Display *const displays[DISPLAY_COUNT];

#endif
