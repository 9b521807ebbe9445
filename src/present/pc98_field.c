// The field on the graphics planes, redrawn whole every tick. Everything stands on the grid of 8x4
// pixels: one cell.
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "core/props.h"
#include "core/readout.h"
#include "present/hud.h"
#include "present/pc98_parts.h"
#include "present/pc98_sketch.h"

enum {
    TILE_PIXELS = TILE_SIZE * PC98_UNIT,
    TILE_BYTES = TILE_PIXELS / 8,
    // Under the vulcan a target flashes ten times a second, which is a strobe if it is large.
    SOLID_FLASH_AREA = 48 * 48,
    TRAVEL_LOOP = 128,
};

// A sprite that is placed by its centre.
typedef struct {
    Pc98Sprite sprite;
    int centre_column, centre_line;
    Pc98Layer flash;
} Figure;

static const Pc98Rect field = {0, 0, PC98_FIELD_COLUMNS, PC98_FIELD_LINES};

static const Art *art;
static const uint8_t *inks;
static Pc98Sprite backdrop;
static Pc98Sprite *tiles;
static int tile_count;
static Figure patterns[PATTERN_LIMIT];
static Figure bursts[HUD_BURST_FRAMES];

// What this tick has drawn.
static struct {
    const Figure *figure;
    Pc98Spot spot;
    Pc98Cutouts kind;
} cutouts[ACTOR_LIMIT + BULLET_LIMIT + PROP_COUNT];
static int cutout_count;

static Figure make_figure(const Picture *picture, Pc98Crop crop) {
    int centre_column = (crop.width / 2 + 7) / 8;
    int indent = centre_column * 8 - crop.width / 2;
    return (Figure){
        .sprite = pc98_sprite_make(picture, crop, indent, inks[HUD_BLACK]),
        .centre_column = centre_column,
        .centre_line = crop.height / 2,
        .flash = crop.width * crop.height <= SOLID_FLASH_AREA ? PC98_BODY : PC98_MESH,
    };
}

static void make_tiles(const Picture *sheet) {
    int across = sheet->width / TILE_PIXELS;
    tile_count = across * (sheet->height / TILE_PIXELS);
    tiles = tile_count ? arena_must(calloc((size_t)tile_count, sizeof *tiles)) : NULL;
    for (int i = 0; i < tile_count; i++) {
        Pc98Crop crop = {i % across * TILE_PIXELS, i / across * TILE_PIXELS, TILE_PIXELS,
                         TILE_PIXELS};
        tiles[i] = pc98_sprite_make(sheet, crop, 0, PICTURE_CLEAR);
    }
}

void pc98_field_open(const Stage *stage) {
    art = &stage->art;
    inks = stage->hud.inks.pixels;
    backdrop = pc98_sprite_make_whole(&art->backdrop.pc98);
    make_tiles(&art->tiles.pc98);
    for (int i = 0; i < PATTERN_LIMIT; i++) {
        const Picture *picture = &art->patterns[i].pc98;
        patterns[i] = make_figure(picture, (Pc98Crop){0, 0, picture->width, picture->height});
    }
    const Picture *burst = &stage->hud.burst;
    int width = burst->width / HUD_BURST_FRAMES;
    for (int i = 0; i < HUD_BURST_FRAMES; i++)
        bursts[i] = make_figure(burst, (Pc98Crop){i * width, 0, width, burst->height});
}

void pc98_field_close(void) {
    pc98_sprite_free(&backdrop);
    for (; tile_count > 0; tile_count--)
        pc98_sprite_free(&tiles[tile_count - 1]);
    free(tiles);
    tiles = NULL;
    for (int i = 0; i < PATTERN_LIMIT; i++)
        pc98_sprite_free(&patterns[i].sprite);
    for (int i = 0; i < HUD_BURST_FRAMES; i++)
        pc98_sprite_free(&bursts[i].sprite);
}

// The core's fairness rule counts on the roundings in the next three functions.

static int scroll_units(void) {
    return WORD(state.terrain.column) * TILE_SIZE + SCROLL_FINE;
}

static int scroll_columns(void) {
    return (scroll_units() + 1) / CELL_WIDTH;
}

// What is on the ground is rounded in the level's coordinates, so that it steps with the terrain.
static Pc98Spot place(const Figure *figure, int x, int y, bool on_ground) {
    int column = ((x + (on_ground ? scroll_units() : 0) + 2) & -CELL_WIDTH) / CELL_WIDTH;
    return (Pc98Spot){
        .column = column - (on_ground ? scroll_columns() : 0) - figure->centre_column,
        .line = (y & -CELL_HEIGHT) * PC98_UNIT - figure->centre_line,
        .clip = field,
    };
}

// Draws the terrain within `area`, or traces it if there is a stencil.
static void lay_terrain(Pc98Video *video, Pc98Stencil *stencil, Pc98Rect area) {
    int scroll = scroll_columns();
    int first = (scroll + area.column) / TILE_BYTES;
    int end = (scroll + area.column + area.columns + TILE_BYTES - 1) / TILE_BYTES;
    for (int row = area.line / TILE_PIXELS; row * TILE_PIXELS < area.line + area.lines; row++) {
        for (int column = first; column < end && column < art->columns; column++) {
            int tile = art->map[row * art->columns + column];
            if (tile == 0 || tile > tile_count)
                continue;
            Pc98Spot spot = {column * TILE_BYTES - scroll, row * TILE_PIXELS, area, NULL};
            if (stencil)
                pc98_sprite_trace(stencil, &tiles[tile - 1], spot);
            else
                pc98_sprite_draw(video, &tiles[tile - 1], spot);
        }
    }
}

