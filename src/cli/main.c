#include <SDL_main.h>

#include "cli/check.h"
#include "cli/launch.h"
#include "cli/new.h"
#include "cli/rom.h"
#include "cli/sim.h"
#include "shell/play.h"

static Status run(const Options *options, Report *report) {
    if (options->task == TASK_SIM)
        return sim_run(options, report);
    if (options->task == TASK_ROM)
        return rom_run(options, report);
    if (options->task == TASK_CHECK)
        return check_run(options, report);
    if (options->task == TASK_NEW)
        return new_run(options, report);
    return play_run(&options->setup, report);
}

int main(int argc, char **argv) {
    return launch(TASK_PLAY, run, argc, argv);
}
