#include "msx/screen.h"

#include "core/banked.h"
#include "msx/art.h"
#include "msx/finale.h"
#include "msx/fire.h"
#include "msx/hud.h"
#include "msx/names.h"
#include "msx/scenery.h"
#include "msx/special.h"
#include "msx/sprites.h"
#include "msx/table.h"
#include "msx/vista.h"

enum {
    MODE_GRAPHIC_2 = 0x02,
    MODE_BLANKED = 0xA2, // 16 KB, the frame interrupt, and sprites of 16x16
    MODE_SHOWING = 0xE2,
    FIRST_PAGE = VRAM_PAGE >> 8 | VDP_WRITE,
};

uint8_t screen_page;
uint8_t screen_art_bank;

static void load_vram(void) {
    VDP_SEEK(0);
    for (uint8_t n = 0; n != MSX_BLOCKS; n++) {
        pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
        volatile uint8_t place = MSX_LOOKS->blocks[n].place; // read before the bank goes
        pack_select((uint8_t)(screen_art_bank + MSX_LOOKS->blocks[n].bank));
        vdp_send(0, pack_window + (place << 8));
    }
}

void screen_blank(void) {
    VDP_SET(0, MODE_GRAPHIC_2);
    VDP_SET(1, MODE_BLANKED);
    VDP_SET(3, VRAM_TILE_COLOURS >> 6 | 0x7F); // the low bits of 3 and 4 are address masks
    VDP_SET(4, VRAM_TILE_PATTERNS >> 11 | 0x03);
    VDP_SET(6, VRAM_SPRITE_PATTERNS >> 11);
    VDP_SET(7, INK_BLACK);
    screen_page = FIRST_PAGE;
}

void screen_open(void) {
    screen_blank();
    pack_select(0);
    screen_art_bank = PACK_HEADER->art_bank;
    load_vram();
    BANKED(BANK_TILES, special_open());
    for (uint8_t page = 0; page < 2; page++) {
        SCREEN_TURN_PAGE();
        BANKED(BANK_SPRITES, hud_open(); table_open());
    }
}

void screen_draw(void) {
    SCREEN_TURN_PAGE();
    BANK_ENTER(BANK_TILES);
    scenery_draw();
    if (IN_DEPTH) {
        BANK_ENTER(BANK_TURNS);
        vista_place();
        BANK_ENTER(BANK_SPRITES);
        vista_draw();
    } else {
        BANK_ENTER(BANK_SPRITES);
        sprites_draw_actors(); // and the figures among them
    }
    BANK_ENTER(BANK_TILES);
    fire_draw_shots(); // first, or they would chop a beam into pieces
    if (state.weapon.kind)
        special_draw();
    if (state.finale)
        finale_draw();
    table_crowded = table_count > TABLE_BUSY;
    if (IN_DEPTH)
        fire_draw_landings();
    else if (table_crowded && BULLETS_FLYING)
        fire_draw_bullets();
    BANK_ENTER(BANK_SPRITES);
    if (!table_crowded)
        sprites_draw_bullets();
    table_send();
    hud_draw();
}

void screen_clear_for_words(uint8_t end_row) {
    BANKED(BANK_SPRITES,
           table_clear_lines(SCREEN_HEADING_ROW * TILE_SIZE, (uint8_t)(end_row << 3)));
    names_seek(SCREEN_HEADING_ROW, 0);
    for (uint16_t left = (uint16_t)((end_row - SCREEN_HEADING_ROW) * TILE_COLUMNS); left; left--)
        vdp_write(NAME_BLANK);
}

void screen_print(uint8_t row, const char *text) {
    uint8_t length = 0;
    while (length < TILE_COLUMNS && text[length])
        length++;
    BANKED(BANK_SPRITES, hud_print(row, (uint8_t)((uint8_t)(TILE_COLUMNS - length) >> 1), text));
}

void screen_show(uint8_t frame) {
    uint8_t page = screen_page & (uint8_t)~VDP_WRITE;
    VDP_SET(2, page >> 2);
    VDP_SET(5, (uint8_t)((page + (VRAM_PAGE_SPRITES >> 8)) << 1 | (frame & table_second)));
    VDP_SET(1, MODE_SHOWING);
}
