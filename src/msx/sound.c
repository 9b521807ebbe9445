// The melody has channel A to itself. Effects borrow B from the harmony, and drums C from the bass.
#include "msx/sound.h"

#include "core/pool.h" // lets SDCC drop the branches that a track's number settles
#include "msx/psg.h"

enum { NO_MUSIC = 0xFF }; // differs from any choice of the state's

Playing sound_playing;
#define TRACK(n) (sound_playing.tracks[n])

static Effect effect; // what is left of it
static uint8_t level_tunes, level_music;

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
#define CUE(n) (cue(n), bytes_copy(&TRACK(n).route, &start.routes[n], sizeof(Route)))
    CUE(TRACK_MELODY);
    CUE(TRACK_HARMONY);
    CUE(TRACK_BASS);
    CUE(TRACK_DRUMS);
}

void sound_begin_level(uint8_t level) {
    level_tunes = (uint8_t)(TUNE_FIRST_LEVEL + level * TUNES_PER_LEVEL);
    level_music = NO_MUSIC;
}

// Bank 0 is selected, and the effect exists.
INLINE void start_effect(uint8_t number, uint8_t priority) {
    if (priority >= effect.guard)
        bytes_copy(&effect, &ALBUM_HEADER->effects[number], sizeof effect);
}

void sound_effect(uint8_t number) {
    album_select(0);
    uint8_t priority = ALBUM_HEADER->priorities[number];
    if (priority)
        start_effect(number, priority);
}

void sound_hear(void) {
    uint8_t music = state.music & (TUNES_PER_LEVEL - 1);
    if (music != level_music) {
        level_music = music;
        sound_play((uint8_t)(level_tunes + music));
    }

    album_select(0);
    uint8_t greatest = 0, chosen = 0;
#define WEIGH(event, number)                                 \
    if (state.events[event]) {                               \
        uint8_t priority = ALBUM_HEADER->priorities[number]; \
        if (priority >= greatest) {                          \
            greatest = priority;                             \
            chosen = (number);                               \
        }                                                    \
    }
#define WEIGH_EVENT(event, name) WEIGH(event, (event) == EVENT_SPECIAL ? special : (event))
    uint8_t special = state.weapon.kind ? EVENT_COUNT - 1 + state.weapon.kind : EVENT_SPECIAL;
    EVENTS(WEIGH_EVENT)
    if (greatest)
        start_effect(chosen, greatest);
}

INLINE void take_run(uint8_t n) {
    if (!ALBUM_AT(NoteRun, WORD(TRACK(n).route.next))->count)
        SET_WORD(TRACK(n).route.next, WORD(TRACK(n).route.loop));
    bytes_copy(&TRACK(n).run, ALBUM_AT(NoteRun, WORD(TRACK(n).route.next)), sizeof(NoteRun));
    ADD_WORD(TRACK(n).route.next, sizeof(NoteRun));
}

INLINE void take_note(uint8_t n) {
    if (!--TRACK(n).run.count)
        take_run(n);
    const Note *note = ALBUM_AT(Note, WORD(TRACK(n).run.notes));
    if (n != TRACK_DRUMS) {
        uint8_t pitch = TRACK(n).run.transpose + note->pitch;
        SET_WORD(TRACK(n).period, WORD(ALBUM_BANK->periods[pitch]));
    }
    uint8_t style = note->style;
    ADD_WORD(TRACK(n).run.notes, sizeof(Note));
    bytes_copy(&TRACK(n).style, ALBUM_AT(Style, WORD(sound_playing.styles)) + style, sizeof(Style));
}

#define SOUNDING(n) (TRACK(n).style.length > TRACK(n).style.quiet)
#define WRITE_PERIOD(channel, period)                           \
    (psg_write(PSG_PERIODS + 2 * (channel), (uint8_t)(period)), \
     psg_write(PSG_PERIODS + 2 * (channel) + 1, (uint8_t)((period) >> 8)))

// Each voice has its own copy of the code, as SDCC is three times as fast at a constant address.
// Its channel has its number.
#define VOICE(name, n, borrowed)                                                    \
    static void name##_next(void) {                                                 \
        take_note(n);                                                               \
    }                                                                               \
    static void name##_play(void) {                                                 \
        uint8_t tick = *ALBUM_AT(uint8_t, WORD(TRACK(n).style.ticks));              \
        psg_write(PSG_VOLUMES + (n), tick & 15);                                    \
        uint16_t period = (uint16_t)(WORD(TRACK(n).period) + (uint8_t)(tick >> 4)); \
        WRITE_PERIOD(n, period);                                                    \
    }                                                                               \
    static void name##_step(void) {                                                 \
        if (--TRACK(n).style.length)                                                \
            ADD_WORD(TRACK(n).style.ticks, 1);                                      \
        else                                                                        \
            name##_next();                                                          \
        if (borrowed)                                                               \
            return;                                                                 \
        if (SOUNDING(n))                                                            \
            name##_play();                                                          \
        else                                                                        \
            psg_write(PSG_VOLUMES + (n), 0);                                        \
    }

VOICE(melody, TRACK_MELODY, false)
VOICE(harmony, TRACK_HARMONY, sound_playing.effect.volume)
VOICE(bass, TRACK_BASS, sound_playing.drum.volume)

static void drums_next(void) {
    take_note(TRACK_DRUMS);
}

static void drums_step(void) {
    if (!--TRACK(TRACK_DRUMS).style.length)
        drums_next();
    if (SOUNDING(TRACK_DRUMS)) {
        bytes_copy(&sound_playing.drum, ALBUM_AT(Frame, WORD(TRACK(TRACK_DRUMS).style.ticks)),
                   sizeof(Frame));
        ADD_WORD(TRACK(TRACK_DRUMS).style.ticks, sizeof(Frame));
    } else {
        sound_playing.drum.volume = 0;
    }
}

static void effect_step(void) {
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

// Returns the bits of the mixer that the frame changes.
#define LENDER(name, channel, frame)                          \
    static uint8_t name(void) {                               \
        if (!(frame).volume)                                  \
            return 0;                                         \
        psg_write(PSG_VOLUMES + (channel), (frame).volume);   \
        WRITE_PERIOD(channel, WORD((frame).period));          \
        uint8_t noise = (frame).noise;                        \
        if (!noise)                                           \
            return 0;                                         \
        psg_write(PSG_NOISE, noise &FRAME_NOISE);             \
        if (noise & FRAME_NO_TONE)                            \
            return (PSG_NO_NOISE | PSG_NO_TONE) << (channel); \
        return PSG_NO_NOISE << (channel);                     \
    }

LENDER(lend_to_drum, PSG_C, sound_playing.drum)
LENDER(lend_to_effect, PSG_B, sound_playing.effect)

void sound_step(void) {
    effect_step();
    album_select(sound_playing.bank);
    drums_step();
    melody_step();
    harmony_step();
    bass_step();
    // There is one noise generator, and the effect has the last word on it.
    uint8_t mixer = PSG_TONES_ONLY ^ lend_to_drum();
    mixer ^= lend_to_effect();
    psg_write(PSG_MIXER, mixer);
}
