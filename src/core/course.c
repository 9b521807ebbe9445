#include "core/course.h"

// Being odd, it takes the counter through every value; being near half of 16, it spreads the extra
// units evenly.
enum { COUNTER_STRIDE = 7 };

Course course;
static uint8_t split_bits;

void course_split(uint8_t bits) {
    split_bits = bits;
    course.left = (uint8_t)(1 << bits);
    course.mask = (uint8_t)(course.left - 1);
    course.counter = 0;
}

// The sign is the subtraction's borrow. Bit 7 would send 128 units or more the wrong way round.
static uint8_t share_of(uint8_t from, uint8_t to) {
    uint8_t share = (uint8_t)(to - from);
    uint8_t sign = to < from ? 128 : 0;
    for (uint8_t left = split_bits; left; left--)
        share = (uint8_t)(share >> 1) | sign;
    return share;
}

void course_aim(uint8_t to_x, uint8_t to_y) {
    course.x.remainder = (uint8_t)(to_x - course.x.at) & course.mask;
    course.y.remainder = (uint8_t)(to_y - course.y.at) & course.mask;
    course.x.share = share_of(course.x.at, to_x);
    course.y.share = share_of(course.y.at, to_y);
}

INLINE void take_share(CourseAxis *const axis) {
    axis->at = (uint8_t)(axis->at + axis->share + (course.counter < axis->remainder));
}

void course_advance(uint8_t shares) {
    static uint8_t taken;
    taken = shares < course.left ? shares : course.left;
    if (!taken)
        return;
    course.left -= taken;
    do {
        take_share(&course.x);
        take_share(&course.y);
        course.counter = (uint8_t)(course.counter + COUNTER_STRIDE) & course.mask;
    } while (--taken);
}
