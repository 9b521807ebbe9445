#include "budget/profile.h"

#include <string.h>

#include "cli/symbols.h"

enum { FUNCTION_LIMIT = 8, NESTING_LIMIT = 16 };

#define PART_ROW(constant, name, group, ...) {group, {__VA_ARGS__}},
static const struct {
    Group group;
    const char *functions[FUNCTION_LIMIT];
} parts[PART_COUNT] = {BUDGET_PARTS(PART_ROW)};

static uint8_t entries[ENGINE_BANKS << 16]; // by address: 1 + the part that begins there

static struct {
    Budget *budget;
    struct {
        uint8_t part, kind;
        uint16_t stack;
    } open[NESTING_LIMIT];
    int depth;
    uint64_t charged;   // up to this much time not spent halted
    uint64_t last_turn; // its time, or 0
    BudgetTick tick;
    uint32_t scripts[KIND_LIMIT];
} now;

void profile_begin(Budget *budget) {
    for (int part = 0; part < PART_COUNT; part++) {
        for (int n = 0; n < FUNCTION_LIMIT && parts[part].functions[n]; n++)
            entries[symbols_value(parts[part].functions[n])] = (uint8_t)(part + 1);
    }
    memset(&now, 0, sizeof now);
    now.budget = budget;
}

static void charge(const Machine *machine) {
    uint32_t spent = (uint32_t)(machine->time - machine->halted - now.charged);
    int part = now.depth ? now.open[now.depth - 1].part : PART_SHELL;
    now.charged += spent;
    now.tick.parts[part] += spent;
    if (part == PART_SCRIPTS)
        now.scripts[now.open[now.depth - 1].kind] += spent;
}

// vm_run is given its actor in HL.
static uint8_t kind_run(const Machine *machine) {
    unsigned actor = z80ex_get_reg(machine->cpu, regHL);
    return machine->ram[(actor + offsetof(Actor, kind)) % MACHINE_RAM_SIZE];
}

void profile_watch(Machine *machine, uint32_t address, uint16_t stack) {
    charge(machine);
    while (now.depth && stack > now.open[now.depth - 1].stack)
        now.depth--;
    if (address >= sizeof entries || !entries[address])
        return;
    if (now.depth && (stack == now.open[now.depth - 1].stack || now.depth == NESTING_LIMIT))
        now.depth--; // a tail call
    uint8_t part = (uint8_t)(entries[address] - 1);
    now.open[now.depth].part = part;
    now.open[now.depth].kind = part == PART_SCRIPTS ? kind_run(machine) : 0;
    now.open[now.depth++].stack = stack;
}

static uint8_t count_objects(const State *game) {
    int count = game->actor_count + game->rules.bullet_limit - game->free_bullet_count;
    for (int n = 0; n < SHOT_LIMIT; n++)
        count += game->shots[n].phase != SHOT_FREE;
    return (uint8_t)count;
}

static void keep_tick(Machine *machine) {
    Budget *budget = now.budget;
    BudgetTick *tick = &now.tick;
    for (int part = 0; part < PART_COUNT; part++) {
        tick->groups[parts[part].group] += tick->parts[part];
        tick->whole += tick->parts[part];
    }
    for (int kind = 0; kind < KIND_LIMIT; kind++) {
        BudgetScript *script = &budget->scripts[kind];
        script->total += now.scripts[kind];
        if (now.scripts[kind] > script->worst) {
            script->worst = now.scripts[kind];
            script->worst_tick = (uint32_t)budget->ticks.count + 1;
        }
        if (now.scripts[kind] > now.scripts[tick->costliest])
            tick->costliest = (uint8_t)kind;
    }
    tick->clock = WORD(machine_state(machine)->clock);
    tick->objects = count_objects(machine_state(machine));
    tick->late = machine->time - now.last_turn > MACHINE_TICK + MACHINE_FRAME / 2;
    budget->late_ticks += tick->late;
    LIST_ADD(&budget->arena, budget->ticks) = *tick;
}

void profile_turn(Machine *machine) {
    if (now.last_turn)
        keep_tick(machine);
    now.last_turn = machine->time;
    memset(&now.tick, 0, sizeof now.tick);
    memset(now.scripts, 0, sizeof now.scripts);
}
