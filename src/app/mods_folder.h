// The player's mods folder.
#ifndef APP_MODS_FOLDER_H
#define APP_MODS_FOLDER_H

#include "content/arena.h"

typedef struct {
    Arena arena;
    const char *folder;       // ends with a separator; "" if the system has no place for it
    LIST(const char *) paths; // of the folders, zips and levels in it, in order of name
} ModsFolder;

// Free its arena.
ModsFolder mods_folder_read(void);

// The path of the one with that name, with or without its extension, in any letter case; or NULL.
const char *mods_folder_find(const ModsFolder *mods, const char *name);

#endif
