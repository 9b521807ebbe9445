// The pilot's own random numbers, which leave the game's alone.
#ifndef PILOT_DICE_H
#define PILOT_DICE_H

#include <stdint.h>

// From 0 to count - 1, for a count up to 65536: the high bits of a linear congruential generator.
static inline int dice_roll(uint32_t *dice, int count) {
    *dice = *dice * 1664525U + 1013904223U;
    return (int)((*dice >> 16) * (uint32_t)count >> 16);
}

#endif
