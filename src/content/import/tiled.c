#include "content/import/tiled.h"

#include <string.h>

#include "content/import/tiled_parts.h"

#define MAP_PROPERTIES "in Map > Map Properties"
#define LAYER_PROPERTIES "in Layer > Layer Properties"

static void read_layers(Tiled *tiled, TiledPart holder, TiledSetting setting);

// On an object layer these only change how the editor looks.
static void check_colouring(Tiled *tiled, TiledPart layer) {
    const char *tint = tiled_string(tiled, layer, "tintcolor");
    const char *mode = tiled_string(tiled, layer, "mode");
    if (tiled_number(tiled, layer, "opacity", 1) != 1)
        tiled_fail(tiled, layer,
                   "terrain cannot be see-through; set Opacity to 1 " LAYER_PROPERTIES);
    if (tint[strspn(tint, "#fF")])
        tiled_fail(tiled, layer, "terrain cannot be tinted; unset Tint Color " LAYER_PROPERTIES);
    if (*mode && strcmp(mode, "normal") != 0)
        tiled_fail(tiled, layer,
                   "terrain cannot be blended; set Blend Mode to Normal " LAYER_PROPERTIES);
}

static void read_layer(Tiled *tiled, TiledPart layer, TiledSetting setting) {
    static const JsonField fields[] = {{"solid", tiled_read_solidity, .offset = 0}};
    const char *type = tiled_string(tiled, layer, "type");
    bool has_tiles = strcmp(type, "tilelayer") == 0, is_group = strcmp(type, "group") == 0;
    if (strcmp(type, "imagelayer") == 0) {
        tiled_fail(tiled, layer,
                   "an image layer is not supported; hide it with its eye in the "
                   "Layers view, and give the picture as a theme's \"backdrop\"");
        return;
    }
    setting.x += tiled_number(tiled, layer, "offsetx", 0);
    setting.y += tiled_number(tiled, layer, "offsety", 0);
    if (tiled_number(tiled, layer, "parallaxx", 1) != 1 ||
        tiled_number(tiled, layer, "parallaxy", 1) != 1)
        tiled_fail(tiled, layer,
                   "every layer scrolls alike; set Parallax Factor to 1 " LAYER_PROPERTIES);
    if (has_tiles || is_group) {
        check_colouring(tiled, layer);
        tiled_properties(tiled, &layer, 1, fields, LENGTH_OF(fields), &setting.solidity);
    } else if (tiled_first(tiled, layer, "properties")) {
        tiled_fail(tiled, layer,
                   "an object layer takes no Custom Properties; give them to its objects");
    }
    if (has_tiles)
        tiled_read_cells(tiled, layer, setting);
    else if (is_group)
        read_layers(tiled, layer, setting);
    else if (strcmp(type, "objectgroup") == 0)
        tiled_read_objects(tiled, layer, setting);
    else
        tiled_fail(tiled, layer, "\"%.40s\" is no type of layer that is supported", type);
}

// From the bottom up. JSON's own limit of nesting ends the recursion.
static void read_layers(Tiled *tiled, TiledPart holder, TiledSetting setting) {
    for (const cJSON *item = tiled_first(tiled, holder, "layers");
         item && !report_is_full(tiled->report); item = item->next) {
        TiledPart layer = {item, holder.path, holder.name};
        layer.name = arena_format(&tiled->scratch, "layer \"%.*s\"", NAME_LIMIT,
                                  tiled_string(tiled, layer, "name"));
        if (!tiled_is_hidden(layer))
            read_layer(tiled, layer, setting);
    }
}

// Returns whether it is the size that the layers are held to.
static bool check_size(Tiled *tiled, TiledPart map) {
    if (cJSON_IsTrue(cJSON_GetObjectItem(map.item, "infinite")))
        return true;
    int width = tiled_int(tiled, map, "width", 0, 0),
        height = tiled_int(tiled, map, "height", 0, 0);
    if (height != TILE_ROWS || width > LANDSCAPE_LIMIT)
        return tiled_fail(
            tiled, map,
            "is %dx%d tiles; it must be %d high, and at most %d wide: use Map > Resize Map", width,
            height, TILE_ROWS, LANDSCAPE_LIMIT);
    landscape_widen(&tiled->level->landscape, width, tiled->arena);
    return true;
}

static void read_map(Tiled *tiled, TiledPart map) {
    const char *orientation = tiled_string(tiled, map, "orientation");
    if (!*orientation) {
        tiled_fail(tiled, map, "is not a map that Tiled has saved");
        return;
    }
    if (strcmp(orientation, "orthogonal") != 0)
        tiled_fail(tiled, map, "is %.40s; set Orientation to Orthogonal " MAP_PROPERTIES,
                   orientation);
    int width = tiled_int(tiled, map, "tilewidth", 1, 0);
    int height = tiled_int(tiled, map, "tileheight", 1, 0);
    if (width != TILE_PIXELS || height != TILE_PIXELS)
        tiled_fail(
            tiled, map,
            "has tiles of %dx%d pixels; set Tile Width and Tile Height to %d " MAP_PROPERTIES,
            width, height, TILE_PIXELS);
    if (tiled_first(tiled, map, "properties"))
        tiled_fail(tiled, map,
                   "a map takes no Custom Properties; remove them " MAP_PROPERTIES
                   ", and give the level's settings in its own file");
    tiled->misshapen = !check_size(tiled, map);
    for (const cJSON *item = tiled_first(tiled, map, "tilesets"); item; item = item->next) {
        if (tiled->uses.count == TILED_SET_LIMIT) {
            tiled_fail(tiled, map, "has more than the limit of %d tilesets", TILED_SET_LIMIT);
            return;
        }
        TilesetUse use = tiled_use_set(tiled, (TiledPart){item, map.path, NULL});
        LIST_ADD(&tiled->scratch, tiled->uses) = use;
    }
    read_layers(tiled, map, (TiledSetting){0});
}

void tiled_read(const Json *json, const JsonField *field, void *member) {
    (void)field;
    Tiled tiled = {.level = member, .report = json->report, .arena = json->arena};
    tiled.files.exact = tiled.sets.exact = tiled.piles.exact = true;
    const char *written = json_string(json);
    if (tiled.level->landscape.sections.count) {
        json_fail(json, "give \"terrain\" or \"map\", not both");
        return;
    }
    tiled.level->has_map = true;
    TiledPart map = {0};
    if (written)
        map = tiled_open(&tiled, (TiledPart){json->item, json->path, "map"}, written,
                         "in Tiled, use File > Save As with the type JSON map files");
    if (map.item)
        read_map(&tiled, map);
    for (int i = 0; i < tiled.files.all.count; i++)
        if (tiled.files.all.items[i].value != &tiled.files)
            cJSON_Delete(tiled.files.all.items[i].value);
    arena_free(&tiled.scratch);
}
