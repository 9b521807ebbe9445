// `fifthsprite check`: lists all that is wrong with a mod.
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "cli/options.h"

Status check_run(const Options *options, Report *report);

#endif
