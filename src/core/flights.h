// Fire in the depth view: the ship's shots, fast and then slow, and the enemy's orbs, the reverse.
#ifndef CORE_FLIGHTS_H
#define CORE_FLIGHTS_H

#include "core/state.h"

enum { FLIGHTS_SHOT_SPLIT = 4 };                     // 16 shares,
extern const uint8_t flights_schedule[FLIGHT_STEPS]; // of which each step takes so many

void flights_move(void);

// The vulcan fires from the hull at the reticle, if it has reloaded and a slot is free.
void flights_fire(void);

// Puts each of state.shots where its flight is on the screen, with its step as its `tail`. One that
// is off the screen is below the field.
void flights_project(void);

// Uses up the shots that are in hit_box at this depth, and returns their damage.
uint8_t flights_strike(uint8_t depth);

// Fires an orb from the muzzle of the actor whose script is running, to land at this offset from
// where the hull is now. Its damage is bullets_order's.
void flights_lob(int8_t dx, int8_t dy);

// Lets the orbs that have just landed near the hull hurt it.
void flights_meet_ship(void);

// The step in which a shot reaches that depth.
#define FLIGHTS_BAND(depth) ((uint8_t)((depth) >> 5))

#endif
