// Tile layers, in each of the forms that Tiled stores them.
#include <math.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "content/import/tiled_parts.h"

#define LAYER_FORMAT "Tile Layer Format in Map > Map Properties"

// Returns the size, or -1 if it is not base 64. `bytes` has room for as many as the text.
static long decode_base64(const char *text, uint8_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    long size = 0;
    uint32_t bits = 0;
    for (int held = 0; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr("= \t\r\n", *text))
            return -1;
        if (!digit)
            continue;
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= 8)
            bytes[size++] = (uint8_t)(bits >> (held -= 8));
    }
    return size;
}

static bool inflate_exactly(const uint8_t *packed, long packed_size, void *bytes, size_t size) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    bool good = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                inflate(&stream, Z_FINISH) == Z_STREAM_END && !stream.avail_out;
    inflateEnd(&stream);
    return good;
}

static bool read_text(Tiled *tiled, TiledPart layer, const char *text, uint32_t *gids, int count) {
    const char *compression = tiled_string(tiled, layer, "compression");
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        return tiled_fail(tiled, layer,
                          "%.20s compression is not supported; set " LAYER_FORMAT
                          " to CSV or Base64 (zlib compressed)",
                          compression);
    uint8_t *bytes = arena_must(malloc(strlen(text) + 1));
    long size = decode_base64(text, bytes);
    size_t wanted = (size_t)count * sizeof *gids;
    bool good = size >= 0 && (*compression ? inflate_exactly(bytes, size, gids, wanted)
                                           : (size_t)size == wanted);
    if (good && !*compression)
        memcpy(gids, bytes, wanted);
    free(bytes);
    for (int i = 0; i < count; i++)
        gids[i] = SDL_SwapLE32(gids[i]);
    return good || tiled_fail(tiled, layer, "its data is damaged, or is not %d tiles", count);
}

static bool read_data(Tiled *tiled, TiledPart layer, const cJSON *data, uint32_t *gids, int count) {
    if (data && cJSON_IsString(data))
        return read_text(tiled, layer, data->valuestring, gids, count);
    if (!data || !cJSON_IsArray(data) || cJSON_GetArraySize(data) != count)
        return tiled_fail(tiled, layer, "its data is damaged, or is not %d tiles", count);
    for (const cJSON *item = data->child; item; item = item->next)
        if (!tiled_gid(tiled, layer, item, gids++))
            return false;
    return true;
}

static bool put(Tiled *tiled, TiledPart layer, SDL_Point at, uint32_t gid, Solidity solidity) {
    if (at.x < 0 || at.x >= LANDSCAPE_LIMIT || at.y < 0 || at.y >= TILE_ROWS)
        return tiled->misshapen ||
               tiled_fail(tiled, layer,
                          "has a tile at %d, %d, outside columns 0 to %d and rows 0 to %d; erase "
                          "it, or use Map > Offset Map",
                          at.x, at.y, LANDSCAPE_LIMIT - 1, TILE_ROWS - 1);
    Landscape *landscape = &tiled->level->landscape;
    landscape_widen(landscape, at.x + 1, tiled->arena);
    int *character = &landscape->columns.items[at.x].rows[at.y].character;
    *character = tiled_pile(tiled, layer, *character, gid, solidity);
    return !report_is_full(tiled->report);
}

// A whole layer, or a chunk of an infinite one.
static bool read_block(Tiled *tiled, TiledPart layer, TiledPart block, TiledSetting setting) {
    int width = tiled_int(tiled, block, "width", 0, 0),
        height = tiled_int(tiled, block, "height", 0, 0);
    int left = tiled_int(tiled, block, "x", -TILED_PLACE_LIMIT, 0) + (int)(setting.x / TILE_PIXELS);
    int top = tiled_int(tiled, block, "y", -TILED_PLACE_LIMIT, 0) + (int)(setting.y / TILE_PIXELS);
    if ((int64_t)width * height > TILED_CELL_LIMIT - tiled->cells)
        return tiled_fail(tiled, layer, "takes the layers past the limit of %d cells in all",
                          TILED_CELL_LIMIT);
    int count = width * height;
    tiled->cells += count;
    uint32_t *gids = arena_must(calloc((size_t)count + 1, sizeof *gids));
    const cJSON *data = cJSON_IsObject(block.item) ? cJSON_GetObjectItem(block.item, "data") : NULL;
    bool good = read_data(tiled, layer, data, gids, count);
    for (int i = 0; good && i < count; i++)
        if (gids[i] & TILED_ID_MASK)
            good = put(tiled, layer, (SDL_Point){left + i % width, top + i / width}, gids[i],
                       setting.solidity);
    free(gids);
    return good;
}

void tiled_read_cells(Tiled *tiled, TiledPart layer, TiledSetting setting) {
    if (fmod(setting.x, TILE_PIXELS) != 0 || fmod(setting.y, TILE_PIXELS) != 0) {
        tiled_fail(tiled, layer,
                   "is off the grid, at %.15g, %.15g; make its Offset, and its groups', multiples "
                   "of %d in Layer > Layer Properties",
                   setting.x, setting.y, TILE_PIXELS);
        setting.x = setting.y = 0;
    }
    if (!cJSON_GetObjectItem(layer.item, "chunks"))
        read_block(tiled, layer, layer, setting);
    for (const cJSON *chunk = tiled_first(tiled, layer, "chunks"); chunk; chunk = chunk->next)
        if (!read_block(tiled, layer, (TiledPart){chunk, layer.path, layer.name}, setting))
            return;
}
