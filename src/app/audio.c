#include "app/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "core/readout.h"
#include "msx/sound.h"

enum { BUFFER_SAMPLES = 512 }; // 12 ms

static void SDLCALL fill(void *data, Uint8 *stream, int size) {
    Audio *audio = data;
    SDL_LockMutex(audio->lock);
    if (audio->album)
        speaker_render(audio->chip, audio->paused, (int16_t *)stream, size / (int)sizeof(int16_t));
    SDL_UnlockMutex(audio->lock);
}

void audio_open(Audio *audio) {
    *audio = (Audio){.lock = arena_must(SDL_CreateMutex())};
    // No change of format is allowed, so SDL converts to whatever the device wants.
    audio->has_device =
        Mix_OpenAudioDevice(SPEAKER_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0;
    if (audio->has_device)
        Mix_HookMusic(fill, audio);
}

static void free_album(Album *album) {
    if (album)
        builder_free(album);
    free(album);
}

void audio_close(Audio *audio) {
    if (audio->has_device) {
        Mix_HookMusic(NULL, NULL);
        Mix_CloseAudio();
    }
    free_album(audio->album);
    SDL_DestroyMutex(audio->lock);
}

static bool change_album(Audio *audio, const Session *session) {
    Album *album = arena_must(calloc(1, sizeof *album)), *old = audio->album;
    if (!builder_start(album, session->mod, 1, session->report) ||
        !builder_add(album, session->mod, &session->stage, session->report)) {
        free_album(album);
        return false;
    }
    SDL_LockMutex(audio->lock);
    speaker_open(audio->album = album);
    SDL_UnlockMutex(audio->lock);
    free_album(old);
    audio->level = session->stage.number;
    audio->tune = TUNE_NONE;
    return true;
}

static int tune_for(const Flow *flow) {
    const Session *session = flow->session;
    if (flow->phase == FLOW_CARD)
        return TUNE_TITLE;
    if (flow->phase != FLOW_ENDED)
        return TUNE_FIRST_LEVEL;
    if (state.outcome != OUTCOME_CLEARED)
        return state.outcome == OUTCOME_LOST ? TUNE_GAME_OVER : TUNE_NONE;
    bool last = !session->setup.replay && session->stage.number == mod_level_count(session->mod);
    return last ? TUNE_ENDING : TUNE_CLEAR;
}

bool audio_follow(Audio *audio, const Flow *flow) {
    const Session *session = flow->session;
    if (flow_is_over(flow))
        return true;
    if (audio->level != session->stage.number && !change_album(audio, session))
        return false;
    int tune = tune_for(flow);
    uint32_t tick = readout_tick();
    bool begins = tune == TUNE_FIRST_LEVEL && (tune != audio->tune || tick < audio->heard);

    SDL_LockMutex(audio->lock);
    if (begins)
        sound_begin_level(0);
    if (begins || tick > audio->heard)
        sound_hear();
    if (tune != TUNE_FIRST_LEVEL && tune != audio->tune)
        sound_play((uint8_t)tune);
    audio->chip = session->display->psg ? SPEAKER_PSG : SPEAKER_FM;
    audio->paused = flow->phase == FLOW_PAUSED;
    SDL_UnlockMutex(audio->lock);

    audio->tune = tune;
    audio->heard = tick;
    return true;
}
