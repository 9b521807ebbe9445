// The pace of a side stage with a mid-boss and a boss, and a way to meet its enemies one at a time.
#ifndef STAGE_PACING_H
#define STAGE_PACING_H

#include "stage/audit.h"

enum { PACING_ROOF = 16, PACING_FLOOR = 160, PACING_PILLAR = 96 };

typedef struct {
    const char *mid_boss, *boss;
    uint8_t capsule; // the weapon that it offers
} Pacing;

// Adds the tests, after audit_add_tests. `stage` must outlive them.
void pacing_add_tests(TCase *tests, const Pacing *stage);

// Starts these waves in a still cave, on normal. A pillar 32 wide may stand in its lower half.
void pacing_cave(const char *waves, bool pillar);

// Plays until there is such an enemy, and fails if none comes.
Actor *pacing_await(const char *enemy, uint8_t pad);

#endif
