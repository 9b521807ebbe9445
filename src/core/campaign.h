// What the desktop and the cartridge agree on between levels.
#ifndef CORE_CAMPAIGN_H
#define CORE_CAMPAIGN_H

#include "core/game.h"

enum {
    CAMPAIGN_SEED = 1,   // unless the player gives another
    CAMPAIGN_GUARD = 20, // ticks for which an ending ignores fire: time to notice and stop tapping
};

// Three lines for the card of a stage in the depth view.
#define CAMPAIGN_DEPTH_HELP \
    "STEER THE SIGHT ONTO A TARGET", "YOUR SHIP FLIES BELOW IT", "ORBS LAND ON MARKS - KEEP OFF"

#define CAMPAIGN_BONUS_WORDS "NO DAMAGE - BONUS "

// Adds to `start` what the player takes from a cleared level to the next.
INLINE void campaign_carry(Start *start) {
    start->lives = state.player.lives;
    bytes_copy(start->score, state.player.score, SCORE_DIGITS);
    SET_WORD(start->weapons, WORD(state.weapon.held));
}

#endif
