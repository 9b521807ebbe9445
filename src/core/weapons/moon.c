// `size` balls that circle the ship, or the reticle, and go through whatever they meet.
#include "core/marks.h"
#include "core/weapon.h"

enum { PLACES = 24, QUARTER = PLACES / 4 };

// 32 sin(n / 24 of a turn), for a turn and a quarter
static const int8_t orbit[PLACES + QUARTER] = {0,   8,   16,  23, 28,  31,  32,  31,  28,  23,
                                               16,  8,   0,   -8, -16, -23, -28, -31, -32, -31,
                                               -28, -23, -16, -8, 0,   8,   16,  23,  28,  31};
static const uint8_t spacings[MOST_moon + 1] = {0, PLACES, PLACES / 2, PLACES / 3, PLACES / 4};

static uint8_t wrapped(uint8_t place) {
    return place < PLACES ? place : (uint8_t)(place - PLACES);
}

void moon_step(void) {
    static uint8_t balls, spacing, place;
    if (!weapon_stream())
        return;
    place = WEAPON.phase = wrapped((uint8_t)(WEAPON.phase + 1));
    balls = weapon_size(MOST_moon);
    spacing = spacings[balls];
    marks_begin(2, 2);
    mark.look = WEAPON_SHIMMER;
    for (; balls; balls--, place = wrapped((uint8_t)(place + spacing)))
        marks_add(orbit[place + QUARTER], orbit[place]);
}

uint8_t moon_strike(void) {
    return WEAPON.tuning.damage;
}
