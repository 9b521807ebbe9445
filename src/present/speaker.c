#include "present/speaker.h"

#include <SDL_stdinc.h>
#include <math.h>

#include "msx/psg.h"
#include "msx/sound.h"
#include "present/fm.h"

enum { FADE = SPEAKER_RATE / 200 }; // samples in which a pause sets in, so that it does not click

// Three PSG channels at full volume cannot clip, and the base game's tunes are as loud on FM.
static const float gains[SPEAKER_CHIPS] = {[SPEAKER_FM] = 0.24F, [SPEAKER_PSG] = 0.32F};

// Like a machine's own output stage, it blocks what is below 20 Hz and softens what is above 8 kHz.
static const float low_cut = 0.003F, high_cut = 0.68F;

static struct {
    Ay38910 psg;
    Fm fm;
    struct Filter {
        float offset, smooth;
    } filters[SPEAKER_CHIPS];
    int left; // samples until the next step
    int fade; // 0 is silent
} speaker;

static int music_softer, effects_softer;

void speaker_soften(int music, int effects) {
    speaker.fm.music_softer = music_softer = music;
    speaker.fm.effects_softer = effects_softer = effects;
}

void psg_write(uint8_t number, uint8_t value) {
    if (number >= PSG_VOLUMES && number < PSG_VOLUMES + PSG_CHANNELS) {
        bool effect = number == PSG_VOLUMES + PSG_B && sound_playing.effect.volume;
        value = (uint8_t)SDL_max(value - (effect ? effects_softer : music_softer), 0);
    }
    ay38910_write(&speaker.psg, number, value);
}

void speaker_open(const Album *album) {
    memset(&speaker, 0, sizeof speaker);
    for (int chip = 0; chip < SPEAKER_CHIPS; chip++)
        speaker.filters[chip] = (struct Filter){1, 1};
    ay38910_reset(&speaker.psg, AY38910_MSX_CLOCK, SPEAKER_RATE);
    fm_reset(&speaker.fm, &album->patches, SPEAKER_RATE);
    speaker_soften(music_softer, effects_softer);
    album_insert(album->bytes);
    sound_open();
}

// Renders at most a tick.
static void render(SpeakerChip chip, bool paused, int16_t *samples, int count) {
    float raw[SPEAKER_TICK];
    if (chip == SPEAKER_PSG)
        ay38910_render(&speaker.psg, raw, count);
    else
        ym2203_render(&speaker.fm.chip, raw, count);
    struct Filter *filter = &speaker.filters[chip];
    float gain = gains[chip] * INT16_MAX / FADE;
    for (int n = 0; n < count; n++) {
        // The 1 is blocked with the offset, and keeps silence clear of slow subnormal numbers.
        filter->smooth += (raw[n] + 1 - filter->smooth) * high_cut;
        filter->offset += (filter->smooth - filter->offset) * low_cut;
        speaker.fade = SDL_clamp(speaker.fade + (paused ? -1 : 1), 0, FADE);
        float sample = (filter->smooth - filter->offset) * gain * (float)speaker.fade;
        samples[n] = (int16_t)SDL_clamp(sample, -INT16_MAX, INT16_MAX);
    }
}

void speaker_render(SpeakerChip chip, bool paused, int16_t *samples, int count) {
    if (paused) {
        memset(samples, 0, (size_t)count * sizeof *samples);
        render(chip, true, samples, SDL_min(count, speaker.fade));
        return;
    }
    while (count) {
        if (!speaker.left) {
            sound_step();
            fm_step(&speaker.fm);
            speaker.left = SPEAKER_TICK;
        }
        int part = SDL_min(count, speaker.left);
        render(chip, false, samples, part);
        speaker.left -= part;
        samples += part;
        count -= part;
    }
}
