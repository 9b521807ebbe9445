// A folder or a zip as a tree of names, which match in any letter case. No link is followed.
#ifndef CONTENT_MOUNT_H
#define CONTENT_MOUNT_H

#include "content/names.h"
#include "content/report.h"
#include "content/zip.h"

enum { MOUNT_DEPTH_LIMIT = 32 }; // folders within folders: a real mod has three

typedef enum { NODE_FILE, NODE_FOLDER, NODE_LINK, NODE_OTHER } NodeKind;

typedef struct {
    const char *name;
    const char *inner; // its path from the top
    NodeKind kind;
    Names exact, folded; // a folder's nodes, as far as they are known
    bool listed;         // they all are
    const ZipEntry *entry;
    bool named, read; // by content; wholly
    void *memo;
} Node;

typedef struct {
    void *thing;
    void (*release)(void *thing);
} Memo;

typedef struct {
    Arena arena, tree; // the second lasts until a refresh
    LIST(Memo) memos;
    const char *point; // the first part of its paths
    const char *real;  // the folder or the zip
    const char *shown; // before an inner path, in messages
    const char *lone;  // the name of the file that was opened in place of its folder, or NULL
    bool zipped;
    Node *top;
} Mount;

// A zip's top is the outermost folder that has a mod.json. PhysicsFS must have been started.
bool mount_open(Mount *mount, const char *path, const char *point, Report *report);
void mount_close(Mount *mount);

// Forgets what it knows of a real folder.
void mount_refresh(Mount *mount);

// Returns NULL if there is none.
Node *mount_child(Mount *mount, Node *folder, const char *name);

// Makes all of a folder's nodes known.
void mount_list(Mount *mount, Node *folder);

// Whether a name is one that a system or a tool leaves in people's folders.
bool mount_is_litter(const char *name);

// Starts with the first two given.
typedef struct {
    size_t limit;
    bool whole;  // or else only the first `limit` bytes
    char *bytes; // and a zero; they stay NULL if the whole is past the limit
    size_t size;
} Reading;

// Returns NULL, or else why the file cannot be read.
const char *mount_read(const Mount *mount, const Node *file, Reading *reading, Arena *arena);

#endif
