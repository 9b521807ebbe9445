// A level as its file gives it.
#ifndef CONTENT_LEVEL_H
#define CONTENT_LEVEL_H

#include "content/import/mosaic.h"

enum {
    LENGTH_LIMIT = SPAWN_NEVER - 1,
    PLACE_SPAN = PLACE_MAX - PLACE_MIN,
    SPAWN_LIMIT = 30000, // nearly one every other tick of the longest level, in 44 banks
};

typedef enum { FOOTING_NONE = -1, FOOTING_FLOOR, FOOTING_CEILING } Footing;

typedef struct {
    const char *where, *enemy;
    int at, count, every;
    int x, y;  // or UNSET
    int along; // units from the left end of a map, which settle `at`; or UNSET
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
    bool has_map; // and then the landscape shows the piles of
    Mosaic mosaic;
    int members;      // of all its waves
    LIST(Wave) waves; // an unsound one has no members
} Level;

// The rows that a wave in a level and an object in a map have in common.
#define WAVE_FIELDS                                                                   \
    {"x", json_read_int, offsetof(Wave, x), PLACE_MIN, .most = PLACE_MAX},            \
        {"on", level_read_footing, .offset = offsetof(Wave, on)},                     \
        {"count", json_read_int, offsetof(Wave, count), 1, .most = UINT8_MAX},        \
        {"every", json_read_int, offsetof(Wave, every), 0, .most = LENGTH_LIMIT},     \
        {"dx", json_read_int, offsetof(Wave, dx), -PLACE_SPAN, .most = PLACE_SPAN}, { \
        "dy", json_read_int, offsetof(Wave, dy), -PLACE_SPAN, .most = PLACE_SPAN      \
    }

JsonReader level_read_footing;  // Footing
JsonReader level_read_argument; // Wave; the row's `least` says which

Wave level_new_wave(void);

// One that is not sound is kept only for its enemy's name to be checked.
void level_add_wave(Level *level, Wave wave, bool sound, Arena *arena, Report *report);

// Whatever is wrong is reported, and whatever is sound can still be used to find more problems.
void level_read(Level *level, Arena *arena, const char *path, const Definitions *under,
                Report *report);

#endif
