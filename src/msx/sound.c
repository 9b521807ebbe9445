// The melody has channel A to itself. Effects borrow B from the harmony, and drums C from the bass.
#include "msx/sound.h"

#include "core/pool.h" // lets SDCC drop the branches that a track's number settles
#include "msx/psg.h"

enum { NO_MUSIC = 0xFF }; // differs from any choice of the state's

Playing sound_playing;
#define TRACK(n) (sound_playing.tracks[n])

static Effect effect; // what is left of it
static uint8_t level_tunes, level_music;
static uint8_t mixer;

void sound_silence(void) {
    psg_write(PSG_VOLUMES + PSG_A, 0);
    psg_write(PSG_VOLUMES + PSG_B, 0);
    psg_write(PSG_VOLUMES + PSG_C, 0);
}

void sound_open(void) {
    bytes_clear(&effect, sizeof effect);
    sound_begin_level(0);
    sound_play(TUNE_NONE);
    psg_write(PSG_MIXER, PSG_TONES_ONLY);
    sound_silence();
}

// A tune opens with a tick of silence, so that no tick pays both for this and for four new runs.
INLINE void cue(uint8_t n) {
    TRACK(n).style.length = TRACK(n).style.quiet = 2;
    TRACK(n).run.count = 1;
}

void sound_play(uint8_t tune) {
    static TuneRef reference;
    static Tune start;
    album_select(0);
    bytes_copy(&reference, &ALBUM_HEADER->tunes[tune], sizeof reference);
    album_select(sound_playing.bank = reference.bank);
    bytes_copy(&start, ALBUM_AT(Tune, WORD(reference.tune)), sizeof start);
    SET_WORD(sound_playing.styles, WORD(start.styles));
#define CUE(n) (cue(n), SET_WORD(TRACK(n).next_run, WORD(start.runs[n])))
    CUE(TRACK_MELODY);
    CUE(TRACK_HARMONY);
    CUE(TRACK_BASS);
    CUE(TRACK_DRUMS);
}

void sound_begin_level(uint8_t level) {
    level_tunes = (uint8_t)(TUNE_FIRST_LEVEL + level * TUNES_PER_LEVEL);
    level_music = NO_MUSIC;
}

void sound_effect(uint8_t number) {
    album_select(0);
    uint8_t priority = ALBUM_HEADER->priorities[number];
    if (priority && priority >= effect.guard)
        bytes_copy(&effect, &ALBUM_HEADER->effects[number], sizeof effect);
}

void sound_hear(void) {
    uint8_t music = 0;
    if (music != level_music) {
        level_music = music;
        sound_play((uint8_t)(level_tunes + music));
    }

    album_select(0);
    uint8_t greatest = 0, chosen = 0;
#define WEIGH(event, name)                                                   \
    if (state.events[event] && ALBUM_HEADER->priorities[event] > greatest) { \
        greatest = ALBUM_HEADER->priorities[event];                          \
        chosen = event;                                                      \
    }
    EVENTS(WEIGH)
    if (greatest)
        sound_effect(chosen);
}

// Each track gets a copy of these functions, as SDCC is three times as fast at a constant address.
INLINE void take_run(uint8_t n) {
    if (!ALBUM_AT(Run, WORD(TRACK(n).next_run))->count)
        SET_WORD(TRACK(n).next_run, WORD(ALBUM_AT(Run, WORD(TRACK(n).next_run))->notes));
    bytes_copy(&TRACK(n).run, ALBUM_AT(Run, WORD(TRACK(n).next_run)), sizeof(Run));
    ADD_WORD(TRACK(n).next_run, sizeof(Run));
}

