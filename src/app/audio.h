// Plays the speaker through SDL2_mixer, and tells it what the game is doing. With no audio device
// it does all the same but is never heard.
#ifndef APP_AUDIO_H
#define APP_AUDIO_H

#include <SDL_mutex.h>

#include "app/flow.h"
#include "present/speaker.h"

typedef struct {
    bool has_device;
    int level;      // that the album is for
    int tune;       // one of COMMON_TUNES, or TUNE_FIRST_LEVEL
    uint32_t heard; // ticks of the level

    SDL_mutex *lock; // over the rest, the speaker and the driver, which the device's thread uses
    Album *album;
    SpeakerChip chip;
    bool paused;
} Audio;

// It must stay where it is until it is closed, and that comes before SDL_Quit.
void audio_open(Audio *audio);
void audio_close(Audio *audio);

// Call it after every flow_tick. It fails if a new level's music does not compile.
bool audio_follow(Audio *audio, const Flow *flow);

#endif
