#include "cart/scene.h"

#include "cart/beat.h"
#include "cart/gate.h"
#include "cart/keys.h"
#include "msx/screen.h"
#include "msx/sound.h"
#include "msx/table.h"

uint8_t scene_ticks;
static uint8_t playing; // one of COMMON_TUNES, or TUNE_FIRST_LEVEL for any level's

void scene_cut(void) {
    beat_hold();
    gate_sound(sound_silence);
    scene_ticks = 0;
}

void scene_play_tune(uint8_t tune) {
    if (tune != playing)
        gate_sound_with(tune, sound_play);
    playing = tune;
}

void scene_play_stage(uint8_t stage) {
    gate_sound_with(stage, sound_begin_level);
    playing = TUNE_FIRST_LEVEL;
}

void scene_step_silently(Painter *paint) {
    if (beat_wait()) {
        paint();
        beat_show();
    }
    scene_ticks++;
    keys_read();
}

void scene_step(Painter *paint) {
    scene_step_silently(paint);
    gate_sound(sound_step);
}

void scene_step_level(Painter *paint) {
    bool drawn = beat_wait();
    tick_start();
    if (drawn) {
        gate_draw();
        if (paint)
            paint();
        beat_show();
    }
    keys_read();
}

void scene_hide_sprites(void) {
    vdp_control(0);
    vdp_control((uint8_t)(screen_page + (VRAM_PAGE_SPRITES >> 8)));
    vdp_write(VDP_SPRITE_END);
    table_second = 0;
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
