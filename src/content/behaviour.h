// A ready-made enemy: a script for each view, and parameters that the assembler is given as
// constants. So a parameter costs the Z80 nothing, and IF leaves out what an enemy does not use.
#ifndef CONTENT_BEHAVIOUR_H
#define CONTENT_BEHAVIOUR_H

#include "content/parameter.h"
#include "content/roster.h"

typedef struct {
    Definition is;
    Enemy views[VIEW_DEPTH + 1]; // with no script where it lacks that view
    Names parameters;
} Behaviour;

bool behaviour_read(const Json *json, void *behaviour);

// An enemy with everything filled in, and what its script is to be assembled with.
typedef struct {
    Enemy enemy;
    Names given;         // for Roster.given
    Definitions aliases; // over the level's: what each parameter names, under the parameter's name
} Casting;

// Reports every problem, and returns whether the script can be assembled all the same.
bool behaviour_cast(Casting *casting, const Enemy *enemy, int view, const Roster *roster,
                    Arena *arena);

#endif
