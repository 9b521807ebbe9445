// The tunes, instruments, drums and effects that JSON defines.
#ifndef CONTENT_MUSIC_SOUNDS_H
#define CONTENT_MUSIC_SOUNDS_H

#include "content/definitions.h"
#include "content/music/patch.h"
#include "msx/album.h"

enum { VOLUME_MAX = 15, LENGTH_MAX = UINT8_MAX };

typedef struct {
    Definition is;
    const char *score, *recording; // one or both
    bool loop;                     // the recording
} TuneDefinition;

typedef struct {
    Definition is;
    LIST(uint8_t) envelope;
    int fade; // ticks for each step down after the envelope, or 0
    struct Vibrato {
        int delay, period, depth;
    } vibrato;
    Patch patch;
} Instrument;

// A drum or an effect.
typedef struct {
    Definition is;
    LIST(Frame) frames;
    const char *recording; // of an effect, with or without those
    int priority;
    bool restart;
} Clip;

// What a track plays until it chooses.
extern const Instrument sounds_plain_instrument;

extern const char *const sounds_effect_names[EFFECT_COUNT];

bool sounds_read_tune(const Json *json, void *tune);
bool sounds_read_instrument(const Json *json, void *instrument);
bool sounds_read_drum(const Json *json, void *clip);
bool sounds_read_effect(const Json *json, void *clip);

// The name of the base game's first tune, or else of silence.
const char *sounds_default_tune(const Definitions *definitions);
bool sounds_is_silence(const char *name);

// What the chips play for a tune or an effect: the uppermost of that name that is more than a
// recording, or NULL.
const TuneDefinition *sounds_scored_tune(const Definitions *definitions, const char *name);
const Clip *sounds_scored_effect(const Definitions *definitions, const char *name);

// A byte of an Envelope.
uint8_t sounds_envelope_tick(const Instrument *instrument, int volume, int tick);

double sounds_frequency(double pitch);
int sounds_period(int pitch);

#endif
