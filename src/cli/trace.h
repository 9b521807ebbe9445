// The JSON lines that `sim` prints on standard output.
#ifndef CLI_TRACE_H
#define CLI_TRACE_H

#include "app/session.h"

// Starts as {.stage = stage}.
typedef struct {
    const Stage *stage;
    char *names[KIND_LIMIT]; // as JSON strings, made when first seen
} Trace;

void trace_print_tick(Trace *trace);
void trace_print_result(const Session *session);
void trace_free(Trace *trace);

#endif
