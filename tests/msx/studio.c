#include "msx/studio.h"

#include <SDL_image.h>
#include <string.h>

#include "core/actor.h"
#include "core/props.h"
#include "msx/screen.h"
#include "present/display.h"
#include "support/scratch.h"

uint8_t studio_frames[2][TMS9918A_HEIGHT][TMS9918A_WIDTH];
uint8_t studio_sketch[FIELD_HEIGHT][FIELD_WIDTH];

// Painters give a colour number, or 0 for nothing.
typedef int Painter(int x, int y);

static int post(int x, int y) {
    return (void)x, (void)y, STUDIO_GREEN;
}

static int chip(int x, int y) {
    return (x * x + 3 * y) % 5 ? INK_YELLOW : 0;
}

static int slab(int x, int y) {
    return x < 16 && y < 16 && x > y ? INK_RED : chip(x, y);
}

// Every tile differs from its neighbours, and has two colours in each line.
static int wall(int x, int y) {
    return (x + y) % 8 == (x / 8 + 3 * (y / 8)) % 8 ? INK_BLACK : 2 + (x / 8 + y) % 3;
}

static int tower(int x, int y) {
    return (void)x, 12 + y / 8 % 3;
}

static int rock(int x, int y) {
    return (void)x, (void)y, STUDIO_ROCK;
}

static int black(int x, int y) {
    return (void)x, (void)y, INK_BLACK;
}

// A band of sky. A panorama's frames each have it a tile further on.
static int sky(int x, int y) {
    x += y / PANORAMA_HEIGHT * TILE_SIZE;
    y %= PANORAMA_HEIGHT;
    return y >= 16 && y < 160 && (x + y) % 8 != (x / 8 + y / 8) % 7 ? STUDIO_SKY : INK_BLACK;
}

// Writes NAME.png and NAME.msx.png, and returns the keys that name them.
static const char *paint(const char *name, const char *key, const char *msx_key, int width,
                         int height, Painter *painter) {
    for (int scale = 1; scale <= PICTURE_SCALE; scale++) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width * scale, height * scale, 32,
                                                              SDL_PIXELFORMAT_ARGB8888);
        uint32_t *pixel = surface->pixels;
        for (int n = 0; n < surface->w * surface->h; n++) {
            int ink = painter(n % surface->w / scale, n / surface->w / scale);
            pixel[n] = ink ? 0xFF000000 | picture_msx_palette.rgb[ink] : 0;
        }
        const char *file = play_format(scale == 1 ? "%s.msx.png" : "%s.png", name);
        ck_assert_int_eq(IMG_SavePNG(surface, scratch_write(file, "")), 0);
        SDL_FreeSurface(surface);
    }
    return play_format("\"%s\": \"%s.png\", \"%s\": \"%s.msx.png\"", key, name, msx_key, name);
}

static const char *theme(const Studio *studio) {
    Painter *far = studio->scenic ? sky : black;
    if (studio->depth)
        return paint("far", "panorama", "panorama_msx", PANORAMA_WIDTH,
                     PANORAMA_HEIGHT * (studio->scenic ? 4 : 1), far);
    return play_format("%s, %s, \"legend\": {\"#\": [0, 0, 1, 1]}",
                       paint("far", "backdrop", "backdrop_msx", FIELD_WIDTH, FIELD_HEIGHT, far),
                       paint("rock", "tiles", "tiles_msx", TILE_SIZE, TILE_SIZE, rock));
}

