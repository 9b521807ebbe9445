#include "msx/special.h"

#include "core/pool.h"
#include "msx/names.h"

// All the weapons share eight names. Loading them into one third of the screen is as much as a tick
// has time for, so that is spread over the SWITCH_TICKS.
static uint8_t loaded, thirds_left;

void special_open(void) {
    loaded = thirds_left = 0;
}

static void load_third(void) {
    static const MsxSpecial *special;
    static uint16_t tile;
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    special = &MSX_LOOKS->specials[loaded - 1];
    thirds_left--;
    tile = (uint16_t)(thirds_left << 11 | NAME_SPECIAL << 3);
    VDP_SEEK(tile + VRAM_TILE_PATTERNS);
    vdp_send(sizeof special->patterns, (const uint8_t *)special->patterns);
    VDP_SEEK(tile + VRAM_TILE_COLOURS);
    vdp_send(sizeof special->colours, (const uint8_t *)special->colours);
}

static void load(void) {
    if (loaded != state.weapon.kind) {
        loaded = state.weapon.kind;
        thirds_left = MSX_THIRDS;
    } else if (thirds_left) { // not in the first tick: the page that is showing still needs the old
                              // ones
        load_third();
    }
    while (thirds_left && state.weapon.out) // some ticks were not drawn
        load_third();
}

static Word address;
static uint8_t more_columns;

#define NEXT_ROW(at, name) ((at) += TILE_COLUMNS, (name) ^= 2)
#define SEEK(at) (vdp_control((uint8_t)(at)), vdp_control((uint8_t)((at) >> 8)))

static uint8_t rows_left;

// Most marks are one or two tiles wide, and a pillar is 22 tall. Each loop fits the registers.
static void draw_one_wide(uint8_t name, uint16_t at) {
    do {
        SEEK(at);
        vdp_write(name);
        NEXT_ROW(at, name);
    } while (--rows_left);
}

static void draw_two_wide(uint8_t name, uint16_t at) {
    do {
        SEEK(at);
        vdp_write(name);
        at += TILE_COLUMNS; // here, as the chip needs the time
        vdp_write(name ^ 1);
        name ^= 2;
    } while (--rows_left);
}

static void draw_wider(uint8_t name, uint16_t at) {
    do {
        SEEK(at);
        uint8_t left = more_columns, next = name;
        vdp_write(next);
        do {
            next ^= 1;
            vdp_write(next);
        } while (--left);
        NEXT_ROW(at, name);
    } while (--rows_left);
}

static void draw_mark(uint8_t name) {
    if (!more_columns)
        draw_one_wide(name, WORD(address));
    else if (more_columns == 1)
        draw_two_wide(name, WORD(address));
    else
        draw_wider(name, WORD(address));
}

// To the nearest tile.
INLINE void draw_mark_in(const uint8_t slot) {
    const Mark *const mark = &state.weapon.marks[slot];
    if (mark->top == MARK_FREE)
        return;
    uint8_t y = (uint8_t)(mark->top + TILE_SIZE / 2);
    NAMES_TURN_Y(y);
    uint8_t x = (uint8_t)(mark->left + TILE_SIZE / 2);
    NAMES_TURN_X(x);
    address.lo = NAMES_LOW(x, y);
    address.hi = NAMES_HIGH(y, screen_page);
    more_columns = (uint8_t)(mark->right - mark->left) >> 3;
    rows_left = (uint8_t)(mark->bottom - mark->top + 1) >> 3;
    draw_mark((uint8_t)(mark->look & (MARK_TILES - 1)) | NAME_SPECIAL);
}
MARK_LOOP(draw_marks, draw_mark_in)

// A beam of odd width would stand to one side of the reticle, so it is drawn half a tile wider each
// way.
static void draw_centred_beam(void) {
    const Mark *const beam = state.weapon.marks;
    uint8_t row = (uint8_t)(beam->top + TILE_SIZE / 2) >> 3;
    address.lo = (uint8_t)(row << 5) | (uint8_t)(beam->left >> 3);
    address.hi = (uint8_t)(row >> 3) | screen_page;
    more_columns = (uint8_t)((beam->right >> 3) - (beam->left >> 3));
    rows_left = (uint8_t)(beam->bottom - beam->top + 1) >> 3;
    draw_mark((uint8_t)(beam->look & (MARK_TILES - 1)) | NAME_SPECIAL);
}

static void draw_drop(uint8_t row, uint8_t column) {
    names_seek(row, column);
    vdp_write((uint8_t)(column & (MARK_TILES - 1)) | NAME_SPECIAL);
}

INLINE void draw_drop_in(const uint8_t column) {
    if (state.weapon.drops[column] < DROP_GONE)
        draw_drop(state.weapon.drops[column], column);
}
DROP_LOOP(draw_drops, draw_drop_in)

void special_draw(void) {
    load();
    if (!state.weapon.out)
        return;
    if (state.weapon.kind == WEAPON_hail)
        draw_drops();
    else if (IN_DEPTH && state.weapon.traits & WEAPON_BEAM)
        draw_centred_beam();
    else
        draw_marks();
}
