// Cuts MML into tokens, and pairs the brackets of its repeats.
#ifndef CONTENT_MUSIC_TOKENS_H
#define CONTENT_MUSIC_TOKENS_H

#include "content/names.h"
#include "content/report.h"

enum {
    TOKEN_LIMIT = 100000,         // of a track or a macro: ten times what a bank can hold
    WORD_LIMIT = 5 * TOKEN_LIMIT, // as written: of four tracks and their macros
    REPEAT_DEPTH_LIMIT = 8,
    NO_NUMBER = -1,
    TOKEN_WRONG = '?', // the kind of one that has been reported
};

// A letter or a sign and what follows it, as in "c+%12" or "r4..".
typedef struct {
    const char *where; // "file:line", or a place in JSON
    const char *text;  // as written
    char kind;         // its first character, in lower case
    int sharps;        // less flats; they are also the sign of a number
    bool in_ticks;
    int number, dots;
    int end; // of a "[", the index of its "]"
} Token;

typedef LIST(Token) Tokens;

typedef struct {
    Arena *arena;
    Report *report;
    Names macros; // of Tokens
    int words;
} Lexer;

// Counts a command or a line, and returns false past the limit.
bool tokens_spend(Lexer *lexer, const Token *token);

// Returns whether there was no mistake.
bool tokens_read(Lexer *lexer, Tokens *tokens, const char *text, const char *where);

// Returns whether the tokens can be played through, as they can with a bracket left over.
bool tokens_pair(Tokens *tokens, Report *report);

// Reports a problem with a token, and returns false.
bool tokens_fail(const Token *token, Report *report, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
