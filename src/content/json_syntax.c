// cJSON tells only where it gave up. This goes over the text first, names each mistake, and mends
// those whose meaning is plain in a copy, so that they hide nothing after them.
#include "content/json_syntax.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "content/utf8.h"

enum {
    MEND_LIMIT = REPORT_REPEAT_LIMIT,
    MEND_SIZE = 32,         // bytes: the most that one adds to the copy
    NUMBER_SIZE_LIMIT = 63, // bytes: cJSON reads no more
    QUOTED_SIZE = 24,       // of the text that a message shows
    // Kinds of token, besides the signs themselves.
    END = '\0',
    STRING = '"',
    WORD = 'w',
};

typedef struct {
    const char *file;
    Report *report;
    const char *counted; // `line` and `column` are those of this character
    int line, column;
    const char *said; // the last cause given on that line
    int mends, values;
    bool lost; // the structure cannot be told

    int token;
    const char *start, *next; // of the token, and after it
    char *out;
} Scan;

// Places come in order, so that all the counting is one pass.
static void count_to(Scan *scan, const char *at) {
    while (scan->counted < at) {
        bool newline = utf8_next(&scan->counted) == '\n';
        scan->line += newline;
        scan->column = newline ? 1 : scan->column + 1;
        scan->said = newline ? NULL : scan->said;
    }
}

static void complain(Scan *scan, const char *at, const char *cause) {
    count_to(scan, at);
    if (cause != scan->said)
        report_add(scan->report, "%s:%d:%d: %s", scan->file, scan->line, scan->column, cause);
    scan->said = cause;
    scan->lost |= ++scan->mends > MEND_LIMIT;
}

// Complains of the token, showing it.
static void refuse(Scan *scan, const char *cause) {
    const char *end = scan->start;
    while (*end && *end != '\n' && end - scan->start < QUOTED_SIZE)
        utf8_next(&end);
    char text[256];
    snprintf(text, sizeof text, "%s `%.*s`", cause, (int)(end - scan->start), scan->start);
    complain(scan, scan->start, text);
    scan->said = NULL;
}

static void put(Scan *scan, const char *text, size_t size) {
    memcpy(scan->out, text, size);
    scan->out += size;
}

static const char *skip_comment(const char *at) {
    const char *end = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : strchr(at, '\n');
    return !end ? at + strlen(at) : *end == '*' ? end + 2 : end;
}

// Steps past a character, and returns the plain one that it stands for.
static int plain_next(const char **at) {
    return (unsigned char)**at < 0x80 ? *(*at)++ : utf8_plain(utf8_next(at));
}

static bool is_blank(int character) {
    return character == UTF8_NOTHING || (character > 0 && character <= ' ');
}

static bool is_sign(int character) {
    return character == ',' || character == ':' || character == '{' || character == '}' ||
           character == '[' || character == ']';
}

static bool opens_comment(const char *at) {
    return *at == '#' || (*at == '/' && (at[1] == '/' || at[1] == '*'));
}

static void check_character(Scan *scan, const char *at) {
    const char *after = at;
    const char *cause = (unsigned char)*at < 0x80 ? NULL : utf8_impostor(utf8_next(&after));
    if (cause)
        complain(scan, at, cause);
}

// Finds the next token. A string's is only its opening mark.
static void advance(Scan *scan) {
    for (scan->token = END; *(scan->start = scan->next) && scan->mends <= MEND_LIMIT;) {
        if (opens_comment(scan->start)) {
            complain(scan, scan->start, "JSON has no comments");
            scan->next = skip_comment(scan->start);
            continue;
        }
        check_character(scan, scan->start);
        int character = plain_next(&scan->next);
        if (is_blank(character))
            continue;
        if (character == '\'')
            complain(scan, scan->start, "a single quotation mark; JSON uses double ones");
        scan->token = is_sign(character)                      ? character
                      : character == '"' || character == '\'' ? STRING
                                                              : WORD;
        break;
    }
    for (const char *at = scan->next; scan->token == WORD && !opens_comment(at); scan->next = at) {
        int character = plain_next(&at);
        if (!character || is_blank(character) || is_sign(character) || character == '"')
            break;
    }
}

