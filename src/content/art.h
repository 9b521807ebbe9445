// Everything that a level shows, before any display has made it its own.
#ifndef CONTENT_ART_H
#define CONTENT_ART_H

#include "content/picture.h"
#include "core/pack.h"

// One thing, drawn for both machines.
typedef struct {
    Picture pc98; // two pixels a unit, in the theme's palette
    Picture msx;  // one pixel a unit, in picture_msx_palette
} Drawing;

typedef struct {
    Palette palette;
    Drawing patterns[PATTERN_LIMIT]; // with no pixels where the level has no such pattern
    bool named[PATTERN_LIMIT];       // whether the level's scripts, enemies or rules call for it
    int view;
    // As large as the field. In the depth view it is the panorama's frames, one above another, and
    // there are no tiles and no map.
    Drawing backdrop;
    Drawing tiles; // a sheet of terrain tiles
    int columns;   // of the map
    uint16_t *map; // TILE_ROWS rows: 0 for nothing, or 1 + a tile's number in the sheet, row by row
} Art;

#endif
