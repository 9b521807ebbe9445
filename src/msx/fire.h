// Draws fire as tiles, on the page being drawn.
#ifndef MSX_FIRE_H
#define MSX_FIRE_H

void fire_draw_shots(void);
void fire_draw_bullets(void);  // every one
void fire_draw_landings(void); // after props_place

#endif
