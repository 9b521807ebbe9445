// `fifthsprite rom`: writes a mod, or one replay, as an MSX cartridge.
#ifndef CLI_ROM_H
#define CLI_ROM_H

#include "cli/options.h"

Status rom_run(const Options *options, Report *report);

#endif