void studio_open(Studio studio) {
    static const struct {
        int width, height;
        Painter *painter;
    } sprites[STUDIO_SPRITES] = {{8, 16, post},  {16, 16, chip}, {32, 32, slab},
                                 {22, 10, chip}, {64, 48, wall}, {24, 40, tower}};
    const char *pictures = "", *enemies = "", *waves = "";
    for (int n = 0; n < STUDIO_SPRITES; n++) {
        const char *name = play_format("s%d", n), *comma = n ? "," : "";
        pictures = play_format(
            "%s%s\"%s\": {%s}", pictures, comma, name,
            paint(name, "image", "msx", sprites[n].width, sprites[n].height, sprites[n].painter));
        enemies = play_format("%s%s\"%s\": {\"script\": \"idle.script\", \"sprite\": \"%s\"}",
                              enemies, comma, name, name);
        // A wave that never comes makes it kind n + 1.
        waves = play_format("%s%s{\"at\": 60000, \"enemy\": \"%s\"}", waves, comma, name);
    }
    const char *palette = "\"000\"";
    for (int n = 1; n < PALETTE_SIZE; n++)
        palette = play_format("%s, \"%03x\"", palette, n * 0x111);
    scratch_write("idle.script", "IDLE");
    const char *level = play_format(
        "{\"view\": \"%s\", \"theme\": \"t\", \"themes\": {\"t\": {\"palette\": [%s], %s}},"
        "\"sprites\": {%s}, \"enemies\": {%s}, \"waves\": [%s], \"rules\": {%s}%s%s}",
        studio.depth ? "depth" : "side", palette, theme(&studio), pictures, enemies, waves,
        studio.rules ? studio.rules : "", studio.terrain ? ", \"terrain\": " : "",
        studio.terrain ? studio.terrain : "");
    Start start = {0};
    SET_WORD(start.weapons, WEAPONS_ALL);
    play_open(scratch_write("studio.json", level), &start);
    play_load_art();
    display_msx1.open(&play_stage);
}

// The reticle goes with the shield.
void studio_hide_ship(void) {
    SHIP.flags &= (uint8_t)~ACTOR_SHOWN;
    state.player.shield = 0;
}

Actor *studio_pose(int sprite, int x, int y) {
    Actor *actor = actor_enter(&(Spawn){.kind = (uint8_t)(sprite + 1)});
    PLAY_ASSERT(actor, "there is no slot for it");
    actor->flags |= ACTOR_SHOWN;
    play_put(actor, x, y);
    return actor;
}

const Picture *studio_picture(int pattern) {
    return &play_stage.art.patterns[pattern].msx;
}

void studio_shoot(void) {
    static const uint32_t numbers[16] = {INK_BLACK, 1, 2,  3,  4,  5,  6,  7,
                                         8,         9, 10, 11, 12, 13, 14, 15};
    static uint32_t pixels[TMS9918A_HEIGHT * TMS9918A_WIDTH];
    static State before;
    static Tms9918a chip;
    before = state;
    display_msx1.draw(&(Caption){0});
    for (int frame = 0; frame < 2; frame++) {
        screen_show((uint8_t)frame);
        chip = *msx1_chip();
        tms9918a_scan(&chip, numbers, pixels, TMS9918A_WIDTH);
        uint8_t *inks = (uint8_t *)studio_frames[frame];
        for (int n = 0; n < COUNT_OF(pixels); n++)
            inks[n] = (uint8_t)pixels[n];
    }
    PLAY_ASSERT(!memcmp(&before, &state, sizeof state), "drawing changed the state");
}

void studio_sketch_clear(void) {
    memset(studio_sketch, INK_BLACK, sizeof studio_sketch);
}

void studio_sketch_picture(const Picture *picture, int x, int y, uint8_t tint) {
    for (int n = 0; n < picture->width * picture->height; n++) {
        int column = x - picture->width / 2 + n % picture->width;
        int line = y - picture->height / 2 + n / picture->width;
        if (picture->pixels[n] != PICTURE_CLEAR && column >= 0 && column < FIELD_WIDTH &&
            line >= 0 && line < FIELD_HEIGHT)
            studio_sketch[line][column] = tint ? tint : picture->pixels[n];
    }
}

void studio_compare(const char *what) {
    for (int frame = 0; frame < 2; frame++) {
        if (!memcmp(studio_frames[frame], studio_sketch, sizeof studio_sketch))
            continue;
        for (int y = 0; y < FIELD_HEIGHT; y++)
            for (int x = 0; x < FIELD_WIDTH; x++)
                PLAY_ASSERT(studio_frames[frame][y][x] == studio_sketch[y][x],
                            "%s: pixel %d, %d of frame %d is %d, not %d", what, x, y, frame,
                            studio_frames[frame][y][x], studio_sketch[y][x]);
    }
}
