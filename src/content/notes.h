// What a stage knows besides its pack. All of it but `shown` travels in a replay.
#ifndef CONTENT_NOTES_H
#define CONTENT_NOTES_H

#include "content/landscape.h"
#include "content/stage.h"

typedef struct {
    const char *sprite; // "" if the level has no such pattern
    int frame;
    bool named;
} PatternNote;

typedef struct {
    const char *inner, *shown; // as vfs.h has them
} FileNote;

typedef struct {
    int address; // in the pack, of an instruction's first byte
    int file, line;
} LineNote;

struct Notes {
    Arena arena;
    const char *theme;
    LIST(const char *) kinds, tunes;
    PatternNote patterns[PATTERN_LIMIT];
    Landscape landscape; // without its sections
    LIST(FileNote) files;
    LIST(LineNote) lines; // in order of address
};

// Of the instruction that covers that byte of the pack, or NULL.
const LineNote *stage_line(const Stage *stage, int bank, int offset);

#endif
