// Turns a script's text into bytecode that can be put anywhere in a bank.
#ifndef CONTENT_ASSEMBLER_H
#define CONTENT_ASSEMBLER_H

#include "content/listing.h"
#include "content/roster.h"

enum { TABLE_LIMIT = 256 }; // an index is a byte

// A Word of the code that is to hold a statement's offset in the bank.
typedef struct {
    int offset, statement;
} Reference;

typedef struct {
    Listing listing;
    LIST(uint8_t) code; // the instructions, a CEND, then the tables
    int *offsets;       // of each statement, and then of that CEND
    LIST(Reference) references;
} Script;

// Reports every mistake. The enemies and sprites that the script names join the roster.
void assembler_run(Script *script, Arena *arena, const char *path, Roster *roster);

// The offset of a label of code. If there is none, it reports that at `where` and returns 0.
int assembler_entry(const Script *script, const char *label, const char *where);

// Writes the code as it must be to start at `offset` in its bank.
void assembler_place(const Script *script, uint8_t *bytes, int offset);

// Writes a score as AWARD_DIGITS digits.
void assembler_points(uint8_t *digits, int points);

#endif
