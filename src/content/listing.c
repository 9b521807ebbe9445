#include "content/listing.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <string.h>

#include "content/utf8.h"
#include "content/vfs.h"
#include "core/pack.h"

static const char blanks[] = " \t\f\v";

bool listing_fail(const Listing *listing, SourceLine at, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    report_add(listing->report, "%s:%d: %s", at.file->shown, at.line, cause);
    return false;
}

size_t listing_word_size(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    while (*at >= 0x80 || SDL_isalnum(*at) || *at == '_' || *at == '.')
        at++;
    return (size_t)((const char *)at - text);
}

static char *trim(char *text) {
    text += strspn(text, blanks);
    for (char *end = text + strlen(text); end > text && strchr(blanks, end[-1]); end--)
        end[-1] = '\0';
    return text;
}

char *listing_cut(char **rest, char separator) {
    char *piece = *rest;
    *rest = strchr(piece, separator);
    if (*rest)
        *(*rest)++ = '\0';
    return trim(piece);
}

static bool is_crowded(const Listing *listing) {
    return listing->labels.all.count + listing->constants.all.count >= SYMBOL_LIMIT;
}

static bool is_new_name(const Listing *listing, SourceLine at, const char *noun, const char *name,
                        const SourceLine *earlier) {
    if (strlen(name) > NAME_LIMIT)
        return listing_fail(listing, at, "a name must have 1 to %d bytes", NAME_LIMIT);
    if (is_crowded(listing))
        return listing_fail(listing, at, "this passes the limit of %d labels and constants",
                            SYMBOL_LIMIT);
    if (earlier)
        return listing_fail(listing, at, "the %s \"%s\" is already defined at %s:%d", noun, name,
                            earlier->file->shown, earlier->line);
    return true;
}

static void add_label(Listing *listing, SourceLine at, const char *name) {
    Label *label = names_find(&listing->labels, name);
    listing->label_waits = true;
    if (!is_new_name(listing, at, "label", name, label ? &label->at : NULL))
        return;
    label = arena_alloc(listing->arena, sizeof *label);
    *label = (Label){at, listing->statements.count};
    names_add(&listing->labels, listing->arena, name, label);
}

static void add_constant(Listing *listing, SourceLine at, const char *name, char *text) {
    Constant *constant = names_find(&listing->constants, name);
    if (constant && listing->given && names_find(listing->given, name)) {
        listing_fail(listing, at, "\"%s\" is already a parameter of the behaviour", name);
        return;
    }
    if (!is_new_name(listing, at, "constant", name, constant ? &constant->at : NULL))
        return;
    if (SDL_isdigit((unsigned char)*name) || *name == '.') {
        listing_fail(listing, at, "the name \"%s\" starts like a number", name);
        return;
    }
    constant = arena_alloc(listing->arena, sizeof *constant);
    *constant = (Constant){.at = at, .name = name, .text = trim(text)};
    names_add(&listing->constants, listing->arena, name, constant);
}

static void read_file(Listing *listing, const char *path, int depth);

static void include(Listing *listing, SourceLine at, char *text, int depth) {
    size_t size = strlen(text);
    const char *path = NULL, *cause = NULL;
    if (size < 2 || *text != '"' || strchr(text + 1, '"') != text + size - 1) {
        listing_fail(listing, at, "INCLUDE takes a file's name in quotation marks");
    } else if (depth == INCLUDE_DEPTH_LIMIT) {
        listing_fail(listing, at, "INCLUDE is nested more than %d deep", INCLUDE_DEPTH_LIMIT);
    } else {
        text[size - 1] = '\0';
        path = vfs_find(listing->arena, at.file->path, text + 1, VFS_HERE_OR_BASE_SCRIPTS, &cause);
        if (!path)
            listing_fail(listing, at, "INCLUDE \"%.*s\" %s", NAME_LIMIT, text + 1, cause);
    }
    if (!path)
        listing->incomplete = true;
    else if (!names_find(&listing->files, path))
        read_file(listing, path, depth + 1);
}

// What follows `keyword` if the text opens with that word and no operand goes on from it, or NULL.
static char *after_keyword(char *text, const char *keyword) {
    size_t size = strlen(keyword);
    if (SDL_strncasecmp(text, keyword, size) != 0 || (text[size] && !strchr(blanks, text[size])))
        return NULL;
    text += size + strspn(text + size, blanks);
    return *text == ',' ? NULL : text;
}

