// Gives a level's enemies, sprites and tunes their numbers, each when it is first named.
#ifndef CONTENT_ROSTER_H
#define CONTENT_ROSTER_H

#include "content/definitions.h"
#include "msx/album.h"

enum { ROSTER_FAILED = -1 };

typedef struct {
    const Sprite *sprite; // NULL if the level has no such pattern
    int frame;
    bool named;
} RosterPattern;

typedef struct {
    const Definitions *definitions;
    Report *report;
    // While this is set, names are checked and nothing joins the level, so numbers are
    // make-believe.
    bool rehearsing;
    RosterPattern patterns[PATTERN_LIMIT];
    int pattern_count;
    const Enemy *enemies[KIND_LIMIT];
    int kind_count;
    const char *tunes[TUNES_PER_LEVEL];
    int tune_count;
    size_t source_size; // of the scripts that have named them
    const Names *given; // the parameters of the script being assembled, or NULL
} Roster;

// Lays out the sprites that have fixed numbers.
void roster_start(Roster *roster, const Definitions *definitions, Report *report);

// These return a number, or ROSTER_FAILED when the level has no room. A sprite's is its first
// frame's.
int roster_kind(Roster *roster, const Enemy *enemy);
int roster_sprite(Roster *roster, const Sprite *sprite);

// Returns a tune's number. If it has none, that is reported at `where` and `key`.
int roster_tune(Roster *roster, const char *name, const char *where, const char *key);

// Names the sprite that has this fixed pattern. Returns false if none has.
bool roster_pattern(Roster *roster, int pattern);

// Half the size of a pattern, in units.
uint8_t roster_half_width(const Roster *roster, int pattern);
uint8_t roster_half_height(const Roster *roster, int pattern);

#endif
