#include "msx/names.h"

#include "core/state.h"
#include "msx/art.h"
#include "msx/screen.h"
#include "msx/vdp.h"

// The address of the name that covers a point of the field, a byte at a time.
#define CELL_LOW(x, y) (uint8_t)(((uint8_t)((y) << 2) & 0xE0) | (uint8_t)((x) >> 3))
#define CELL_HIGH(y) (uint8_t)((uint8_t)((y) >> 6) | (uint8_t)(screen_page >> 8))

static void seek_point(uint8_t x, uint8_t y) {
    vdp_control(CELL_LOW(x, y));
    vdp_control(CELL_HIGH(y) | VDP_WRITE);
}

void names_seek(uint8_t row, uint8_t column) {
    seek_point((uint8_t)(column << 3), (uint8_t)(row << 3));
}

// Selects the bank of the map that is in view, and returns the view's first column in it.
static uint8_t select_map(void) {
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_SHAPES));
    uint8_t banks_left = MSX_SHAPES->map_banks;
    uint8_t bank = (uint8_t)(screen_art_bank + MSX_BANK_MAPS);
    uint16_t column = WORD(state.terrain.column);
    while (column >= MSX_MAP_COLUMNS && --banks_left) {
        column -= MSX_MAP_COLUMNS;
        bank++;
    }
    pack_select(bank);
    return column < MSX_MAP_COLUMNS ? (uint8_t)column : MSX_MAP_COLUMNS;
}

static const uint8_t *terrain; // the view's part of the row being drawn

// The backdrop stands still behind terrain that scrolls, so where they share a row they are merged.
static void merge_backdrop(uint8_t row) {
    uint8_t first = MSX_MAP->spans[row].first;
    uint8_t count = MSX_MAP->spans[row].count;
    const uint8_t *far = &MSX_MAP->backdrop[row][first];
    const uint8_t *near = terrain + first;
    names_seek(row, first);
    do {
        uint8_t name = *near++;
        vdp_write(name == NAME_BLANK ? *far : name);
        far++;
    } while (--count);
    names_seek((uint8_t)(row + 1), 0);
}

void names_draw_scenery(void) {
    uint8_t column = select_map();
    terrain = &MSX_MAP->terrain[0][column];
    uint8_t open_top = state.terrain.open_top >> 3;
    uint8_t open_rows = state.terrain.open_height >> 3;
    names_seek(0, 0);
    for (uint8_t row = 0; row < TILE_ROWS; row++) {
        if (WITHIN(row, open_top, open_rows)) {
            vdp_send(TILE_COLUMNS, MSX_MAP->backdrop[row]);
        } else {
            vdp_send(TILE_COLUMNS, terrain);
            if (MSX_MAP->spans[row].count)
                merge_backdrop(row);
        }
        terrain += MSX_MAP_STRIDE;
    }
}

// The first tile, to the nearest, of a run of `tiles` that is centred on `units`.
static int8_t first_tile(uint8_t tiles, int16_t units) {
    return (int8_t)((int16_t)(units + TILE_SIZE / 2 - tiles * (TILE_SIZE / 2)) >> 3);
}

void names_draw_figure(const uint8_t *figure, int16_t x, int16_t y) {
    int8_t left = first_tile(*figure++, x);
    uint8_t rows = *figure++;
    for (uint8_t row = (uint8_t)first_tile(rows, y); rows; rows--, row++) {
        int8_t from = (int8_t)(left + *figure++);
        int8_t to = (int8_t)(from + *figure++);
        const uint8_t *names = figure;
        figure += (uint8_t)(to - from);
        if (from < 0) {
            names += (uint8_t)-from;
            from = 0;
        }
        if (to > TILE_COLUMNS)
            to = TILE_COLUMNS;
        if (row < TILE_ROWS && from < to) {
            names_seek(row, (uint8_t)from);
            vdp_send((uint8_t)(to - from), names);
        }
    }
}

// A shot is two tiles long, and lies in one of four lanes so that it is within a unit of its row.
static void draw_shot(const Shot *shot) {
    uint8_t x = shot->x;
    uint8_t y = shot->y;
    if (shot->phase == SHOT_SPARK) {
        seek_point(x, y);
        vdp_write(NAME_SPARK);
        return;
    }
    uint8_t names[2];
    names[0] = (uint8_t)(NAME_WEAPONS + (y & 6));
    names[1] = (uint8_t)(names[0] + 1);
    if (x < TILE_SIZE)
        x = TILE_SIZE;
    seek_point((uint8_t)(x - TILE_SIZE), y);
    vdp_send(sizeof names, names);
}

void names_draw_shots(void) {
    for (const Shot *shot = state.shots; shot != state.shots + SHOT_LIMIT; shot++) {
        if (shot->phase != SHOT_FREE && shot->y < FIELD_HEIGHT)
            draw_shot(shot);
    }
}

// It fills a quarter of its tile, so it is within two units of its place, and shares the tile with
// any that are there already.
void names_draw_bullet(uint8_t x, uint8_t y) {
    uint8_t quarter = x & 4 ? 2 : 1;
    if (y & 4)
        quarter <<= 2;
    uint8_t name = vdp_peek((uint16_t)(CELL_HIGH(y) << 8 | CELL_LOW(x, y)));
    vdp_write((name < NAME_BULLETS ? NAME_BULLETS : name) | quarter);
}
