// What is drawn with sprites. The chip shows four on a line and drops the rest, so when a line is
// crowded their order is changed every frame: things flicker, and none stays hidden.
#ifndef MSX_SPRITES_H
#define MSX_SPRITES_H

// Each acts on the page being drawn. A tick calls the last three in this order.
void sprites_open(void);
void sprites_draw_actors(void);
void sprites_draw_bullets(void);
void sprites_send(void);

#endif
