// Tilesets. One that only lends objects their icons can be of any kind, so each is examined only
// when a tile layer first uses it.
#include <stdlib.h>
#include <string.h>

#include "content/import/tiled_parts.h"

static Tileset *new_set(Tiled *tiled, TiledPart part) {
    Tileset *set = arena_alloc(&tiled->scratch, sizeof *set);
    part.name = arena_format(&tiled->scratch, "tileset \"%.*s\"", NAME_LIMIT,
                             tiled_string(tiled, part, "name"));
    *set = (Tileset){part, .tiles.exact = true};
    for (const cJSON *tile = tiled_first(tiled, part, "tiles"); tile; tile = tile->next) {
        int id = tiled_int(tiled, (TiledPart){tile, part.path, part.name}, "id", 0, 0);
        const char *key = arena_format(&tiled->scratch, "%d", id);
        if (!names_find(&set->tiles, key))
            names_add(&set->tiles, &tiled->scratch, key, (void *)tile);
    }
    return set;
}

TilesetUse tiled_use_set(Tiled *tiled, TiledPart entry) {
    TilesetUse use = {.first = tiled_int(tiled, entry, "firstgid", 1, 1)};
    const char *source = tiled_string(tiled, entry, "source");
    if (!*source) {
        use.set = new_set(tiled, entry);
        return use;
    }
    TiledPart file = tiled_open(tiled, entry, source,
                                "in Tiled, press Embed Tileset in the Tilesets view, or open the "
                                "tileset, use File > Save As with the JSON type, and save the map");
    use.set = file.item ? names_find(&tiled->sets, file.path) : NULL;
    if (file.item && !use.set)
        names_add(&tiled->sets, &tiled->scratch, file.path, use.set = new_set(tiled, file));
    return use;
}

Tileset *tiled_set_of(Tiled *tiled, TiledPart user, uint32_t gid, int *id) {
    const TilesetUse *best = NULL;
    int number = (int)(gid & TILED_ID_MASK);
    for (int i = 0; i < tiled->uses.count; i++) {
        const TilesetUse *use = &tiled->uses.items[i];
        if (use->first <= number && (!best || use->first > best->first))
            best = use;
    }
    if (!best) {
        tiled_fail(tiled, user, "tile %d is in none of the map's tilesets", number);
        return NULL;
    }
    *id = number - best->first;
    return best->set;
}

TiledPart tiled_tile(Tiled *tiled, const Tileset *set, int id) {
    const char *key = arena_format(&tiled->scratch, "%d", id);
    return (TiledPart){names_find(&set->tiles, key), set->part.path,
                       arena_format(&tiled->scratch, "%s, tile %d", set->part.name, id)};
}

static bool find_image(Tiled *tiled, TiledPart set, Image *image) {
    const char *written = tiled_string(tiled, set, "image"), *cause;
    Picture size;
    if (!*written)
        return tiled_fail(
            tiled, set,
            "is a collection of images, which only objects can use; for terrain, make "
            "a tileset of the type Based on Tileset Image");
    image->path = vfs_find(tiled->arena, set.path, written, VFS_HERE, &cause);
    if (!image->path)
        return tiled_fail(tiled, set,
                          "its image \"%.*s\" %s (keep it in the mod, and choose it under Image in "
                          "Tileset > Tileset Properties)",
                          NAME_LIMIT, written, cause);
    if (!picture_measure(&size, image->path, tiled->report))
        return false;
    *image = (Image){image->path, size.width, size.height};
    return true;
}

static void check_shape(Tiled *tiled, TiledPart set) {
    int width = tiled_int(tiled, set, "tilewidth", 1, 0);
    int height = tiled_int(tiled, set, "tileheight", 1, 0);
    if (width != TILE_PIXELS || height != TILE_PIXELS)
        tiled_fail(tiled, set,
                   "has tiles of %dx%d pixels; make them %dx%d under Image in Tileset > Tileset "
                   "Properties",
                   width, height, TILE_PIXELS, TILE_PIXELS);
    TiledPart offset = {cJSON_GetObjectItem(set.item, "tileoffset"), set.path, set.name};
    if (tiled_number(tiled, offset, "x", 0) != 0 || tiled_number(tiled, offset, "y", 0) != 0)
        tiled_fail(
            tiled, set,
            "terrain cannot have a Drawing Offset; set it to 0 in Tileset > Tileset Properties");
}

static void read_key(Tiled *tiled, TiledPart set, MosaicSheet *sheet) {
    const char *key = tiled_string(tiled, set, "transparentcolor");
    if (!*key)
        return;
    key += *key == '#';
    size_t digits = strspn(key, "0123456789abcdefABCDEF");
    if (key[digits] || (digits != 6 && digits != 8))
        tiled_fail(tiled, set, "\"transparentcolor\" must be like \"#ff00ff\"");
    sheet->keyed = true;
    sheet->key = (uint32_t)strtoul(key, NULL, 16) & 0xFFFFFF;
}

