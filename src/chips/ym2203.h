// The YM2203, the sound chip of the PC-9801-26K board, at any sample rate.
//
// Emulated:
// - three FM voices of four operators: the eight algorithms, feedback, multiples and detune;
// - their envelopes, with key scaling, at the chip's mean rates;
// - the SSG, which is an AY-3-8910 at registers 0 to 15.
//
// Not emulated:
// - the chip's own sample rate, and the rounding of its tables and envelope steps;
// - timers, status, the prescaler, the third voice's special modes, and SSG-type envelopes;
// - the SSG's finer envelope of 32 steps.
#ifndef CHIPS_YM2203_H
#define CHIPS_YM2203_H

#include "chips/ay38910.h"

enum { YM2203_VOICES = 3, YM2203_OPERATORS = 4 };

#define YM2203_PC98_CLOCK 3993600.0

// Add a voice's number to all of these but YM2203_KEY, and ym2203_offsets to an operator's.
enum {
    YM2203_KEY = 0x28,             // operators 4 to 1, 00, voice
    YM2203_DETUNE_MULTIPLE = 0x30, // 3 and 4 bits
    YM2203_LEVEL = 0x40,           // attenuation, in steps of 0.75 dB
    YM2203_SCALE_ATTACK = 0x50,    // 2 bits, 0, 5 bits
    YM2203_DECAY = 0x60,
    YM2203_SUSTAIN = 0x70,
    YM2203_KNEE_RELEASE = 0x80, // where decay gives way to sustain, in steps of 3 dB; 4 bits
    YM2203_PITCH_LOW = 0xA0,
    YM2203_PITCH_HIGH = 0xA4,         // 3 bits of block and 3 of number; it waits for the low byte
    YM2203_FEEDBACK_ALGORITHM = 0xB0, // 3 bits each
};

extern const uint8_t ym2203_offsets[YM2203_OPERATORS];

// For each algorithm, a bit for each operator that is heard.
extern const uint8_t ym2203_carriers[8];

typedef enum {
    YM2203_RELEASING,
    YM2203_ATTACKING,
    YM2203_DECAYING,
    YM2203_SUSTAINING,
    YM2203_STAGES
} Ym2203Stage;

typedef struct {
    uint32_t phase;
    Ym2203Stage stage;
    float attenuation; // in 64ths of a halving, up to 1023
} Ym2203Operator;

typedef struct {
    Ym2203Operator operators[YM2203_OPERATORS];
    uint16_t pitch;
    float feedback[2]; // the first operator's last outputs
} Ym2203Voice;

enum { YM2203_TABLE_SIZE = 1024 };

typedef struct {
    Ay38910 ssg;
    uint8_t registers[256];
    uint8_t pitch_latch;
    Ym2203Voice voices[YM2203_VOICES];
    double pace; // the chip's samples in one of ours
    float sines[YM2203_TABLE_SIZE], gains[YM2203_TABLE_SIZE];
} Ym2203;

// Both are in hertz.
void ym2203_reset(Ym2203 *chip, double clock, int sample_rate);
void ym2203_write(Ym2203 *chip, uint8_t number, uint8_t value);

// Each sample is the SSG's plus, for each operator that is heard, from -1 to 1.
void ym2203_render(Ym2203 *chip, float *samples, int count);

#endif
