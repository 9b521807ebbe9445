#include "content/rom_title.h"

#include <string.h>

#include "content/msx/cut.h"
#include "content/vfs.h"

enum { THIRD_ROWS = 8, TILE_BYTES = 2 * TILE_SIZE };

static const char path[] = "base/art/title/title.msx.png";

// Text goes in the last third, which has the font at its usual names.
static void name_third(Contents *contents, Shelf *shelf, int third, const Picture *picture,
                       const Picture *font) {
    int across = font->width / TILE_SIZE;
    for (; third == MSX_THIRDS - 1 && shelf->next <= NAME_BLANK; shelf->next++)
        shelf->items[shelf->next] =
            cut_tile(font, shelf->next % across * TILE_SIZE, shelf->next / across * TILE_SIZE);
    for (int row = third * THIRD_ROWS; row < (third + 1) * THIRD_ROWS; row++) {
        for (int column = 0; column < TILE_COLUMNS; column++) {
            ShelfItem tile = cut_tile(picture, column * TILE_SIZE, row * TILE_SIZE);
            contents->title_names[row][column] = shelf_place(shelf, &tile);
        }
    }
}

static size_t write_tiles(Contents *contents, const Picture *picture, const Picture *font) {
    size_t used = sizeof *contents;
    for (int third = 0; third < MSX_THIRDS; third++) {
        Shelf shelf = {.limit = UINT8_MAX};
        name_third(contents, &shelf, third, picture, font);
        contents->title_tiles[third].count = (uint8_t)shelf.next;
        SET_WORD(contents->title_tiles[third].offset, used);
        for (int part = 0; part < TILE_BYTES; part += CUT_TILE_COLOURS) {
            for (int name = 0; name < shelf.next; name++, used += TILE_SIZE) {
                if (used + TILE_SIZE <= PACK_BANK_SIZE)
                    memcpy((uint8_t *)contents + used, shelf.items[name].bytes + part, TILE_SIZE);
            }
        }
    }
    return used;
}

size_t rom_title_write(Contents *contents, const Picture *font, Report *report) {
    Picture picture;
    if (!picture_load(&picture, path, &picture_msx_palette, report))
        return 0;
    size_t used = write_tiles(contents, &picture, font);
    picture_free(&picture);
    if (used <= PACK_BANK_SIZE)
        return used;
    Arena arena = {0};
    report_add(report, "%s: has %zu different tiles too many for its bank", vfs_show(&arena, path),
               (used - PACK_BANK_SIZE + TILE_BYTES - 1) / TILE_BYTES);
    arena_free(&arena);
    return 0;
}
