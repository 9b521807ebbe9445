#include "cart/scene.h"

#include "cart/beat.h"
#include "cart/gate.h"
#include "cart/keys.h"
#include "msx/screen.h"

uint8_t scene_ticks;

static void end_step(void) {
    scene_ticks++;
    keys_read();
}

void scene_step(Painter *paint) {
    if (beat_wait()) {
        paint();
        beat_show();
    }
    end_step();
}

void scene_draw_field(void) {
    gate_call(screen_draw);
}

void scene_step_level(Painter *paint) {
    bool drawn = beat_wait();
    tick_start();
    if (drawn) {
        scene_draw_field();
        if (paint)
            paint();
        beat_show();
    }
    end_step();
}

// In RAM, because the presenter's code takes the place of this bank's words.
static char line[TILE_COLUMNS + 1];
static uint8_t length;

static void add(char letter) {
    if (length < TILE_COLUMNS)
        line[length++] = letter;
}

void scene_add(const char *words) {
    while (*words)
        add(*words++);
}

void scene_add_digits(const uint8_t *digits, uint8_t count) {
    for (; count > 1 && !*digits; count--)
        digits++;
    for (; count; count--)
        add((char)('0' + *digits++));
}

void scene_print(uint8_t row, const char *last_words) {
    scene_add(last_words);
    line[length] = 0;
    length = 0;
    screen_print(row, line);
}
