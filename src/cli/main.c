#include <SDL_main.h>
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "app/play.h"
#include "cli/rom.h"
#include "cli/sim.h"

static Status run(int argc, char **argv, Report *report) {
    Options options;
    if (!options_parse(&options, argc, argv, report))
        return STATUS_BAD_USAGE;
    if (options.help)
        options_print_help();
    else if (options.version)
        puts("fifthsprite " VERSION);
    else if (options.task == TASK_SIM)
        return sim_run(&options, report);
    else if (options.task == TASK_ROM)
        return rom_run(&options, report);
    else
        return play_run(&options.setup, report);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); // a closed pipe is a failed write like any other
#endif
    Report report = {0};
    Status status = run(argc, argv, &report);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_add(&report, "standard output: cannot write: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (report.text)
        fputs(report.text, stderr);
    if (status == STATUS_BAD_USAGE)
        fputs("Try 'fifthsprite --help'.\n", stderr);
    report_free(&report);
    return (int)status;
}
