#include "app/deck.h"

#include <string.h>

// A recording that fills its range is then about as loud as the chips, and leaves them room.
enum { VOLUME = MIX_MAX_VOLUME / 2 };

static int volume(int softer) {
    return softer < VOLUME_MAX ? (int)(VOLUME * SDL_pow(0.5, softer / 2.0)) : 0;
}

static SDL_RWops *stream_of(const Recording *recording) {
    return SDL_RWFromConstMem(recording->bytes, (int)recording->size);
}

static bool decoded(const void *sound, const char *path, Report *report) {
    Arena arena = {0};
    if (!sound)
        report_add(report, "%s: cannot be decoded: %s", vfs_show(&arena, path), Mix_GetError());
    arena_free(&arena);
    return sound != NULL;
}

static void stop(Deck *deck) {
    Mix_FreeMusic(deck->music);
    arena_free(&deck->arena);
    deck->music = NULL;
    deck->tune = (Recording){0};
}

bool deck_play(Deck *deck, const char *path, bool loop, bool carry_on, Report *report) {
    Arena arena = {0};
    Recording tune = {0};
    bool good = !path || recording_load(&tune, &arena, path, RECORDING_LIMIT, report);
    bool same = good && path && tune.size == deck->tune.size && loop == deck->loops &&
                memcmp(tune.bytes, deck->tune.bytes, tune.size) == 0;
    if (carry_on && (same || !good)) {
        arena_free(&arena);
        return good;
    }
    stop(deck);
    deck->arena = arena;
    if (!good || !path)
        return good;
    deck->tune = tune;
    deck->loops = loop;
    if (!deck->has_device)
        return true;
    deck->music = Mix_LoadMUSType_RW(stream_of(&tune), tune.is_ogg ? MUS_OGG : MUS_WAV, 1);
    if (!decoded(deck->music, path, report))
        return false;
    Mix_VolumeMusic(volume(deck->music_softer));
    Mix_PlayMusic(deck->music, loop ? -1 : 1);
    return true;
}

static void free_effects(Deck *deck) {
    for (int n = 0; n < EFFECT_COUNT; n++) {
        Mix_FreeChunk(deck->effects[n].chunk);
        deck->effects[n].chunk = NULL;
    }
}

bool deck_load_effects(Deck *deck, const Definitions *definitions, Report *report) {
    int before = report->count;
    free_effects(deck);
    if (deck->has_device) { // a channel each
        Mix_AllocateChannels(EFFECT_COUNT);
        Mix_Volume(-1, volume(deck->effects_softer));
    }
    for (int n = 0; n < EFFECT_COUNT; n++) {
        const Clip *clip = definitions_find(definitions, EFFECTS, sounds_effect_names[n]);
        Arena arena = {0};
        Recording effect;
        if (clip && clip->recording &&
            recording_load(&effect, &arena, clip->recording, RECORDING_EFFECT_LIMIT, report) &&
            deck->has_device) {
            deck->effects[n].chunk = Mix_LoadWAV_RW(stream_of(&effect), 1);
            deck->effects[n].restart = clip->restart;
            decoded(deck->effects[n].chunk, clip->recording, report);
        }
        arena_free(&arena);
    }
    return report->count == before;
}

void deck_effect(const Deck *deck, int number) {
    if (deck->effects[number].chunk && (deck->effects[number].restart || !Mix_Playing(number)))
        Mix_PlayChannel(number, deck->effects[number].chunk, 0);
}

void deck_soften(Deck *deck, int music, int effects) {
    deck->music_softer = music;
    deck->effects_softer = effects;
    if (deck->has_device) {
        Mix_VolumeMusic(volume(music));
        Mix_Volume(-1, volume(effects));
    }
}

void deck_pause(const Deck *deck, bool tune, bool effects) {
    if (!deck->has_device)
        return;
    (tune ? Mix_PauseMusic : Mix_ResumeMusic)();
    (effects ? Mix_Pause : Mix_Resume)(-1);
}

void deck_close(Deck *deck) {
    stop(deck);
    free_effects(deck);
}
