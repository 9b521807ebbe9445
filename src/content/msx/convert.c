#include "content/msx/convert.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "content/msx/cut.h"
#include "content/msx/fire_tiles.h"
#include "content/msx/stow.h"
#include "core/props.h"
#include "msx/vdp.h"

enum {
    FONT_COLUMNS = 16,
    STAR_TILES = 2, // a run of backdrop no longer than this is not worth merging with terrain
};

typedef struct {
    const Art *art;
    uint8_t *banks;
    MsxLooks *looks;
    uint8_t vram[MSX_BLOCKS * MSX_BLOCK_SIZE];
    Shelf sprite_patterns;
    Shelf tiles[MSX_THIRDS];
    int pieces, figures, figure_bytes;
    int lost_pieces, lost_figures, lost_figure_bytes; // for want of room
    MsxExcess *excess;
    uint8_t terrain_names[MSX_THIRDS][UINT16_MAX + 1]; // by Art.map's numbers; 0 until known
} Converter;

static uint8_t name_tile(Shelf *shelf, const Picture *picture, int x, int y) {
    ShelfItem tile = cut_tile(picture, x, y);
    return cut_tile_is_blank(&tile) ? NAME_BLANK : shelf_place(shelf, &tile);
}

static bool add_figure(Converter *c, const Picture *picture, uint8_t *look) {
    int across = (picture->width + TILE_SIZE - 1) / TILE_SIZE;
    int down = (picture->height + TILE_SIZE - 1) / TILE_SIZE;
    int most_bytes = 2 + down * (2 + across);
    if (c->figures == MSX_FIGURES || c->figure_bytes + most_bytes > MSX_FIGURE_BYTES) {
        c->lost_figures++;
        c->lost_figure_bytes += most_bytes;
        return false;
    }
    int left = (picture->width - across * TILE_SIZE) / 2;
    int top = (picture->height - down * TILE_SIZE) / 2;
    uint8_t *out = &c->looks->figure_bytes[c->figure_bytes];
    *out++ = (uint8_t)across;
    *out++ = (uint8_t)down;
    for (int row = 0; row < down; row++) {
        uint8_t *skip = out++;
        uint8_t *count = out++;
        for (int column = 0; column < across; column++) {
            uint8_t name =
                name_tile(&c->tiles[0], picture, left + column * TILE_SIZE, top + row * TILE_SIZE);
            if (name == NAME_BLANK && !*count) {
                ++*skip;
                continue;
            }
            out[column - *skip] = name;
            if (name != NAME_BLANK)
                *count = (uint8_t)(column - *skip + 1);
        }
        out += *count;
        memset(out, 0, (size_t)(across - *skip - *count));
    }
    SET_WORD(c->looks->figures[c->figures], c->figure_bytes);
    c->figure_bytes = (int)(out - c->looks->figure_bytes);
    *look = (uint8_t)(MSX_LOOK_FIGURE + c->figures++);
    return true;
}

static bool add_sprites(Converter *c, const Picture *picture, uint8_t *look) {
    CutSprite sprites[MSX_PIECES_PER_PATTERN];
    int count = cut_sprites(picture, sprites);
    if (c->pieces + count > MSX_LOOK_FIGURE) {
        c->lost_pieces += count;
        return false;
    }
    *look = (uint8_t)(count ? c->pieces : MSX_LOOK_NONE);
    for (int n = 0; n < count; n++) {
        MsxPiece *piece = &c->looks->pieces[c->pieces++];
        *piece = (MsxPiece){
            .name = (uint8_t)(shelf_place(&c->sprite_patterns, &sprites[n].shape) * 4),
            .colour = (uint8_t)(sprites[n].colour | (n + 1 < count ? MSX_MORE_PIECES : 0)),
        };
        SET_WORD(piece->x, PLACE(sprites[n].dx + VDP_SPRITE_SIZE));
        SET_WORD(piece->y, PLACE(sprites[n].dy + VDP_SPRITE_SIZE));
    }
    return true;
}

static bool is_centred(const MsxPiece *piece) {
    return WORD(piece->x) == PLACE(VDP_SPRITE_SIZE / 2) &&
           WORD(piece->y) == PLACE(VDP_SPRITE_SIZE / 2);
}

static void note_if_plain(MsxLooks *looks, int pattern) {
    if (!WITHIN(looks->looks[pattern], 1, MSX_LOOK_FIGURE - 1))
        return;
    const MsxPiece *piece = &looks->pieces[looks->looks[pattern]];
    if (!is_centred(piece))
        return;
    Word first = {piece->name, piece->colour & (uint8_t)~MSX_MORE_PIECES};
    if (!(piece->colour & MSX_MORE_PIECES)) {
        looks->names[pattern] = first.lo;
        looks->colours[pattern] = first.hi;
    } else if (!(piece[1].colour & MSX_MORE_PIECES) && is_centred(&piece[1])) {
        looks->layers[pattern][0] = first;
        looks->layers[pattern][1] = (Word){piece[1].name, piece[1].colour};
    }
}

