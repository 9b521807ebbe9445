// Prints what a tick costs an MSX, and fails if one is over the target. T-states are exact, so the
// figures are the same on every machine.
#include <stdio.h>
#include <stdlib.h>

#include "cart/mapper.h"
#include "pilot/pilot.h"
#include "z80/profile.h"

enum {
    TARGET = 110000, // of the 119,472 in a tick; the rest is for sound and interrupts
    SWEEP = 26,      // ticks from the bottom of the field to the top
    FILLING = 120,   // ticks that the stress level takes to fill its pools
};

static Input sweep(int tick) {
    return (Input){.pad = PAD_FIRE | ((tick + SWEEP / 2) / SWEEP % 2 ? PAD_UP : PAD_DOWN)};
}

static Input weave(int tick) {
    return (Input){.pad = PAD_FIRE | (tick % 4 < 2 ? PAD_UP : PAD_DOWN)};
}

static uint8_t forced;

static Input autopilot(int tick) {
    static Pilot pilot;
    if (!tick)
        pilot_start(&pilot, PILOT_BEST);
    Input input = pilot_choose(&pilot);
    if (forced)
        input.weapon = forced;
    return input;
}

typedef struct {
    const char *title, *mod;
    Input (*input)(int tick);
    bool full, gated; // its pools must be full; its worst tick must be within the target
} Run;

static const Run runs[] = {
    {"By the autopilot", NULL, autopilot, false, true},
    {"Stress level", STRESS_LEVEL, weave, true, true},
    {"Stress level, with the ship sweeping through the swarm", STRESS_LEVEL, sweep, false, false},
};

static int objects(const State *now) {
    int count = now->actor_count + BULLET_LIMIT - now->free_bullet_count;
    for (int n = 0; n < SHOT_LIMIT; n++)
        count += now->shots[n].phase != SHOT_FREE;
    return count;
}

static bool measure(const Run *run, const Stage *stage) {
    pack_insert(stage->pack, stage->banks);
    Machine *machine = machine_open(stage);
    machine_game_start(
        machine, &(Start){.difficulty = NORMAL, .weapons = {forced ? 255 : 0, forced ? 255 : 0}});
    machine_screen_open(machine);
    profile_begin(machine);
    State *now = machine_state(machine);
    int ticks = 0;
    int sum = 0;
    for (; now->outcome == OUTCOME_PLAYING && !machine->complaint[0]; ticks++) {
        state = *now; // for the autopilot
        profile_tick(machine, run->input(ticks));
        sum += ticks >= FILLING ? objects(now) : 0;
    }
    double mean = (double)sum / (ticks - FILLING);
    printf("%s: %.1f objects, %d bytes of stack\n", run->title, mean,
           STACK_TOP - machine->deepest_stack);
    uint32_t worst = profile_print();
    const char *problem = machine->complaint[0]             ? machine->complaint
                          : now->outcome != OUTCOME_CLEARED ? "the level was not played through"
                          : run->full && mean < 71.5        ? "the pools were not kept full"
                          : run->gated && worst > TARGET    ? "the worst tick is over the target"
                                                            : NULL;
    if (problem)
        printf("FAILED: %s\n", problem);
    putchar('\n');
    machine_close(machine);
    return !problem;
}

// With arguments, it has the autopilot play one level instead: bench_z80 LEVEL [WEAPON-NUMBER
// POWER]
int main(int argc, char **argv) {
    bool passed = true;
    int level = argc > 1 ? atoi(argv[1]) : 1;
    if (argc > 3)
        forced = WEAPON_CHOICE(atoi(argv[2]), atoi(argv[3]));
    for (const Run *run = runs; run != runs + (argc > 1 ? 1 : sizeof runs / sizeof *runs); run++) {
        Report report = {0};
        Stage stage = {0};
        Mod *mod = mod_open(DATA_DIR, run->mod, &report);
        if (!mod || !stage_load(&stage, mod, level, &report) ||
            !stage_load_art(&stage, mod, &report)) {
            fputs(report.text, stderr);
            return EXIT_FAILURE;
        }
        passed &= measure(run, &stage);
        stage_free(&stage);
        mod_close(mod);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
