#include "cart/title.h"

#include "cart/contents.h"
#include "cart/gate.h"
#include "cart/keys.h"
#include "cart/scene.h"
#include "msx/screen.h"
#include "msx/sound.h"
#include "msx/vdp.h"

enum {
    THIRD_SIZE = 256 * TILE_SIZE,
    PATIENCE = 15 * TICKS_PER_SECOND,    // before a demo
    ENDING_GUARD = 3 * TICKS_PER_SECOND, // in which fire is ignored
};

uint8_t title_difficulty;
static uint8_t top_score[SCORE_DIGITS];

void title_offer_score(void) {
    uint8_t place = 0;
    while (place < SCORE_DIGITS - 1 && state.player.score[place] == top_score[place])
        place++;
    if (state.player.score[place] > top_score[place])
        bytes_copy(top_score, state.player.score, SCORE_DIGITS);
}

static const uint8_t *load_tiles(uint16_t address, const uint8_t *tile, uint8_t count) {
    VDP_SEEK(address);
    for (; count; count--, tile += TILE_SIZE)
        vdp_send(TILE_SIZE, tile);
    return tile;
}

static void open_picture(uint8_t tune) {
    scene_cut();
    scene_play_tune(tune);
    screen_blank();
    contents_select(0);
    uint16_t base = 0;
    for (uint8_t third = 0; third < MSX_THIRDS; third++, base += THIRD_SIZE) {
        uint8_t count = CONTENTS->title_tiles[third].count;
        const uint8_t *tiles = PACK_AT(WORD(CONTENTS->title_tiles[third].offset));
        tiles = load_tiles(VRAM_TILE_PATTERNS + base, tiles, count);
        load_tiles(VRAM_TILE_COLOURS + base, tiles, count);
    }
}

static void draw_picture(void) {
    SCREEN_TURN_PAGE();
    contents_select(0);
    vdp_control(0);
    vdp_control(screen_page);
    for (uint8_t row = 0; row != TITLE_ALL_ROWS; row++)
        vdp_send(TILE_COLUMNS, CONTENTS->title_names[row]);
    scene_hide_sprites();
}

static void print_top_score(void) {
    scene_add("TOP ");
    scene_add_digits(top_score, SCORE_DIGITS);
    scene_print(TITLE_ROWS + 5, "");
}

static void paint_menu(void) {
    static const char *const choices[DIFFICULTIES] = {
        "-EASY- NORMAL  HARD  EXPERT ",
        " EASY -NORMAL- HARD  EXPERT ",
        " EASY  NORMAL -HARD- EXPERT ",
        " EASY  NORMAL  HARD -EXPERT-",
    };
    draw_picture();
    scene_print(TITLE_ROWS, CONTENTS->mod_name);
    scene_print(TITLE_ROWS + 1, choices[title_difficulty]);
    if (SCENE_BLINK(scene_ticks))
        scene_print(TITLE_ROWS + 3, "PUSH SPACE OR TRIGGER");
    print_top_score();
}

bool title_choose(void) {
    open_picture(TUNE_TITLE);
    for (int idle = 0; idle < PATIENCE; idle++) {
        scene_step(paint_menu);
        if (keys_pad_pressed & PAD_FIRE)
            return true;
        if (keys_pad_pressed & (PAD_LEFT | PAD_UP) && title_difficulty > EASY)
            title_difficulty--;
        if (keys_pad_pressed & (PAD_RIGHT | PAD_DOWN) && title_difficulty < EXPERT)
            title_difficulty++;
        if (keys_pad_pressed) {
            gate_sound_with(EVENT_HIT, sound_effect);
            idle = 0;
        }
    }
    return false;
}

static void paint_ending(void) {
    draw_picture();
    scene_print(TITLE_ROWS, "ALL STAGES CLEAR");
    scene_print(TITLE_ROWS + 2, "THE FIFTH SPRITE WAS SEEN");
    scene_add("SCORE ");
    scene_add_digits(state.player.score, SCORE_DIGITS);
    scene_print(TITLE_ROWS + 4, "");
    print_top_score();
}

void title_ending(void) {
    open_picture(TUNE_ENDING);
    while (scene_ticks < ENDING_GUARD)
        scene_step(paint_ending);
    do
        scene_step(paint_ending);
    while (!(keys_pad_pressed & PAD_FIRE));
}
