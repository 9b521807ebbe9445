// Notices changes to the files that content has read, or has looked for and missed. It goes by the
// files and not by a Mod, so it also knows when one that failed to load is worth another try.
#ifndef CONTENT_WATCH_H
#define CONTENT_WATCH_H

#include <stdbool.h>

// Forgets all files, and notes those that are wanted from now on.
void watch_start(void);
void watch_stop(void);

// Whether any has changed since it was noted, or since this last returned true. It costs a stat for
// each.
bool watch_changed(void);

// For those who read. Paths are the system's own.
void watch_file(const char *path);
void watch_for(const char *folder, const char *name); // in any letter case

#endif
