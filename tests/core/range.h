// A firing range: the stand-in ship with every weapon, and targets that do nothing but take hits.
#ifndef TESTS_CORE_RANGE_H
#define TESTS_CORE_RANGE_H

#include "support/play.h"

enum { RANGE_TOUGHNESS = 60000, RANGE_TOUCH_DAMAGE = 7 };

// Loads the level with a target as its first enemy. Its own enemies follow, from enemies[1].
void range_load(PlayLevel level);

// Starts it again, with the ship or the reticle here and this WEAPON_CHOICE ready to fire.
void range_begin(int x, int y, uint8_t choice);

// Adds a target with a box of this full size. It is heavy, and stays.
Actor *range_target(int x, int y, int width, int height);

// Of units a tick.
void range_push(Actor *actor, int vx, int vy);

// Ticks with the weapon of range_begin. range_fire holds fire with the vulcan silenced.
void range_ticks(int count, uint8_t pad);
void range_fire(int count);
void range_choose(uint8_t choice);

int range_harm(const Actor *target);

// Marks and hailstones in the field, each as a mark. Returns how many.
int range_pieces(Mark pieces[DROP_LIMIT]);

#endif
