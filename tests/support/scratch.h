// A folder for one test's files, removed when the test ends.
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <stddef.h>

// The path of `name` in the folder; "" names the folder. It is good until the next call.
const char *scratch_path(const char *name);

// Write a file, making the folders that its name calls for, and return its path.
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);

#endif
