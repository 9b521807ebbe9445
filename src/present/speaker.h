// Turns the sound driver's ticks into samples. It steps the driver itself, by its own count of
// samples, so a late frame never disturbs the tempo. There is one driver, so there is one speaker.
#ifndef PRESENT_SPEAKER_H
#define PRESENT_SPEAKER_H

#include "content/music/builder.h"

enum { SPEAKER_RATE = 44100, SPEAKER_TICK = SPEAKER_RATE / TICKS_PER_SECOND }; // in samples

// Both chips are always told what to play, so either can take over in the middle of a note.
typedef enum { SPEAKER_FM, SPEAKER_PSG, SPEAKER_CHIPS } SpeakerChip;

// Opens the driver on the album, which must last until the next call or the last sample.
void speaker_open(const Album *album);

// In steps of 3 dB, until the next call. VOLUME_MAX of them is silence.
void speaker_soften(int music, int effects);

// While it is paused, it is silent and keeps its place.
void speaker_render(SpeakerChip chip, bool paused, int16_t *samples, int count);

#endif
