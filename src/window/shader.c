#include "window/shader.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "content/arena.h"
#include "content/utf8.h"

static ShaderId make_id(const char *folder, const char *name) {
    ShaderId id;
    SDL_snprintf(id.text, sizeof id.text, "%s%s", folder, name);
    return id;
}

int shader_built_in(const char *id) {
    for (int i = 0; i < SHADERS_BUILT_IN; i++) {
        if (utf8_same(id, shaders_built_in[i].name))
            return i;
    }
    return -1;
}

const char *shader_label(const char *id) {
    const char *label = id;
    for (; *id; id++) {
        if ((*id == '/' || *id == '\\') && id[1])
            label = id + 1;
    }
    return label;
}

// Hidden files are an editor's or a file manager's.
static bool is_shader(const char *name) {
    const char *ending = strrchr(name, '.');
    return *name != '.' && ending && (utf8_same(ending, ".glsl") || utf8_same(ending, ".frag"));
}

// The first path in the player's folder that sorts after `path`, or "". The folder is read each
// time, so that a file can be added while the game runs.
static ShaderId first_in_folder_after(const char *path) {
    ShaderId first = {""};
    char *folder = SDL_GetPrefPath("fifthsprite", "shaders");
    DIR *listing = folder ? opendir(folder) : NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        ShaderId id = make_id(folder, entry->d_name);
        if (is_shader(entry->d_name) && strcmp(id.text, path) > 0 &&
            (!*first.text || strcmp(id.text, first.text) < 0))
            first = id;
    }
    if (listing)
        closedir(listing);
    SDL_free(folder);
    return first;
}

static bool answers_to(const char *path, const char *word) {
    ShaderId stem = make_id("", shader_label(path));
    *strrchr(stem.text, '.') = '\0';
    return utf8_same(word, stem.text) || utf8_same(word, shader_label(path));
}

ShaderId shader_find(const char *word) {
    int built_in = shader_built_in(word);
    if (built_in >= 0)
        return make_id("", shaders_built_in[built_in].name);
    if (utf8_same(word, SHADER_NONE))
        return make_id("", SHADER_NONE);
    struct stat status;
    if (stat(word, &status) != 0 || S_ISDIR(status.st_mode)) {
        for (ShaderId id = {""}; id = first_in_folder_after(id.text), *id.text;) {
            if (answers_to(id.text, word))
                return id;
        }
    }
    return make_id("", word);
}

static bool is_in_folder(const char *path) {
    ShaderId id = {""};
    do
        id = first_in_folder_after(id.text);
    while (*id.text && strcmp(id.text, path) != 0);
    return *id.text;
}

ShaderId shader_after(const char *id, const char *extra) {
    int built_in = shader_built_in(id);
    if (built_in >= 0 && built_in + 1 < SHADERS_BUILT_IN)
        return make_id("", shaders_built_in[built_in + 1].name);
    bool has_extra = *extra && shader_built_in(extra) < 0 && !is_in_folder(extra);
    if (!has_extra || strcmp(id, extra) != 0) {
        ShaderId next = first_in_folder_after(built_in >= 0 ? "" : id);
        if (*next.text || has_extra)
            return *next.text ? next : make_id("", extra);
    }
    return make_id("", shaders_built_in[0].name);
}

// Some drivers refuse anything but ASCII, even in a comment. There "@" does no harm, and anywhere
// else it is still an error on the right line.
static void make_plain(char *text) {
    enum { NO_BREAK_SPACE = 0xA0, WIDE_SPACE = 0x3000, BYTE_ORDER_MARK = 0xFEFF };
    for (const char *from = text; *from;) {
        int character = utf8_next(&from);
        if (character == BYTE_ORDER_MARK || (character == '\r' && *from == '\n'))
            continue;
        if (character == '\r')
            character = '\n';
        else if (character == NO_BREAK_SPACE || character == WIDE_SPACE)
            character = ' ';
        *text++ = (char)(character > 0 && character < 0x80 ? character : '@');
    }
    *text = '\0';
}

// Returns what is wrong, or NULL.
static const char *read_into(char *text, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? "there is no such file, and it is not sharp, monitor, tv or none"
                               : strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a file";
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    size_t size = fread(text, 1, SHADER_TEXT_LIMIT + 1, file);
    const char *cause = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    if (size > SHADER_TEXT_LIMIT)
        return "it is over 1 MiB";
    return memchr(text, 0, size) ? "it is UTF-16, or not text: save it as UTF-8" : cause;
}

char *shader_read(const char *path) {
    char *text = arena_must(calloc(SHADER_TEXT_LIMIT + 1, 1));
    const char *cause = read_into(text, path);
    if (cause) {
        SDL_SetError("%s: %s", path, cause);
        free(text);
        return NULL;
    }
    make_plain(text);
    return text;
}

// Mesa writes "0:12(5): error: cause", Nvidia "0(12) : error C1008: cause", and the rest
// "ERROR: 0:12: cause". A linker's message has no line.
void shader_blame(const char *id, const char *log) {
    const char *line = log;
    for (const char *at = log; *at; at++) {
        if (*at == '\n')
            line = at + 1;
        if (SDL_strncasecmp(at, "error", 5) == 0) {
            log = line;
            break;
        }
    }
    const char *place = log + (strncmp(log, "ERROR: ", 7) == 0 ? 7 : 0);
    if (place[0] == '0' && (place[1] == ':' || place[1] == '(')) {
        char *cause;
        long number = strtol(place + 2, &cause, 10);
        cause += strcspn(cause, ":\n");
        cause += strspn(cause, ": ");
        SDL_SetError("%s:%ld: %.*s", id, number, (int)strcspn(cause, "\r\n"), cause);
    } else {
        SDL_SetError("%s: %.*s", id, (int)strcspn(log, "\r\n"), log);
    }
}
