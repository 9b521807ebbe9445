// One attempt at one stage, live or recorded, with its cards.
#ifndef CART_PLAY_H
#define CART_PLAY_H

#include "core/game.h"

// From its card to its outcome, which is still OUTCOME_PLAYING if the player gave up.
void play_stage(uint8_t number, const Start *start);

// Shows how it ended, and returns whether the player goes on.
bool play_result(void);

// Attracts players until it runs out or a key is pressed.
void play_demo(uint8_t number);

// Plays the cartridge's replay, and waits for fire.
void play_replay(void);

#endif
