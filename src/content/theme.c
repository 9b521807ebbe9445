#include "content/theme.h"

#include <stdlib.h>
#include <string.h>

#include "content/utf8.h"
#include "msx/art.h"

static void read_palette(const Json *json, const JsonField *field, void *member) {
    (void)field;
    if (!json_is_array(json, PALETTE_SIZE, PALETTE_SIZE))
        return;
    for (Json colour = json_first(json); colour.item; json_next(&colour)) {
        const char *text = json_string(&colour);
        if (!text)
            continue;
        if (strlen(text) != 3 || strspn(text, "0123456789abcdefABCDEF") != 3) {
            json_fail(&colour, "must be three hex digits, for red, green and blue, like \"f80\"");
            continue;
        }
        ((Palette *)member)->rgb[colour.index] = picture_rgb((uint32_t)strtoul(text, NULL, 16));
    }
}

static const LegendEntry *entry_of(const Theme *theme, int character) {
    for (int i = 0; i < theme->legend.count; i++)
        if (theme->legend.items[i].character == character)
            return &theme->legend.items[i];
    return NULL;
}

static void read_legend_entry(const Json *json, Theme *theme) {
    const char *key = json->item->string;
    int character = *key ? utf8_next(&key) : 0, box[4] = {0};
    if (!character || *key)
        json_fail(json, "a key of the legend must be one character");
    else if (theme_is_blank(character))
        json_fail(json, "a space and a dot are always empty");
    else if (entry_of(theme, character))
        json_fail(json, "duplicate key");
    else if (!json_is_array(json, 4, 4) || !json_ints(json, 0, PICTURE_LIMIT / TILE_PIXELS, box))
        return;
    else if (!box[2] || !box[3])
        json_fail(json, "the width and height must be at least 1");
    else
        LIST_ADD(json->arena, theme->legend) =
            (LegendEntry){character, box[0], box[1], box[2], box[3]};
}

static void read_legend(const Json *json, const JsonField *field, void *member) {
    (void)field;
    if (!json_is_object(json))
        return;
    if (cJSON_GetArraySize(json->item) > LEGEND_LIMIT)
        json_fail(json, "has more than the limit of %d characters", LEGEND_LIMIT);
    else
        for (Json entry = json_first(json); entry.item; json_next(&entry))
            read_legend_entry(&entry, member);
}

static void check_size(const Json *json, const char *key, const Image *image, int width,
                       int height) {
    if (image->path && (image->width != width || image->height != height))
        json_fail(json, "\"%s\" must be %dx%d pixels, not %dx%d", key, width, height, image->width,
                  image->height);
}

static void check_tiles(const Json *json, const Theme *theme) {
    const Image *tiles = &theme->tiles;
    int columns = tiles->width / TILE_PIXELS, rows = tiles->height / TILE_PIXELS;
    if (tiles->width % TILE_PIXELS || tiles->height % TILE_PIXELS) {
        json_fail(json, "\"tiles\" is %dx%d pixels, which is no whole number of %dx%d tiles",
                  tiles->width, tiles->height, TILE_PIXELS, TILE_PIXELS);
        return;
    }
    if (columns * rows > UINT16_MAX) // a cell of Art's map
        json_fail(json, "\"tiles\" has more than the limit of %d tiles", UINT16_MAX);
    check_size(json, "tiles_msx", &theme->tiles_msx, columns * TILE_SIZE, rows * TILE_SIZE);
    for (int i = 0; i < theme->legend.count; i++) {
        const LegendEntry *entry = &theme->legend.items[i];
        if (entry->column + entry->width > columns || entry->row + entry->height > rows)
            json_fail(json, "the legend's [%d, %d, %d, %d] runs off the sheet of %dx%d tiles",
                      entry->column, entry->row, entry->width, entry->height, columns, rows);
    }
}

// The frames stand one above another. There are 1, 2, 4 and so on, as a Z80 picks one by masking.
static void check_panorama(const Json *json, const char *key, const Image *image, int scale,
                           int most) {
    int width = PANORAMA_WIDTH * scale, height = PANORAMA_HEIGHT * scale,
        frames = image->height / height;
    if (image->path &&
        (image->width != width || image->height % height || frames > most || frames & (frames - 1)))
        json_fail(json,
                  "\"%s\" is %dx%d pixels; it must be 1, 2%s frames of %dx%d, one above another",
                  key, image->width, image->height, most > 4 ? ", 4 or 8" : " or 4", width, height);
}

