// The attempt so far, kept so that any tick of it can be had again: every input, and now and then a
// copy of the state to play on from.
#ifndef APP_HISTORY_H
#define APP_HISTORY_H

#include "app/seek.h"

// What a session counts beside the state.
typedef struct {
    Moment moment;
    uint32_t damage, deaths;
} Tally;

// Starts as {0}, and keeps nothing until it is reserved.
typedef struct {
    struct Keyframe *keyframes;
    Input *inputs;
    uint32_t first, last; // the ticks that can be had
} History;

// Makes room for as long as a replay can be.
void history_reserve(History *history);
void history_free(History *history);

// Forgets all but the present state.
void history_begin(History *history, Tally tally);

// Call it after every tick. It drops what followed, unless the input is the same as before.
void history_add(History *history, Input input, Tally tally);

// Puts back the last copy of the state at or before a tick that it has.
Tally history_restore(const History *history, uint32_t tick);

// What the present state was played on with.
Input history_input(const History *history);

#endif
