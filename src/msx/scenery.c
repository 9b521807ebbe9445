#include "msx/scenery.h"

#include "core/props.h"
#include "msx/names.h"

// Selects the bank of the map that is in view, and returns the view's first column in it.
static uint8_t select_map(void) {
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    uint8_t banks_left = MSX_LOOKS->map_banks;
    uint8_t bank = (uint8_t)(screen_art_bank + MSX_BANK_MAPS);
    uint16_t column = WORD(state.terrain.column);
    while (column >= MSX_MAP_COLUMNS && --banks_left) {
        column -= MSX_MAP_COLUMNS;
        bank++;
    }
    pack_select(bank);
    return column < MSX_MAP_COLUMNS ? (uint8_t)column : MSX_MAP_COLUMNS;
}

static uint8_t first_column, open_top, open_end;

static uint8_t left_to_merge;

static void merge(const uint8_t *near, const uint8_t *far) {
    uint8_t left = left_to_merge;
    do {
        uint8_t name = *near++;
        if (name == NAME_BLANK)
            name = *far;
        far++;
        vdp_write(name);
    } while (--left);
}

static Word near, far; // offsets in the map, whose high bytes are the row

// The backdrop stands still behind terrain that scrolls, so where they share a row they are merged.
static void merge_span(const uint8_t *span) {
    near.lo = *span++;
    left_to_merge = *span;
    if (!left_to_merge)
        return;
    names_seek(near.hi, near.lo);
    far.hi = near.hi;
    far.lo = (uint8_t)(near.lo + sizeof MSX_MAP->rows[0].terrain);
    near.lo += first_column;
    merge(pack_window + WORD(near), pack_window + WORD(far));
}

static void merge_rows(uint8_t first, uint8_t end) {
    static uint8_t end_row;
    end_row = end;
    for (near.hi = first; near.hi < end_row; near.hi++)
        merge_span((const uint8_t *)MSX_MAP->spans + (uint8_t)(near.hi << 1));
}

static void draw_panorama(void) {
    static Word corner;
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_MAPS));
    corner.hi = (uint8_t)(PANORAMA_TOP + TILE_SIZE / 2) >> 3;
    corner.lo = (uint8_t)((uint8_t)(PANORAMA_LEFT + TILE_SIZE / 2) >> 3) |
                (uint8_t)((uint8_t)(state.depth.travel << 1) & -MSX_PANORAMA_STRIDE);
    names_seek(0, 0);
    vdp_send_rows(TILE_ROWS, pack_window + WORD(corner));
}

// Rows with no terrain in view come from the backdrop, and the others from the map.
void scenery_draw(void) {
    if (IN_DEPTH) {
        draw_panorama();
        return;
    }
    first_column = select_map();
    open_top = state.terrain.open_top >> 3;
    open_end = (uint8_t)(open_top + (state.terrain.open_height >> 3));
    if (open_end > TILE_ROWS)
        open_top = open_end = 0;
    names_seek(0, 0);
    vdp_send_rows(open_top, &MSX_MAP->rows[0].terrain[first_column]);
    vdp_send_rows((uint8_t)(open_end - open_top), MSX_MAP->rows[open_top].backdrop);
    vdp_send_rows((uint8_t)(TILE_ROWS - open_end), pack_window + (open_end << 8 | first_column));
    if (MSX_MAP->first_span < open_top)
        merge_rows(MSX_MAP->first_span, open_top);
    if (MSX_MAP->end_span > open_end)
        merge_rows(open_end, MSX_MAP->end_span);
}
