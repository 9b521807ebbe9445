#include "present/msx2/vram.h"

#include <string.h>

#include "msx/vdp.h"
#include "present/msx.h"

enum {
    PATTERNS = 0x0000,
    NAMES = 0x1800,
    COLOURS = 0x2000,
    THIRD_SIZE = 0x800,
    SPRITES = 0x4000, // a SpriteTables for each band
    END_OF_SPRITES = 216,
    MODE = V9938_R8_64K_CHIPS | V9938_R8_SOLID_ZERO,
};

// Only half of the 64 patterns are needed, so the other tables lie in the rest.
typedef struct {
    uint8_t shapes[RASTER_SPRITES][2 * RASTER_SPRITE_SIZE];
    uint8_t colours[RASTER_SPRITES][RASTER_SPRITE_SIZE];
    VdpSprite attributes[RASTER_SPRITES];
} SpriteTables;
enum { TABLES_STRIDE = 0x800, TABLES_COLOURS = 0x400 };

static V9938 chip;

const V9938 *msx2_chip(void) {
    return &chip;
}

static void set(int number, int value) {
    v9938_write_control(&chip, (uint8_t)value);
    v9938_write_control(&chip, (uint8_t)(VDP_REGISTER | number));
}

static void send(int address, const void *bytes, int count) {
    set(14, address >> 14);
    v9938_write_control(&chip, (uint8_t)address);
    v9938_write_control(&chip, (uint8_t)((address >> 8 & 0x3F) | VDP_WRITE));
    v9938_write_data(&chip, bytes, count);
}

// The names never change. They run down each column, so that its strips follow one another.
void msx2_vram_open(void) {
    v9938_reset(&chip);
    set(0, V9938_R0_GRAPHIC_3);
    set(1, V9938_R1_DISPLAY | V9938_R1_LARGE);
    set(2, NAMES >> 10);
    set(3, COLOURS >> 6 | 0x7F);
    set(4, PATTERNS >> 11 | 0x03);
    uint8_t names[MSX2_HEIGHT / TILE_SIZE * TILE_COLUMNS];
    for (int n = 0; n < (int)sizeof names; n++)
        names[n] = (uint8_t)(n % TILE_COLUMNS * 8 + n / TILE_COLUMNS % 8);
    send(NAMES, names, sizeof names);
}

void msx2_vram_send_tiles(int band, const uint8_t *patterns, const uint8_t *colours) {
    send(PATTERNS + band * THIRD_SIZE, patterns, THIRD_SIZE);
    send(COLOURS + band * THIRD_SIZE, colours, THIRD_SIZE);
}

static void enter(SpriteTables *tables, int number, const RasterSprite *sprite) {
    int early = sprite->x < 0;
    memcpy(tables->shapes[number], sprite->shape, sizeof sprite->shape);
    for (int row = 0; row < RASTER_SPRITE_SIZE; row++)
        tables->colours[number][row] = (uint8_t)(sprite->colours[row] | early * VDP_EARLY_CLOCK);
    tables->attributes[number] = (VdpSprite){.y = (uint8_t)(sprite->y - 1),
                                             .x = (uint8_t)(sprite->x + early * VDP_EARLY_PIXELS),
                                             .name = (uint8_t)(number * 4)};
}

void msx2_vram_send_sprites(const RasterSprite *sprites, int count) {
    for (int band = 0; band < MSX2_BANDS; band++) {
        SpriteTables tables = {0};
        int used = 0, top = band * MSX2_BAND;
        for (int n = 0; n < count && used < RASTER_SPRITES; n++)
            if (sprites[n].y + RASTER_SPRITE_SIZE > top && sprites[n].y < top + MSX2_BAND)
                enter(&tables, used++, &sprites[n]);
        if (used < RASTER_SPRITES)
            tables.attributes[used].y = END_OF_SPRITES;
        send(SPRITES + band * TABLES_STRIDE, &tables, sizeof tables);
    }
}

static void switch_sprites(int line, bool shown) {
    int tables = SPRITES + line / MSX2_BAND * TABLES_STRIDE;
    set(5, (tables + TABLES_COLOURS) >> 7 | 0x07);
    set(6, tables >> 11);
    set(8, shown && line < FIELD_HEIGHT ? MODE : MODE | V9938_R8_NO_SPRITES);
}

static void switch_palette(const uint16_t entries[PALETTE_SIZE]) {
    set(16, 0);
    for (int slot = 0; slot < PALETTE_SIZE; slot++) {
        v9938_write_palette(&chip, (uint8_t)((entries[slot] >> 4 & 0x70) | (entries[slot] & 7)));
        v9938_write_palette(&chip, entries[slot] >> 4 & 7);
    }
}

void msx2_vram_scan(const Msx2Frame *frame, uint32_t *pixels, int pitch) {
    v9938_read_status(&chip);
    switch_palette(frame->field);
    for (int top = 0; top < FIELD_HEIGHT; top += MSX2_BAND) {
        switch_sprites(top, !frame->loose);
        v9938_scan(&chip, top, top + MSX2_BAND < FIELD_HEIGHT ? top + MSX2_BAND : FIELD_HEIGHT,
                   pixels, pitch);
    }
    if (frame->loose) {
        Raster raster = v9938_raster(&chip);
        raster_overlay(frame->loose, frame->loose_count, raster.colours, FIELD_HEIGHT, pixels,
                       pitch);
    }
    switch_palette(frame->hud);
    switch_sprites(FIELD_HEIGHT, false);
    v9938_scan(&chip, FIELD_HEIGHT, MSX2_HEIGHT, pixels, pitch);
    switch_palette(frame->field);
}

RasterLine msx2_sprite_line(int line) {
    switch_sprites(line, true);
    Raster raster = v9938_raster(&chip);
    return raster_line(&raster, line);
}
