#include "content/vfs.h"

#include <physfs.h>
#include <string.h>

#include "content/names.h"
#include "content/utf8.h"

// What stands before a file's inner path in messages.
static struct {
    Arena arena;
    const char *base, *mod;
} roots;

static const char *last_error(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static const char *as_folder(const char *path) {
    size_t size = strlen(path);
    return arena_format(&roots.arena, size && path[size - 1] != '/' ? "%s/" : "%s", path);
}

// PhysicsFS ignores a second mount of the same name, and a mod may be the base game itself.
static bool mount(const char *real, const char *point) {
    if (PHYSFS_getMountPoint(real))
        real = arena_format(&roots.arena, "%s/.", real);
    return PHYSFS_mount(real, point, 1);
}

static bool mount_mod(const char *path, const char **lone, Report *report) {
    roots.mod = as_folder(path);
    if (mount(path, "mod"))
        return true;
    PHYSFS_ErrorCode error = PHYSFS_getLastErrorCode();
    if (error == PHYSFS_ERR_NOT_FOUND || error == PHYSFS_ERR_PERMISSION) {
        report_add(report, "%s: cannot be opened: %s", path, PHYSFS_getErrorByCode(error));
        return false;
    }
    const char *extension = strrchr(path, '.');
    if (extension && utf8_same(extension, ".zip")) {
        report_add(report, "%s: is damaged, or is not a zip", path);
        return false;
    }
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == *PHYSFS_getDirSeparator())
            name = at + 1;
    roots.mod = arena_format(&roots.arena, "%.*s", (int)(name - path), path);
    *lone = name;
    if (mount(*roots.mod ? roots.mod : ".", "mod"))
        return true;
    report_add(report, "%s: its folder cannot be opened: %s", path, last_error());
    return false;
}

bool vfs_open(const char *base, const char *path, const char **lone, Report *report) {
    if (!PHYSFS_init(NULL)) {
        report_add(report, "%s: cannot start PhysicsFS: %s", path ? path : base, last_error());
        return false;
    }
    roots.base = as_folder(base);
    if (!mount(base, "base"))
        report_add(report, "%s: the base game cannot be opened: %s", base, last_error());
    else if (!path || mount_mod(path, lone, report))
        return true;
    vfs_close();
    return false;
}

void vfs_close(void) {
    PHYSFS_deinit();
    arena_free(&roots.arena);
}

const char *vfs_inner(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : "";
}

const char *vfs_show(Arena *arena, const char *path) {
    bool in_mod = strncmp(path, "mod/", strlen("mod/")) == 0;
    return arena_format(arena, "%s%s", in_mod ? roots.mod : roots.base, vfs_inner(path));
}

// Joins the two and works out `.` and `..`, which PhysicsFS refuses. NULL if that leaves the mount.
static char *join(Arena *arena, const char *from, const char *written) {
    char *path = arena_alloc(arena, strlen(from) + strlen(written) + 2);
    size_t size = (size_t)(strrchr(from, '/') - from);
    memcpy(path, from, size);
    while (*written) {
        size_t part = strcspn(written, "/\\");
        if (part == 2 && strncmp(written, "..", part) == 0) {
            const char *slash = strrchr(path, '/');
            if (!slash)
                return NULL;
            size = (size_t)(slash - path);
        } else if (part > 1 || (part == 1 && *written != '.')) {
            path[size++] = '/';
            memcpy(path + size, written, part);
            size += part;
        }
        path[size] = '\0';
        written += part + (written[part] != '\0');
    }
    return path;
}

typedef struct {
    Arena *arena;
    Hint hint;
    const char *match;
} Search;

static PHYSFS_EnumerateCallbackResult consider(void *data, const char *folder, const char *name) {
    (void)folder;
    Search *search = data;
    names_offer(&search->hint, name);
    // The least of several matches, as a folder's order differs between machines.
    if (utf8_same(name, search->hint.word) && (!search->match || strcmp(name, search->match) < 0))
        search->match = arena_format(search->arena, "%s", name);
    return PHYSFS_ENUM_OK;
}

typedef struct {
    const char *path;  // as it is really spelt, or NULL
    const char *cause; // otherwise
    bool absent;
} Found;

