#include "content/mount.h"

#include <SDL_rwops.h>
#include <errno.h>
#include <physfs.h>
#include <string.h>
#include <sys/stat.h>

#include "content/utf8.h"
#include "content/watch.h"

static const char *last_error(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static const char *joined(Arena *arena, const char *folder, const char *name) {
    size_t size = strlen(folder);
    bool parted = !size || folder[size - 1] == '/';
    return arena_format(arena, parted ? "%s%s" : "%s/%s", folder, name);
}

static Node *new_node(Mount *mount, const char *name, NodeKind kind) {
    Node *node = arena_alloc(&mount->tree, sizeof *node);
    *node = (Node){arena_format(&mount->tree, "%s", name), "", kind, .exact.exact = true,
                   .listed = mount->zipped};
    return node;
}

// Of names that differ only in case, the least is found, as a folder's order varies.
static void know_as(Mount *mount, Node *folder, const char *name, Node *node) {
    Named *rival = names_entry(&folder->folded, name);
    if (!rival)
        names_add(&folder->folded, &mount->tree, name, node);
    else if (strcmp(name, rival->name) < 0)
        *rival = (Named){name, node};
}

static Node *add_node(Mount *mount, Node *folder, const char *name, NodeKind kind) {
    Node *node = new_node(mount, name, kind);
    node->inner = joined(&mount->tree, folder->inner, name);
    names_add(&folder->exact, &mount->tree, node->name, node);
    know_as(mount, folder, node->name, node);
    return node;
}

bool mount_is_litter(const char *name) {
    return *name == '.' || strcmp(name, "__MACOSX") == 0;
}

static const char *convert(Arena *arena, const char *name, const char *code_page) {
    char *text = SDL_iconv_string("UTF-8", code_page, name, strlen(name) + 1);
    name = text ? arena_format(arena, "%s", text) : name;
    SDL_free(text);
    return name;
}

// Windows writes names in the code page of its language and does not say which. Such a name
// answers to both its Japanese and its Western reading, and the mod's own text settles it.
static Node *add_zipped(Mount *mount, Node *folder, const char *stored, NodeKind kind) {
    bool legacy = !utf8_is_valid(stored);
    const char *name = legacy ? convert(&mount->tree, stored, "CP932") : stored;
    Node *node = names_find(&folder->exact, name);
    if (node)
        return node->kind == NODE_FOLDER && kind == NODE_FOLDER ? node : NULL;
    node = add_node(mount, folder, name, kind);
    if (legacy)
        know_as(mount, folder, convert(&mount->tree, stored, "CP850"), node);
    return node;
}

// Returns NULL, or else what is wrong with the entry.
static const char *plant(Mount *mount, const ZipEntry *entry, int *nodes) {
    const char *rest = entry->name, *slashes = utf8_is_valid(rest) ? "/\\" : "/";
    Node *node = mount->top;
    if (strspn(rest, slashes))
        return rest[1] ? "lies outside the mod" : NULL;
    for (int depth = 0; *rest; depth++) {
        char name[NAME_LIMIT + 1];
        size_t size = strcspn(rest, slashes);
        if (size > NAME_LIMIT || depth > MOUNT_DEPTH_LIMIT)
            return arena_format(&mount->tree, "passes the limit of %d bytes a name, or %d folders",
                                NAME_LIMIT, MOUNT_DEPTH_LIMIT);
        SDL_strlcpy(name, rest, size + 1);
        NodeKind kind = rest[size] ? NODE_FOLDER : entry->is_link ? NODE_LINK : NODE_FILE;
        rest += size + strspn(rest + size, slashes);
        if (strcmp(name, "..") == 0 || (!depth && size == 2 && name[1] == ':'))
            return "lies outside the mod";
        if (strcmp(name, ".") == 0)
            continue;
        *nodes -= node->exact.all.count;
        Node *child = add_zipped(mount, node, name, kind);
        *nodes += node->exact.all.count;
        if (!child)
            return "is in the zip twice";
        if (*nodes > ZIP_ENTRY_LIMIT)
            return arena_format(&mount->tree, "passes the limit of %d files and folders",
                                ZIP_ENTRY_LIMIT);
        child->entry = kind == NODE_FOLDER ? NULL : entry;
        node = child;
    }
    return NULL;
}

static void rebase(Node *node, size_t dropped) {
    node->inner += SDL_min(dropped, strlen(node->inner));
    for (int i = 0; i < node->exact.all.count; i++)
        rebase(node->exact.all.items[i].value, dropped);
}

// Goes through the folders by rank, from the outermost.
static const char *find_top(Mount *mount) {
    LIST(void *) queue = {0};
    LIST_ADD(&mount->tree, queue) = mount->top;
    Node *top = NULL;
    for (int at = 0, rank_end = 1; at < queue.count && !(top && at == rank_end); at++) {
        rank_end = at == rank_end ? queue.count : rank_end;
        Node *folder = queue.items[at];
        if (names_find(&folder->folded, "mod.json") && top)
            return arena_format(&mount->tree, "holds two mods, \"%s\" and \"%s\"; zip each alone",
                                top->inner, folder->inner);
        top = names_find(&folder->folded, "mod.json") ? folder : top;
        for (int i = 0; i < folder->exact.all.count; i++) {
            Node *child = folder->exact.all.items[i].value;
            if (child->kind == NODE_FOLDER && !mount_is_litter(child->name))
                LIST_ADD(&mount->tree, queue) = child;
        }
    }
    if (!top)
        return "has no mod.json; zip the folder that has one";
    mount->shown = joined(&mount->tree, joined(&mount->tree, mount->real, top->inner), "");
    mount->top = top;
    rebase(top, *top->inner ? strlen(top->inner) + 1 : 0);
    return NULL;
}

static const char *open_zip(Mount *mount) {
    watch_file(mount->real);
    ZipEntries entries = {0};
    const char *cause = zip_list(&entries, &mount->tree, mount->real);
    mount->zipped = true;
    mount->top = new_node(mount, "", NODE_FOLDER);
    for (int i = 0, nodes = 0; !cause && i < entries.count; i++)
        if ((cause = plant(mount, &entries.items[i], &nodes)))
            cause = arena_format(&mount->tree, "its entry \"%.*s\" %s", NAME_LIMIT,
                                 entries.items[i].name, cause);
    return cause ? cause : find_top(mount);
}

// PhysicsFS ignores a second mount of the same name, and a folder may be open twice.
static const char *open_folder(Mount *mount, const char *path) {
    mount->real = path;
    while (PHYSFS_getMountPoint(mount->real))
        mount->real = joined(&mount->arena, mount->real, ".");
    mount_refresh(mount);
    // A link becomes a node that leads nowhere. Left to itself, PhysicsFS would look at every
    // folder of a path at every call, which is a fifth of the time that the game takes to load.
    PHYSFS_permitSymbolicLinks(1);
    if (PHYSFS_mount(mount->real, mount->point, 1))
        return NULL;
    return arena_format(&mount->arena, "cannot be opened: %s", last_error());
}

static const char *open_any(Mount *mount, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        const char *cause = errno == ENOENT ? "not found" : strerror(errno);
        watch_file(path);
        return arena_format(&mount->arena, "cannot be opened: %s", cause);
    }
    if (S_ISDIR(status.st_mode)) {
        mount->shown = joined(&mount->arena, path, "");
        return open_folder(mount, path);
    }
    if (!S_ISREG(status.st_mode))
        return "is neither a file nor a folder";
    const char *extension = strrchr(path, '.');
    if ((extension && utf8_same(extension, ".zip")) || zip_is_one(path))
        return open_zip(mount);
    mount->lone = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == *PHYSFS_getDirSeparator())
            mount->lone = at + 1;
    mount->shown = arena_format(&mount->arena, "%.*s", (int)(mount->lone - path), path);
    return open_folder(mount, *mount->shown ? mount->shown : ".");
}

