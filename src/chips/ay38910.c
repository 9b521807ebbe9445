#include "chips/ay38910.h"

#include <stdbool.h>

enum { R_NOISE = 6, R_MIXER = 7, R_VOLUMES = 8, R_ENVELOPE = 11, R_SHAPE = 13 };
enum { USE_ENVELOPE = 0x10 };
enum { SHAPE_HOLD = 1, SHAPE_ALTERNATE = 2, SHAPE_ATTACK = 4, SHAPE_CONTINUE = 8 };
enum { RAMP = 16 };
enum { CLOCKS_PER_COUNT = 8 }; // a wave of period N turns over every N counts

void ay38910_reset(Ay38910 *chip, double clock, int sample_rate) {
    *chip =
        (Ay38910){.noise = 1, .counts_per_sample = (float)(clock / CLOCKS_PER_COUNT / sample_rate)};
}

void ay38910_write(Ay38910 *chip, uint8_t number, uint8_t value) {
    static const uint8_t masks[AY38910_REGISTERS] = {
        0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF,
        0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF,
    };
    if (number >= AY38910_REGISTERS)
        return;
    chip->registers[number] = value & masks[number];
    if (number == R_SHAPE)
        chip->envelope_count = chip->envelope_step = 0;
}

static int word(const Ay38910 *chip, int number) {
    return chip->registers[number] | chip->registers[number + 1] << 8;
}

static bool elapses(int *count, int period, int counts_each) {
    if (++*count < (period ? period : 1) * counts_each)
        return false;
    *count = 0;
    return true;
}

static int envelope_volume(const Ay38910 *chip) {
    int shape = chip->registers[R_SHAPE], ramp = chip->envelope_step / RAMP;
    if (ramp && !(shape & SHAPE_CONTINUE))
        return 0;
    bool held = ramp && shape & SHAPE_HOLD;
    bool turned = shape & SHAPE_ALTERNATE && (held || ramp == 1);
    int step = held ? RAMP - 1 : chip->envelope_step % RAMP;
    return (bool)(shape & SHAPE_ATTACK) != turned ? step : RAMP - 1 - step;
}

static float run_count(Ay38910 *chip) {
    static const float levels[16] = {
        0,       .007813F, .011049F, .015625F, .022097F, .03125F, .044194F, .0625F,
        .08839F, .125F,    .176777F, .25F,     .353553F, .5F,     .707107F, 1,
    };
    for (int channel = 0; channel < AY38910_CHANNELS; channel++)
        if (elapses(&chip->tone_counts[channel], word(chip, 2 * channel), 1))
            chip->tones ^= (uint8_t)(1 << channel);
    if (elapses(&chip->noise_count, chip->registers[R_NOISE], 2))
        chip->noise = chip->noise >> 1 | ((chip->noise ^ chip->noise >> 3) & 1) << 16;
    // After the first ramp, every shape repeats within two.
    if (elapses(&chip->envelope_count, word(chip, R_ENVELOPE), 2) &&
        ++chip->envelope_step == 3 * RAMP)
        chip->envelope_step = RAMP;

    int mixer = chip->registers[R_MIXER];
    int high = (chip->tones | mixer) & (chip->noise & 1 ? 7 : mixer >> AY38910_CHANNELS);
    float sum = 0;
    for (int channel = 0; channel < AY38910_CHANNELS; channel++) {
        int volume = chip->registers[R_VOLUMES + channel];
        if (high >> channel & 1)
            sum += levels[volume & USE_ENVELOPE ? envelope_volume(chip) : volume];
    }
    return sum;
}

void ay38910_render(Ay38910 *chip, float *samples, int count) {
    Ay38910 copy = *chip; // which the samples cannot alias
    for (int n = 0; n < count; n++) {
        float wanted = copy.counts_per_sample, area = 0;
        while (wanted > copy.level_left) {
            area += copy.level * copy.level_left;
            wanted -= copy.level_left;
            copy.level = run_count(&copy);
            copy.level_left = 1;
        }
        copy.level_left -= wanted;
        samples[n] = (area + copy.level * wanted) / copy.counts_per_sample;
    }
    *chip = copy;
}