// Reads what opens the line, and returns what follows if that was a label with a colon.
static char *read_part(Listing *listing, SourceLine at, char *line, int depth) {
    size_t size = listing_word_size(line);
    if (!size) {
        bool comment = *line == '#' || *line == '/';
        listing_fail(listing, at, "expected an instruction or a label, not \"%.40s\"%s", line,
                     comment ? "; a comment starts with a semicolon" : "");
        return NULL;
    }
    const char *word = arena_format(listing->arena, "%.*s", (int)size, line);
    char *rest = line + size + strspn(line + size, blanks);
    bool colon = *rest == ':';
    if (colon)
        rest += 1 + strspn(rest + 1, blanks);

    char *value = after_keyword(rest, "EQU");
    if (value && *value) {
        add_constant(listing, at, word, value);
    } else if (colon || utf8_same(rest, "LB")) {
        add_label(listing, at, word);
        return colon ? rest : NULL;
    } else if (utf8_same(word, "INCLUDE")) {
        include(listing, at, rest, depth);
    } else {
        LIST_ADD(listing->arena, listing->statements) =
            (Statement){at, word, rest, utf8_same(word, "DATA"), listing->label_waits};
        listing->label_waits = false;
    }
    return NULL;
}

// The IFs that are open in a file.
typedef struct {
    int open;
    int skipping; // how many were open at the one whose lines are being left out, or 0
    SourceLine outermost;
} Conditions;

static bool is_on(Listing *listing, SourceLine at, const char *name) {
    const char *text = listing->given ? names_find(listing->given, name) : NULL;
    if (text)
        return strcmp(text, "0") != 0 && strcmp(text, "none") != 0;
    Hint hint = {.word = name};
    if (listing->given)
        names_offer_all(&hint, listing->given);
    listing->incomplete = true;
    return listing_fail(listing, at, "IF tests a behaviour's parameter, and there is no \"%.*s\"%s",
                        NAME_LIMIT, name, hint.text);
}

// Returns whether the line is IF, ELSE or ENDIF, or is left out by them.
static bool read_condition(Listing *listing, SourceLine at, char *line, Conditions *conditions) {
    char *name = after_keyword(line, "IF");
    bool ends = utf8_same(line, "ENDIF");
    // Otherwise it is a label or a constant called `if`.
    if (name && *name != ':' && !utf8_same(name, "LB") && !after_keyword(name, "EQU")) {
        if (!conditions->open++)
            conditions->outermost = at;
        if (!conditions->skipping && !is_on(listing, at, name))
            conditions->skipping = conditions->open;
    } else if (!ends && !utf8_same(line, "ELSE")) {
        return conditions->skipping;
    } else if (!conditions->open) {
        listing_fail(listing, at, "%s has no IF", line);
    } else {
        if (conditions->skipping == conditions->open)
            conditions->skipping = 0;
        else if (!conditions->skipping && !ends)
            conditions->skipping = conditions->open;
        conditions->open -= ends;
    }
    return true;
}

static char *read_text(const Listing *listing, const SourceFile *file) {
    if (*listing->source_size <= SOURCE_LIMIT) {
        char *text = vfs_read_text(listing->arena, file->path, listing->report);
        *listing->source_size += text ? strlen(text) : 0;
        if (*listing->source_size <= SOURCE_LIMIT)
            return text;
    }
    report_add(listing->report, "%s: takes the level's scripts past the limit of %d MiB",
               file->shown, SOURCE_LIMIT >> 20);
    return NULL;
}

// Each statement takes at least a byte, so the assembler will refuse too many of them.
static bool is_hopeless(const Listing *listing, int problems_before) {
    return listing->statements.count > PACK_BANK_SIZE ||
           (listing->report->count > problems_before &&
            (is_crowded(listing) || report_is_full(listing->report)));
}

static void read_file(Listing *listing, const char *path, int depth) {
    SourceFile *file = arena_alloc(listing->arena, sizeof *file);
    *file = (SourceFile){path, vfs_show(listing->arena, path)};
    names_add(&listing->files, listing->arena, path, file);
    int before = listing->report->count;
    char *rest = read_text(listing, file);
    listing->incomplete |= !rest;
    Conditions conditions = {0};
    for (SourceLine at = {file, 1}; rest; at.line++) {
        char *line = listing_cut(&rest, '\n');
        int wrong = utf8_mend_code(line);
        if (wrong)
            listing_fail(listing, at, "%s", utf8_impostor(wrong));
        if (wrong == UTF8_INVALID) {
            listing->incomplete = true;
            *line = '\0';
        }
        line = trim(line);
        if (read_condition(listing, at, line, &conditions))
            line = NULL;
        while (line && *line && !is_hopeless(listing, before))
            line = read_part(listing, at, line, depth);
        if (is_hopeless(listing, before)) {
            listing->incomplete = true;
            return;
        }
    }
    if (conditions.open)
        listing_fail(listing, conditions.outermost, "this IF has no ENDIF");
}

void listing_read(Listing *listing, Arena *arena, const char *path, const Names *given,
                  size_t *source_size, Report *report) {
    *listing = (Listing){.arena = arena, .report = report, .files.exact = true, .given = given};
    listing->source_size = source_size;
    SourceFile *file = arena_alloc(arena, sizeof *file);
    *file = (SourceFile){path, vfs_show(arena, path)};
    for (int i = 0; given && i < given->all.count; i++)
        add_constant(listing, (SourceLine){file, 1}, given->all.items[i].name,
                     arena_format(arena, "%s", (const char *)given->all.items[i].value));
    read_file(listing, path, 0);
}
