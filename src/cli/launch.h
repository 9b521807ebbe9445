// What the game and its budget tool do round their work: read the options, answer --help and
// --version, and report what went wrong.
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/options.h"

// `task` is the program's own, unless its command line names another. Returns the exit code.
int launch(Task task, Status (*run)(const Options *options, Report *report), int argc, char **argv);

#endif
