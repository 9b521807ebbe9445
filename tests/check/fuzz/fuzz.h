// What the libFuzzer targets share. They run in a copy of mod/, where they write their input.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "content/stage.h"
#include "core/game.h"
#include "present/display.h"

// The levels of mod/mod.json.
enum { FUZZ_SIDE = 1, FUZZ_DEPTH, FUZZ_SCRIPT, FUZZ_LEVEL };

extern Mod *fuzz_mod;
extern Report fuzz_report; // emptied after each input

// Each target has a function that takes an input, and may have one that prepares.
typedef void FuzzTarget(const uint8_t *bytes, size_t size);
FuzzTarget fuzz_script, fuzz_mml, fuzz_level, fuzz_zip, fuzz_replay, fuzz_vm;
void fuzz_prepare_mml(void);
void fuzz_prepare_replay(void);
void fuzz_prepare_vm(void);

void fuzz_write(const char *path, const void *bytes, size_t size);

// Aborts unless a load failed exactly when it reported something. Returns `loaded`.
bool fuzz_verdict(bool loaded);

// Loads a level that must be sound, with its art.
void fuzz_load(Stage *stage, int level);

// Plays with input that follows from the start's seed, on a display unless that is NULL.
void fuzz_play(const Stage *stage, const Start *start, int ticks, const Display *display);

// Pictures cost a thousand times what rules do, so one input in `rarity` gets a display.
const Display *fuzz_display(const uint8_t *bytes, size_t size, unsigned rarity);

#endif
