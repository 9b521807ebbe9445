// The command line, parsed and checked.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "app/session.h"

typedef struct {
    bool sim, help, version;
    Setup setup;

    // For `sim` alone.
    uint32_t ticks;
    uint8_t hold;
    bool trace;
    const char *dump_state, *screenshot;
} Options;

// The options point into `argv`.
bool options_parse(Options *options, int argc, char **argv, Report *report);
void options_print_help(void);

#endif
