// A level's terrain: rows of characters, and what follows from them for the pack.
#ifndef CONTENT_LANDSCAPE_H
#define CONTENT_LANDSCAPE_H

#include "content/theme.h"

enum { LANDSCAPE_LIMIT = 8192 }; // columns: 36 minutes at a unit a tick, the longest level

typedef struct {
    int character; // 0 where it is empty
    bool solid;
} LandscapeCell;

typedef struct {
    LandscapeCell rows[TILE_ROWS];
} LandscapeColumn;

// A run of columns that the JSON gives together.
typedef struct {
    const char *where;
    int first;
} LandscapeSection;

typedef struct {
    LIST(LandscapeColumn) columns;
    LIST(LandscapeSection) sections;
} Landscape;

JsonReader landscape_read; // Landscape

// Adds empty columns until there are so many.
void landscape_widen(Landscape *landscape, int columns, Arena *arena);

// Finds which cells are solid, and reports characters that the theme lacks.
void landscape_settle(Landscape *landscape, const Theme *theme, Arena *arena, Report *report);

// The y of the floor's top or the ceiling's underside, `x` units from the level's left end.
int landscape_floor(const Landscape *landscape, int x);
int landscape_ceiling(const Landscape *landscape, int x);

// The pack's stream of columns.
int landscape_record_count(const Landscape *landscape);
TerrainColumn landscape_record(const Landscape *landscape, int column);

#endif
