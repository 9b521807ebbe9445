// The player's folder of replays.
#ifndef SHELL_SHELF_H
#define SHELL_SHELF_H

#include "app/mods_folder.h"
#include "app/replay.h"

// Saves the attempt that `state` is the end of, as a new file named for when it was and how it
// went.
void shelf_add(const Replay *replay, int stage, Report *report);

// In order of name, which is oldest first. Free its arena.
Folder shelf_read(void);

typedef struct {
    char when[16], what[32];
} ShelfLabel;

// A file that the player has named goes by that name.
ShelfLabel shelf_label(const char *name);

#endif
