// The core's two entry points. Both work on `state` and read the pack that is inserted.
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/state.h"

// What a level begins with, besides its pack.
typedef struct {
    uint8_t difficulty;
    Word seed;
    uint8_t lives; // 0 for as many as the level's rules give
    uint8_t score[SCORE_DIGITS];
    Word weapons; // held already, besides those that the level gives
} Start;

void game_start(const Start *start);

// Simulates a thirtieth of a second. It does nothing once the level has an outcome.
void game_tick(uint8_t pad, uint8_t weapon);

#endif
