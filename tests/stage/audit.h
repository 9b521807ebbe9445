// What every stage of the base game keeps to, as docs/stages.md lists it, and tools for the tests
// of one stage.
#ifndef STAGE_AUDIT_H
#define STAGE_AUDIT_H

#include "core/readout.h"
#include "support/play.h"

enum { AUDIT_SEEDS = 4, AUDIT_WARNING_TICKS = 20 };

typedef struct {
    const char *level; // its name
    int minutes;       // whole ones before its boss, each of which must be busy
    bool depth;        // its view
    bool gentle;       // sweeping blindly may clear it
} Audit;

// Adds the common tests. `stage` must outlive them.
void audit_add_tests(TCase *tests, const Audit *stage);

// Loads that stage and starts it.
void audit_start(int difficulty);

// The state before the last tick that one of the next four played.
extern State audit_before;

// Each plays a tick and returns false after the last.
bool audit_tour(uint8_t pad);        // with a ship that cannot die, so as to see the whole stage
bool audit_wander(int seed);         // the same, blundering about; even seeds never fire
bool audit_fly(void);                // by the autopilot at its best, with a mortal ship
bool audit_fly_with(uint8_t choice); // the same, keeping to one WEAPON_CHOICE

const char *audit_name(const Actor *actor);
bool audit_is(const Actor *actor, const char *enemy);

// Of a slot, since the last tick.
bool audit_is_new_actor(int slot);
bool audit_is_new_enemy(int slot); // worth points, unlike a pickup or a cue
bool audit_is_new_bullet(int slot);

// Whether the slot holds something in view that is worth points to shoot.
bool audit_is_target(int slot);

int audit_count(bool (*counts)(int slot), int slots);

// For a boss that the MSX draws in tiles: it stays in view, and rests only on whole ones.
void audit_boss_rests_on_tiles(const char *enemy, int seed);

#endif
