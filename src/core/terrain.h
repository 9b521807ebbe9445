// The scroll, and which cells of the terrain are solid.
#ifndef CORE_TERRAIN_H
#define CORE_TERRAIN_H

#include "core/state.h"

// Whether row `y` has no terrain anywhere on the field: the cheap answer for most things that fly.
#define TERRAIN_OPEN_ROW(y) WITHIN(y, state.terrain.open_top, state.terrain.open_height)

void terrain_start(void);
void terrain_scroll(void);

// At the true position. Above and below the field nothing is solid.
bool terrain_solid(int16_t x, uint8_t y);
bool terrain_solid_near(const Actor *actor, int8_t dx, int8_t dy);

// Whether every display, however coarsely it scrolls, shows a ship at this point as inside terrain.
bool terrain_surely_solid(uint8_t x, uint8_t y);

#endif
