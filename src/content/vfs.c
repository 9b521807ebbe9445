#include "content/vfs.h"

#include <SDL_stdinc.h>
#include <assert.h>
#include <physfs.h>
#include <stdlib.h>
#include <string.h>

#include "content/mount.h"
#include "content/utf8.h"

// The base game comes first, and the mods that are open follow it.
typedef struct Layer {
    Mount mount;
    struct Layer *next;
} Layer;

static Layer base_layer;
static int base_users;

static Layer **link_to(const char *path) {
    size_t size = strcspn(path, "/");
    Layer **link = &base_layer.next;
    while (*link &&
           (strncmp((*link)->mount.point, path, size) != 0 || (*link)->mount.point[size] != '\0'))
        link = &(*link)->next;
    return link;
}

bool vfs_is_base(const char *path) {
    return strncmp(path, "base/", strlen("base/")) == 0;
}

static Mount *mount_of(const char *path) {
    Layer *layer = vfs_is_base(path) ? &base_layer : *link_to(path);
    assert(layer && base_users);
    return &layer->mount;
}

static bool open_base(const char *base, Report *report) {
    if (base_users) {
        mount_refresh(&base_layer.mount);
    } else if (!PHYSFS_init(NULL)) {
        report_add(report, "%s: cannot start PhysicsFS: %s", base,
                   PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
        return false;
    } else if (!mount_open(&base_layer.mount, base, "base", report)) {
        report_add(report, "%s: the base game cannot be opened", base);
        PHYSFS_deinit();
        return false;
    }
    base_users++;
    return true;
}

bool vfs_open(const char *base, const char *path, const char **top, Report *report) {
    static unsigned opened;
    if (!open_base(base, report))
        return false;
    if (!path)
        return true;
    char point[sizeof "mod4294967295"];
    snprintf(point, sizeof point, "mod%u", ++opened);
    Layer *layer = arena_must(calloc(1, sizeof *layer));
    Mount *mount = &layer->mount;
    if (!mount_open(mount, path, point, report)) {
        free(layer);
        vfs_close();
        return false;
    }
    *link_to(point) = layer;
    *top = arena_format(&mount->arena, "%s/%s", point, mount->lone ? mount->lone : "");
    return true;
}

void vfs_close_mod(const char *top) {
    Layer **link = link_to(top), *layer = *link;
    assert(layer);
    *link = layer->next;
    mount_close(&layer->mount);
    free(layer);
}

void vfs_close(void) {
    if (--base_users)
        return;
    mount_close(&base_layer.mount);
    PHYSFS_deinit();
}

const char *vfs_inner(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : "";
}

const char *vfs_show(Arena *arena, const char *path) {
    return arena_format(arena, "%s%s", mount_of(path)->shown, vfs_inner(path));
}

// Joins the two and works out `.` and `..`. NULL if that leaves the mount.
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

// How far a path leads.
typedef struct {
    Node *node;
    char missing[VFS_PATH_LIMIT + 1]; // the name that this node lacks, or ""
} Walk;

static void walk(Walk *way, const char *path) {
    Mount *mount = mount_of(path);
    way->node = mount->top;
    for (const char *rest = vfs_inner(path); *rest && way->node->kind != NODE_LINK;
         rest = vfs_inner(rest)) {
        size_t size = SDL_min(strcspn(rest, "/"), VFS_PATH_LIMIT);
        memcpy(way->missing, rest, size);
        way->missing[size] = '\0';
        Node *child = mount_child(mount, way->node, way->missing);
        if (!child)
            return;
        way->node = child;
    }
    *way->missing = '\0';
}

// Returns NULL if the way ends at a file.
static const char *obstacle(Arena *arena, const Walk *way) {
    if (*way->missing) {
        Hint hint = {.word = way->missing};
        names_offer_all(&hint, &way->node->exact);
        return arena_format(arena, "is not found%s", hint.text);
    }
    if (way->node->kind == NODE_LINK)
        return "is reached through a link, and links are not followed";
    return way->node->kind == NODE_FILE ? NULL : "is not a file";
}

static const char *path_of(Arena *arena, const char *near, const Node *node) {
    return arena_format(arena, "%s/%s", mount_of(near)->point, node->inner);
}

const char *vfs_find(Arena *arena, const char *from, const char *written, VfsSearch search,
                     const char **cause) {
    const char *wanted = NULL;
    if (strlen(written) > VFS_PATH_LIMIT)
        *cause = arena_format(arena, "is longer than %d bytes", VFS_PATH_LIMIT);
    else if (*written == '/' || *written == '\\' || strchr(written, ':'))
        *cause = "must be a path from this file's folder, with no drive or leading slash";
    else if (!(wanted = join(arena, from, written)))
        *cause = "lies outside the mod";
    if (!wanted)
        return NULL;
    Walk way;
    wanted = strchr(wanted, '/') ? wanted : arena_format(arena, "%s/", wanted);
    walk(&way, wanted);
    if (*way.missing && search == VFS_HERE_OR_BASE_SCRIPTS) {
        const char *path = vfs_find(arena, "base/scripts/", written, VFS_HERE, cause);
        if (path)
            return path;
    }
    if ((*cause = obstacle(arena, &way)))
        return NULL;
    way.node->named = true;
    return path_of(arena, wanted, way.node);
}

static int by_path(const void *a, const void *b) {
    return strcmp(((const VfsFile *)a)->path, ((const VfsFile *)b)->path);
}

// Unless it takes `everything`, it takes only what has been named.
static void gather(VfsFiles *files, Arena *arena, const char *top, Node *folder, int depth,
                   bool everything) {
    if (everything)
        mount_list(mount_of(top), folder);
    everything &= !depth || !names_find(&folder->folded, "mod.json"); // that is another mod
    for (int i = 0; i < folder->exact.all.count; i++) {
        Node *node = folder->exact.all.items[i].value;
        bool wanted = everything && !mount_is_litter(node->name);
        if (node->kind == NODE_FOLDER && depth < MOUNT_DEPTH_LIMIT)
            gather(files, arena, top, node, depth + 1, wanted);
        else if (node->kind == NODE_FILE && (wanted || node->named))
            LIST_ADD(arena, *files) = (VfsFile){path_of(arena, top, node), node->named};
    }
}

bool vfs_is_lone_level(const char *top) {
    return *vfs_inner(top) && !utf8_same(vfs_inner(top), "mod.json");
}

VfsFiles vfs_list(Arena *arena, const char *top) {
    VfsFiles files = {0};
    Node *folder = mount_of(top)->top;
    // A folder with no mod.json may be anything, such as all of a user's home.
    gather(&files, arena, top, folder, 0,
           !vfs_is_lone_level(top) && names_find(&folder->folded, "mod.json"));
    if (files.count)
        qsort(files.items, (size_t)files.count, sizeof *files.items, by_path);
    return files;
}

// Returns NULL if there is none.
static Node *node_at(const char *path) {
    Walk way;
    walk(&way, path);
    return *way.missing ? NULL : way.node;
}

bool vfs_was_read(const char *path) {
    const Node *node = node_at(path);
    return node && node->read;
}

void vfs_keep(const char *path, void *thing, void (*release)(void *thing)) {
    Mount *mount = mount_of(path);
    Node *node = node_at(path);
    if (node)
        node->memo = thing;
    LIST_ADD(&mount->tree, mount->memos) = (Memo){thing, release};
}

void *vfs_recall(const char *path) {
    const Node *node = node_at(path);
    return node ? node->memo : NULL;
}

static char *read_file(Arena *arena, const char *path, size_t limit, bool whole, size_t *size,
                       Report *report) {
    const Mount *mount = mount_of(path);
    Walk way;
    walk(&way, path);
    const char *cause = *way.missing ? "is not found" : obstacle(arena, &way);
    if (cause) {
        report_add(report, "%s: %s", vfs_show(arena, path), cause);
        return NULL;
    }
    way.node->read |= whole;
    Reading reading = {.limit = limit, .whole = whole};
    if ((cause = mount_read(mount, way.node, &reading, arena)))
        report_add(report, "%s: cannot be read: %s", vfs_show(arena, path), cause);
    else if (!reading.bytes)
        report_add(report, "%s: is larger than the limit of %d MiB", vfs_show(arena, path),
                   (int)(limit >> 20));
    *size = reading.size;
    return cause ? NULL : reading.bytes;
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
    size_t zero = strlen(text);
    if (!strncmp(text, "\xFF\xFE", 2) || !strncmp(text, "\xFE\xFF", 2) || zero < SDL_min(size, 2)) {
        report_add(report, "%s:1: this is UTF-16; save the file as UTF-8", vfs_show(arena, path));
        return NULL;
    }
    if (zero < size) {
        int line = 1;
        for (const char *at = text; *at; at++)
            line += *at == '\n';
        report_add(report, "%s:%d: holds a zero byte, so it is damaged or is not text",
                   vfs_show(arena, path), line);
        return NULL;
    }
    if (size && text[size - 1] == '\x1A') // editors on the PC-98 and MSX end a file so
        text[size - 1] = '\0';
    text += strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3;
    char *out = text + strcspn(text, "\r");
    for (const char *in = out; *in; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}
