#include "core/readout.h"

uint32_t readout_tick(void) {
    return (uint32_t)WORD(state.tick_high) << 16 | WORD(state.tick);
}

uint32_t readout_score(void) {
    uint32_t score = 0;
    for (int digit = 0; digit < SCORE_DIGITS; digit++)
        score = score * 10 + state.player.score[digit];
    return score;
}

const char *readout_outcome(void) {
    if (state.outcome == OUTCOME_CLEARED)
        return "cleared";
    return state.outcome == OUTCOME_LOST ? "lost" : "stopped";
}
