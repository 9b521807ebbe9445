#include "present/fm.h"

#include <SDL_stdinc.h>
#include <math.h>

#include "msx/psg.h"
#include "msx/sound.h"

enum {
    LEVELS_PER_VOLUME = 4, // 3 dB
    LEVEL_MAX = 127,
    ECHO_SOFTER = 4, // volumes
    ALL_KEYS = 0xF0,
};

// What a step of the PSG's period comes to in the middle of a melody's range.
static const double semitones_per_bend = -0.12;

void fm_reset(Fm *fm, const Patches *patches, int sample_rate) {
    *fm = (Fm){.patches = patches};
    ym2203_reset(&fm->chip, YM2203_PC98_CLOCK, sample_rate);
}

static void set(Fm *fm, int number, int value) {
    ym2203_write(&fm->chip, (uint8_t)number, (uint8_t)value);
}

static void set_patch(Fm *fm, int voice, const Envelope *envelope) {
    const Patch *patch = &fm->patches->items[envelope->patch];
    set(fm, YM2203_FEEDBACK_ALGORITHM + voice, patch->feedback << 3 | patch->algorithm);
    for (int n = 0; n < PATCH_OPERATORS; n++) {
        const PatchOperator *op = &patch->operators[n];
        int at = voice + ym2203_offsets[n], softer = 0;
        if (ym2203_carriers[patch->algorithm] >> n & 1)
            softer = envelope->volume && fm->music_softer < VOLUME_MAX
                         ? (VOLUME_MAX - envelope->volume + fm->music_softer) * LEVELS_PER_VOLUME
                         : LEVEL_MAX;
        set(fm, YM2203_DETUNE_MULTIPLE + at,
            (op->detune < 0 ? 4 - op->detune : op->detune) << 4 | op->multiple);
        set(fm, YM2203_LEVEL + at, SDL_min(op->level + softer, LEVEL_MAX));
        set(fm, YM2203_SCALE_ATTACK + at, op->scale << 6 | op->attack);
        set(fm, YM2203_DECAY + at, op->decay);
        set(fm, YM2203_SUSTAIN + at, op->sustain);
        set(fm, YM2203_KNEE_RELEASE + at, op->knee << 4 | op->release);
    }
}

static void set_pitch(Fm *fm, int voice, int pitch, int bend) {
    double turns = sounds_frequency(pitch + bend * semitones_per_bend) / (YM2203_PC98_CLOCK / 72);
    int block = SDL_min(pitch / 12 + 1, 7);
    int number = (int)lround(ldexp(turns, 21 - block));
    set(fm, YM2203_PITCH_HIGH + voice, block << 3 | number >> 8);
    set(fm, YM2203_PITCH_LOW + voice, number);
}

// Returns what the voice plays on a PSG.
static Frame step_voice(Fm *fm, int voice) {
    const Track *track = &sound_playing.tracks[voice];
    if (track->style.length <= track->style.quiet) {
        set(fm, YM2203_KEY, voice);
        return (Frame){0};
    }
    const Note *note = ALBUM_AT(Note, WORD(track->run.notes)) - 1;
    const Style *style = ALBUM_AT(Style, WORD(sound_playing.styles)) + note->style;
    const Envelope *envelope = ALBUM_AT(Envelope, WORD(style->ticks) - sizeof(Envelope));
    int age = style->length - track->style.length, tick = envelope->ticks[age];
    set_pitch(fm, voice, (uint8_t)(note->pitch + track->run.transpose), (tick >> 4) - BEND_ZERO);
    if (!age) {
        set(fm, YM2203_KEY, voice);
        set_patch(fm, voice, envelope);
        set(fm, YM2203_KEY, ALL_KEYS | voice);
    }
    Frame frame = {.volume = (uint8_t)(tick & 15)};
    SET_WORD(frame.period, WORD(track->period) + (tick >> 4));
    return frame;
}

// The SSG's clock is faster than an MSX's.
static int ssg_period(int period, int most) {
    return (int)SDL_min(lround(period * (YM2203_PC98_CLOCK / 2 / AY38910_MSX_CLOCK)), most);
}

// Returns the bits of the mixer that differ from PSG_TONES_ONLY.
static int play_frame(Fm *fm, int channel, Frame frame) {
    int period = ssg_period(WORD(frame.period), 0xFFF);
    int noise = frame.volume ? frame.noise & FRAME_NOISE : 0;
    set(fm, PSG_PERIODS + 2 * channel, period);
    set(fm, PSG_PERIODS + 2 * channel + 1, period >> 8);
    int softer = channel == PSG_B ? fm->effects_softer : fm->music_softer;
    set(fm, PSG_VOLUMES + channel, SDL_max(frame.volume - softer, 0));
    if (noise)
        set(fm, PSG_NOISE, ssg_period(noise, FRAME_NOISE));
    return ((frame.noise & FRAME_NO_TONE ? PSG_NO_TONE : 0) | (noise ? PSG_NO_NOISE : 0))
           << channel;
}

void fm_step(Fm *fm) {
    album_select(sound_playing.bank);
    Frame *slot = &fm->echoes[fm->next_echo], echo = *slot;
    fm->next_echo = (fm->next_echo + 1) % FM_ECHO_TICKS;
    echo.volume = (uint8_t)SDL_max(echo.volume - ECHO_SOFTER, 0);
    *slot = step_voice(fm, TRACK_MELODY);
    step_voice(fm, TRACK_HARMONY);
    step_voice(fm, TRACK_BASS);

    int mixer = PSG_TONES_ONLY ^ play_frame(fm, PSG_A, echo);
    mixer ^= play_frame(fm, PSG_C, sound_playing.drum);
    mixer ^= play_frame(fm, PSG_B, sound_playing.effect);
    set(fm, PSG_MIXER, mixer);
}
