// Runs the next tick before its time, so that a display can draw between it and the present one and
// a press shows in the very next frame. The tick is then taken back: it is neither heard nor
// recorded.
#ifndef APP_AHEAD_H
#define APP_AHEAD_H

#include "app/flow.h"

// Starts as {0}.
typedef struct {
    Buttons shown; // what the picture has already acted on, in the tick to come
} Ahead;

// Has the session's display glide `phase` of the way to the tick that these buttons would give.
void ahead_show(Ahead *ahead, const Flow *flow, Buttons live, float phase);

// The buttons for the tick that counts. A move that has begun on the screen is finished even if its
// key is up by now, or the ship would jump back.
Buttons ahead_settle(Ahead *ahead, Buttons live);

#endif