static Found find(Arena *arena, const char *from, const char *written) {
    char *wanted = join(arena, from, written);
    if (!wanted)
        return (Found){.cause = "lies outside the mod"};
    const char *path = arena_format(arena, "%.*s", (int)strcspn(wanted, "/"), wanted);
    PHYSFS_Stat status = {.filetype = PHYSFS_FILETYPE_DIRECTORY};
    for (const char *rest = vfs_inner(wanted); *rest; rest = vfs_inner(rest)) {
        const char *folder = path;
        const char *name = arena_format(arena, "%.*s", (int)strcspn(rest, "/"), rest);
        path = arena_format(arena, "%s/%s", folder, name);
        if (PHYSFS_stat(path, &status))
            continue;
        if (PHYSFS_getLastErrorCode() == PHYSFS_ERR_SYMLINK_FORBIDDEN)
            return (Found){.cause = "is reached through a link, and links are not followed"};
        Search search = {arena, {.word = name}, NULL};
        PHYSFS_enumerate(folder, consider, &search);
        if (search.match)
            path = arena_format(arena, "%s/%s", folder, search.match);
        if (!search.match || !PHYSFS_stat(path, &status))
            return (Found){NULL, arena_format(arena, "is not found%s", search.hint.text), true};
    }
    if (status.filetype != PHYSFS_FILETYPE_REGULAR)
        return (Found){.cause = "is not a file"};
    return (Found){.path = path};
}

const char *vfs_find(Arena *arena, const char *from, const char *written, VfsSearch search,
                     const char **cause) {
    Found found = {0};
    if (strlen(written) > VFS_PATH_LIMIT)
        found.cause = arena_format(arena, "is longer than %d bytes", VFS_PATH_LIMIT);
    else if (*written == '/' || *written == '\\' || strchr(written, ':'))
        found.cause = "must be a path from this file's folder, with no drive or leading slash";
    else
        found = find(arena, from, written);
    *cause = found.cause;
    if (found.absent && search == VFS_HERE_OR_BASE_SCRIPTS)
        return find(arena, "base/scripts/", written).path;
    return found.path;
}

static char *read_file(Arena *arena, const char *path, size_t limit, bool whole, size_t *size,
                       Report *report) {
    PHYSFS_File *file = PHYSFS_openRead(path);
    PHYSFS_sint64 length = file ? PHYSFS_fileLength(file) : -1;
    char *bytes = NULL;
    if (whole && length > (PHYSFS_sint64)limit) {
        report_add(report, "%s: is larger than the limit of %d MiB", vfs_show(arena, path),
                   (int)(limit >> 20));
    } else {
        *size = length < 0 ? 0 : length > (PHYSFS_sint64)limit ? limit : (size_t)length;
        bytes = arena_alloc(arena, *size + 1);
        if (length < 0 || PHYSFS_readBytes(file, bytes, *size) != (PHYSFS_sint64)*size) {
            report_add(report, "%s: cannot be read: %s", vfs_show(arena, path), last_error());
            bytes = NULL;
        }
    }
    if (file)
        PHYSFS_close(file);
    return bytes;
}

char *vfs_read(Arena *arena, const char *path, size_t limit, size_t *size, Report *report) {
    return read_file(arena, path, limit, true, size, report);
}

char *vfs_read_start(Arena *arena, const char *path, size_t limit, size_t *size, Report *report) {
    return read_file(arena, path, limit, false, size, report);
}

char *vfs_read_text(Arena *arena, const char *path, Report *report) {
    size_t size;
    char *text = vfs_read(arena, path, VFS_TEXT_LIMIT, &size, report);
    if (!text)
        return NULL;
    if (strlen(text) < size || !strncmp(text, "\xFF\xFE", 2) || !strncmp(text, "\xFE\xFF", 2)) {
        report_add(report, "%s:1: this is UTF-16, or not text at all; save the file as UTF-8",
                   vfs_show(arena, path));
        return NULL;
    }
    if (size && text[size - 1] == '\x1A') // editors on the PC-98 and MSX end a file so
        text[size - 1] = '\0';
    char *out = text;
    for (const char *in = text + (strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3); *in; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}
