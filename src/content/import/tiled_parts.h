// What the parts of the Tiled reader share. Keys that Tiled writes for its own use are passed over;
// whatever would change what a player sees is either obeyed or refused.
#ifndef CONTENT_IMPORT_TILED_PARTS_H
#define CONTENT_IMPORT_TILED_PARTS_H

#include "content/level.h"

enum {
    TILED_SET_LIMIT = 64,       // tilesets of a map
    TILED_CELL_LIMIT = 4 << 20, // in all its layers: 23 of the widest, however well they compress
    TILED_FLIPS_AT = 29,        // of a tile's number, the bits from here up
    TILED_ID_MASK = 0x0FFFFFFF, // the bit between turns hexagons
    TILED_PLACE_LIMIT = 1 << 24,
};

// A value in one of the map's files, under the name that Tiled shows for it, like `object 12`. That
// stands in messages, in place of a path through JSON that the author has never seen.
typedef struct {
    const cJSON *item;
    const char *path, *name;
} TiledPart;

typedef struct {
    TiledPart part;
    Names tiles;        // those that have settings of their own, by id
    bool examined;      // for use in a tile layer, which has
    MosaicSheet *sheet; // or else reported why not
    int count;          // of tiles in that
} Tileset;

typedef struct {
    int first;
    Tileset *set; // NULL if it has been reported
} TilesetUse;

typedef struct {
    Level *level;
    Report *report;
    Arena *arena;   // the level's
    Arena scratch;  // until the map is read
    bool misshapen; // its size has been reported, so its tiles may lie anywhere
    Names files;    // each a cJSON, or `&files` if it has been reported
    size_t text_size;
    Names sets; // from a file's path to its Tileset
    LIST(TilesetUse) uses;
    Names piles; // from what makes one to its character
    int cells;
} Tiled;

// What a layer has from the groups that it is in, and from itself.
typedef struct {
    double x, y; // in pixels
    Solidity solidity;
} TiledSetting;

const char *tiled_where(Arena *arena, TiledPart part);

// Reports a problem, and returns false.
bool tiled_fail(Tiled *tiled, TiledPart part, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// A member that is left out gives the fallback, or "". So does a wrong one, which is reported.
double tiled_number(Tiled *tiled, TiledPart part, const char *key, double fallback);
int tiled_int(Tiled *tiled, TiledPart part, const char *key, int least, int fallback);
const char *tiled_string(Tiled *tiled, TiledPart part, const char *key);
const cJSON *tiled_first(Tiled *tiled, TiledPart part, const char *key); // of an array
bool tiled_is_hidden(TiledPart part);

// A tile's number with its flags. Returns false, having reported it, if the item is none.
bool tiled_gid(Tiled *tiled, TiledPart part, const cJSON *item, uint32_t *gid);

// Parses the JSON file that `from` calls `written`, once. `advice` is for one that is XML.
TiledPart tiled_open(Tiled *tiled, TiledPart from, const char *written, const char *advice);

// Reads the custom properties of some parts as one object, in which the first to give each wins.
// Returns whether all was well.
bool tiled_properties(Tiled *tiled, const TiledPart *parts, int part_count, const JsonField *fields,
                      int count, void *target);
JsonReader tiled_read_solidity; // Solidity

TilesetUse tiled_use_set(Tiled *tiled, TiledPart entry);

// Returns the tileset of a tile of the map, or NULL having reported it. Sets its id there.
Tileset *tiled_set_of(Tiled *tiled, TiledPart user, uint32_t gid, int *id);

// Its `item` is NULL if the tile has no settings.
TiledPart tiled_tile(Tiled *tiled, const Tileset *set, int id);

// Returns the character of the pile that a tile makes on another, or 0 having reported it.
int tiled_pile(Tiled *tiled, TiledPart layer, int below, uint32_t gid, Solidity solidity);

void tiled_read_cells(Tiled *tiled, TiledPart layer, TiledSetting setting);
void tiled_read_objects(Tiled *tiled, TiledPart layer, TiledSetting setting);

#endif
