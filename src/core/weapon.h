// The special weapon that is chosen: its energy, and the calls to its own code in weapons/.
#ifndef CORE_WEAPON_H
#define CORE_WEAPON_H

#include "core/state.h"

void weapon_start(void);

// Once a tick, when the ship has moved.
void weapon_step(void);

// A quick look at a small actor, as for hit_anything_near.
uint8_t weapon_near(uint8_t left, uint8_t width);

// Lets the weapon hit the actor that is in hit_box, and returns the whole toughness that this costs
// it.
uint8_t weapon_strike(Actor *actor);

// For the weapons. A step moves and fires. A strike is called when the weapon touches hit_box, and
// returns sixteenths of toughness.
#define WEAPON_FUNCTIONS(name, title, traits, touch) \
    void name##_step(void);                          \
    uint8_t name##_strike(void);
WEAPONS(WEAPON_FUNCTIONS)
uint8_t hail_touch(void);

#define WEAPON (state.weapon)
#define WEAPON_SHIMMER ((uint8_t)(state.tick.lo << 1) & 4) // one block of tiles, then the other

// The tuning's size, held to what the weapon can do.
uint8_t weapon_size(uint8_t most);

// Whether a weapon that fires in rounds should fire one now. If so, it begins to reload.
bool weapon_round(void);

// Whether one that fires without a break is firing.
bool weapon_stream(void);

// Finds WEAPON.target on the screen, or if that is no target now, the next that is. Returns false
// if there is none.
extern uint8_t weapon_target_x, weapon_target_y;
bool weapon_find_target(void);

#endif
