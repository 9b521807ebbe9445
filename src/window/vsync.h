// Finds out whether presenting a frame really waits for the monitor. A driver's control panel, a
// remote desktop or a hidden window can each turn that off without a word.
#ifndef WINDOW_VSYNC_H
#define WINDOW_VSYNC_H

#include <stdbool.h>
#include <stdint.h>

// Frames to a verdict: so many that the three which a driver may queue at once do not sway it.
enum { VSYNC_SAMPLE = 24 };

// Starts as {.holds = what the driver promised}.
typedef struct {
    bool holds;
    int frames;
    uint64_t began;
} Vsync;

// Counts a frame that was presented at `now`, in milliseconds. Once `holds` is false it stays so:
// the caller then sleeps between frames, which hides the answer.
void vsync_count(Vsync *vsync, uint64_t now, int refresh_rate);

#endif
