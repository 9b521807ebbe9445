// Reads a tune's MML file.
#ifndef CONTENT_MUSIC_SCORE_H
#define CONTENT_MUSIC_SCORE_H

#include "content/music/part.h"

// A part may be empty. If any loops, all the others that are not empty loop with it.
typedef struct {
    Part parts[TRACKS];
} Score;

bool score_read(Score *score, Arena *arena, const char *path, const Definitions *definitions,
                Report *report);

#endif
