#include "app/pace.h"

#include <stdbool.h>

#include "core/types.h"

Pace pace_start(uint64_t now, uint64_t frequency) {
    return (Pace){.origin = now, .frequency = frequency, .shown = 1};
}

// Windows calls 59.94 Hz 59, and 143.9 Hz 143. Taken at its word, it would miss a frame a second.
static uint64_t true_rate(int rate) {
    return (uint64_t)rate + ((rate + 1) % 12 == 0 || (rate + 1) % 15 == 0);
}

// Frames lie on a grid that is reckoned from the origin, so rounding never adds up to drift and the
// jitter of sleeping never shows as uneven motion. The products hold a year of nanoseconds.
Beat pace_step(Pace *pace, uint64_t now, int rate) {
    uint64_t time = now - pace->origin, per_second = true_rate(rate);
    uint64_t frame = time * per_second / pace->frequency;
    uint64_t last_frame = pace->last * per_second / pace->frequency;
    if (pace->ticks && frame == last_frame) {
        uint64_t left = (frame + 1) * pace->frequency - time * per_second;
        return (Beat){.wait_ms = (uint32_t)(left * 1000 / per_second / pace->frequency) + 1};
    }
    uint64_t begun = frame * TICKS_PER_SECOND / per_second + 1;
    bool behind = begun < pace->ticks; // a coarser grid has just taken over
    uint64_t ticks = behind ? 0 : begun - pace->ticks;
    uint64_t into = behind ? 0 : frame * TICKS_PER_SECOND % per_second;
    // A machine that can show only every other frame must not always get the same one, or the
    // sprites that flicker in the other would never be seen.
    pace->shown = frame == last_frame + 1 ? (int)(frame & 1) : !pace->shown;
    pace->ticks += ticks;
    pace->last = time;
    return (Beat){.ticks = ticks < PACE_CATCH_UP ? (int)ticks : PACE_CATCH_UP,
                  .frame = pace->shown,
                  .phase = (float)into / (float)per_second};
}
