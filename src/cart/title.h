// The title picture, and the two screens that are written beneath it.
#ifndef CART_TITLE_H
#define CART_TITLE_H

#include "core/state.h"

extern uint8_t title_difficulty;

// Returns whether the player starts a game, or has left it alone.
bool title_choose(void);

// For one who has cleared the last stage.
void title_ending(void);

// Keeps the state's score if it is the best yet.
void title_offer_score(void);

#endif