static bool read_depth_theme(const Json *json, Theme *theme) {
    static const JsonField fields[] = {
        {"palette", read_palette, .offset = offsetof(Theme, palette)},
        {"panorama", definitions_read_image, offsetof(Theme, panorama), .required = true},
        {"panorama_msx", definitions_read_image, .offset = offsetof(Theme, panorama_msx)},
    };
    int before = json->report->count;
    json_read_object(json, fields, LENGTH_OF(fields), theme);
    check_panorama(json, "panorama", &theme->panorama, PICTURE_SCALE, 8);
    check_panorama(json, "panorama_msx", &theme->panorama_msx, 1, MSX_PANORAMA_FRAMES);
    return json->report->count == before;
}

bool theme_read(const Json *json, void *theme) {
    static const JsonField fields[] = {
        {"palette", read_palette, .offset = offsetof(Theme, palette)},
        {"backdrop", definitions_read_image, offsetof(Theme, backdrop), .required = true},
        {"backdrop_msx", definitions_read_image, .offset = offsetof(Theme, backdrop_msx)},
        {"tiles", definitions_read_image, .offset = offsetof(Theme, tiles)},
        {"tiles_msx", definitions_read_image, .offset = offsetof(Theme, tiles_msx)},
        {"legend", read_legend, .offset = 0},
    };
    ((Theme *)theme)->has_palette = definitions_has_key(json, "palette");
    if (definitions_has_key(json, "panorama"))
        return read_depth_theme(json, theme);
    const Theme *read = theme;
    int before = json->report->count;
    json_read_object(json, fields, LENGTH_OF(fields), theme);
    check_size(json, "backdrop", &read->backdrop, FIELD_WIDTH * PICTURE_SCALE,
               FIELD_HEIGHT * PICTURE_SCALE);
    check_size(json, "backdrop_msx", &read->backdrop_msx, FIELD_WIDTH, FIELD_HEIGHT);
    bool has_tiles = definitions_has_key(json, "tiles");
    if (has_tiles != definitions_has_key(json, "legend") ||
        (!has_tiles && definitions_has_key(json, "tiles_msx")))
        json_fail(json, "the key \"%s\" is missing", has_tiles ? "legend" : "tiles");
    if (read->tiles.path)
        check_tiles(json, read);
    return json->report->count == before;
}

int theme_view(const Theme *theme) {
    return theme->panorama.path ? VIEW_DEPTH : VIEW_SIDE;
}

const Theme *theme_default(const Definitions *definitions, int view) {
    while (definitions->under)
        definitions = definitions->under;
    const Names *themes = &definitions->families[THEMES];
    for (int i = 0; i < themes->all.count; i++)
        if (theme_view(themes->all.items[i].value) == view)
            return themes->all.items[i].value;
    return NULL;
}

const Theme *theme_for_terrain(const Theme *theme, const Definitions *definitions) {
    return theme->tiles.path ? theme : theme_default(definitions, VIEW_SIDE);
}

bool theme_is_blank(int character) {
    return character == ' ' || character == '.';
}

int theme_tile(const Theme *theme, int character, int column, int row) {
    const LegendEntry *entry = entry_of(theme, character);
    if (!entry)
        return THEME_NO_TILE;
    return (entry->row + row % entry->height) * (theme->tiles.width / TILE_PIXELS) + entry->column +
           column % entry->width;
}

const bool *theme_solids(Arena *arena, const Picture *sheet) {
    int columns = sheet->width / TILE_PIXELS, count = columns * (sheet->height / TILE_PIXELS);
    bool *solids = arena_alloc(arena, (size_t)count * sizeof *solids);
    for (int tile = 0; tile < count; tile++) {
        int corner = (tile / columns * sheet->width + tile % columns) * TILE_PIXELS;
        solids[tile] = true;
        for (int y = 0; y < TILE_PIXELS; y++)
            if (memchr(&sheet->pixels[corner + y * sheet->width], PICTURE_CLEAR, TILE_PIXELS))
                solids[tile] = false;
    }
    return solids;
}
