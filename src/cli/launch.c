#include "cli/launch.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "app/mods_folder.h"
#include "present/msx.h"

// A mod that is no path here may be in the player's folder.
static Status run_with_mod(Status (*run)(const Options *options, Report *report), Options *options,
                           Report *report) {
    const char **mod = options->task == TASK_CHECK ? &options->path : &options->setup.mod;
    Folder mods = {0};
    if (*mod && !strpbrk(*mod, "/\\") && access(*mod, F_OK) != 0)
        mods = mods_folder_read();
    if (mods.folder && mods_folder_find(&mods, *mod))
        *mod = mods_folder_find(&mods, *mod);
    msx_lift_sprite_limit(options->setup.all_sprites);
    Status status = run(options, report);
    arena_free(&mods.arena);
    return status;
}

int launch(Task task, Status (*run)(const Options *options, Report *report), int argc,
           char **argv) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); // a closed pipe is a failed write like any other
#endif
    const char *program = task == TASK_BUDGET ? "fifthsprite-budget" : "fifthsprite";
    Report report = {0};
    Options options;
    Status status = STATUS_DONE;
    if (!options_parse(&options, task, argc, argv, &report))
        status = STATUS_BAD_USAGE;
    else if (options.help)
        options_print_help(task);
    else if (options.version)
        printf("%s " VERSION "\n", program);
    else
        status = run_with_mod(run, &options, &report);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_add(&report, "standard output: cannot write: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (report.text)
        fputs(report.text, stderr);
    if (status == STATUS_BAD_USAGE)
        fprintf(stderr, "Try '%s --help'.\n", program);
    report_free(&report);
    return (int)status;
}
