#include "chips/ym2203.h"

#include <math.h>
#include <stdbool.h>

enum { CLOCKS_PER_SAMPLE = 72, SAMPLES_PER_ENVELOPE_STEP = 3, CLOCKS_PER_SSG_CLOCK = 2 };
enum { SILENT = YM2203_TABLE_SIZE - 1, PER_HALVING = 64, PER_LEVEL = 8, PER_KNEE = 32 };
enum { PHASE_BITS = 20, TABLE_BITS = 10 };
enum { MODULATION_TURNS = 4 }; // of phase, from an operator at full level
enum { INSTANT_ATTACK = 62 };

const uint8_t ym2203_offsets[YM2203_OPERATORS] = {0, 8, 4, 12};
const uint8_t ym2203_carriers[8] = {8, 8, 8, 8, 10, 14, 14, 15};

// For each algorithm and operator, a bit for each operator that modulates it.
static const uint8_t modulators[8][YM2203_OPERATORS] = {
    {0, 1, 2, 4}, {0, 0, 3, 4}, {0, 0, 2, 5}, {0, 1, 0, 6},
    {0, 1, 0, 4}, {0, 1, 1, 1}, {0, 1, 0, 0}, {0, 0, 0, 0},
};

void ym2203_reset(Ym2203 *chip, double clock, int sample_rate) {
    *chip = (Ym2203){.pace = clock / CLOCKS_PER_SAMPLE / sample_rate};
    ay38910_reset(&chip->ssg, clock / CLOCKS_PER_SSG_CLOCK, sample_rate);
    for (int n = 0; n < YM2203_TABLE_SIZE; n++) {
        chip->sines[n] = (float)sin((n + 0.5) * 2 * M_PI / YM2203_TABLE_SIZE);
        chip->gains[n] = n < SILENT ? exp2f((float)-n / PER_HALVING) : 0;
    }
    for (int voice = 0; voice < YM2203_VOICES; voice++)
        for (int n = 0; n < YM2203_OPERATORS; n++)
            chip->voices[voice].operators[n].attenuation = SILENT;
}

static void set_keys(Ym2203Voice *voice, int keys) {
    for (int n = 0; n < YM2203_OPERATORS; n++) {
        Ym2203Operator *op = &voice->operators[n];
        if (!(keys >> n & 1))
            op->stage = YM2203_RELEASING;
        else if (op->stage == YM2203_RELEASING)
            *op = (Ym2203Operator){0, YM2203_ATTACKING, op->attenuation};
    }
}

void ym2203_write(Ym2203 *chip, uint8_t number, uint8_t value) {
    chip->registers[number] = value;
    if (number < AY38910_REGISTERS)
        ay38910_write(&chip->ssg, number, value);
    else if (number == YM2203_KEY && (value & 3) < YM2203_VOICES)
        set_keys(&chip->voices[value & 3], value >> 4);
    else if (number >= YM2203_PITCH_HIGH && number < YM2203_PITCH_HIGH + YM2203_VOICES)
        chip->pitch_latch = value & 0x3F;
    else if (number >= YM2203_PITCH_LOW && number < YM2203_PITCH_LOW + YM2203_VOICES)
        chip->voices[number - YM2203_PITCH_LOW].pitch = (uint16_t)(chip->pitch_latch << 8 | value);
}

// What an operator's registers come to, for one of our samples.
typedef struct {
    uint32_t step;
    float rates[YM2203_STAGES]; // the attack's is a share of what is left
    float knee;
    int level;
} Setting;

// The octave, and two bits for the place in it.
static int key_code(int pitch) {
    int top = pitch >> 7 & 15;
    return (pitch >> 11) * 4 + (top >= 7) + (top >= 8) + (top >= 9);
}

// A rate doubles every four steps, by quarters.
static float envelope_rate(const Ym2203 *chip, int rate) {
    double step = fmin(ldexp(4 + rate % 4, rate / 4 - 14), 8);
    return (float)(step * chip->pace / SAMPLES_PER_ENVELOPE_STEP);
}

static uint32_t phase_step(const Ym2203 *chip, int pitch, int detune, int multiple) {
    // The chip's table of detunings follows this curve to within a step and a half.
    static const double depths[] = {0, M_SQRT1_2, M_SQRT2, 2};
    double shift = floor(depths[detune & 3] * exp2(fmin(key_code(pitch), 28) / 8));
    double step = (((pitch & 0x7FF) << (pitch >> 11)) >> 1) + (detune & 4 ? -shift : shift);
    step *= multiple ? multiple : 0.5;
    return (uint32_t)llround(ldexp(step * chip->pace, 32 - PHASE_BITS));
}

