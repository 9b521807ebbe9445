// A level's colours, backdrop and terrain tiles.
#ifndef CONTENT_THEME_H
#define CONTENT_THEME_H

#include "content/definitions.h"
#include "core/props.h"

enum {
    TILE_PIXELS = TILE_SIZE * PICTURE_SCALE,
    LEGEND_LIMIT = 256, // characters: more than a keyboard has, and each cell searches them
    THEME_NO_TILE = -1,
};

// A character of terrain, and the rectangle of tiles that it repeats.
typedef struct {
    int character;
    int column, row, width, height;
} LegendEntry;

typedef struct {
    Definition is;
    bool has_palette; // otherwise one is chosen to suit the art
    Palette palette;
    Image backdrop, backdrop_msx, tiles, tiles_msx;
    Image panorama, panorama_msx; // in place of all those, for the depth view
    LIST(LegendEntry) legend;
} Theme;

bool theme_read(const Json *json, void *theme);

int theme_view(const Theme *theme);

// The base game's first for that view, or NULL if it has none.
const Theme *theme_default(const Definitions *definitions, int view);

// A theme for the side view that has no tiles borrows the default's.
const Theme *theme_for_terrain(const Theme *theme, const Definitions *definitions);

bool theme_is_blank(int character);

// The number in the sheet of the tile that a character shows at that cell of the map.
int theme_tile(const Theme *theme, int character, int column, int row);

// For each tile of the sheet, whether it has no transparent pixel.
const bool *theme_solids(Arena *arena, const Picture *sheet);

#endif
