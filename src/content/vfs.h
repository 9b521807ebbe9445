// The only files that content can reach: the base game's under "base/" and the mod's under "mod/".
#ifndef CONTENT_VFS_H
#define CONTENT_VFS_H

#include "content/arena.h"
#include "content/report.h"

enum {
    VFS_TEXT_LIMIT = 8 << 20, // bytes: some forty times the longest terrain
    VFS_PATH_LIMIT = 1024,    // bytes: macOS opens no longer path
};

// Mounts both, with the arguments of mod_open. If `path` is a file and no archive, its folder is
// mounted, and `*lone` becomes its name there.
bool vfs_open(const char *base, const char *path, const char **lone, Report *report);
void vfs_close(void);

typedef enum { VFS_HERE, VFS_HERE_OR_BASE_SCRIPTS } VfsSearch;

// Finds the file that the file `from` calls `written`. If there is none, it returns NULL and sets
// `*cause`.
const char *vfs_find(Arena *arena, const char *from, const char *written, VfsSearch search,
                     const char **cause);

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
