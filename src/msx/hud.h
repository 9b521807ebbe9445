// The two rows of gauges and figures under the field, and text anywhere.
#ifndef MSX_HUD_H
#define MSX_HUD_H

#include <stdint.h>

// Each acts on the page being drawn.
void hud_open(void);
void hud_draw(void);
void hud_print(uint8_t row, uint8_t column, const char *text);

#endif
