// Fills the page being drawn with terrain and backdrop. Call it as the vertical blank begins.
#ifndef MSX_SCENERY_H
#define MSX_SCENERY_H

void scenery_draw(void);

#endif
