// The only files that content can reach: the base game's under "base/", and each open mod's under a
// name of its own, such as "mod1/".
#ifndef CONTENT_VFS_H
#define CONTENT_VFS_H

#include "content/arena.h"
#include "content/report.h"

enum {
    VFS_TEXT_LIMIT = 8 << 20, // bytes: some forty times the longest terrain
    VFS_PATH_LIMIT = 1024,    // bytes: macOS opens no longer path
};

// Takes the arguments of mod_open. With a `path`, `*top` becomes the mod's folder, or the lone file
// in it that was named. All that are open at once share the first one's base game.
bool vfs_open(const char *base, const char *path, const char **top, Report *report);
void vfs_close_mod(const char *top);
void vfs_close(void); // once for each vfs_open, after its mod

bool vfs_is_base(const char *path);
bool vfs_is_lone_level(const char *top);

typedef enum { VFS_HERE, VFS_HERE_OR_BASE_SCRIPTS } VfsSearch;

// Finds the file that the file `from` calls `written`. If there is none, it returns NULL and sets
// `*cause`.
const char *vfs_find(Arena *arena, const char *from, const char *written, VfsSearch search,
                     const char **cause);

typedef struct {
    const char *path;
    bool named; // vfs_find has found it
} VfsFile;

typedef LIST(VfsFile) VfsFiles;

// A mod's files in order, without hidden ones. A lone level has only those named so far.
VfsFiles vfs_list(Arena *arena, const char *top);

// Whether anything has tried to read all of it.
bool vfs_was_read(const char *path);

// Keeps what was made from a file with it, until its mod is closed or, for the base game, until any
// mod is opened. vfs_recall returns that, or NULL.
void vfs_keep(const char *path, void *thing, void (*release)(void *thing));
void *vfs_recall(const char *path);

// A path as the user knows it.
const char *vfs_show(Arena *arena, const char *path);

// A path from the top of its mod, which says nothing about the user's machine.
const char *vfs_inner(const char *path);

// Read a whole file of at most `limit` bytes, or only its first `limit` bytes. A zero follows them.
char *vfs_read(Arena *arena, const char *path, size_t limit, size_t *size, Report *report);
char *vfs_read_start(Arena *arena, const char *path, size_t limit, size_t *size, Report *report);

// Reads text, without its byte order mark and with every line ending in "\n".
char *vfs_read_text(Arena *arena, const char *path, Report *report);

#endif
