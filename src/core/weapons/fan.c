// A spread of `size` darts. They fly for `every` ticks, when the next round follows. In the depth
// view they burst to both sides of the reticle.
#include "core/marks.h"
#include "core/weapon.h"

enum { LEVEL = 0, RISING = 2, FALLING = 4, BACKWARDS = 6 };

// Each is a velocity and a look. An odd number of darts begins with the first, and an even number
// with the second.
static const int8_t darts[MARK_LIMIT + 1][3] = {
    {14, 0, LEVEL},   {14, -3, LEVEL},  {14, 3, LEVEL},  {13, -6, RISING}, {13, 6, FALLING},
    {11, -9, RISING}, {11, 9, FALLING}, {14, -1, LEVEL}, {14, 1, LEVEL},
};

static uint8_t dart, first, end;

static void aim(const int8_t *row) {
    mark.vx = *row++;
    mark.vy = *row++;
    mark.look = (uint8_t)*row | MARK_FRAGILE;
}

static void throw(void) {
    aim(darts[dart]);
    if (!IN_DEPTH) {
        marks_add(mark.vx, mark.vy);
        return;
    }
    mark.vx >>= 1;
    mark.vy >>= 1;
    if ((dart ^ WEAPON.phase) & 1) {
        mark.vx = (int8_t)-mark.vx;
        mark.look = BACKWARDS;
    }
    if (dart == first)
        marks_add(0, 0);
    else
        marks_add_again();
}

void fan_step(void) {
    if (!weapon_round())
        return;
    WEAPON.phase++;
    marks_begin(2, 1);
    mark.life = WEAPON.tuning.every;
    end = weapon_size(MOST_fan);
    dart = first = ~end & 1;
    for (end += dart; dart != end; dart++)
        throw();
}

uint8_t fan_strike(void) {
    return marks_spend();
}
