// From a place in a stage's pack to the line of script that it came from.
#ifndef CONTENT_SOURCE_MAP_H
#define CONTENT_SOURCE_MAP_H

#include "content/notes.h"

// Of the instruction that covers that byte, or NULL.
static inline const LineNote *stage_line(const Stage *stage, int bank, int offset) {
    const Notes *notes = stage->notes;
    int address = bank * PACK_BANK_SIZE + offset % PACK_BANK_SIZE;
    const LineNote *line = NULL;
    for (int i = 0; i < notes->lines.count && notes->lines.items[i].address <= address; i++)
        line = &notes->lines.items[i];
    return line;
}

#endif
