// The player's shield, lives and score.
#ifndef CORE_PLAYER_H
#define CORE_PLAYER_H

#include "core/state.h"

// Takes shield and begins a spell of invulnerability, unless one is running.
void player_hurt(uint8_t damage);

// Whether a weapon that guards is up. If so it takes the blow, and is down for a while.
bool player_parry(void);

extern const uint8_t weapon_traits[WEAPON_VULCAN + 1];

// Its script may have moved it off, where SHIP_X and SHIP_Y would wrap round.
void player_keep_on_field(void);

// The ship looks for bullets and terrain. Returns whether its shield is gone.
bool player_guard(void);

// Once the ship has moved and fired: nothing of the player's moves again until the next tick.
void player_finish_turn(void);

// Spends a life on a new ship, or loses the level if that was the last.
void player_revive(void);

void player_award(const uint8_t *digits); // AWARD_DIGITS of them

// In tens of thousands of points: what clearing the level has brought, or would now.
#define PLAYER_BONUS \
    (state.player.hurt || state.rules.unhurt_bonus > 9 ? 0 : state.rules.unhurt_bonus)

// Clears the level, unless it has ended.
void player_win(void);

#endif
