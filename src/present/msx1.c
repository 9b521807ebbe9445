#include "present/msx1.h"

#include <string.h>

#include "core/props.h"
#include "msx/art.h"
#include "msx/finale.h"
#include "msx/fire.h"
#include "msx/hud.h"
#include "msx/scenery.h"
#include "msx/screen.h"
#include "msx/special.h"
#include "msx/sprites.h"
#include "msx/table.h"
#include "msx/vista.h"

static Tms9918a chip;
static bool lift_asked, lifted;

// With the limit lifted, these are shown in place of the chip's table.
static RasterSprite loose[(BULLET_LIMIT + ORB_LIMIT) * MSX_PIECES_PER_PATTERN + TABLE_SPRITES];
static int loose_count;

void msx_lift_sprite_limit(bool lift) {
    lift_asked = lift;
}

bool msx_sprite_limit_is_lifted(void) {
    return lift_asked;
}

RasterLine msx1_sprite_line(int line) {
    Raster raster = tms9918a_raster(&chip, tms9918a_palette);
    return raster_line(&raster, line);
}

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
    tms9918a_write_block(&chip, bytes, count ? count : 256);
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

// It is left out if it touches a caption, whose lines end before `words_end`.
static void add_loose(int x, int y, int name, int colour, int words_end) {
    if (!(colour & 15) || (y + VDP_SPRITE_SIZE > SCREEN_HEADING_ROW * TILE_SIZE && y < words_end))
        return;
    RasterSprite *sprite = &loose[loose_count++];
    sprite->x = x;
    sprite->y = y;
    memcpy(sprite->shape, &chip.vram[VRAM_SPRITE_PATTERNS + (size_t)(name & 0xFC) * 8],
           sizeof sprite->shape);
    memset(sprite->colours, colour & 15, sizeof sprite->colours);
}

// Returns whether it is one that sprites can show.
static bool add_loose_pattern(int pattern, int x, int y, int words_end) {
    int look = MSX_LOOKS->looks[pattern];
    if (look == MSX_LOOK_NONE || look >= MSX_LOOK_FIGURE)
        return false;
    const MsxPiece *piece = &MSX_LOOKS->pieces[look];
    do
        add_loose(x + PLACE_UNITS(piece->x) - VDP_SPRITE_SIZE,
                  y + PLACE_UNITS(piece->y) - VDP_SPRITE_SIZE, piece->name, piece->colour,
                  words_end);
    while (piece++->colour & MSX_MORE_PIECES);
    return true;
}

void msx1_draw_player_fire(void) {
    fire_draw_shots();
    if (state.weapon.kind)
        special_draw();
    if (state.finale)
        finale_draw();
}

// What screen_draw does, but that no bullet gives way to a tile: all are sprites, in front.
static void draw_lifted(int words_end) {
    SCREEN_TURN_PAGE();
    scenery_draw();
    (IN_DEPTH ? vista_draw : sprites_draw_actors)();
    msx1_draw_player_fire();
    if (IN_DEPTH)
        fire_draw_landings();
    table_crowded = false;
    table_send();
    hud_draw();

    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    loose_count = 0;
    bool all_sprites = true;
    for (const Bullet *bullet = state.bullets; bullet < state.bullets + BULLET_LIMIT; bullet++)
        all_sprites &= !bullet->size || add_loose_pattern(PATTERN_BULLET + bullet->size - 1,
                                                          bullet->x.hi, bullet->y.hi, words_end);
    if (!all_sprites)
        fire_draw_bullets();
    for (const Prop *orb = &props[PROP_ORBS]; IN_DEPTH && orb < &props[PROP_LANDINGS]; orb++)
        if (orb->flags & ACTOR_SHOWN) // again, as the table has it behind the hull
            add_loose_pattern(orb->pattern, PLACE_UNITS(orb->x), PLACE_UNITS(orb->y), words_end);
    for (int n = 0; n < table_count; n++) {
        VdpSprite sprite = table_sprites[table_order[n]];
        if (sprite.y != VDP_SPRITE_PARKED)
            add_loose(sprite.x - (sprite.colour & VDP_EARLY_CLOCK ? VDP_EARLY_PIXELS : 0),
                      (uint8_t)(sprite.y + 1 + VDP_SPRITE_SIZE) - VDP_SPRITE_SIZE, sprite.name,
                      sprite.colour, words_end);
    }
}

int msx1_caption_lines(const Caption *caption) {
    int lines = CAPTION_LINES;
    while (lines && !caption->lines[lines - 1])
        lines--;
    return lines;
}

static void msx1_draw(const Caption *caption) {
    int lines = msx1_caption_lines(caption);
    lifted = lift_asked;
    if (lifted)
        draw_lifted(lines ? (SCREEN_LINE_ROW + lines) * TILE_SIZE : 0);
    else
        screen_draw();
    if (lines)
        screen_clear_for_words((uint8_t)(SCREEN_LINE_ROW + lines));
    if (caption->title)
        screen_print(SCREEN_HEADING_ROW, caption->title);
    for (int line = 0; line < lines; line++) {
        if (caption->lines[line])
            screen_print((uint8_t)(SCREEN_LINE_ROW + line), caption->lines[line]);
    }
}

static void msx1_scan(int frame, uint32_t *pixels, int pitch) {
    screen_show((uint8_t)frame);
    if (!lifted) {
        tms9918a_scan(&chip, tms9918a_palette, pixels, pitch);
        return;
    }
    Raster raster = tms9918a_raster(&chip, tms9918a_palette);
    raster.sprites_shown = false;
    raster_scan(&raster, 0, TMS9918A_HEIGHT, &chip.status, pixels, pitch);
    raster_overlay(loose, loose_count, raster.colours, FIELD_HEIGHT, pixels, pitch);
}

static void msx1_close(void) {
}

const Display display_msx1 = {
    .name = "msx1",
    MSX_TELEVISION,
    .flickers = true,
    .open = msx1_open,
    .draw = msx1_draw,
    .scan = msx1_scan,
    .close = msx1_close,
};