// Masking an actor, rather than drawing the terrain again over it, keeps the order of the others.
static const Pc98Stencil *terrain_over(Pc98Rect area) {
    static Pc98Stencil stencil;
    for (int line = area.line; line < area.line + area.lines; line++)
        memset(stencil.bits[line], 0, sizeof stencil.bits[line]);
    lay_terrain(NULL, &stencil, area);
    return &stencil;
}

static void mark_ship(Pc98Video *video, const Figure *ship, Pc98Spot spot) {
    int age = hud_hit_age();
    if (age >= 0) {
        int frame = age / HUD_BURST_FRAME_TICKS;
        pc98_sprite_tint(video, &ship->sprite, spot, PC98_BODY,
                         inks[frame % 2 ? HUD_WHITE : HUD_RED]);
        spot.column += ship->centre_column - bursts[frame].centre_column;
        spot.line += ship->centre_line - bursts[frame].centre_line;
        pc98_sprite_draw(video, &bursts[frame].sprite, spot);
    } else if (state.player.grace > 0) {
        int ink = readout_tick() & 2 ? HUD_CYAN : HUD_WHITE;
        pc98_sprite_tint(video, &ship->sprite, spot, PC98_MESH, inks[ink]);
    }
}

static void draw_figure(Pc98Video *video, const Figure *figure, Pc98Spot spot, Pc98Cutouts kind) {
    pc98_sprite_draw(video, &figure->sprite, spot);
    cutouts[cutout_count].figure = figure;
    cutouts[cutout_count].spot = spot;
    cutouts[cutout_count++].kind = kind;
}

void pc98_field_cut(Pc98Cutouts which) {
    for (int i = 0; i < cutout_count; i++) {
        const Figure *figure = cutouts[i].figure;
        bool whole = which == PC98_VITALS || figure->flash != PC98_MESH;
        if (cutouts[i].kind == which)
            pc98_sketch_cut(&figure->sprite, cutouts[i].spot, whole ? PC98_SILHOUETTE : PC98_MESH);
    }
}

static void draw_actor(Pc98Video *video, const Actor *actor, Word x, Word y) {
    if (!(actor->flags & ACTOR_SHOWN))
        return;
    const Figure *figure = &patterns[actor->pattern];
    bool on_ground = actor->traits & TRAIT_GROUND && !IN_DEPTH;
    bool exploding = actor->work[WORK_EXPLODING] == 1;
    Pc98Spot spot = place(figure, PLACE_UNITS(x), PLACE_UNITS(y), on_ground);
    if (on_ground && !exploding && actor != &SHIP)
        spot.cover = terrain_over(pc98_sprite_bounds(&figure->sprite, spot));
    draw_figure(video, figure, spot, actor == &SHIP ? PC98_VITALS : PC98_ACTORS);
    if (actor->flags & ACTOR_FLASH)
        pc98_sprite_tint(video, &figure->sprite, spot, figure->flash, inks[HUD_WHITE]);
    if (actor == &SHIP && state.player.shield > 0)
        mark_ship(video, figure, spot);
}

static void draw_pattern(Pc98Video *video, int pattern, int x, int y) {
    const Figure *figure = &patterns[pattern];
    draw_figure(video, figure, place(figure, x, y, false), PC98_VITALS);
}

static void draw_side_view(Pc98Video *video) {
    pc98_sprite_draw(video, &backdrop, (Pc98Spot){.clip = field});
    lay_terrain(video, NULL, field);
    for (int i = state.actor_count - 1; i >= 0; i--) {
        const Actor *actor = &state.actors[state.order[i]];
        draw_actor(video, actor, actor->x, actor->y);
    }
}

static void draw_prop(Pc98Video *video, const Prop *prop) {
    if (prop->flags & ACTOR_SHOWN)
        draw_pattern(video, prop->pattern, PLACE_UNITS(prop->x), PLACE_UNITS(prop->y));
}

static void draw_panorama(Pc98Video *video) {
    int frames = backdrop.lines / (PANORAMA_HEIGHT * PC98_UNIT);
    int top = state.depth.travel * frames / TRAVEL_LOOP * PANORAMA_HEIGHT + PANORAMA_TOP;
    Pc98Spot spot = {.column = -((PANORAMA_LEFT + CELL_WIDTH / 2) / CELL_WIDTH),
                     .line = -(top & -CELL_HEIGHT) * PC98_UNIT,
                     .clip = field};
    pc98_sprite_draw(video, &backdrop, spot);
}

// The hull and the reticle go under the other props, so that they never hide enemy fire.
static void draw_depth_view(Pc98Video *video) {
    draw_panorama(video);
    for (int i = state.actor_count - 1; i >= 0; i--) {
        const Actor *actor = &state.actors[state.order[i]];
        Word x = actor->x, y = actor->y;
        ADD_WORD(x, WORD(state.depth.camera_x));
        ADD_WORD(y, WORD(state.depth.camera_y));
        if (actor != &SHIP)
            draw_actor(video, actor, x, y);
    }
    props_place();
    draw_actor(video, &SHIP, props[PROP_HULL].x, props[PROP_HULL].y);
    draw_prop(video, &props[PROP_RETICLE]);
    for (int prop = PROP_COUNT - 1; prop >= PROP_ORBS; prop--)
        draw_prop(video, &props[prop]);
}

void pc98_field_draw(Pc98Video *video) {
    cutout_count = 0;
    if (!backdrop.opaque)
        pc98_sprite_fill(video, field, 0xFF, inks[HUD_BLACK]);
    if (IN_DEPTH)
        draw_depth_view(video);
    else
        draw_side_view(video);
    for (const Bullet *bullet = state.bullets; bullet < state.bullets + BULLET_LIMIT; bullet++)
        if (bullet->size)
            draw_pattern(video, PATTERN_BULLET + bullet->size - 1, bullet->x.hi, bullet->y.hi);
}
