// fifthsprite-budget. It is a program of its own because libz80ex is under the GPL.
#include <stdio.h>

#include "app/file.h"
#include "budget/plot.h"
#include "budget/summary.h"
#include "cli/launch.h"
#include "core/readout.h"

static bool tell(const Budget *budget, const Session *session, const char *plot) {
    const Stage *stage = &session->stage;
    printf("%s: %s after %d ticks\n\n", stage->name, readout_outcome(), budget->ticks.count);
    summary_parts(budget);
    putchar('\n');
    summary_scripts(budget, stage);
    putchar('\n');
    summary_problems(budget, stage);
    return !plot || plot_write(budget, plot, session->report);
}

// The desktop plays first, and the cartridge is given its input.
static bool measure(Session *session, const Options *options) {
    Arena arena = {0};
    LIST(Input) inputs = {0};
    bool done = stage_load_art(&session->stage, session->mod, session->report);
    pack_insert(session->stage.pack, session->stage.banks);
    while (done && session_is_running(session) && readout_tick() < options->ticks) {
        done = session_tick(session, (Input){options->hold, options->setup.weapon});
        LIST_ADD(&arena, inputs) = state.input;
    }
    if (done && !inputs.count) {
        report_add(session->report, "%s: there is no tick to measure", session->stage.name);
        done = false;
    }
    Budget budget = {0};
    RomDemo run = {0, session->recording.start, inputs.items, (uint32_t)inputs.count};
    done = done && budget_measure(&budget, session->mod, &session->stage, &run, session->report) &&
           tell(&budget, session, options->plot) && !budget.late_ticks && !budget.breaches.count;
    budget_free(&budget);
    arena_free(&arena);
    return done;
}

static Status run(const Options *options, Report *report) {
    if (options->plot && !file_check_writable(options->plot, report))
        return STATUS_FAILED;
    Session session;
    Status status = session_open(&session, &options->setup, report);
    if (status == STATUS_DONE && !measure(&session, options))
        status = STATUS_FAILED;
    session_close(&session);
    return status;
}

int main(int argc, char **argv) {
    return launch(TASK_BUDGET, run, argc, argv);
}
