// `fifthsprite new`: starts a mod from the base game's template.
#ifndef CLI_NEW_H
#define CLI_NEW_H

#include "cli/options.h"

Status new_run(const Options *options, Report *report);

#endif
