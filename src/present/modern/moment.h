// The instant that is shown: somewhere between the tick that was drawn and the one run ahead. All
// that is discrete comes from the first, and only places glide.
#ifndef PRESENT_MODERN_MOMENT_H
#define PRESENT_MODERN_MOMENT_H

#include "core/props.h"
#include "present/modern/plane.h"

#define UNIT 2.0F // pixels

typedef struct {
    State game;
    Prop props[PROP_COUNT];
    uint32_t tick;
    int hit_age; // as in hud.h
} Still;

typedef struct {
    Still now, next; // the same, unless it has glided
    float phase;
    float clock;  // in ticks, for things that cycle. It wraps
    Point ship;   // in the world
    Point camera; // added to a point of the world, for its place on the screen
    float scroll; // pixels of terrain that have gone by
} Instant;

extern Instant moment;

// Each reads the state. The first returns whether that follows on from what was shown before.
bool moment_take(void);
void moment_glide(float phase);

// Makes the next moment_take a fresh start.
void moment_forget(void);

// The same actor in the next tick, or itself if it has gone.
const Actor *moment_successor(const Actor *actor);

// These are on the screen.
Point moment_actor(const Actor *actor);
Point moment_ship(void); // in the depth view, the hull
Point moment_on_screen(Point world);

// Ticks since the tick of this number began to show.
float moment_since(uint32_t tick);

static inline Point point_of_units(int x, int y) {
    return (Point){(float)x * UNIT, (float)y * UNIT};
}

#endif
