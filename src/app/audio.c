#include "app/audio.h"

#include <SDL.h>

#include "content/mod.h"
#include "content/notes.h"
#include "core/readout.h"
#include "msx/sound.h"

enum { BUFFER_SAMPLES = 512 }; // 12 ms

void audio_render(Audio *audio, int16_t *samples, int count) {
    SDL_LockMutex(audio->lock);
    if (audio->album)
        speaker_render(audio->chip, audio->paused, samples, count);
    else
        memset(samples, 0, (size_t)count * sizeof *samples);
    audio->played += audio->paused ? 0 : (uint64_t)count;
    SDL_UnlockMutex(audio->lock);
}

// After the mixer, as a hook for music would silence the recordings.
static void SDLCALL add_speaker(void *data, Uint8 *stream, int size) {
    int16_t samples[BUFFER_SAMPLES];
    for (int at = 0; at < size; at += (int)sizeof samples) {
        int part = SDL_min(size - at, (int)sizeof samples);
        audio_render(data, samples, part / (int)sizeof *samples);
        SDL_MixAudioFormat(stream + at, (const Uint8 *)samples, AUDIO_S16SYS, (Uint32)part,
                           SDL_MIX_MAXVOLUME);
    }
}

void audio_open(Audio *audio) {
    *audio = (Audio){.lock = arena_must(SDL_CreateMutex())};
    // No change of format is allowed, so SDL converts to whatever the device wants.
    audio->deck.has_device =
        Mix_OpenAudioDevice(SPEAKER_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0;
    if (audio->deck.has_device)
        Mix_SetPostMix(add_speaker, audio);
}

static void free_album(Album *album) {
    if (album)
        builder_free(album);
    free(album);
}

void audio_close(Audio *audio) {
    deck_close(&audio->deck);
    if (audio->deck.has_device) {
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
    }
    free_album(audio->album);
    SDL_DestroyMutex(audio->lock);
}

// Returns NULL if the music of the stage, whose number and tunes are all that count, has problems.
static Album *build_album(const Mod *mod, const Stage *stage, Report *report) {
    Album *album = arena_must(calloc(1, sizeof *album));
    if (builder_start(album, mod, 1, report) && builder_add(album, mod, stage, report))
        return album;
    free_album(album);
    return NULL;
}

static void insert(Audio *audio, Album *album) {
    Album *old = audio->album;
    SDL_LockMutex(audio->lock);
    speaker_open(audio->album = album);
    SDL_UnlockMutex(audio->lock);
    free_album(old);
    audio->stale = false;
}

// The MSX displays play a score where there is one, as the cartridge does.
static bool is_recorded(const Audio *audio) {
    const Cue *cue = &audio->album->cues[audio->tune];
    return cue->recording && !(audio->chip == SPEAKER_PSG && cue->has_score);
}

// Has the driver play the tune from `played` samples in, or keep quiet for its recording.
static void cue_driver(Audio *audio, uint64_t played) {
    SDL_LockMutex(audio->lock);
    audio->recorded = is_recorded(audio);
    sound_play((uint8_t)(audio->recorded ? TUNE_NONE : audio->tune));
    for (uint64_t step = 0; !audio->recorded && step < played / SPEAKER_TICK; step++)
        sound_step();
    audio->played = played;
    SDL_UnlockMutex(audio->lock);
}

static bool cue_deck(Audio *audio, bool carry_on, Report *report) {
    const Cue *cue = &audio->album->cues[audio->tune];
    return deck_play(&audio->deck, audio->stale ? NULL : cue->recording, cue->loops, carry_on,
                     report);
}

static void set_output(Audio *audio, bool psg, bool paused) {
    SDL_LockMutex(audio->lock);
    audio->chip = psg ? SPEAKER_PSG : SPEAKER_FM;
    audio->paused = paused;
    if (audio->recorded != is_recorded(audio))
        cue_driver(audio, audio->played);
    SDL_UnlockMutex(audio->lock);
    deck_pause(&audio->deck, paused || !audio->recorded, paused);
}

// Calls sound_hear, which is deaf to an effect of priority 0: to all but those that the chips play
// if `effects` is set, and otherwise to all.
static void tell_driver(Audio *audio, bool effects) {
    AlbumHeader *header = (AlbumHeader *)audio->album->bytes;
    uint8_t priorities[EFFECT_COUNT];
    SDL_LockMutex(audio->lock);
    memcpy(priorities, header->priorities, sizeof priorities);
    for (int n = 0; n < EFFECT_COUNT; n++)
        if (!effects || (audio->deck.effects[n].chunk && audio->chip != SPEAKER_PSG))
            header->priorities[n] = 0;
    sound_hear();
    memcpy(header->priorities, priorities, sizeof priorities);
    SDL_UnlockMutex(audio->lock);
}

static void hear(Audio *audio) {
    tell_driver(audio, true);
    for (int event = 0; event < EVENT_COUNT && audio->chip != SPEAKER_PSG; event++) {
        bool special = event == EVENT_SPECIAL && state.weapon.kind;
        if (state.events[event])
            deck_effect(&audio->deck, special ? EVENT_COUNT - 1 + state.weapon.kind : event);
    }
}

static int tune_for(const Flow *flow) {
    const Session *session = flow->session;
    if (flow->phase == FLOW_CARD || flow->demo)
        return TUNE_TITLE;
    if (flow->phase != FLOW_ENDED)
        return TUNE_FIRST_LEVEL + (state.music & (TUNES_PER_LEVEL - 1));
    if (state.outcome != OUTCOME_CLEARED)
        return state.outcome == OUTCOME_LOST ? TUNE_GAME_OVER : TUNE_NONE;
    bool last = !session->setup.replay && !session->setup.practice &&
                session->stage.number == mod_level_count(session->mod);
    return last ? TUNE_ENDING : TUNE_CLEAR;
}

// Plays the tune from `played` samples in. sound_hear learns of the state's music first, or it
// would start that at the next tick.
static void start_tune(Audio *audio, int tune, uint64_t played) {
    audio->tune = tune;
    SDL_LockMutex(audio->lock);
    sound_begin_level(0);
    tell_driver(audio, false);
    cue_driver(audio, played);
    SDL_UnlockMutex(audio->lock);
}

// A tune that is as it was goes on from where it was.
static void reload(Audio *audio, const Session *session, int tune) {
    Album *album = build_album(session->mod, &session->stage, session->report);
    audio->stale = !album;
    if (!album)
        return;
    bool same = album->cues[tune].print == audio->album->cues[audio->tune].print;
    SDL_LockMutex(audio->lock);
    if (tune == audio->tune && builder_same_sound(album, audio->album)) {
        builder_swap_cues(album, audio->album); // not even a held note is disturbed
        free_album(album);
    } else {
        insert(audio, album);
        start_tune(audio, tune, same ? audio->played : 0);
    }
    SDL_UnlockMutex(audio->lock);
    cue_deck(audio, true, session->report);
    deck_load_effects(&audio->deck, &session->mod->played->definitions, session->report);
}

static bool change_level(Audio *audio, const Session *session) {
    Album *album = build_album(session->mod, &session->stage, session->report);
    if (!album)
        return false;
    insert(audio, album);
    audio->level = session->stage.number;
    return deck_load_effects(&audio->deck, &session->mod->played->definitions, session->report);
}

bool audio_follow(Audio *audio, const Flow *flow) {
    const Session *session = flow->session;
    if (flow_is_over(flow))
        return true;
    int tune = tune_for(flow);
    uint32_t tick = readout_tick();
    bool new_level = audio->level != session->stage.number, good = true;
    if (new_level && !change_level(audio, session))
        return false;
    if (!new_level && audio->loads != session->loads) {
        reload(audio, session, tune);
        audio->heard = tick;
    }
    if (audio->seeks != session->seeks) // the tune plays on, and what was passed over is not heard
        audio->heard = tick;
    audio->seeks = session->seeks;
    bool in_level = tune >= TUNE_FIRST_LEVEL;
    bool begins = new_level || tune != audio->tune || (in_level && tick < audio->heard);
    if (begins) {
        start_tune(audio, tune, 0);
        good = cue_deck(audio, false, session->report) || !new_level;
    }
    if (tick > audio->heard && !new_level && !flow->demo)
        hear(audio);
    set_output(audio, session->display->psg, flow->phase == FLOW_PAUSED && !flow->aloud);
    audio->heard = tick;
    audio->loads = session->loads;
    return good;
}

static int softer(int volume) {
    return volume ? AUDIO_LOUDEST - volume : VOLUME_MAX;
}

void audio_set_volumes(Audio *audio, int music, int effects) {
    SDL_LockMutex(audio->lock);
    speaker_soften(softer(music), softer(effects));
    SDL_UnlockMutex(audio->lock);
    deck_soften(&audio->deck, softer(music), softer(effects));
}

void audio_blip(Audio *audio, int event) {
    SDL_LockMutex(audio->lock);
    if (audio->album && !audio->paused)
        sound_effect((uint8_t)event);
    SDL_UnlockMutex(audio->lock);
}

bool audio_audition(Audio *audio, const Mod *mod, const Exhibit *tune, bool psg, Report *report) {
    const char *name = tune ? tune->name : "none";
    Notes notes = {.tunes = {&name, 1}};
    Stage stage = {.number = tune ? tune->number : 1, .notes = &notes};
    Album *album = build_album(mod, &stage, report);
    if (!album)
        return false;
    insert(audio, album);
    audio->level = 0;
    audio->tune = TUNE_FIRST_LEVEL;
    cue_driver(audio, 0);
    bool good = cue_deck(audio, false, report);
    set_output(audio, psg, false);
    return good;
}