static void examine(Tiled *tiled, Tileset *set) {
    static const JsonField fields[] = {
        {"msx", definitions_read_image, .offset = offsetof(MosaicSheet, msx)}};
    int before = tiled->report->count;
    TiledPart part = set->part;
    MosaicSheet *sheet = arena_alloc(tiled->arena, sizeof *sheet);
    set->examined = true;
    if (!find_image(tiled, part, &sheet->image))
        return;
    check_shape(tiled, part);
    read_key(tiled, part, sheet);
    tiled_properties(tiled, &part, 1, fields, LENGTH_OF(fields), sheet);
    sheet->margin = tiled_int(tiled, part, "margin", 0, 0);
    sheet->spacing = tiled_int(tiled, part, "spacing", 0, 0);
    if (tiled->report->count > before)
        return;

    // As Tiled counts them: the far edges need no margin.
    int spare = sheet->spacing - sheet->margin, pitch = TILE_PIXELS + sheet->spacing;
    sheet->columns = SDL_max((sheet->image.width + spare) / pitch, 0);
    int rows = SDL_max((sheet->image.height + spare) / pitch, 0);
    int saved_columns = tiled_int(tiled, part, "columns", 0, 0);
    if (saved_columns && saved_columns != sheet->columns)
        tiled_fail(tiled, part,
                   "its image is now %d tiles wide, not %d; open the map in Tiled, let it adjust "
                   "the tiles, and save both",
                   sheet->columns, saved_columns);
    else if (sheet->msx.path && (sheet->msx.width != sheet->columns * TILE_SIZE ||
                                 sheet->msx.height != rows * TILE_SIZE))
        tiled_fail(tiled, part, "\"msx\" must be %dx%d pixels, not %dx%d",
                   sheet->columns * TILE_SIZE, rows * TILE_SIZE, sheet->msx.width,
                   sheet->msx.height);
    else
        set->sheet = sheet;
    set->count = sheet->columns * rows;
}

static bool examine_tile(Tiled *tiled, const Tileset *set, Pile *pile) {
    static const JsonField fields[] = {{"solid", tiled_read_solidity, .offset = 0}};
    TiledPart tile = tiled_tile(tiled, set, pile->tile);
    if (pile->tile >= set->count)
        return tiled_fail(tiled, tile, "the map uses it, but the image has only %d tiles",
                          set->count);
    if (!tile.item)
        return true;
    int before = tiled->report->count;
    if (tiled_first(tiled, tile, "animation"))
        tiled_fail(tiled, tile,
                   "terrain cannot be animated; remove its frames in Tileset > Tile "
                   "Animation Editor");
    TiledPart shapes = {cJSON_GetObjectItem(tile.item, "objectgroup"), tile.path, tile.name};
    if (tiled_first(tiled, shapes, "objects"))
        tiled_fail(tiled, tile,
                   "a tile is solid all over or not at all; remove its shapes in "
                   "Tileset > Tile Collision Editor, and give it the bool property \"solid\"");
    Solidity own = SOLID_IF_OPAQUE;
    tiled_properties(tiled, &tile, 1, fields, LENGTH_OF(fields), &own);
    if (pile->solidity == SOLID_IF_OPAQUE)
        pile->solidity = own;
    return tiled->report->count == before;
}

static int add_pile(Tiled *tiled, TiledPart layer, int below, uint32_t gid, Solidity solidity) {
    Mosaic *mosaic = &tiled->level->mosaic;
    Pile pile = {below, .flips = (int)(gid >> TILED_FLIPS_AT), .solidity = solidity};
    Tileset *set = tiled_set_of(tiled, layer, gid, &pile.tile);
    if (set && !set->examined)
        examine(tiled, set);
    if (!set || !set->sheet || !examine_tile(tiled, set, &pile))
        return 0;
    pile.sheet = set->sheet;
    LIST_ADD(tiled->arena, *mosaic) = pile;
    return MOSAIC_FIRST + mosaic->count - 1;
}

int tiled_pile(Tiled *tiled, TiledPart layer, int below, uint32_t gid, Solidity solidity) {
    char key[32];
    snprintf(key, sizeof key, "%x %lx %d", (unsigned)below, (unsigned long)gid, (int)solidity);
    int *character = names_find(&tiled->piles, key);
    if (character)
        return *character;
    if (tiled->piles.all.count == MOSAIC_LIMIT)
        return tiled_fail(tiled, layer, "the layers so far pile up over %d different tiles",
                          MOSAIC_LIMIT);
    character = arena_alloc(&tiled->scratch, sizeof *character);
    *character = add_pile(tiled, layer, below, gid, solidity);
    names_add(&tiled->piles, &tiled->scratch, arena_format(&tiled->scratch, "%s", key), character);
    return *character;
}
