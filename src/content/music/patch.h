// An instrument's sound on an FM chip.
#ifndef CONTENT_MUSIC_PATCH_H
#define CONTENT_MUSIC_PATCH_H

#include <stdint.h>

enum { PATCH_OPERATORS = 4 };

// In the order that JSON gives them, which is the usual one for Yamaha's chips.
typedef struct {
    int8_t attack, decay, sustain, release, knee, level, scale, multiple, detune;
} PatchOperator;

typedef struct {
    int algorithm, feedback;
    PatchOperator operators[PATCH_OPERATORS];
} Patch;

#endif
