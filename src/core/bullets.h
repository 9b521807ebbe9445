// Enemy bullets. They fly straight and search for nothing: the ship looks for them.
#ifndef CORE_BULLETS_H
#define CORE_BULLETS_H

#include "core/state.h"

enum {
    BULLET_SIZES = 3,
    BULLET_CORE = 2,         // half the side of the part that hurts, whatever the size
    BULLET_SPEED_LIMIT = 63, // under a tile a tick, so that none jumps a wall
};

// Frees every bullet.
void bullets_cancel(void);

// Fires from the muzzle of the actor whose script is running, unless that is off the field or the
// pool is full.
typedef struct {
    uint8_t size, damage, angle, speed;
} BulletOrder;
extern BulletOrder bullets_order;
void bullets_fire(void);

void bullets_move(void);

// Ends those that have reached the first of the weapon's marks.
void bullets_meet_guard(void);

// Lets the bullets that are in the ship's box, or crossed it this tick, hurt it.
void bullets_meet_ship(void);

#endif
