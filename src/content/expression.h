// What an operand's text comes to: a variable, or a number for each difficulty.
#ifndef CONTENT_EXPRESSION_H
#define CONTENT_EXPRESSION_H

#include "content/listing.h"
#include "content/roster.h"

enum {
    EXPRESSION_NO_VARIABLE = -1,
    CONSTANT_DEPTH_LIMIT = 64, // constants that wait on later ones; each costs C stack
};

typedef struct {
    double number; // exact, as every fraction that is accepted is a number of eighths
    // The sprite whose name it counts from, if any, and that sprite's first pattern.
    const Sprite *sprite;
    int first;
} Amount;

typedef struct Value {
    int variable;
    Amount amounts[DIFFICULTIES];
} Value;

// Where an expression stands.
typedef struct {
    const Listing *listing;
    Roster *roster;
    SourceLine at;
    const char *word, *operand; // for messages, as in "SHOT" and "size"
    bool wants_sprite;          // so a sprite called `shield` comes before the variable
    int depth;
} Site;

// Reports a problem with the operand, and returns false.
bool expression_fail(const Site *site, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Cuts `text` up.
bool expression_read(const Site *site, char *text, Value *value);

// Checks the constants that nothing has used.
void expression_check_constants(const Listing *listing, Roster *roster);

#endif
