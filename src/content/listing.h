// The assembler's first pass: a script and all that it includes, as statements, labels and
// constants.
#ifndef CONTENT_LISTING_H
#define CONTENT_LISTING_H

#include "content/names.h"
#include "content/report.h"

enum {
    INCLUDE_DEPTH_LIMIT = 16, // a real script goes two or three deep
    SYMBOL_LIMIT = 16384,     // labels and constants: two for each byte that a script can have
    // Bytes of script for one level, counting a file each time that it is included: enough to fill
    // every bank of a cartridge with well-commented code.
    SOURCE_LIMIT = 16 << 20,
};

typedef struct {
    const char *path, *shown;
} SourceFile;

typedef struct {
    const SourceFile *file;
    int line;
} SourceLine;

// An instruction, or a line of DATA.
typedef struct {
    SourceLine at;
    const char *word;
    char *operands;
    bool is_data, has_label;
} Statement;

typedef struct {
    SourceLine at;
    int statement; // the one that follows it, which may be one past the last
} Label;

typedef struct {
    SourceLine at;
    const char *name;
    char *text;
    enum { CONSTANT_UNREAD, CONSTANT_READING, CONSTANT_READ } progress;
    struct Value *value; // once read; NULL if it is wrong
} Constant;

typedef struct {
    Arena *arena;
    Report *report;
    Names files, labels, constants;
    LIST(Statement) statements;
    const Names *given;  // a behaviour's parameters, each with its text, or NULL
    size_t *source_size; // of the level so far
    bool label_waits;    // for the next statement
    bool incomplete;     // a file could not be read, so names that seem unknown may be fine
} Listing;

// Adds the size of what it reads to `*source_size`. What is `given` becomes constants, which IF can
// test.
void listing_read(Listing *listing, Arena *arena, const char *path, const Names *given,
                  size_t *source_size, Report *report);

// Reports a problem at a line, and returns false.
bool listing_fail(const Listing *listing, SourceLine at, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// The number of bytes that open `text` and could be part of a name or a number.
size_t listing_word_size(const char *text);

// Cuts what comes before the next `separator` off `*rest` and returns it trimmed. After the last
// piece, `*rest` is NULL.
char *listing_cut(char **rest, char separator);

#endif
