// Collects what is wrong with some content, for the caller to show.
#ifndef CONTENT_REPORT_H
#define CONTENT_REPORT_H

#include <stdbool.h>
#include <stdio.h>

enum {
    REPORT_LIMIT = 1000,        // lines: more than anyone reads before trying again
    REPORT_REPEAT_LIMIT = 2000, // problems, so that one made over and over ends the search too
};

// Starts as {0}.
typedef struct {
    char *text; // a line for each problem: "file:place: cause\n"; NULL while there is none
    int count;  // of problems, with those left out of the text as repeats or past the limit
    int lines;
} Report;

// Adds a line. The format has no newline. Control characters and bytes that are not UTF-8 are
// escaped, so the text is safe for a terminal.
void report_add(Report *report, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Moves the problems of `other` here, and leaves it empty. A repeat counts for nothing.
void report_take(Report *report, Report *other);

// Whether more problems would go unseen, so that looking for them is a waste of time.
bool report_is_full(const Report *report);

void report_free(Report *report);

#endif
