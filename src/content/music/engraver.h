// Writes scores and clips into a bank of the album, storing nothing that the bank already holds.
#ifndef CONTENT_MUSIC_ENGRAVER_H
#define CONTENT_MUSIC_ENGRAVER_H

#include "content/music/score.h"

enum { STYLE_LIMIT = 256, PATCH_LIMIT = 256 }; // a byte numbers each

typedef struct {
    uint8_t bytes[PACK_BANK_SIZE];
    int first; // what lies before this may yet change, so it is not shared
    int used;  // goes on counting past the end, where nothing is stored
} Plate;

typedef struct {
    Patch items[PATCH_LIMIT];
    int count;
} Patches;

// Returns the address of a copy of the bytes.
uint16_t engraver_store(Plate *plate, const void *bytes, int size);

// Sets the address of the Tune. Returns NULL, or else the limit that the score passes.
const char *engraver_score(Plate *plate, Patches *patches, const Score *score, Word *address);

#endif
