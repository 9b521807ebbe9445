// Lays a level out in banks, and notes where everything came from.
#ifndef CONTENT_LINKER_H
#define CONTENT_LINKER_H

#include "content/notes.h"
#include "content/schedule.h"

enum { RULE_BANK_LIMIT = 192 }; // leaves a quarter of the bank numbers for art

// Fills in the stage's pack and notes, from parts that have no problems.
bool linker_run(Stage *stage, const Level *level, const Cast *cast, const Schedule *schedule,
                const PackHeader *settings);

// Makes the pack `banks` long, keeping the first `kept`. The rest are zeros, as is the one more
// that pack_insert wants.
void linker_resize(Stage *stage, int kept, int banks);

#endif
