// What an open mod holds.
#ifndef CONTENT_MOD_H
#define CONTENT_MOD_H

#include "content/definitions.h"
#include "content/level.h"
#include "content/stage.h"

enum { MOD_FILE_LIMIT = 999 }; // levels, or included files: a level's number has three digits

typedef LIST(const char *) Paths;

// A mod.json, with what it includes.
typedef struct {
    Definitions definitions;
    const char *name;
    Paths levels, includes;
} Manifest;

// The weapons held after a level.
typedef struct {
    int weapons;
    bool known;
} Arsenal;

struct Mod {
    Arena arena;
    Manifest base, own;
    const Manifest *played; // one of those two
    const char *file;       // that lists the levels, as the user knows it
    const char *top;        // from vfs_open; NULL for the base game alone
    Arsenal *arsenals;      // by level, once asked for
    struct {
        Arena arena;
        int number;
        Level level;
    } latest; // of mod_read_level
};

// Like mod_open, but it returns whatever is sound of a mod that has problems.
Mod *mod_open_anyway(const char *base, const char *path, Report *report);

// Adds the definitions of a file that mod.json includes, or could.
void mod_read_included(Manifest *manifest, Arena *arena, const char *path, Report *report);

// What a player would hold by level `number`: the weapons of the last level before it that declares
// some, and all that the waves since have carried. Problems in those levels are not this one's.
int mod_weapons_by(Mod *mod, int number);

// Reads a level without reporting its problems.
const Level *mod_peek_level(const Mod *mod, int number, Arena *arena);

// A level's rules, art and music are loaded in turn. The first function reads it and keeps it until
// the next call, and the second peeks only at a level that is not the one kept.
const Level *mod_read_level(Mod *mod, int number, Report *report);
const Level *mod_recall_level(const Mod *mod, int number, Arena *arena);

// Where a stage of that number finds its art and music, some of which may be the level's own.
const Definitions *mod_level_definitions(const Mod *mod, int number, Arena *arena);

#endif
