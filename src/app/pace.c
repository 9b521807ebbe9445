#include "app/pace.h"

#include "core/types.h"

enum { FRAMES_PER_SECOND = 2 * TICKS_PER_SECOND };

Pace pace_start(uint64_t now, uint64_t frequency) {
    return (Pace){.origin = now, .frequency = frequency, .shown = 1};
}

// A tick opens each even frame.
static uint64_t ticks_in(uint64_t frames) {
    return (frames + 1) / 2;
}

Beat pace_step(Pace *pace, uint64_t now) {
    // Everything is reckoned from the origin, so rounding never adds up to drift. The product
    // holds nine years of nanoseconds.
    uint64_t time = (now - pace->origin) * FRAMES_PER_SECOND;
    uint64_t begun = time / pace->frequency + 1;
    if (begun <= pace->frames) {
        uint64_t left = pace->frames * pace->frequency - time;
        return (Beat){.wait_ms = (uint32_t)(left * 1000 / FRAMES_PER_SECOND / pace->frequency) + 1};
    }
    uint64_t ticks = ticks_in(begun) - ticks_in(pace->frames);
    // A machine that can show only every other frame must not always get the same one, or the
    // sprites that flicker in the other would never be seen.
    pace->shown = begun == pace->frames + 1 ? (int)(pace->frames & 1) : !pace->shown;
    pace->frames = begun;
    return (Beat){.ticks = ticks < PACE_CATCH_UP ? (int)ticks : PACE_CATCH_UP,
                  .frame = pace->shown};
}
