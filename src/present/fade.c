#include "present/fade.h"

#include "core/state.h"

enum { STEPS = 8, DUSK_STEP_TICKS = 3, SPARED_SHARE = 8 };

// Not for the sake of a glint: a colour must cover some share of a bullet.
unsigned fade_spared(const Art *art) {
    const Picture *bullet = &art->patterns[PATTERN_BULLET + 2].pc98;
    int counts[PALETTE_SIZE] = {0}, all = 0;
    for (int at = 0; at < bullet->width * bullet->height; at++) {
        if (bullet->pixels[at] != PICTURE_CLEAR) {
            counts[bullet->pixels[at]]++;
            all++;
        }
    }
    unsigned spared = 0;
    for (int colour = 0; colour < PALETTE_SIZE; colour++)
        spared |= (unsigned)(counts[colour] * SPARED_SHARE > all) << colour;
    return spared;
}

static int within_steps(int steps) {
    return steps < 0 ? 0 : steps > STEPS ? STEPS : steps;
}

static int glare(void) {
    int left = FADE_BLAST_AGE + STEPS - (FINALE_TICKS - state.finale);
    return left <= STEPS ? within_steps(left) : 0;
}

// It follows the last hit's grace in, and the next ship's out.
static int mourning(void) {
    if (!state.player.shield)
        return state.player.grace ? within_steps(state.rules.hit_grace - state.player.grace)
                                  : STEPS;
    bool revived = state.player.shield == state.rules.shield && state.player.grace;
    return revived ? within_steps(STEPS - (state.rules.revive_grace - state.player.grace)) : 0;
}

static int dusk(void) {
    if (state.outcome == OUTCOME_CLEARED)
        return STEPS;
    int left = WORD(state.length) - WORD(state.clock);
    return left > 0 && !state.terrain.holds ? within_steps(STEPS - left / DUSK_STEP_TICKS) : 0;
}

uint32_t fade_colour(uint32_t rgb, bool spared) {
    if (spared)
        return rgb;
    int channels[3] = {(int)(rgb >> 16 & 0xFF), (int)(rgb >> 8 & 0xFF), (int)(rgb & 0xFF)};
    int grey = (3 * channels[0] + 6 * channels[1] + channels[2]) / 10;
    const int red[3] = {grey * 5 / 4, grey * 3 / 4, grey * 3 / 4};
    const int evening[3] = {channels[0] * 5 / 8, channels[1] * 5 / 8, channels[2] * 7 / 8};
    uint32_t faded = 0;
    for (int c = 0; c < 3; c++) {
        int level = channels[c] + (evening[c] - channels[c]) * dusk() / STEPS;
        level += (red[c] - level) * mourning() / STEPS;
        level += (level + 34) * glare() / 4;
        faded = faded << 8 | (uint32_t)(level < 0xFF ? level : 0xFF);
    }
    return faded;
}
