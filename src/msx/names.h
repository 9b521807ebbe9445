// What is drawn with tiles: scenery, large actors, the player's fire, and spare bullets.
#ifndef MSX_NAMES_H
#define MSX_NAMES_H

#include <stdint.h>

// Each acts on the page being drawn.
void names_seek(uint8_t row, uint8_t column);
void names_draw_scenery(void);
void names_draw_figure(const uint8_t *figure, int16_t x, int16_t y);
void names_draw_shots(void);
void names_draw_bullet(uint8_t x, uint8_t y);

#endif
