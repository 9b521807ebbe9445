// The pc98 display: its parts draw into an emulated PC-9801, which is then scanned out.
#include "present/pc98.h"

#include <string.h>

#include "core/readout.h"
#include "present/fade.h"
#include "present/pc98_parts.h"
#include "present/pc98_sketch.h"

enum { BLINK_PHASE_TICKS = 8 };

static Pc98Video video;
static Pc98Rom rom;
static const Stage *shown;
static unsigned spared;

const Pc98Video *pc98_chip(void) {
    return &video;
}

void pc98_scan_layers(int layers, uint32_t *pixels, int pitch) {
    pc98_video_scan_layers(&video, &rom, layers, pixels, pitch);
}

static uint16_t nearest_of_4096(uint32_t rgb) {
    uint32_t nearest = 0;
    for (int shift = 16; shift >= 0; shift -= 8)
        nearest = nearest << 4 | ((rgb >> shift & 0xFF) + 8) / 17;
    return (uint16_t)nearest;
}

static void burn_rom(const Picture *sheet) {
    memset(&rom, 0, sizeof rom);
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            int code = y / PC98_GLYPH_HEIGHT * (sheet->width / 8) + x / 8;
            if (sheet->pixels[y * sheet->width + x] != PICTURE_CLEAR)
                rom.glyphs[code][y % PC98_GLYPH_HEIGHT] |= (uint8_t)(0x80 >> x % 8);
        }
    }
}

static void pc98_open(const Stage *stage) {
    pc98_video_reset(&video);
    shown = stage;
    spared = fade_spared(&stage->art);
    burn_rom(&stage->hud.rom);
    pc98_field_open(stage);
    pc98_hud_open(stage);
}

// Text covers graphics, so whatever must stay in view is cut out of it.
static void draw_fire(void) {
    pc98_sketch_begin();
    pc98_special_sketch();
    pc98_field_cut(PC98_ACTORS);
    pc98_vulcan_sketch();
    pc98_field_cut(PC98_VITALS);
    pc98_sketch_to_text(&video);
}

// It draws on the page that is hidden, and then shows that.
static void pc98_draw(const Caption *caption) {
    for (int i = 0; i < PALETTE_SIZE; i++)
        video.palette[i] = nearest_of_4096(fade_colour(shown->art.palette.rgb[i], spared >> i & 1));
    memset(video.text, 0, sizeof video.text);
    video.block_graphics = false; // until something needs them
    video.blink = (uint8_t)(readout_tick() / BLINK_PHASE_TICKS);
    video.written_page = !video.shown_page;
    pc98_field_draw(&video);
    pc98_finale_draw(&video, shown->hud.inks.pixels);
    pc98_debris_draw(&video);
    draw_fire();
    pc98_hud_draw(&video, caption);
    video.shown_page = video.written_page;
}

// Nothing flickers here, so a tick's two frames are alike.
static void pc98_scan(int frame, uint32_t *pixels, int pitch) {
    (void)frame;
    pc98_video_scan(&video, &rom, pixels, pitch);
}

static void pc98_close(void) {
    pc98_field_close();
    pc98_hud_close();
}

const Display display_pc98 = {
    .name = "pc98",
    .width = PC98_WIDTH,
    .height = PC98_HEIGHT,
    .pixel_width = 1,
    .pixel_height = 1,
    .shader = "monitor",
    .open = pc98_open,
    .draw = pc98_draw,
    .scan = pc98_scan,
    .close = pc98_close,
};
