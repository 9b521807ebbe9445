// Recorded sound, which only the desktop plays: Ogg Vorbis or WAV. SDL2_mixer decodes it; this
// checks the container, so that a bad file is found with no audio device.
#ifndef CONTENT_IMPORT_RECORDING_H
#define CONTENT_IMPORT_RECORDING_H

#include <stdint.h>

#include "content/json.h"

enum {
    RECORDING_LIMIT = 64 << 20,       // bytes: six minutes of a CD as WAV
    RECORDING_EFFECT_LIMIT = 2 << 20, // an effect is decoded whole, so it is a short WAV
};

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool is_ogg;
} Recording;

bool recording_load(Recording *recording, Arena *arena, const char *path, size_t limit,
                    Report *report);
bool recording_check(const char *path, Report *report);

// Both give a `const char *`, the path, having looked only at how the file opens.
JsonReader recording_read_tune, recording_read_effect;

#endif
