// Reads a level's terrain and waves from a map that Tiled has saved as JSON.
#ifndef CONTENT_IMPORT_TILED_H
#define CONTENT_IMPORT_TILED_H

#include "content/json.h"

JsonReader tiled_read; // Level; the value is the map's path

#endif
