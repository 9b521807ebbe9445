// Prints what a tick costs a cartridge, and fails if one is over its target. T-states are exact, so
// the figures are the same on every machine.
//
// To measure one level or replay, use fifthsprite-budget (docs/budget.md).
//
//   bench_z80 stress                   the stress level
//   bench_z80 DIFFICULTY [LEVEL]       each stage: by the autopilot, and then with each weapon
//   bench_z80 blunders [LEVEL [RUNS]]  each stage: by a ship that parks, and after 8 runs wanders
#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "budget/summary.h"
#include "content/tuning.h"
#include "pilot/pilot.h"

enum {
    TARGET = 110000, // for core and presenter, of the 119,472 in a tick
    ENGINE = 1 << GROUP_CORE | 1 << GROUP_PRESENTER,
    EVERYTHING = (1 << GROUPS) - 1,
    SWEEP = 26,    // ticks from the bottom of the field to the top
    FILLING = 120, // ticks that the stress level takes to fill its pools
    PARKED_RUNS = 2 * DIFFICULTIES,
    MOST_TICKS = 10 * 60 * TICKS_PER_SECOND,
};

static Report report;
static Mod *mod;
static Stage stage;
static Pilot pilot;
static Budget budget;
static bool failed;

static void require(bool condition, const char *problem) {
    if (!condition)
        printf("FAILED: %s\n", problem);
    failed |= !condition;
}

static void must(bool done) {
    if (!done) {
        fputs(report.text, stderr);
        exit(EXIT_FAILURE);
    }
}

static void load(int level) {
    stage_free(&stage);
    must(stage_load(&stage, mod, level, &report) && stage_load_art(&stage, mod, &report));
}

static void begin(const Start *start) {
    pack_insert(stage.pack, stage.banks);
    game_start(start);
}

static void play(const Start *start, Input (*choose)(uint32_t tick)) {
    static Input inputs[MOST_TICKS];
    RomDemo run = {0, *start, inputs, 0};
    for (; state.outcome == OUTCOME_PLAYING && run.ticks < MOST_TICKS; run.ticks++) {
        inputs[run.ticks] = choose(run.ticks);
        game_tick(inputs[run.ticks].pad, inputs[run.ticks].weapon);
    }
    budget_free(&budget);
    must(budget_measure(&budget, mod, &stage, &run, &report));
    require(!memcmp(&budget.last, &state, sizeof state), "the cartridge played another game");
}

static void clear(const Start *start, Input (*choose)(uint32_t tick)) {
    play(start, choose);
    require(state.outcome == OUTCOME_CLEARED, "the level was not played through");
}

static Input weave(uint32_t tick) {
    return (Input){.pad = PAD_FIRE | (tick % 4 < 2 ? PAD_UP : PAD_DOWN)};
}

static Input sweep(uint32_t tick) {
    return (Input){.pad = PAD_FIRE | ((tick + SWEEP / 2) / SWEEP % 2 ? PAD_UP : PAD_DOWN)};
}

static Input autopilot(uint32_t tick) {
    (void)tick;
    return pilot_choose(&pilot);
}

static double stress(const char *title, Input (*choose)(uint32_t tick)) {
    const Start start = {.difficulty = NORMAL};
    begin(&start);
    clear(&start, choose);
    double objects = 0;
    for (int n = FILLING; n < budget.ticks.count; n++)
        objects += budget.ticks.items[n].objects;
    objects /= budget.ticks.count - FILLING;
    printf("%s: %.1f objects, %d bytes of stack\n", title, objects, budget.stack);
    summary_parts(&budget);
    printf("Worst tick of core and presenter together: %u\nTicks that overran: %d of %d\n\n",
           budget_worst(&budget, ENGINE), budget.late_ticks, budget.ticks.count);
    return objects;
}

static void measure_stress(void) {
    load(1);
    require(stress("The stress level", weave) >= 71.5, "the pools were not kept full");
    require(budget_worst(&budget, ENGINE) <= TARGET, "the worst tick is over the target");
    require(!budget.late_ticks, "a tick overran");
    // This has no target. It shows what hit tests cost when most of the swarm is level with some
    // shot.
    stress("The same, with the ship sweeping through the swarm", sweep);
}

static void require_fit(void) {
    if (budget.late_ticks || budget.breaches.count)
        summary_problems(&budget, &stage);
    require(!budget.late_ticks, "a tick overran");
    require(!budget.breaches.count, "something that matters was hidden");
}

