// Starts a level part of the way in, for its author.
#ifndef APP_SEEK_H
#define APP_SEEK_H

#include "core/game.h"

// A moment that means the same in every version of a level, as a count of ticks would not.
typedef struct {
    int clock;
    uint32_t waited; // ticks for which something has held the clock there
} Moment;

// Call it after every tick.
void seek_follow(Moment *moment);

// Plays on to that moment, or as near the level's end as it can, with a ship that does nothing and
// comes to no harm. What holds the clock on the way is killed. A script may fault.
Moment seek_to(Moment goal);

// The clock shortly before the last boss: what last holds it in the level's last ten seconds. It
// plays the level to find out, so start that again.
int seek_boss(void);

// Gives the ship the place, gauges, score and weapons that it had in another state.
void seek_restore_player(const State *from);

#endif
