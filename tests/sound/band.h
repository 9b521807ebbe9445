// Compiles music written in a test, as a mod over the base game. In JSON given here, a single
// quotation mark stands for a double one.
#ifndef TESTS_SOUND_BAND_H
#define TESTS_SOUND_BAND_H

#include "content/fixture.h"
#include "content/music/builder.h"
#include "msx/sound.h"

enum { BAND_TUNE = TUNE_FIRST_LEVEL }; // the level's own

// The tunes of the base game, which band_base numbers from BAND_TUNE on.
enum { BAND_LEVEL_TUNES = 4, BAND_BASE_TUNES = TUNE_FIRST_LEVEL + BAND_LEVEL_TUNES };

extern Album band_album;

void band_attach(TCase *tests);

// Each returns the problems, or "". The level plays the score, which is tune.mml. `keys` are more
// of mod.json's, each followed by a comma.
const char *band_compile(const char *keys, const char *score);
const char *band_build(const Stage *stage); // over the fixture's mod

// Compiles all of the base game's music.
void band_base(void);

// A score of one-tick notes that cannot be compressed.
const char *band_random_notes(int count);

#endif
