// Reads a zip that a stranger made. PhysicsFS will not do here: it indexes an 80 KB zip of deep
// names in 390 MB, checks no CRC, and takes a byte of a Shift JIS name for a backslash.
#ifndef CONTENT_ZIP_H
#define CONTENT_ZIP_H

#include <stdbool.h>
#include <stdint.h>

#include "content/arena.h"

enum {
    ZIP_UNPACKED_LIMIT = 256 << 20, // bytes in all: an hour of Ogg is a quarter of it
    ZIP_ENTRY_LIMIT = 20000,        // files and folders: twenty for each level that a mod can have
};

typedef struct {
    const char *name; // as stored
    uint32_t offset, packed_size, size, crc;
    bool deflated, is_link;
} ZipEntry;

typedef LIST(ZipEntry) ZipEntries;

// Whether the file opens as a zip does.
bool zip_is_one(const char *path);

// These return NULL, or else what is wrong. zip_read unpacks the entry's first `size` bytes.
const char *zip_list(ZipEntries *entries, Arena *arena, const char *path);
const char *zip_read(const ZipEntry *entry, const char *path, void *bytes, size_t size);

#endif
