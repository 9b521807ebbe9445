// The player's mods folder, and others beside it.
#ifndef APP_MODS_FOLDER_H
#define APP_MODS_FOLDER_H

#include <stdbool.h>

#include "content/arena.h"

typedef struct {
    Arena arena;
    const char *folder;       // ends with a separator; "" if the system has no place for it
    LIST(const char *) paths; // in order of name
} Folder;

// Lists what is wanted of the player's folder of that name. Free its arena.
Folder folder_read(const char *name, bool (*is_wanted)(const char *path, bool is_folder));

// The folders, zips and levels in theirs.
Folder mods_folder_read(void);

// The path of the one with that name, with or without its extension, in any letter case; or NULL.
const char *mods_folder_find(const Folder *mods, const char *name);

#endif
