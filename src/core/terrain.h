// The scroll, and which cells of the terrain are solid.
#ifndef CORE_TERRAIN_H
#define CORE_TERRAIN_H

#include "core/state.h"

// Whether row `y` has no terrain anywhere on the field: the cheap answer for most things that fly.
#define TERRAIN_OPEN_ROW(y) WITHIN(y, state.terrain.open_top, state.terrain.open_height)

// The scroll and the level's clock stop together, so that waves keep their places on the terrain.
#define TERRAIN_MOVING (!state.terrain.holds && state.player.shield)

void terrain_start(void);
void terrain_scroll(void);

// Not 0 if it is, at the true position. Below the field nothing is solid.
uint8_t terrain_solid(uint8_t x, uint8_t y);
uint8_t terrain_blocks(uint8_t x, uint8_t y); // the same, but below the field everything is
bool terrain_solid_near(const Actor *actor, int8_t dx, int8_t dy);

// Along terrain_row, which is on the field: how many cells come before the first solid one.
enum { TERRAIN_ALL_OPEN = 255 };
extern uint8_t terrain_row;
uint8_t terrain_run(uint8_t from, uint8_t to);

// Whether every display, however coarsely it scrolls, shows a ship at this point as inside terrain.
bool terrain_surely_solid(uint8_t x, uint8_t y);

#endif
