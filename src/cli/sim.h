// `fifthsprite sim`: one level, with no window, at full speed.
#ifndef CLI_SIM_H
#define CLI_SIM_H

#include "cli/options.h"

// It gives up if standard output fails, and leaves that for the caller to report.
Status sim_run(const Options *options, Report *report);

#endif