static void fell(Mount *mount) {
    for (int i = 0; i < mount->memos.count; i++)
        mount->memos.items[i].release(mount->memos.items[i].thing);
    mount->memos.count = 0;
    arena_free(&mount->tree);
}

bool mount_open(Mount *mount, const char *path, const char *point, Report *report) {
    *mount = (Mount){0};
    mount->point = arena_format(&mount->arena, "%s", point);
    mount->real = arena_format(&mount->arena, "%s", path);
    const char *cause = open_any(mount, mount->real);
    if (cause) {
        report_add(report, "%s: %s", path, cause);
        fell(mount);
        arena_free(&mount->arena);
    }
    return !cause;
}

void mount_close(Mount *mount) {
    if (!mount->zipped)
        PHYSFS_unmount(mount->real);
    fell(mount);
    arena_free(&mount->arena);
}

void mount_refresh(Mount *mount) {
    if (mount->zipped)
        return;
    fell(mount);
    mount->top = new_node(mount, "", NODE_FOLDER);
}

// Asks the system for a name as it is spelt.
static Node *probe(Mount *mount, Node *folder, const char *name) {
    Node *node = names_find(&folder->exact, name);
    if (node || mount->zipped)
        return node;
    static const NodeKind kinds[] = {[PHYSFS_FILETYPE_REGULAR] = NODE_FILE,
                                     [PHYSFS_FILETYPE_DIRECTORY] = NODE_FOLDER,
                                     [PHYSFS_FILETYPE_SYMLINK] = NODE_LINK,
                                     [PHYSFS_FILETYPE_OTHER] = NODE_OTHER};
    Arena arena = {0};
    PHYSFS_Stat status;
    if (PHYSFS_stat(joined(&arena, joined(&arena, mount->point, folder->inner), name), &status))
        node = add_node(mount, folder, name, kinds[status.filetype]);
    arena_free(&arena);
    return node;
}

