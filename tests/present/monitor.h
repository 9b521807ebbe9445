// Shows play_stage on one of the hardware displays, and keeps its frames.
#ifndef PRESENT_MONITOR_H
#define PRESENT_MONITOR_H

#include "present/display.h"
#include "support/play.h"

enum { MONITOR_WIDTH = 640, MONITOR_HEIGHT = 400 };
typedef uint32_t Screen[MONITOR_HEIGHT][MONITOR_WIDTH];

// The ways to watch, which a loop test can count through.
enum { PC98, MSX1, MSX2, MSX1_LIFTED, MSX2_LIFTED, MONITORS };

extern const Display *monitor;
extern Screen monitor_frames[2]; // of the tick last shown
extern Caption monitor_caption;
extern int monitor_scale; // pixels to a unit

// Closes the last. The stage's art must be loaded.
void monitor_open(int which);
void monitor_close(void);

// Draws a tick and scans both its frames. It fails the test if that allocates or changes the state.
void monitor_show(void);

// Pixels that differ within a box, which is in units.
int monitor_changes(Screen a, Screen b, int left, int top, int width, int height);

#endif