INLINE void take_note(uint8_t n) {
    if (!--TRACK(n).run.count)
        take_run(n);
    if (n != TRACK_DRUMS) {
        uint8_t pitch = ALBUM_AT(Note, WORD(TRACK(n).run.notes))->pitch + TRACK(n).run.transpose;
        SET_WORD(TRACK(n).period, WORD(ALBUM_BANK->periods[pitch]));
    }
    uint8_t style = ALBUM_AT(Note, WORD(TRACK(n).run.notes))->style;
    bytes_copy(&TRACK(n).style, ALBUM_AT(Style, WORD(sound_playing.styles)) + style, sizeof(Style));
    ADD_WORD(TRACK(n).run.notes, sizeof(Note));
}

#define SOUNDING(n) (TRACK(n).style.length > TRACK(n).style.quiet)

// A voice's channel has its number.
#define BORROWED(n) \
    (((n) == PSG_B && sound_playing.effect.volume) || ((n) == PSG_C && sound_playing.drum.volume))
#define WRITE_PERIOD(channel, period)                                      \
    (psg_write((uint8_t)(PSG_PERIODS + 2 * (channel)), (uint8_t)(period)), \
     psg_write((uint8_t)(PSG_PERIODS + 2 * (channel) + 1), (uint8_t)((period) >> 8)))

INLINE void step_voice(uint8_t n) {
    if (!--TRACK(n).style.length)
        take_note(n);
    ADD_WORD(TRACK(n).style.ticks, 1);
    if (BORROWED(n))
        return;
    if (SOUNDING(n)) {
        uint8_t tick = *ALBUM_AT(uint8_t, WORD(TRACK(n).style.ticks) - 1);
        psg_write(PSG_VOLUMES + n, tick & 15);
        uint16_t period = (uint16_t)(WORD(TRACK(n).period) + (uint8_t)(tick >> 4));
        WRITE_PERIOD(n, period);
    } else {
        psg_write(PSG_VOLUMES + n, 0);
    }
}

static void step_melody(void) {
    step_voice(TRACK_MELODY);
}

static void step_harmony(void) {
    step_voice(TRACK_HARMONY);
}

static void step_bass(void) {
    step_voice(TRACK_BASS);
}

static void step_drums(void) {
    if (!--TRACK(TRACK_DRUMS).style.length)
        take_note(TRACK_DRUMS);
    if (SOUNDING(TRACK_DRUMS)) {
        bytes_copy(&sound_playing.drum, ALBUM_AT(Frame, WORD(TRACK(TRACK_DRUMS).style.ticks)),
                   sizeof(Frame));
        ADD_WORD(TRACK(TRACK_DRUMS).style.ticks, sizeof(Frame));
    } else {
        sound_playing.drum.volume = 0;
    }
}

static void step_effect(void) {
    if (effect.length) {
        album_select(0);
        bytes_copy(&sound_playing.effect, ALBUM_AT(Frame, WORD(effect.frames)), sizeof(Frame));
        ADD_WORD(effect.frames, sizeof(Frame));
        if (!--effect.length)
            effect.guard = 0;
    } else {
        sound_playing.effect.volume = 0;
    }
}

#define BORROW(channel, frame)                                \
    if ((frame).volume) {                                     \
        WRITE_PERIOD(channel, WORD((frame).period));          \
        psg_write(PSG_VOLUMES + (channel), (frame).volume);   \
        if ((frame).noise & FRAME_NO_TONE)                    \
            mixer |= PSG_NO_TONE << (channel);                \
        if ((frame).noise & FRAME_NOISE) {                    \
            psg_write(PSG_NOISE, (frame).noise &FRAME_NOISE); \
            mixer &= (uint8_t) ~(PSG_NO_NOISE << (channel));  \
        }                                                     \
    }

// There is one noise generator, and the effect has the last word on it.
static void lend_channels(void) {
    mixer = PSG_TONES_ONLY;
    BORROW(PSG_C, sound_playing.drum)
    BORROW(PSG_B, sound_playing.effect)
    psg_write(PSG_MIXER, mixer);
}

void sound_step(void) {
    step_effect();
    album_select(sound_playing.bank);
    step_drums();
    step_melody();
    step_harmony();
    step_bass();
    lend_channels();
}
