// Plays the speaker and a mod's recordings through SDL2_mixer, and tells them what the game is
// doing. With no audio device it does all the same but is never heard.
#ifndef APP_AUDIO_H
#define APP_AUDIO_H

#include <SDL_mutex.h>

#include "app/deck.h"
#include "app/flow.h"
#include "content/catalogue.h"
#include "present/speaker.h"

typedef struct {
    Deck deck;
    int level;      // that the album is for, or 0
    uint32_t loads; // the session's, when it was built
    bool stale;     // a later one failed, so its recordings may be those of a mod now closed
    int tune;       // its number in the album
    bool recorded;  // the deck plays that, and the driver only effects
    uint32_t heard; // ticks of the level
    uint32_t seeks; // the session's, by then

    // Over the rest, the speaker and the driver, which the device's thread uses. That thread holds
    // the mixer's lock as it takes this one, so the deck is never called with this one held.
    SDL_mutex *lock;
    Album *album;
    SpeakerChip chip;
    bool paused;
    uint64_t played; // samples of the tune
} Audio;

// It must stay where it is until it is closed, and that comes before SDL_Quit.
void audio_open(Audio *audio);
void audio_close(Audio *audio);

// Call it after every flow_tick. It fails if a new level's music has problems. Those of a level
// that is loaded again are only added to the session's report, and the old music plays on.
bool audio_follow(Audio *audio, const Flow *flow);

// Plays one tune from its start, or silence for NULL, until the next audio_follow.
bool audio_audition(Audio *audio, const Mod *mod, const Exhibit *tune, bool psg, Report *report);

// Each is from 0, which is silent, to AUDIO_LOUDEST.
enum { AUDIO_LOUDEST = 10 };
void audio_set_volumes(Audio *audio, int music, int effects);

// Plays an event's effect, for a menu.
void audio_blip(Audio *audio, int event);

// What the device's thread calls for the chips' share of the sound.
void audio_render(Audio *audio, int16_t *samples, int count);

#endif