// At full power throughout, which no gauge would allow, and by the pilot that leaves more alive.
static void measure_weapons(uint8_t difficulty) {
    PackHeader *header = (PackHeader *)stage.pack;
    for (int weapon = WEAPON_NONE; weapon <= SPECIALS; weapon++) {
        const Start start = {.difficulty = difficulty, .lives = 9, .weapons = {255, 255}};
        if (weapon)
            header->tunings[weapon - 1][POWERS - 1].drain = 0;
        begin(&start);
        pilot_start(&pilot, PILOT_HUMAN);
        pilot_keep_weapon(&pilot, WEAPON_CHOICE(weapon, POWERS));
        clear(&start, autopilot);
        uint32_t own = 0;
        for (const BudgetTick *tick = budget.ticks.items;
             tick < budget.ticks.items + budget.ticks.count; tick++) {
            uint32_t cost = tick->parts[PART_WEAPON] + tick->parts[PART_MARKS];
            own = cost > own ? cost : own;
        }
        printf("  %-8s worst tick %6u; worst to move and draw it %5u\n",
               tuning_weapon_names[weapon ? weapon : WEAPON_VULCAN],
               budget_worst(&budget, EVERYTHING), own);
        require_fit();
    }
}

static void measure_stage(int level, uint8_t difficulty) {
    const Start start = {.difficulty = difficulty};
    load(level);
    begin(&start);
    pilot_start(&pilot, PILOT_BEST);
    clear(&start, autopilot);
    printf("%s, by the autopilot\n", stage.name);
    summary_parts(&budget);
    require_fit();
    puts("With each weapon at full power:");
    measure_weapons(difficulty);
    putchar('\n');
}

static Input held;

static Input hold(uint32_t tick) {
    (void)tick;
    return held;
}

// Bad play leaves more alive than good. Each difficulty has a run with hands off and one parked and
// firing; in the rest the blind pilot has each weapon in turn, and ships enough to reach the end.
// Those have no target: they show how often the cartridge drops a frame under a player who dodges
// nothing.
static void measure_blunders(int level, int runs) {
    load(level);
    struct {
        uint32_t worst;
        int ticks, late, hidden;
    } sums[2] = {{0}};
    for (int run = 0; run < runs; run++) {
        int style = run / DIFFICULTIES, weapon = style ? (run + level * 5) % (SPECIALS + 1) : 0;
        const Start start = {.seed = {(uint8_t)run, 0},
                             .difficulty = (uint8_t)(run % DIFFICULTIES),
                             .lives = style < 2 ? 0 : 99,
                             .weapons = {255, 15}};
        held = (Input){style ? PAD_FIRE : 0, (uint8_t)WEAPON_CHOICE(weapon, POWERS - run % 3)};
        begin(&start);
        pilot_start(&pilot, PILOT_BLIND);
        pilot_keep_weapon(&pilot, held.weapon);
        play(&start, style < 2 ? hold : autopilot);
        if (budget.late_ticks || budget.breaches.count)
            printf("Run %d, with %s:\n", run, tuning_weapon_names[weapon ? weapon : WEAPON_VULCAN]);
        bool blind = run >= PARKED_RUNS;
        if (blind && (budget.late_ticks || budget.breaches.count))
            summary_problems(&budget, &stage);
        if (!blind)
            require_fit();
        sums[blind].worst = SDL_max(sums[blind].worst, budget_worst(&budget, EVERYTHING));
        sums[blind].ticks += budget.ticks.count;
        sums[blind].late += budget.late_ticks;
        sums[blind].hidden += budget.breaches.count;
    }
    for (int blind = 0; blind < 2 && sums[blind].ticks; blind++)
        printf("%s, %s: the worst of %d ticks takes %u; %d overran; %d times a hazard was hidden\n",
               stage.name, blind ? "blind" : "parked", sums[blind].ticks, sums[blind].worst,
               sums[blind].late, sums[blind].hidden);
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "stress";
    bool stressed = !strcmp(part, "stress");
    mod = mod_open(DATA_DIR, stressed ? STRESS_LEVEL : NULL, &report);
    must(mod);
    if (stressed)
        measure_stress();
    for (int level = 1; !stressed && level <= mod_level_count(mod); level++) {
        if (argc > 2 && strcmp(argv[2], "all") != 0 && level != strtol(argv[2], NULL, 10))
            continue;
        if (!strcmp(part, "blunders"))
            measure_blunders(level, argc > 3 ? (int)strtol(argv[3], NULL, 10) : PARKED_RUNS);
        else
            measure_stage(level, strcmp(part, "expert") ? NORMAL : EXPERT);
    }
    budget_free(&budget);
    stage_free(&stage);
    mod_close(mod);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
