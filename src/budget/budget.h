// What a level costs a real cartridge, tick by tick, and what its sprite limit hides.
#ifndef BUDGET_BUDGET_H
#define BUDGET_BUDGET_H

#include "content/arena.h"
#include "content/rom.h"

typedef enum { GROUP_CORE, GROUP_PRESENTER, GROUP_REST, GROUPS } Group;

// A part has the time from each entry to one of its functions until that returns, less the time of
// other parts within. X(constant, name, group, functions...)
#define BUDGET_PARTS(X)                                                                    \
    X(PART_LEVEL, "scroll, waves, clock", GROUP_CORE, "_game_tick")                        \
    X(PART_BULLETS, "bullets", GROUP_CORE, "_bullets_move")                                \
    X(PART_SHOTS, "shots", GROUP_CORE, "_vulcan_move", "_flights_move")                    \
    X(PART_WEAPON, "special weapon", GROUP_CORE, "_weapon_step")                           \
    X(PART_ACTORS, "actors", GROUP_CORE, "_turns_take", "_depth_move", "_depth_sort")      \
    X(PART_SCRIPTS, "scripts", GROUP_CORE, "_vm_run")                                      \
    X(PART_HITS, "hits", GROUP_CORE, "_hit_survey", "_depth_survey", "_hit_anything_near", \
      "_hit_armed", "_hit_test", "_player_guard")                                          \
    X(PART_SCENERY, "scenery", GROUP_PRESENTER, "_scenery_draw")                           \
    X(PART_SPRITES, "actors", GROUP_PRESENTER, "_sprites_draw_actors", "_vista_draw",      \
      "_vista_place")                                                                      \
    X(PART_MARKS, "special weapon", GROUP_PRESENTER, "_special_draw")                      \
    X(PART_FIRE, "bullets and shots", GROUP_PRESENTER, "_sprites_draw_bullets",            \
      "_fire_draw_shots", "_fire_draw_bullets", "_fire_draw_landings", "_finale_draw")     \
    X(PART_TABLES, "sprite tables", GROUP_PRESENTER, "_table_send")                        \
    X(PART_HUD, "HUD and page flips", GROUP_PRESENTER, "_screen_draw", "_screen_show")     \
    X(PART_SOUND, "sound", GROUP_REST, "_sound_hear", "_sound_step")                       \
    X(PART_SHELL, "interrupts and input", GROUP_REST, "_gate_interrupt")

#define PART_CONSTANT(constant, ...) constant,
enum { BUDGET_PARTS(PART_CONSTANT) PART_COUNT };

typedef struct {
    uint32_t parts[PART_COUNT], groups[GROUPS], whole; // T-states
    uint16_t clock;                                    // the level's, at its end
    uint8_t objects;                                   // actors, bullets and shots
    uint8_t costliest;                                 // the kind whose scripts took longest
    bool late;                                         // it took more than two video frames
} BudgetTick;

// All the actors of one kind together.
typedef struct {
    uint64_t total;
    uint32_t worst, worst_tick;
} BudgetScript;

// The ship was partly hidden, or a hazard mostly hidden for over two video frames running.
typedef struct {
    uint32_t tick;
    uint16_t clock;
    int kind; // or BREACH_ORB
    int frames;
} Breach;
enum { BREACH_ORB = -1 };

typedef struct {
    Arena arena;
    LIST(BudgetTick) ticks;
    BudgetScript scripts[KIND_LIMIT];
    LIST(Breach) breaches;
    int late_ticks;
    int stack; // bytes
    State last;
} Budget;

// Builds a cartridge that plays this input in this stage, whose art is loaded, and runs it. Free
// the budget whatever it returns.
bool budget_measure(Budget *budget, const Mod *mod, const Stage *stage, const RomDemo *run,
                    Report *report);
void budget_free(Budget *budget);

// Of the ticks from `first` to just before `end`; `first` itself if there are none.
const BudgetTick *budget_costliest(const Budget *budget, int first, int end);

// The costliest tick of those groups together, which are bits.
uint32_t budget_worst(const Budget *budget, unsigned groups);

#endif
