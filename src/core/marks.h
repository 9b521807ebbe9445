// The rectangles that special weapons are made of.
#ifndef CORE_MARKS_H
#define CORE_MARKS_H

#include "core/state.h"

// The one being made, or steered.
extern Mark mark;

// Where weapons start from: the ship, or in the depth view the reticle.
extern uint8_t marks_x, marks_y;

// Begins `mark` as one that stands still for one tick. Its size is in tiles, at least 1 by 1.
void marks_begin(uint8_t columns, uint8_t rows);

// Adds it, unless there is no room: centred at this offset from marks_x and marks_y, but pushed
// inside the field.
void marks_add(int8_t dx, int8_t dy);
void marks_add_again(void); // in the same place as the last

// Calls `steer` with each as `mark`, and keeps the look and velocity that it leaves there.
void marks_steer(void (*steer)(void));

uint8_t marks_count(void);
void marks_clear(void);

// Moves them all, and ends those that are old or have reached an edge. A mark's speed across must
// be less than its width.
void marks_fly(void);

// Sets state.weapon's `out` and the edges that follow it.
void marks_survey(void);

// Not 0 if any overlaps hit_box.
uint8_t marks_touch(void);

// Ends all that marks_touch has just found, and returns the tuning's damage for each.
uint8_t marks_spend(void);

#endif