static void note_excess(Converter *c, MsxLimit limit, int amount, int pattern) {
    if (amount > 0)
        c->excess[limit] =
            (MsxExcess){amount, c->excess[limit].amount ? c->excess[limit].pattern : pattern};
}

static void note_pattern_excess(Converter *c, int pattern) {
    note_excess(c, LIMIT_PATTERNS, c->sprite_patterns.spilled, pattern);
    note_excess(c, LIMIT_PIECES, c->pieces + c->lost_pieces - MSX_LOOK_FIGURE, pattern);
    note_excess(c, LIMIT_FIGURES, c->figures + c->lost_figures - MSX_FIGURES, pattern);
    note_excess(c, LIMIT_FIGURE_BYTES, c->figure_bytes + c->lost_figure_bytes - MSX_FIGURE_BYTES,
                pattern);
    note_excess(c, LIMIT_FIGURE_TILES, c->tiles[0].spilled, pattern);
}

// Those that the level names go first, while there is most room; the rest can only be reached by a
// script that works out a pattern's number.
static void add_patterns(Converter *c) {
    c->pieces = MSX_LOOK_NONE + 1;
    uint8_t look = MSX_LOOK_NONE;
    for (int turn = 0; turn < 2 * PATTERN_LIMIT; turn++) {
        int number = turn % PATTERN_LIMIT;
        const Picture *picture = &c->art->patterns[number].msx;
        if (!picture->pixels || c->art->named[number] != (turn < PATTERN_LIMIT))
            continue;
        bool large = picture->width > MSX_SPRITE_SPAN || picture->height > MSX_SPRITE_SPAN;
        uint8_t made;
        if ((large && add_figure(c, picture, &made)) || add_sprites(c, picture, &made)) {
            c->looks->looks[number] = made;
            look = made ? made : look;
        } else {
            c->looks->looks[number] = look;
        }
        note_if_plain(c->looks, number);
        if (c->art->named[number])
            note_pattern_excess(c, number);
    }
}

static uint8_t terrain_name(Converter *c, int row, int column) {
    const Art *art = c->art;
    uint16_t number = column < art->columns ? art->map[row * art->columns + column] : 0;
    if (!number)
        return NAME_BLANK;
    uint8_t *name = &c->terrain_names[row / 8][number];
    if (!*name) {
        int across = art->tiles.msx.width / TILE_SIZE;
        *name = name_tile(&c->tiles[row / 8], &art->tiles.msx, (number - 1) % across * TILE_SIZE,
                          (number - 1) / across * TILE_SIZE);
    }
    return *name;
}

static MsxMap *map_of(const Converter *c, int bank) {
    return (MsxMap *)(c->banks + (MSX_BANK_MAPS + bank) * PACK_BANK_SIZE);
}

static void add_terrain(Converter *c) {
    for (int bank = 0; bank < c->looks->map_banks; bank++) {
        for (int row = 0; row < TILE_ROWS; row++) {
            for (int column = 0; column < MSX_MAP_COLUMNS + TILE_COLUMNS; column++)
                map_of(c, bank)->rows[row].terrain[column] =
                    terrain_name(c, row, bank * MSX_MAP_COLUMNS + column);
        }
    }
}

static void add_backdrop(Converter *c, MsxMap *map) {
    for (int row = 0; row < TILE_ROWS; row++) {
        for (int column = 0, run = 0; column < TILE_COLUMNS; column++) {
            uint8_t name = name_tile(&c->tiles[row / 8], &c->art->backdrop.msx, column * TILE_SIZE,
                                     row * TILE_SIZE);
            map->rows[row].backdrop[column] = name;
            run = name == NAME_BLANK ? 0 : run + 1;
            if (run <= STAR_TILES || run <= map->spans[row].count)
                continue;
            map->spans[row].first = (uint8_t)(column + 1 - run);
            map->spans[row].count = (uint8_t)run;
            if (!map->end_span)
                map->first_span = (uint8_t)row;
            map->end_span = (uint8_t)(row + 1);
        }
    }
}

static void copy_backdrop(MsxMap *map, const MsxMap *first) {
    for (int row = 0; row < TILE_ROWS; row++)
        memcpy(map->rows[row].backdrop, first->rows[row].backdrop, TILE_COLUMNS);
    memcpy(map->spans, first->spans, sizeof map->spans);
    map->first_span = first->first_span;
    map->end_span = first->end_span;
}

// Any tile may be in any third, as the window into it moves.
static void add_panorama(Converter *c) {
    const Picture *picture = &c->art->backdrop.msx;
    int frames = picture->height / PANORAMA_HEIGHT;
    uint8_t *names = (uint8_t *)map_of(c, 0);
    for (int frame = 0; frame < MSX_PANORAMA_FRAMES; frame++) {
        int top = frame * frames / MSX_PANORAMA_FRAMES * PANORAMA_HEIGHT;
        for (int row = 0; row < PANORAMA_HEIGHT / TILE_SIZE; row++) {
            for (int column = 0; column < PANORAMA_WIDTH / TILE_SIZE; column++)
                names[row * MSX_MAP_STRIDE + frame * MSX_PANORAMA_STRIDE + column] =
                    name_tile(&c->tiles[0], picture, column * TILE_SIZE, top + row * TILE_SIZE);
        }
    }
}

