// A few lines over the top of the game: news that passes, or problems that stay until they are put
// right.
#ifndef PANEL_NOTICE_H
#define PANEL_NOTICE_H

#include "panel/paper.h"

enum { NOTICE_TICKS = 90, NOTICE_LENGTH = 1024 };

// Starts as {0}.
typedef struct {
    char news[NOTICE_LENGTH], problems[NOTICE_LENGTH];
    int ticks; // that the news has left
} Notice;

void notice_tell(Notice *notice, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Shows a heading and the first of a report's problems, and prints all of them on standard error.
void notice_complain(Notice *notice, const char *heading, const Report *report);
void notice_settle(Notice *notice);

void notice_tick(Notice *notice);

// Its rows have no gaps, and it is good until the next call. It has no height if there is nothing
// to say.
Paper notice_paint(const Notice *notice);

#endif
