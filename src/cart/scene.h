// One tick's worth of being seen and heard, and the words that scenes are made of.
#ifndef CART_SCENE_H
#define CART_SCENE_H

#include <stdint.h>

// Draws the page that is not showing.
typedef void Painter(void);

// Call it before loading the chip, which takes several ticks.
void scene_cut(void);

// Starts one of the album's COMMON_TUNES, unless it is playing; or the music of a stage.
void scene_play_tune(uint8_t tune);
void scene_play_stage(uint8_t stage);

// Waits for a tick, has it painted if there is time, reads the keys, and moves the music on.
void scene_step(Painter *paint);
void scene_step_silently(Painter *paint);

// The same while a level is played, when gate_game_tick sees to the sound. It reaches tick_start.
// `paint` adds to the field, or is NULL.
void scene_step_level(Painter *paint);

// Empties the sprite table of the page being drawn.
void scene_hide_sprites(void);

// A line is put together from words and figures, and then centred on a row.
void scene_add(const char *words);
void scene_add_digits(const uint8_t *digits, uint8_t count);
void scene_print(uint8_t row, const char *last_words);

extern uint8_t scene_ticks; // counts the steps outside a level, and may be reset
#define SCENE_BLINK(ticks) (((ticks)&24) != 24)

#endif
