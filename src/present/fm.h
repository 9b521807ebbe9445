// Arranges what the sound driver plays for a YM2203. The three voices go to FM, and the SSG has a
// channel each for effects, drums and an echo of the melody, so nothing is borrowed.
#ifndef PRESENT_FM_H
#define PRESENT_FM_H

#include "chips/ym2203.h"
#include "content/music/engraver.h"

enum { FM_ECHO_TICKS = 6 };

typedef struct {
    Ym2203 chip;
    const Patches *patches;
    Frame echoes[FM_ECHO_TICKS];
    int next_echo;
    int music_softer, effects_softer; // in volumes
} Fm;

void fm_reset(Fm *fm, const Patches *patches, int sample_rate);

// Call it after each sound_step.
void fm_step(Fm *fm);

#endif
