// Collects what is wrong with some content, for the caller to show.
#ifndef CONTENT_REPORT_H
#define CONTENT_REPORT_H

#include <stdio.h>

// Starts as {0}.
typedef struct {
    char *text; // a line for each problem: "file:place: cause"; NULL while there is none
    int count;
} Report;

// Adds a line. The format has no newline.
void report_add(Report *report, const char *format, ...) __attribute__((format(printf, 2, 3)));
void report_free(Report *report);

#endif
