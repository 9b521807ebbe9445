#include "budget/budget.h"

#include <stdlib.h>

#include "budget/profile.h"
#include "budget/sight.h"
#include "cli/engine.h"
#include "cli/symbols.h"

static Budget *filling;
static uint32_t ticks_wanted, tick_start;

static void watch(Machine *machine, uint32_t address, uint16_t stack) {
    profile_watch(machine, address, stack);
    if (address != tick_start)
        return;
    profile_turn(machine);
    sight_note_page(machine);
    machine->stop = (uint32_t)filling->ticks.count == ticks_wanted;
}

bool budget_measure(Budget *budget, const Mod *mod, const Stage *stage, const RomDemo *run,
                    Report *report) {
    *budget = (Budget){0};
    // A tick ends where the next begins, so the cartridge is given one more.
    Input *inputs = arena_alloc(&budget->arena, (run->ticks + 1) * sizeof *inputs);
    for (uint32_t tick = 0; tick < run->ticks; tick++)
        inputs[tick] = run->inputs[tick];
    RomPlan plan = {
        .engine = engine_rom,
        .engine_size = engine_rom_size,
        .mod = mod,
        .stages = stage,
        .stage_count = 1,
        .demos = {{0, run->start, inputs, run->ticks + 1}},
        .demo_count = 1,
        .replay = stage->name,
    };
    size_t size;
    uint8_t *cartridge = rom_build(&plan, &size, report);
    if (!cartridge)
        return false;
    Machine *machine = machine_create(cartridge, size);
    free(cartridge);

    filling = budget;
    ticks_wanted = run->ticks;
    tick_start = symbols_value("_tick_start");
    profile_begin(budget);
    sight_begin(budget, stage);
    machine->watch = watch;
    machine->frame_shown = sight_look;
    machine->next_blank = MACHINE_FRAME;
    machine_run(machine, machine_entry(machine), 0);

    budget->stack = STACK_TOP - machine->deepest_stack;
    budget->last = *machine_state(machine);
    bool sound = machine->stop;
    if (!sound)
        report_add(report, "%s: in tick %d the cartridge %s", stage->name, budget->ticks.count + 1,
                   machine->complaint[0] ? machine->complaint : "restarts");
    machine_close(machine);
    return sound;
}

void budget_free(Budget *budget) {
    arena_free(&budget->arena);
}

const BudgetTick *budget_costliest(const Budget *budget, int first, int end) {
    const BudgetTick *found = &budget->ticks.items[first];
    for (int n = first; n < end; n++) {
        if (budget->ticks.items[n].whole > found->whole)
            found = &budget->ticks.items[n];
    }
    return found;
}

uint32_t budget_worst(const Budget *budget, unsigned groups) {
    uint32_t worst = 0;
    for (int n = 0; n < budget->ticks.count; n++) {
        uint32_t cost = 0;
        for (Group group = 0; group < GROUPS; group++)
            cost += groups >> group & 1 ? budget->ticks.items[n].groups[group] : 0;
        if (cost > worst)
            worst = cost;
    }
    return worst;
}
