// Takes the driver's writes in place of a chip. An unsafe one fails the test.
#ifndef TESTS_SOUND_TAP_H
#define TESTS_SOUND_TAP_H

#include "msx/psg.h"

extern uint8_t tap_registers[16];

int tap_period(int channel);
int tap_volume(int channel);

// Opens the driver on a tune, and steps past the tick of silence that it begins with.
void tap_play(uint8_t tune);

// Steps so many times, and spells a channel's ticks: "." for silence, or a note like "c+4". A
// volume follows, as in "c+4/9", unless it is 15. Noise comes before it, as in "c4~9" or "~9".
const char *tap_spell(int channel, int ticks);

#endif
