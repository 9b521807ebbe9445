// The depth view's sprites.
#ifndef MSX_VISTA_H
#define MSX_VISTA_H

#include "msx/vdp.h"

// Fills the sprite table, and draws the figures among the actors.
void vista_place(void); // first: fills in table_sprites for each actor's slot, or leaves it as this
enum { VISTA_IN_PIECES = VDP_SPRITE_END };

void vista_draw(void);

#endif