static void add_specials(Converter *c, const Picture *sheet) {
    for (int weapon = 0; weapon < SPECIALS; weapon++) {
        MsxSpecial *special = &c->looks->specials[weapon];
        for (int n = 0; n < MARK_TILES; n++) {
            // Two blocks of 2 by 2, side by side.
            ShelfItem tile = cut_tile(sheet, (n / 4 * 2 + n % 2) * TILE_SIZE,
                                      (weapon * 2 + n / 2 % 2) * TILE_SIZE);
            memcpy(special->patterns[n], tile.bytes, TILE_SIZE);
            memcpy(special->colours[n], tile.bytes + CUT_TILE_COLOURS, TILE_SIZE);
        }
    }
}

static void write_shelves(Converter *c, const Picture *font) {
    for (int third = 0; third < MSX_THIRDS; third++) {
        ShelfItem *tiles = c->tiles[third].items;
        for (int name = 0; third && name < NAME_BLANK; name++)
            tiles[name] =
                cut_tile(font, name % FONT_COLUMNS * TILE_SIZE, name / FONT_COLUMNS * TILE_SIZE);
        fire_tiles_draw(tiles, c->art->view);
        for (int name = 0; name < 256; name++) {
            uint8_t *at = &c->vram[(third * 256 + name) * TILE_SIZE];
            memcpy(at + VRAM_TILE_PATTERNS, tiles[name].bytes, TILE_SIZE);
            memcpy(at + VRAM_TILE_COLOURS, tiles[name].bytes + CUT_TILE_COLOURS, TILE_SIZE);
        }
    }
    memcpy(&c->vram[VRAM_SPRITE_PATTERNS], c->sprite_patterns.items,
           MSX_SPRITE_PATTERNS * sizeof(ShelfItem));
}

// Returns how many banks the art then has.
static int stow_vram(Converter *c) {
    int used[MSX_BANK_MAPS + UINT8_MAX + STOW_BANKS] = {
        [MSX_BANK_LOOKS] = (int)offsetof(MsxLooks, figure_bytes) + c->figure_bytes};
    int banks = MSX_BANK_MAPS + c->looks->map_banks;
    for (int bank = MSX_BANK_MAPS; bank < banks; bank++)
        used[bank] = c->art->view == VIEW_SIDE ? (int)sizeof(MsxMap)
                                               : PANORAMA_HEIGHT / TILE_SIZE * MSX_MAP_STRIDE;
    int reached = stow_blocks(c->banks, used, c->vram, c->looks->blocks);
    return reached > banks ? reached : banks;
}

uint8_t *msx_convert(const Art *art, const HudArt *hud, int *banks,
                     MsxExcess excess[MSX_LIMIT_COUNT]) {
    int map_banks = art->columns / MSX_MAP_COLUMNS + 1;
    uint8_t *bytes = calloc((size_t)map_banks + MSX_BANK_MAPS + STOW_BANKS, PACK_BANK_SIZE);
    Converter *c = calloc(1, sizeof *c);
    if (!bytes || !c)
        abort();
    c->art = art;
    c->banks = bytes;
    c->looks = (MsxLooks *)(bytes + MSX_BANK_LOOKS * PACK_BANK_SIZE);
    c->excess = memset(excess, 0, MSX_LIMIT_COUNT * sizeof *excess);
    c->looks->map_banks = (uint8_t)map_banks;
    c->sprite_patterns.limit = MSX_SPRITE_PATTERNS;

    // A figure moves between thirds, so its tiles have the same names in all of them.
    c->tiles[0].first = c->tiles[0].next = NAME_FREE;
    c->tiles[0].limit = NAME_FREE + MSX_FIGURE_NAMES + MSX_RESERVED_NAMES;
    c->tiles[0].reserved[NAME_BULLETS] = c->tiles[0].reserved[NAME_BULLETS | NAME_LOWER_HALF] =
        true;
    add_patterns(c);
    c->tiles[0].limit = NAME_SPECIAL;
    c->tiles[0].spilled = 0;
    if (art->view == VIEW_DEPTH)
        add_panorama(c);
    note_excess(c, LIMIT_PANORAMA, c->tiles[0].spilled, PATTERN_NONE);
    c->tiles[1] = c->tiles[2] = c->tiles[0];
    if (art->view == VIEW_SIDE) {
        add_terrain(c);
        add_backdrop(c, map_of(c, 0));
        for (int bank = 1; bank < map_banks; bank++)
            copy_backdrop(map_of(c, bank), map_of(c, 0));
        for (int third = 0; third < MSX_THIRDS; third++)
            note_excess(c, (MsxLimit)(LIMIT_TOP + third), c->tiles[third].spilled, PATTERN_NONE);
    }
    add_specials(c, &hud->msx_weapons);
    write_shelves(c, &hud->msx_font);
    *banks = stow_vram(c);
    free(c);
    return bytes;
}
