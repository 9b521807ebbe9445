// The command line, parsed and checked.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "app/session.h"

typedef enum {
    TASK_PLAY,
    TASK_SIM,
    TASK_ROM,
    TASK_CHECK,
    TASK_NEW,
    TASK_GALLERY,
    TASK_BUDGET,
    TASKS
} Task;

typedef struct {
    Task task;
    bool help, version;
    Setup setup;

    // For `sim` alone.
    uint32_t ticks;
    uint8_t hold;
    bool trace;
    const char *dump_state, *screenshot;

    // For `rom` alone.
    const char *output, *symbols;

    const char *path; // of `check` and `new`
    bool play;        // `check` has the autopilot try each level

    const char *plot; // for the budget tool alone
} Options;

// The options point into `argv`.
bool options_parse(Options *options, Task task, int argc, char **argv, Report *report);
void options_print_help(Task task);

#endif
