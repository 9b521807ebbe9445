// Writes random scripts from the table of instructions, so that a new instruction is covered too.
#ifndef Z80_SCRIBE_H
#define Z80_SCRIBE_H

#include <stdint.h>

enum { SCRIBE_ENEMIES = 6 }; // that its scripts may spawn: e0, e1 and so on

// The text is good until the next call.
const char *scribe_script(uint32_t *seed);

#endif
