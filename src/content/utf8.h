// Text in any language.
#ifndef CONTENT_UTF8_H
#define CONTENT_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum {
    UTF8_INVALID = -1,
    UTF8_NOTHING = -2,
    UTF8_WIDE = 0xFF01 - '!', // from an ASCII character to its full-width form
    UTF8_LAST = 0x10FFFF,
};

// Returns the character at `*text` and steps past it, or UTF8_INVALID and steps one byte.
int utf8_next(const char **text);

// Starts as {.rest = the text}.
typedef struct {
    const char *rest;
    uint32_t folded[3];
    int taken, count; // of those
} Utf8Folder;

// Returns the next character in lower case and joined with its accents, which macOS stores apart in
// a file's name; or 0 at the end.
int utf8_fold(Utf8Folder *folder);

// Whether two names differ at most in those ways.
bool utf8_same(const char *a, const char *b);

bool utf8_is_valid(const char *text);
bool utf8_is_wide_digit(int character);
bool utf8_is_control(int character);

// Whether the text is UTF-8 with no control character.
bool utf8_is_printable(const char *text);

// Says what is wrong with a character that looks like plain ASCII syntax and is not, or is no
// character at all. Returns NULL for any other.
const char *utf8_impostor(int character);

// The ASCII that such a character stands for, or UTF8_NOTHING. Any other stands for itself.
int utf8_plain(int character);

// Cuts a line of a script or a score off at its comment, whose bytes are never looked at, and makes
// what is outside quotation marks plain. Returns the first impostor, or 0; or else UTF8_INVALID,
// and then the line is of no use.
int utf8_mend_code(char *line);

#endif
