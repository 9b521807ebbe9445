// A level as its file gives it.
#ifndef CONTENT_LEVEL_H
#define CONTENT_LEVEL_H

#include "content/landscape.h"

enum {
    LENGTH_LIMIT = SPAWN_NEVER - 1,
    SPAWN_LIMIT = 30000, // nearly one every other tick of the longest level, in 44 banks
};

typedef enum { FOOTING_NONE = -1, FOOTING_FLOOR, FOOTING_CEILING } Footing;

typedef struct {
    const char *where, *enemy;
    int at, count, every;
    int x, y; // or UNSET
    int dx, dy;
    int with[SPAWN_ARGUMENTS];
    int gifts; // the set of weapons named in that
    Footing on;
} Wave;

typedef struct {
    Definitions definitions;
    const char *file; // as the user knows it
    const char *name, *theme, *music;
    int length; // or UNSET
    int view;
    int weapons; // a set, or UNSET
    int gifts;   // the set of those that its waves name
    Landscape landscape;
    LIST(Wave) waves; // an unsound one has no members
} Level;

// Whatever is wrong is reported, and whatever is sound can still be used to find more problems.
void level_read(Level *level, Arena *arena, const char *path, const Definitions *under,
                Report *report);

#endif
