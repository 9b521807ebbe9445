// The AY-3-8910, the MSX's sound chip, at any sample rate.
//
// Emulated:
// - three square waves, the noise generator, the mixer and the envelope, count by count;
// - sixteen volumes, 3 dB apart.
//
// Not emulated:
// - the two ports, and reading registers;
// - the measured curve of any one chip's volumes, and the way that its channels load each other.
#ifndef CHIPS_AY38910_H
#define CHIPS_AY38910_H

#include <stdint.h>

enum { AY38910_CHANNELS = 3, AY38910_REGISTERS = 16 };

#define AY38910_MSX_CLOCK 1789772.5

typedef struct {
    uint8_t registers[AY38910_REGISTERS];
    int tone_counts[AY38910_CHANNELS], noise_count, envelope_count;
    uint8_t tones;         // a bit for each wave that is high
    uint32_t noise;        // a shift register of 17 bits
    uint8_t envelope_step; // 16 to a ramp
    float counts_per_sample;
    float level, level_left; // the output, and for how much of a count it still lasts
} Ay38910;

// Both are in hertz.
void ay38910_reset(Ay38910 *chip, double clock, int sample_rate);

// Ignores a register that does not exist.
void ay38910_write(Ay38910 *chip, uint8_t number, uint8_t value);

// Each sample is the mean over its time of the channels' sum, in which each is from 0 to 1.
void ay38910_render(Ay38910 *chip, float *samples, int count);

#endif