typedef struct {
    Arena *arena;
    LIST(const char *) names;
} Listing;

static PHYSFS_EnumerateCallbackResult note_name(void *data, const char *folder, const char *name) {
    (void)folder;
    Listing *listing = data;
    LIST_ADD(listing->arena, listing->names) = arena_format(listing->arena, "%s", name);
    return PHYSFS_ENUM_OK;
}

void mount_list(Mount *mount, Node *folder) {
    if (folder->listed)
        return;
    folder->listed = true;
    Listing listing = {&mount->tree, {0}};
    PHYSFS_enumerate(joined(&mount->tree, mount->point, folder->inner), note_name, &listing);
    for (int i = 0; i < listing.names.count; i++)
        probe(mount, folder, listing.names.items[i]);
}

Node *mount_child(Mount *mount, Node *folder, const char *name) {
    Node *node = folder->kind == NODE_FOLDER ? probe(mount, folder, name) : NULL;
    if (node || folder->kind != NODE_FOLDER)
        return node;
    if (!mount->zipped) {
        Arena arena = {0};
        watch_for(joined(&arena, mount->real, folder->inner), name);
        arena_free(&arena);
    }
    mount_list(mount, folder);
    return names_find(&folder->folded, name);
}

// Returns whether the file is to be read.
static bool make_room(Reading *reading, Sint64 length, Arena *arena) {
    bool over = length < 0 || length > (Sint64)reading->limit;
    if (over && reading->whole)
        return false;
    reading->size = over ? reading->limit : (size_t)length;
    reading->bytes = arena_alloc(arena, reading->size + 1);
    return true;
}

static const char *read_real(const char *path, Reading *reading, Arena *arena) {
    watch_file(path);
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file)
        return strerror(errno);
    bool read = !make_room(reading, SDL_RWsize(file), arena) ||
                SDL_RWread(file, reading->bytes, 1, reading->size) == reading->size;
    SDL_RWclose(file);
    return read ? NULL : "it was cut short while being read";
}

const char *mount_read(const Mount *mount, const Node *file, Reading *reading, Arena *arena) {
    if (!file->entry)
        return read_real(joined(arena, mount->real, file->inner), reading, arena);
    if (!make_room(reading, file->entry->size, arena))
        return NULL;
    return zip_read(file->entry, mount->real, reading->bytes, reading->size);
}
