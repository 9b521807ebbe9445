// Turns a clock into 60 video frames and 30 ticks a second, whatever the monitor does.
#ifndef APP_PACE_H
#define APP_PACE_H

#include <stdint.h>

// The most ticks made up for at once. A tenth of a second rides out a hiccup, and after a longer
// stall the player would be hit by things that never showed.
enum { PACE_CATCH_UP = 3 };

typedef struct {
    uint64_t origin, frequency; // of the clock
    uint64_t frames;            // dealt with since the origin
    int shown;                  // the last Beat's frame
} Pace;

// What is due.
typedef struct {
    int ticks;
    int frame;        // of the tick, 0 or 1, to show after them
    uint32_t wait_ms; // if not 0, nothing is due for this long
} Beat;

Pace pace_start(uint64_t now, uint64_t frequency);
Beat pace_step(Pace *pace, uint64_t now);

#endif
