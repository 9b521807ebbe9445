// Turns actors and bullets into sprites, for table.h to send. What cannot be a sprite goes to
// names.h.
#ifndef MSX_SPRITES_H
#define MSX_SPRITES_H

// A tick calls them in this order.
void sprites_draw_actors(void);
void sprites_draw_bullets(void); // unless there is a throng

#endif
