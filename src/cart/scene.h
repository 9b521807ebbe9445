// One tick's worth of being seen and heard, and the words that scenes are made of.
#ifndef CART_SCENE_H
#define CART_SCENE_H

#include <stdint.h>

// Draws the page that is not showing.
typedef void Painter(void);

// Waits for a tick, has it painted if there is time, and reads the keys.
void scene_step(Painter *paint);

// The same while a level is played, which reaches tick_start. `paint` adds to the field, or is
// NULL.
void scene_step_level(Painter *paint);

void scene_draw_field(void);

// A line is put together from words and figures, and then centred on a row.
void scene_add(const char *words);
void scene_add_digits(const uint8_t *digits, uint8_t count);
void scene_print(uint8_t row, const char *last_words);

extern uint8_t scene_ticks; // counts steps, and may be reset
#define SCENE_BLINK ((scene_ticks & 24) != 24)

#endif
