// The depth view's sprites.
#ifndef MSX_VISTA_H
#define MSX_VISTA_H

// Fills the sprite table, and draws the figures among the actors.
void vista_draw(void);

#endif
