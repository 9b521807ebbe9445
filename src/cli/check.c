#include "cli/check.h"

#include <stdlib.h>
#include <time.h>

#include "cli/engine.h"
#include "content/review.h"
#include "content/rom.h"
#include "core/readout.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    HOLD_LIMIT = 10 * MINUTE, // ticks in all that a level's clock may wait: ten long boss fights
    DEMO_LIMIT = MINUTE / 2,  // ticks: longer than those that `rom` records
    PATIENCE = 10,            // seconds for one level: 200 times what a stage of the game takes
    SWEEP = 64,               // ticks up the field, and as many down
};

static bool is_under_way(void) {
    return state.outcome == OUTCOME_PLAYING &&
           readout_tick() < (uint32_t)WORD(state.clock) + HOLD_LIMIT;
}

static bool is_faultless(const Stage *stage, Report *report) {
    if (state.outcome != OUTCOME_FAULT)
        return true;
    Report own = {0};
    stage_report_fault(stage, &own);
    report_take(report, &own);
    return false;
}

// Only running a script shows that it loops for ever. This flies through on each difficulty, firing
// blindly and never out of ships.
static bool rehearse(const Stage *stage, Report *report, Report *notes) {
    bool sound = true;
    clock_t start = clock();
    pack_insert(stage->pack, stage->banks);
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        for (game_start(&(Start){.difficulty = (uint8_t)difficulty}); is_under_way();) {
            state.player.lives = 2;
            game_tick(PAD_FIRE | (readout_tick() & SWEEP ? PAD_UP : PAD_DOWN), 0);
            if (readout_tick() % 8 == 0 && (clock() - start) / CLOCKS_PER_SEC >= PATIENCE) {
                report_add(notes,
                           "Level %d, %s: its scripts do too much in a tick to be run through",
                           stage->number, stage->name);
                return false;
            }
        }
        sound &= is_faultless(stage, report);
    }
    return sound;
}

static void try_autopilot(const Stage *stage, const Start *start, Report *report, Report *notes) {
    static Pilot pilot;
    int lost = 0;
    game_start(start);
    for (pilot_start(&pilot, PILOT_BEST); is_under_way();) {
        bool alive = state.player.shield;
        Input input = pilot_choose(&pilot);
        game_tick(input.pad, input.weapon);
        lost += alive && !state.player.shield;
    }
    const char *verdict = !is_faultless(stage, report)       ? "is stopped by a script's fault"
                          : state.outcome == OUTCOME_CLEARED ? "clears it"
                          : state.outcome == OUTCOME_LOST    ? "does not clear it: out of ships"
                                                          : "does not clear it: a HOLD never ends";
    unsigned seconds = readout_tick() / TICKS_PER_SECOND;
    report_add(notes, "Level %d, %s: the autopilot %s (time %u:%02u, score %lu, ships lost %d)",
               stage->number, stage->name, verdict, seconds / 60, seconds % 60,
               (unsigned long)readout_score(), lost);
}

// The demos are larger than any that `rom` could record, so what fits here fits there.
static void try_cartridge(const Mod *mod, const Stage *stages, Report *notes) {
    static Input inputs[DEMO_LIMIT];
    RomPlan plan = {engine_rom, engine_rom_size, mod, stages, .stage_count = mod_level_count(mod)};
    for (int tick = 0; tick < DEMO_LIMIT; tick++)
        inputs[tick].pad = tick & 1;
    for (int n = 0; n < plan.stage_count && n < CONTENTS_DEMOS; n++)
        plan.demos[plan.demo_count++] = (RomDemo){n, .inputs = inputs, .ticks = DEMO_LIMIT};
    Report reasons = {0};
    size_t size = 0;
    uint8_t *image = rom_can_list(mod, &reasons) ? rom_build(&plan, &size, &reasons) : NULL;
    if (image)
        report_add(notes, "It fits an MSX cartridge.");
    else
        report_add(notes, "It plays on the desktop, but does not fit an MSX cartridge:");
    report_take(notes, &reasons);
    free(image);
}

static void check_mod(Mod *mod, const Options *options, Report *report, Report *notes) {
    Stage *stages = arena_must(calloc(CONTENTS_STAGES + 1, sizeof *stages));
    for (int n = 0; n < mod_level_count(mod) && !report_is_full(report); n++) {
        Stage *stage = &stages[n < CONTENTS_STAGES ? n : CONTENTS_STAGES]; // a cartridge's are kept
        stage_free(stage);
        review_level(stage, mod, n + 1, report);
        if (stage->pack && rehearse(stage, report, notes) && options->play)
            try_autopilot(stage, &options->setup.start, report, notes);
    }
    Arena arena = {0};
    Paths unused = review_the_rest(mod, &arena, report);
    for (int i = 0; i < unused.count; i++)
        report_add(notes, "%s: nothing leads to this file, so it was checked alone",
                   unused.items[i]);
    arena_free(&arena);
    if (!report->count)
        try_cartridge(mod, stages, notes);
    for (int n = 0; n <= CONTENTS_STAGES; n++)
        stage_free(&stages[n]);
    free(stages);
}

Status check_run(const Options *options, Report *report) {
    Report notes = {0}, verdict = {0}; // as they show names from the mod, which must be escaped
    Mod *mod = mod_open_anyway(options->setup.base, options->path, report);
    if (!mod)
        return STATUS_FAILED;
    check_mod(mod, options, report, &notes);
    int problems = report->lines, levels = mod_level_count(mod);
    mod_close(mod);

    if (report_is_full(report))
        report_add(&verdict, "%s: too many problems to list", options->path);
    else if (problems)
        report_add(&verdict, "%s: %d problem%s", options->path, problems, problems > 1 ? "s" : "");
    else
        report_add(&verdict, "%s: no problems in %d level%s", options->path, levels,
                   levels > 1 ? "s" : "");
    fputs(problems ? report->text : "", stderr);
    printf("%s%s", notes.text ? notes.text : "", verdict.text);
    report_free(report);
    report_free(&notes);
    report_free(&verdict);
    return problems ? STATUS_FAILED : STATUS_DONE;
}
