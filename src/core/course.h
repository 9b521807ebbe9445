// Flight from point to point with no division: the way is split into a power of two of equal
// shares, and what is left over is dealt out among them, a unit at a time. Its cost does not depend
// on the distance, and it always lands exactly.
#ifndef CORE_COURSE_H
#define CORE_COURSE_H

#include "core/state.h"

// The one being worked on. Copy a course here and back.
extern Course course;

// Set the `at` of both axes first. There will be 1 << bits shares, with `bits` from 1 to 7.
void course_split(uint8_t bits);
void course_aim(uint8_t to_x, uint8_t to_y);

// Takes so many shares, or as many as are left.
void course_advance(uint8_t shares);

#endif
