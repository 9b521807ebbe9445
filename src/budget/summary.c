#include "budget/summary.h"

#include <stdio.h>

enum { NAME_WIDTH = 28, LISTED = 20 };

#define PART_ROW(constant, name, group, ...) {name, group},
static const struct {
    const char *name;
    Group group;
} parts[PART_COUNT] = {BUDGET_PARTS(PART_ROW)};

static const char *const group_names[GROUPS] = {"Core", "MSX presenter", "The rest"};

// Of the same member of every tick as `member` is of `tick`.
static void print_row(const Budget *budget, const BudgetTick *tick, int indent, const char *name,
                      const uint32_t *member) {
    ptrdiff_t offset = (const char *)member - (const char *)tick;
    uint64_t total = 0;
    uint32_t worst = 0;
    for (int n = 0; n < budget->ticks.count; n++) {
        uint32_t cost = *(const uint32_t *)((const char *)&budget->ticks.items[n] + offset);
        total += cost;
        worst = cost > worst ? cost : worst;
    }
    printf("%*s%-*s %8u %8u %14u\n", indent, "", NAME_WIDTH - indent, name,
           (unsigned)(total / (unsigned)budget->ticks.count), worst, *member);
}

void summary_parts(const Budget *budget) {
    const BudgetTick *tick = budget_costliest(budget, 0, budget->ticks.count);
    printf("%-*s %8s %8s  in tick %5d\n", NAME_WIDTH, "T-states a tick", "mean", "worst",
           (int)(tick - budget->ticks.items) + 1);
    for (Group group = 0; group < GROUPS; group++) {
        print_row(budget, tick, 0, group_names[group], &tick->groups[group]);
        for (int part = 0; part < PART_COUNT; part++) {
            if (parts[part].group == group)
                print_row(budget, tick, 2, parts[part].name, &tick->parts[part]);
        }
    }
    print_row(budget, tick, 0, "In all", &tick->whole);
}

void summary_scripts(const Budget *budget, const Stage *stage) {
    printf("%-*s %8s %8s %14s\n", NAME_WIDTH, "Scripts, by enemy", "mean", "worst", "its tick");
    bool listed[KIND_LIMIT] = {0};
    for (;;) {
        int next = -1;
        for (int kind = 0; kind < KIND_LIMIT; kind++) {
            if (!listed[kind] &&
                budget->scripts[kind].worst > (next < 0 ? 0 : budget->scripts[next].worst))
                next = kind;
        }
        if (next < 0)
            return;
        listed[next] = true;
        const BudgetScript *script = &budget->scripts[next];
        printf("  %-*s %8u %8u %14u\n", NAME_WIDTH - 2, stage_kind_name(stage, (uint8_t)next),
               (unsigned)(script->total / (unsigned)budget->ticks.count), script->worst,
               script->worst_tick);
    }
}

static void print_rest(int count) {
    if (count > LISTED)
        printf("  and %d more\n", count - LISTED);
}

void summary_problems(const Budget *budget, const Stage *stage) {
    printf("Ticks that overran two video frames: %d of %d\n", budget->late_ticks,
           budget->ticks.count);
    for (int n = 0, listed = 0; n < budget->ticks.count && listed < LISTED; n++) {
        const BudgetTick *tick = &budget->ticks.items[n];
        if (!tick->late)
            continue;
        listed++;
        printf("  tick %d, clock %d: %u T with %d objects; the busiest script is %s\n", n + 1,
               tick->clock, tick->whole, tick->objects, stage_kind_name(stage, tick->costliest));
    }
    print_rest(budget->late_ticks);
    printf("Times that the ship flickered, or a hazard was hidden for over two frames: %d\n",
           budget->breaches.count);
    for (int n = 0; n < budget->breaches.count && n < LISTED; n++) {
        const Breach *breach = &budget->breaches.items[n];
        printf("  tick %u, clock %d: %s, for %d frames\n", breach->tick, breach->clock,
               breach->kind == BREACH_ORB ? "an orb"
                                          : stage_kind_name(stage, (uint8_t)breach->kind),
               breach->frames);
    }
    print_rest(budget->breaches.count);
}
