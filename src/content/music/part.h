// Plays through one track's MML, or a clip's, and lists its notes in ticks.
#ifndef CONTENT_MUSIC_PART_H
#define CONTENT_MUSIC_PART_H

#include "content/music/sounds.h"
#include "content/music/tokens.h"

enum {
    PART_NOTE_LIMIT = 8192,                         // a sixteenth note throughout the longest tune
    PART_LENGTH_LIMIT = 10 * 60 * TICKS_PER_SECOND, // ticks
    PART_NO_LOOP = -1,
    KIT_SIZE = 'z' - 'a' + 1,
};

// What a part is written on.
typedef struct {
    Arena *arena;
    Report *report;
    enum { STAVE_VOICE, STAVE_DRUMS, STAVE_CLIP } kind;
    // A clip needs none of these.
    const Definitions *definitions;
    double whole, bar; // in ticks; the bar is 0 if it is not known
    const Clip *kit[KIT_SIZE];
} Stave;

typedef struct {
    int length, sounding; // in ticks; a rest does not sound, and only a rest passes LENGTH_MAX
    int pitch, volume;
    int noise; // as a Frame has it
    const Instrument *instrument;
    const Clip *drum;
} PartNote;

typedef struct {
    LIST(PartNote) notes;
    int length;
    int loop, loop_tick; // the note to go back to, or PART_NO_LOOP; and when it starts
} Part;

// Returns whether it found no mistake.
bool part_read(Part *part, Tokens *tokens, const Stave *stave);

#endif
