// Text in any language.
#ifndef CONTENT_UTF8_H
#define CONTENT_UTF8_H

#include <stdbool.h>

enum { UTF8_INVALID = -1, UTF8_LAST = 0x10FFFF };

// Returns the character at `*text` and steps past it, or UTF8_INVALID and steps one byte.
int utf8_next(const char **text);

// Whether two names differ at most in letter case.
bool utf8_same(const char *a, const char *b);

bool utf8_is_control(int character);

// Whether the text is UTF-8 with no control character.
bool utf8_is_printable(const char *text);

// Says what is wrong with a character that looks like plain ASCII syntax and is not, or is no
// character at all. Returns NULL for any other.
const char *utf8_impostor(int character);

#endif
