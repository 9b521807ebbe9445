#include "present/msx1.h"

#include "msx/screen.h"
#include "msx/table.h"
#include "present/display.h"

static Tms9918a chip;

const Tms9918a *msx1_chip(void) {
    return &chip;
}

void vdp_write(uint8_t byte) {
    tms9918a_write_data(&chip, byte);
}

void vdp_control(uint8_t byte) {
    tms9918a_write_control(&chip, byte);
}

void vdp_send(uint8_t count, const uint8_t *bytes) {
    do
        vdp_write(*bytes++);
    while (--count);
}

void vdp_send_sprites(uint8_t count, const uint8_t *order) {
    for (int n = 0; n < count; n++)
        vdp_send(sizeof(VdpSprite), (const uint8_t *)&table_sprites[order[n]]);
}

void vdp_send_sprites_backwards(uint8_t count, const uint8_t *order) {
    for (int n = 1; n <= count; n++)
        vdp_send_sprites(1, order - n);
}

void vdp_send_rows(uint8_t count, const uint8_t *first) {
    for (int row = 0; row < count; row++)
        vdp_send(TILE_COLUMNS, first + row * 256);
}

static void msx1_open(const Stage *stage) {
    (void)stage; // all that an MSX shows is in the pack
    tms9918a_reset(&chip);
    screen_open();
}

static void msx1_draw(const Caption *caption) {
    screen_draw();
    int lines = CAPTION_LINES;
    while (lines && !caption->lines[lines - 1])
        lines--;
    if (lines)
        screen_clear_for_words((uint8_t)(SCREEN_LINE_ROW + lines));
    if (caption->title)
        screen_print(SCREEN_HEADING_ROW, caption->title);
    for (int line = 0; line < CAPTION_LINES; line++) {
        if (caption->lines[line])
            screen_print((uint8_t)(SCREEN_LINE_ROW + line), caption->lines[line]);
    }
}

static void msx1_scan(int frame, uint32_t *pixels, int pitch) {
    screen_show((uint8_t)frame);
    tms9918a_scan(&chip, tms9918a_palette, pixels, pitch);
}

static void msx1_close(void) {
}

const Display display_msx1 = {
    .name = "msx1",
    .width = 256,
    .height = 192,
    .pixel_width = 8,
    .pixel_height = 7,
    .shader = "tv",
    .psg = true,
    .flickers = true,
    .open = msx1_open,
    .draw = msx1_draw,
    .scan = msx1_scan,
    .close = msx1_close,
};
