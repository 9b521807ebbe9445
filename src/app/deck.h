// Plays a mod's recordings through SDL2_mixer, beside the speaker. With no device it only reads
// them.
#ifndef APP_DECK_H
#define APP_DECK_H

#include <SDL_mixer.h>

#include "content/import/recording.h"
#include "content/music/sounds.h"

// Starts as {.has_device = ...}.
typedef struct {
    bool has_device;
    int music_softer, effects_softer; // as the speaker has them
    Arena arena;                      // of the tune's bytes, which the mixer streams from
    Recording tune;
    bool loops;
    Mix_Music *music;
    struct {
        Mix_Chunk *chunk;
        bool restart;
    } effects[EFFECT_COUNT];
} Deck;

// Changes the tune; a NULL path is none. With `carry_on`, the same sound as before keeps its place.
bool deck_play(Deck *deck, const char *path, bool loop, bool carry_on, Report *report);

// Replaces the effects with those that have a recording.
bool deck_load_effects(Deck *deck, const Definitions *definitions, Report *report);

// Does nothing if that effect has none.
void deck_effect(const Deck *deck, int number);

void deck_soften(Deck *deck, int music, int effects);
void deck_pause(const Deck *deck, bool tune, bool effects);
void deck_close(Deck *deck);

#endif
