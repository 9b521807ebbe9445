// Turns a clock into 30 ticks a second and evenly spaced frames, with or without vsync.
#ifndef APP_PACE_H
#define APP_PACE_H

#include <stdint.h>

enum {
    // The most ticks made up for at once. A tenth of a second rides out a hiccup, and after a
    // longer stall the player would be hit by things that never showed.
    PACE_CATCH_UP = 3,
    PACE_VIDEO_RATE = 60, // of the emulated machines, whatever the monitor does
};

typedef struct {
    uint64_t origin, frequency; // of the clock
    uint64_t last;              // when the last Beat was given, from the origin
    uint64_t ticks;             // dealt with since the origin
    int shown;                  // the last Beat's frame
} Pace;

// What is due.
typedef struct {
    int ticks;
    int frame;        // at PACE_VIDEO_RATE: which of the tick's two to show after them
    float phase;      // how far this frame is towards the next tick, from 0 to less than 1
    uint32_t wait_ms; // if not 0, nothing is due for this long
} Beat;

Pace pace_start(uint64_t now, uint64_t frequency);

// `rate` is frames a second, and may change from one call to the next.
Beat pace_step(Pace *pace, uint64_t now, int rate);

#endif
