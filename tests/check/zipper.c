#include "check/zipper.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "content/arena.h"

static void put(FILE *file, unsigned long number, int size) {
    for (; size; size--, number >>= 8)
        fputc((int)(number & 0xFF), file);
}

// The part that an entry's two headers share. Returns the size of its name and text.
static size_t put_entry(FILE *file, const Zipped *entry) {
    size_t size = strlen(entry->text);
    put(file, 20, 2);
    put(file, entry->flags, 2);
    put(file, entry->method, 6);
    put(file, crc32(0, (const Bytef *)entry->text, (uInt)size), 4);
    put(file, size, 4);
    put(file, entry->size ? entry->size : size, 4);
    put(file, strlen(entry->name), 4);
    return strlen(entry->name) + size;
}

void zipper_write(const char *path, const Zipped *entries) {
    enum { LOCAL_SIZE = 30 };
    FILE *file = arena_must(fopen(path, "wb"));
    unsigned long count = 0, offset = 0;
    for (const Zipped *entry = entries; entry->name; entry++, count++) {
        fputs("PK\3\4", file);
        put_entry(file, entry);
        fprintf(file, "%s%s", entry->name, entry->text);
    }
    for (const Zipped *entry = entries; entry->name; entry++) {
        fputs("PK\1\2", file);
        put(file, 0x0314, 2);
        size_t size = put_entry(file, entry);
        put(file, 0, 8);
        put(file, entry->is_link ? 0120777 : 0100644, 2);
        put(file, offset, 4);
        fputs(entry->name, file);
        offset += LOCAL_SIZE + size;
    }
    unsigned long end = (unsigned long)ftell(file);
    fputs("PK\5\6", file);
    put(file, 0, 4);
    put(file, 0x10001UL * count, 4);
    put(file, end - offset, 4);
    put(file, offset, 6);
    fclose(file);
}
