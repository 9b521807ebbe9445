// The modern display. Drawing only takes note of the state; each scan then paints its own moment.
#include "present/modern/parts.h"

enum {
    FLASH_GAP = 11,  // ticks: never three in a second
    FLASH_TICKS = 9, // in which it dies away
    SHAKE_MOST = 4,  // pixels: hazards stay within two units of their places
};

ModernOptions modern_options = {.shake = true, .flashes = true};

static Arena arena;
static Image field; // of the frame being scanned: painting there saves a copy

// Both die away from the tick that caused them.
static struct { uint32_t tick, colour; } flash;
static struct {
    uint32_t tick;
    float size;
} shake;

static void modern_open(const Stage *stage) {
    moment_forget();
    scenery_open(&arena, &stage->art);
    cast_open(&arena, stage);
    specials_open(&arena);
    frame_open(&arena, stage);
}

static void modern_close(void) {
    arena_free(&arena);
}

static float shake_size(void) {
    return shake.size * expf(-moment_since(shake.tick) / 4);
}

static void start_shake(float size) {
    if (size > shake_size()) {
        shake.tick = moment.now.tick;
        shake.size = size;
    }
}

// Every flash of the whole field starts here.
static void start_flash(uint32_t colour) {
    if (!flash.colour || moment_since(flash.tick) >= FLASH_GAP) {
        flash.tick = moment.now.tick;
        flash.colour = colour;
    }
}

static void notice_blows(void) {
    float finale = fire_finale_age();
    if (finale == 0)
        start_flash(0x584020);
    if (finale >= 0)
        start_shake(SHAKE_MOST * (1 - finale / FINALE_TICKS));
    if (NOW.events[EVENT_SHIP_HIT]) {
        start_flash(0x380400);
        start_shake(SHAKE_MOST);
    }
    if (NOW.events[EVENT_BLAST])
        start_shake(2);
}

static void modern_draw(const Caption *caption) {
    State before = NOW;
    uint32_t last_tick = moment.now.tick;
    if (!moment_take()) {
        flash.colour = 0;
        shake.size = 0;
        cast_notice(NULL);
        particles_notice(NULL);
    } else if (moment.now.tick != last_tick) {
        notice_blows();
        cast_notice(&before);
        particles_notice(&before);
    }
    frame_draw(caption);
}

static void modern_glide(float phase) {
    moment_glide(phase);
    frame_draw_weapons();
}

// Brightening what is there keeps the contrast that a veil of light alone would wash out.
static Quad expose(Quad quad, Quad light, Quad shares) {
    return quad_add(quad_add(quad, quad_scale(quad, shares)), light);
}

static void add_flash(void) {
    float left = 1 - moment_since(flash.tick) / FLASH_TICKS;
    if (!modern_options.flashes || !flash.colour || left <= 0)
        return;
    Quad light = quad_of(image_dim(flash.colour, left * left));
    Quad shares = quad_of((uint32_t)(left * left * QUAD_WHOLE));
    for (int y = 0; y < HEIGHT; y++)
        for (uint32_t *at = image_row(&field, y), *end = at + WIDTH; at < end; at += QUAD)
            quad_store(at, expose(quad_load(at), light, shares));
}

// The strip that this uncovers keeps what it had.
static void add_shake(void) {
    float size = modern_options.shake ? shake_size() : 0;
    int dx = nearest(0.6F * size * sinf(moment.clock * 1.7F));
    int dy = nearest(size * cosf(moment.clock * 2.3F));
    int width = WIDTH - (dx < 0 ? -dx : dx), height = HEIGHT - (dy < 0 ? -dy : dy);
    for (int n = 0; (dx || dy) && n < height; n++) {
        int y = dy > 0 ? HEIGHT - 1 - n : n;
        memmove(image_row(&field, y) + (dx > 0 ? dx : 0),
                image_row(&field, y - dy) + (dx < 0 ? -dx : 0), (size_t)width * sizeof(uint32_t));
    }
}

// Nothing is ever drawn over enemy fire but the panels, which stop play.
static void paint_field(void) {
    scenery_draw_distance(&field);
    particles_draw_smoke();
    cast_draw_actors(&field, CAST_GROUND);
    scenery_draw_terrain(&field);
    cast_draw_actors(&field, CAST_BACK);
    specials_draw(&field);
    cast_draw_actors(&field, CAST_EXPLODING);
    fire_draw_finale();
    cast_draw_actors(&field, CAST_FRONT);
    vulcan_draw();
    particles_draw_sparks(&field);
    add_flash();
    cast_draw_ship(&field);
    cast_draw_enemy_fire(&field);
    add_shake();
    frame_lay_panels(&field);
}

static void modern_scan(int frame, uint32_t *pixels, int pitch) {
    (void)frame;
    field = (Image){WIDTH, HEIGHT, pitch, pixels};
    light_open(&field);
    paint_field();
    frame_scan(pixels, pitch);
}

const Display display_modern = {
    .name = "modern",
    .width = HUD_WIDTH,
    .height = HUD_HEIGHT,
    .pixel_width = 1,
    .pixel_height = 1,
    .shader = "sharp",
    .open = modern_open,
    .draw = modern_draw,
    .glide = modern_glide,
    .scan = modern_scan,
    .close = modern_close,
};
