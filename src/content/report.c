#include "content/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "content/utf8.h"

enum {
    LINE_SIZE = 2048, // a long path and a sentence
    ESCAPE_SIZE = sizeof "\\x00" - 1,
};

static void escape(char *out, const char *text) {
    while (*text) {
        const char *start = text;
        int character = utf8_next(&text);
        for (; start < text; start++) {
            if (character == UTF8_INVALID || utf8_is_control(character))
                out += snprintf(out, ESCAPE_SIZE + 1, "\\x%02X", (unsigned char)*start);
            else
                *out++ = *start;
        }
    }
    memcpy(out, "\n", sizeof "\n");
}

// A file that several scripts include has the same mistakes each time.
static bool has_line(const Report *report, const char *line, size_t size) {
    for (const char *at = report->text, *next; at && *at; at = next) {
        next = strchr(at, '\n') + 1;
        if ((size_t)(next - at) == size && memcmp(at, line, size) == 0)
            return true;
    }
    return false;
}

// The line has been counted.
static void append(Report *report, const char *line, size_t size) {
    report->lines++;
    if (report_is_full(report)) {
        line = "(and more problems)\n";
        size = strlen(line);
    }
    size_t used = report->text ? strlen(report->text) : 0;
    report->text = arena_must(realloc(report->text, used + size + 1));
    memcpy(report->text + used, line, size);
    report->text[used + size] = '\0';
}

void report_add(Report *report, const char *format, ...) {
    bool was_full = report_is_full(report);
    report->count++;
    if (was_full)
        return;
    char raw[LINE_SIZE], escaped[LINE_SIZE * ESCAPE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    escape(escaped, raw);
    if (report_is_full(report) || !has_line(report, escaped, strlen(escaped)))
        append(report, escaped, strlen(escaped));
}

void report_take(Report *report, Report *other) {
    for (const char *at = other->text, *next; at && *at && !report_is_full(report); at = next) {
        next = strchr(at, '\n') + 1;
        if (!has_line(report, at, (size_t)(next - at))) {
            report->count++;
            append(report, at, (size_t)(next - at));
        }
    }
    report_free(other);
}

bool report_is_full(const Report *report) {
    return report->lines > REPORT_LIMIT || report->count > REPORT_REPEAT_LIMIT;
}

void report_free(Report *report) {
    free(report->text);
    *report = (Report){0};
}