static Setting read_setting(const Ym2203 *chip, int voice, int op) {
    const uint8_t *own = &chip->registers[voice + ym2203_offsets[op]];
    int pitch = chip->voices[voice].pitch, knee = own[YM2203_KNEE_RELEASE] >> 4;
    Setting setting = {
        .step = phase_step(chip, pitch, own[YM2203_DETUNE_MULTIPLE] >> 4,
                           own[YM2203_DETUNE_MULTIPLE] & 15),
        .knee = (float)((knee == 15 ? 31 : knee) * PER_KNEE),
        .level = (own[YM2203_LEVEL] & 127) * PER_LEVEL,
    };
    const int written[YM2203_STAGES] = {
        [YM2203_ATTACKING] = own[YM2203_SCALE_ATTACK] & 31,
        [YM2203_DECAYING] = own[YM2203_DECAY] & 31,
        [YM2203_SUSTAINING] = own[YM2203_SUSTAIN] & 31,
        [YM2203_RELEASING] = (own[YM2203_KNEE_RELEASE] & 15) * 2 + 1,
    };
    for (int stage = 0; stage < YM2203_STAGES; stage++) {
        int rate = 2 * written[stage] + (key_code(pitch) >> (3 - (own[YM2203_SCALE_ATTACK] >> 6)));
        setting.rates[stage] = written[stage] ? envelope_rate(chip, rate) : 0;
        if (stage == YM2203_ATTACKING)
            setting.rates[stage] =
                written[stage] && rate >= INSTANT_ATTACK ? 1 : setting.rates[stage] / 16;
    }
    return setting;
}

static void step_envelope(Ym2203Operator *op, const Setting *setting) {
    if (op->stage == YM2203_ATTACKING) {
        op->attenuation -= (op->attenuation + 1) * setting->rates[YM2203_ATTACKING];
        if (op->attenuation > 0)
            return;
        op->attenuation = 0;
        op->stage = YM2203_DECAYING;
    }
    if (op->stage == YM2203_DECAYING && op->attenuation >= setting->knee)
        op->stage = YM2203_SUSTAINING;
    op->attenuation += setting->rates[op->stage];
    if (op->attenuation > SILENT)
        op->attenuation = SILENT;
}

// `turns` is added to its phase.
static float run_operator(const Ym2203 *chip, Ym2203Operator *op, const Setting *setting,
                          float turns) {
    step_envelope(op, setting);
    op->phase += setting->step;
    uint32_t at = (op->phase >> (32 - TABLE_BITS)) + (uint32_t)(int)(turns * YM2203_TABLE_SIZE);
    int attenuation = (int)op->attenuation + setting->level;
    return chip->sines[at % YM2203_TABLE_SIZE] *
           chip->gains[attenuation < SILENT ? attenuation : SILENT];
}

static float sum_of(const float *outputs, int bits) {
    float sum = 0;
    for (int n = 0; bits; n++, bits >>= 1)
        sum += bits & 1 ? outputs[n] : 0;
    return sum;
}

static void add_voice(Ym2203 *chip, int number, float *samples, int count) {
    Ym2203Voice voice = chip->voices[number]; // a copy, which the samples cannot alias
    Setting settings[YM2203_OPERATORS];
    for (int n = 0; n < YM2203_OPERATORS; n++)
        settings[n] = read_setting(chip, number, n);
    int wiring = chip->registers[YM2203_FEEDBACK_ALGORITHM + number];
    int algorithm = wiring & 7, depth = wiring >> 3 & 7;
    float feedback = depth ? ldexpf(1, depth - 7) : 0;

    for (float *sample = samples; sample < samples + count; sample++) {
        float outputs[YM2203_OPERATORS] = {0};
        outputs[0] = run_operator(chip, &voice.operators[0], &settings[0],
                                  feedback * (voice.feedback[0] + voice.feedback[1]));
        voice.feedback[1] = voice.feedback[0];
        voice.feedback[0] = outputs[0];
        for (int n = 1; n < YM2203_OPERATORS; n++)
            outputs[n] = run_operator(chip, &voice.operators[n], &settings[n],
                                      MODULATION_TURNS * sum_of(outputs, modulators[algorithm][n]));
        *sample += sum_of(outputs, ym2203_carriers[algorithm]);
    }
    chip->voices[number] = voice;
}

void ym2203_render(Ym2203 *chip, float *samples, int count) {
    ay38910_render(&chip->ssg, samples, count);
    for (int voice = 0; voice < YM2203_VOICES; voice++)
        add_voice(chip, voice, samples, count);
}