// Returns the number in "\uXXXX", or -1.
static long unicode_at(const char *at) {
    char digits[5] = {0};
    if (strncmp(at, "\\u", 2) != 0)
        return -1;
    strncpy(digits, at + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

// Returns what follows the escape.
static const char *copy_escape(Scan *scan, const char *at) {
    enum { SIZE = sizeof "\\u0000" - 1 };
    long unit = unicode_at(at);
    size_t size = unit >= 0 ? SIZE : 2;
    bool surrogate = unit >> 11 == 0xD800 >> 11;
    bool paired = unit >> 10 == 0xD800 >> 10 && unicode_at(at + SIZE) >> 10 == 0xDC00 >> 10;
    if (unit == 0 || (surrogate && !paired)) {
        complain(scan, at, unit ? "half of a surrogate pair" : "a string cannot hold \\u0000");
        put(scan, "?", 1);
    } else if (unit < 0 && !(at[1] && strchr("\"\\/bfnrt", at[1]))) {
        complain(scan, at, "a lone backslash; write \\\\, or / in a path");
        put(scan, "/", size = 1);
    } else {
        put(scan, at, size += paired ? SIZE : 0);
    }
    return at + size;
}

static void refuse_unclosed(Scan *scan, const char *end) {
    const char *cause = "a string has no closing quotation mark", *place = end;
    for (const char *at = scan->start + 1, *next = at; at < end; at = next) {
        int character = utf8_next(&next);
        if (character != '"' && utf8_plain(character) == '"' && at >= scan->counted)
            cause = utf8_impostor(character), place = at;
    }
    complain(scan, place, cause);
    scan->lost = true;
}

static void copy_string(Scan *scan) {
    const char *at = scan->next;
    put(scan, "\"", 1);
    while (scan->mends <= MEND_LIMIT) {
        const char *start = at;
        while (*at >= ' ' && *at <= '~' && *at != '"' && *at != '\'' && *at != '\\')
            at++;
        put(scan, start, (size_t)(at - start));
        start = at;
        if (*at == '\0' || *at == '\n') {
            refuse_unclosed(scan, at);
            break;
        }
        int character = utf8_next(&at);
        if (*scan->start == '"' || *scan->start == '\'' ? character == *scan->start
                                                        : utf8_plain(character) == '"')
            break;
        if (character == '\\') {
            at = copy_escape(scan, start);
        } else if (character == UTF8_INVALID || character == '"') {
            check_character(scan, start);
            put(scan, "?", 1);
        } else {
            put(scan, start, (size_t)(at - start));
        }
    }
    put(scan, "\"", 1);
    scan->next = at;
}

static void copy_quoted(Scan *scan) {
    put(scan, "\"", 1);
    for (const char *at = scan->start; at < scan->next; at++)
        put(scan, *at == '\\' ? "/" : at, 1);
    put(scan, "\"", 1);
}

static bool is_number(const char *at, const char *end) {
    static const char digits[] = "0123456789";
    at += *at == '-';
    if (!SDL_isdigit((unsigned char)*at))
        return false;
    at += strspn(at, digits);
    if (*at == '.')
        at += 1 + strspn(at + 1, digits);
    if (*at != 'e' && *at != 'E')
        return at == end;
    at += at[1] == '+' || at[1] == '-' ? 2 : 1;
    return at < end && at + strspn(at, digits) == end;
}

static void copy_word(Scan *scan) {
    static const char *const literals[] = {"true", "false", "null"};
    size_t size = (size_t)(scan->next - scan->start);
    if (size <= NUMBER_SIZE_LIMIT && is_number(scan->start, scan->next)) {
        put(scan, scan->start, size);
        return;
    }
    for (int i = 0; i < LENGTH_OF(literals); i++) {
        if (size == strlen(literals[i]) && SDL_strncasecmp(scan->start, literals[i], size) == 0) {
            put(scan, literals[i], size);
            return;
        }
    }
    char plain[NUMBER_SIZE_LIMIT + 1] = {0}, *end;
    const char *at = scan->start;
    for (int i = 0; at < scan->next && i < NUMBER_SIZE_LIMIT; i++) {
        int character = plain_next(&at);
        character -= utf8_is_wide_digit(character) ? UTF8_WIDE : 0;
        plain[i] = (char)(character > 0 && character < 0x80 ? character : '?');
    }
    double number = strtod(plain, &end);
    bool numeric = end > plain && SDL_fabs(number) < 1e15;
    if (scan->counted != scan->start || !scan->said) // or else its first character has been named
        refuse(scan, numeric ? "write a number like 12, -3 or 0.5, with plain digits, at"
                             : "a string needs double quotation marks, at");
    if (numeric)
        scan->out += snprintf(scan->out, MEND_SIZE, "%.15g", number);
    else
        copy_quoted(scan);
}

static void give_up(Scan *scan, const char *expected) {
    if (scan->lost)
        return;
    if (scan->token == END)
        complain(scan, scan->start, "the JSON ends too soon; a closing bracket may be missing");
    else
        refuse(scan, expected);
    scan->lost = true;
}

static void pass_limit(Scan *scan, const char *before, int limit, const char *after) {
    char cause[64];
    snprintf(cause, sizeof cause, "%s %d %s", before, limit, after);
    complain(scan, scan->start, cause);
    scan->said = NULL;
    scan->lost = true;
    scan->mends = MEND_LIMIT + 1;
}

static bool opens_value(int token) {
    return token == STRING || token == WORD || token == '{' || token == '[';
}

// A token that touches the last one is more likely the result of a missing quotation mark.
static bool stands_apart(const Scan *scan) {
    return strchr(" \t\n}]", scan->start[-1]);
}

static void copy_key(Scan *scan) {
    if (scan->token == STRING) {
        copy_string(scan);
    } else if (scan->token == WORD && scan->next[strspn(scan->next, " \t")] == ':') {
        refuse(scan, "a key needs double quotation marks, at");
        copy_quoted(scan);
    } else {
        give_up(scan, "expected a key in quotation marks, or a closing }, at");
        return;
    }
    advance(scan);
    put(scan, ":", 1);
    if (scan->token == ':')
        advance(scan);
    else if (!scan->lost && opens_value(scan->token) && stands_apart(scan))
        refuse(scan, "a colon is missing before");
    else
        give_up(scan, "a colon or a quotation mark is missing before");
}

// Returns whether another item follows.
static bool copy_comma(Scan *scan, int closer) {
    if (scan->token == ',') {
        const char *after = scan->next + strspn(scan->next, " \t\n");
        while (opens_comment(after)) {
            after = skip_comment(after);
            after += strspn(after, " \t\n");
        }
        if (*after == closer)
            complain(scan, scan->start, "a trailing comma; JSON allows none after the last item");
        for (advance(scan); scan->token == ','; advance(scan))
            complain(scan, scan->start, "one comma too many");
    } else if (opens_value(scan->token) && stands_apart(scan)) {
        refuse(scan, "a comma is missing before");
    } else if (scan->token != closer) {
        give_up(scan, closer == '}' ? "expected a comma or }, at" : "expected a comma or ], at");
    }
    if (scan->token != closer)
        put(scan, ",", 1);
    return scan->token != closer;
}

static void copy_value(Scan *scan, int depth);

static void copy_items(Scan *scan, int depth) {
    bool keyed = scan->token == '{';
    int closer = keyed ? '}' : ']';
    put(scan, keyed ? "{" : "[", 1);
    advance(scan);
    for (bool more = scan->token != closer; more && !scan->lost;) {
        if (keyed)
            copy_key(scan);
        if (!scan->lost)
            copy_value(scan, depth);
        more = !scan->lost && copy_comma(scan, closer);
    }
    put(scan, keyed ? "}" : "]", 1);
}

static void copy_value(Scan *scan, int depth) {
    if (++scan->values > JSON_VALUE_LIMIT)
        pass_limit(scan, "more than", JSON_VALUE_LIMIT, "values in one file");
    else if (scan->token == STRING)
        copy_string(scan);
    else if (scan->token == WORD)
        copy_word(scan);
    else if (!opens_value(scan->token))
        give_up(scan, "expected a value, at");
    else if (depth == JSON_DEPTH_LIMIT)
        pass_limit(scan, "nested more than", JSON_DEPTH_LIMIT, "deep");
    else
        copy_items(scan, depth + 1);
    if (!scan->lost)
        advance(scan);
}

// Without the structure, there are still comments and wrong characters to be found.
static void skim(Scan *scan) {
    scan->next += strcspn(scan->next, "\n");
    for (advance(scan); scan->token != END; advance(scan))
        if (scan->token == STRING)
            copy_string(scan);
}

cJSON *json_syntax_parse(const char *text, const char *file, Report *report) {
    char *copy = arena_must(malloc(strlen(text) + (MEND_LIMIT + 2 * JSON_DEPTH_LIMIT) * MEND_SIZE));
    Scan scan = {file, report, text, 1, 1, .next = text, .out = copy};
    advance(&scan);
    if (scan.token == WORD && strchr(scan.start, '{')) { // such as the fence of a pasted example
        refuse(&scan, "nothing may stand before the opening {, as does");
        scan.next = strchr(scan.start, '{');
        advance(&scan);
    }
    if (scan.token == END || scan.token == WORD) {
        complain(&scan, scan.start,
                 scan.token == END ? "the file is empty" : "this is not JSON, which opens with {");
        free(copy);
        return NULL;
    }
    copy_value(&scan, 0);
    if (scan.lost) {
        skim(&scan);
    } else if (scan.token != END) {
        complain(&scan, scan.start, "more follows the end of the JSON");
        scan.lost = scan.token == ','; // a bracket too many has cut it short
    }
    *scan.out = '\0';
    cJSON *root = scan.lost ? NULL : arena_must(cJSON_Parse(copy));
    free(copy);
    return root;
}
