// The msx2 display: the PC-98's art, converted for a V9938 and drawn by the parts in parts.h.
#include "present/fade.h"
#include "present/msx1.h"
#include "present/msx2/parts.h"

static Arena arena;
static unsigned spared;
static Msx2Frame frame = {.hud = msx2_stencil_hud_palette};

static void msx2_open(const Stage *stage) {
    spared = fade_spared(&stage->art);
    msx2_palette_choose(&stage->art);
    msx2_figure_prepare();
    msx2_vram_open();
    msx2_scenery_open(&stage->art, &arena);
    msx2_cast_open(stage, &arena);
    msx2_stencil_open(stage);
    msx2_words_open(stage, &arena);
}

static void fade_palette(void) {
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        uint16_t entry = msx2_palette.entries[colour];
        uint32_t rgb = v9938_rgb(entry) & 0xFFFFFF, faded = fade_colour(rgb, spared >> colour & 1);
        frame.field[msx2_palette.slots[colour]] = faded == rgb ? entry : msx2_palette_entry(faded);
    }
}

static void msx2_draw(const Caption *caption) {
    fade_palette();
    msx2_cast_place(msx2_words_panel(caption), &frame);
    msx2_scenery_draw();
    msx2_cast_draw_actors();
    msx2_stencil_fire();
    msx2_cast_draw_vitals();
    msx2_words_draw(caption);
    msx2_stencil_hud();
    msx2_canvas_send();
}

// Nothing flickers here, so a tick's two frames are alike.
static void msx2_scan(int which, uint32_t *pixels, int pitch) {
    (void)which;
    msx2_vram_scan(&frame, pixels, pitch);
}

static void msx2_close(void) {
    arena_free(&arena);
}

const Display display_msx2 = {
    .name = "msx2",
    MSX_TELEVISION,
    .open = msx2_open,
    .draw = msx2_draw,
    .scan = msx2_scan,
    .close = msx2_close,
};
