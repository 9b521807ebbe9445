#include "content/json_syntax.h"

#include <SDL_stdinc.h>
#include <string.h>

#include "content/utf8.h"

typedef struct {
    const char *file;
    Report *report;
    const char *counted; // `line` and `column` are those of this character
    int line, column;
} Scan;

// Places come in order, so that all the counting is one pass.
static void complain(Scan *scan, const char *at, const char *cause) {
    while (scan->counted < at) {
        bool newline = utf8_next(&scan->counted) == '\n';
        scan->line += newline;
        scan->column = newline ? 1 : scan->column + 1;
    }
    report_add(scan->report, "%s:%d:%d: %s", scan->file, scan->line, scan->column, cause);
}

// Returns what follows the string, or NULL if it has no end.
static const char *scan_string(Scan *scan, const char *at) {
    while (*at != '"') {
        const char *start = at;
        int character = utf8_next(&at);
        if (character == '\0' || character == '\n' || character == UTF8_INVALID) {
            const char *cause = utf8_impostor(character);
            complain(scan, start, cause ? cause : "a string has no closing quotation mark");
            return NULL;
        }
        if (character != '\\')
            continue;
        bool unicode = *at == 'u' && strspn(at + 1, "0123456789abcdefABCDEF") >= 4;
        if (strncmp(at, "u0000", strlen("u0000")) == 0)
            complain(scan, start, "a string cannot hold \\u0000");
        else if (*at && (unicode || strchr("\"\\/bfnrt", *at)))
            at++;
        else
            complain(scan, start, "a lone backslash; write \\\\, or / in a path");
    }
    return at + 1;
}

static const char *skip_comment(const char *at) {
    const char *end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : strchr(at, '\n');
    return !end ? at + strlen(at) : *end == '*' ? end + 2 : end;
}

static void scan_text(Scan *scan, const char *at) {
    int depth = 0;
    while (at && *at && !report_is_full(scan->report)) {
        const char *start = at;
        int character = utf8_next(&at);
        if (character == '"') {
            at = scan_string(scan, at);
        } else if (character == '#' || (character == '/' && (*at == '/' || *at == '*'))) {
            complain(scan, start, "JSON has no comments");
            at = skip_comment(start);
        } else if (character == ',') {
            at += strspn(at, " \t\n");
            if (*at == ']' || *at == '}')
                complain(scan, start, "a trailing comma; JSON allows none after the last item");
        } else if (character == '\'') {
            complain(scan, start, "a single quotation mark; JSON uses double ones");
            return;
        } else if (character == '[' || character == '{') {
            if (++depth > JSON_DEPTH_LIMIT) {
                char cause[64];
                snprintf(cause, sizeof cause, "nested more than %d deep", JSON_DEPTH_LIMIT);
                complain(scan, start, cause);
                return;
            }
        } else if (character == ']' || character == '}') {
            depth--;
        } else if ((character < 0 || character > '~') && utf8_impostor(character)) {
            complain(scan, start, utf8_impostor(character));
        }
    }
}

static void refuse_syntax(Scan *scan, const char *at) {
    char cause[160];
    snprintf(cause, sizeof cause,
             "not valid JSON near `%.*s`; look for a missing comma, colon or quotation mark",
             (int)SDL_min(strcspn(at, "\n"), 24), at);
    complain(scan, at, cause);
}

cJSON *json_syntax_parse(const char *text, const char *file, Report *report) {
    Scan scan = {file, report, text, 1, 1};
    int before = report->count;
    scan_text(&scan, text);
    if (report->count > before)
        return NULL;

    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, false);
    end += strspn(end, " \t\n");
    if (root && !*end)
        return root;
    if (root)
        complain(&scan, end, "more follows the end of the JSON");
    else if (!text[strspn(text, " \t\n")])
        complain(&scan, text, "the file is empty");
    else if (!*end)
        complain(&scan, end, "the JSON ends too soon; a closing bracket may be missing");
    else
        refuse_syntax(&scan, end);
    cJSON_Delete(root);
    return NULL;
}
