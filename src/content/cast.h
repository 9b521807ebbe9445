// A level's kinds of enemy, with their scripts: the ship, and all that its waves can lead to.
#ifndef CONTENT_CAST_H
#define CONTENT_CAST_H

#include "content/assembler.h"
#include "content/level.h"

typedef struct {
    Kind kind; // without its script's place
    const Script *script;
    int entry; // an offset in that
} Role;

typedef struct {
    Arena *arena;
    Roster roster;
    Names scripts; // by path, or a behaviour's by number
    Role roles[KIND_LIMIT];
    DepthPatterns depth_patterns;
} Cast;

bool cast_is_ship(const char *name);

void cast_call(Cast *cast, const Level *level, Arena *arena, Report *report);

// The same, but it also checks the enemies and behaviours that the level or its mod defines and
// does not use.
void cast_gather(Cast *cast, const Level *level, Arena *arena, Report *report);

#endif
