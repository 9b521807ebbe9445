// Offsets and signatures are those of PKWARE's APPNOTE, section 4.3.
#include "content/zip.h"

#include <SDL_rwops.h>
#include <string.h>
#include <zlib.h>

#include "content/names.h"

enum {
    LOCAL_SIZE = 30,
    CENTRAL_SIZE = 46,
    END_SIZE = 22,
    DIRECTORY_LIMIT = 16 << 20, // bytes: 800 an entry
    ENCRYPTED = 1,
    STORED = 0,
    DEFLATED = 8,
    UNIX_LINK = 0xA, // in the top four bits of the external attributes
};

static const char damaged[] = "is damaged, or is not a zip";

static uint32_t get16(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static uint32_t get32(const uint8_t *bytes) {
    return get16(bytes) | get16(bytes + 2) << 16;
}

static bool read_at(SDL_RWops *file, Sint64 offset, void *bytes, size_t size) {
    return SDL_RWseek(file, offset, RW_SEEK_SET) == offset &&
           SDL_RWread(file, bytes, 1, size) == size;
}

bool zip_is_one(const char *path) {
    char opening[2];
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    bool is_one = file && read_at(file, 0, opening, 2) && memcmp(opening, "PK", 2) == 0;
    if (file)
        SDL_RWclose(file);
    return is_one;
}

// The record that ends a zip may have a comment after it.
static const uint8_t *find_end(SDL_RWops *file, Arena *arena) {
    Sint64 length = SDL_RWsize(file);
    int size = (int)SDL_min(length, END_SIZE + UINT16_MAX);
    uint8_t *tail = arena_alloc(arena, END_SIZE + UINT16_MAX);
    if (size < END_SIZE || !read_at(file, length - size, tail, (size_t)size))
        return NULL;
    for (int at = size - END_SIZE; at >= 0; at--)
        if (memcmp(tail + at, "PK\5\6", 4) == 0)
            return tail + at;
    return NULL;
}

static const char *too_large(Arena *arena) {
    return arena_format(arena, "unpacks to more than the limit of %d MiB",
                        ZIP_UNPACKED_LIMIT >> 20);
}

// A size or an offset that is all ones stands for the next number of the ZIP64 extra field, which
// streaming tools use for files of any size.
static void widen(ZipEntry *entry, const uint8_t *extra, const uint8_t *end) {
    while (end - extra >= 4 && get16(extra) != 1)
        extra += SDL_min(4 + (ptrdiff_t)get16(extra + 2), end - extra);
    uint32_t *numbers[] = {&entry->size, &entry->packed_size, &entry->offset};
    for (int i = 0, at = 4; i < LENGTH_OF(numbers) && end - extra >= at + 8; i++) {
        if (*numbers[i] != UINT32_MAX)
            continue;
        *numbers[i] = get32(extra + at + 4) ? UINT32_MAX : get32(extra + at);
        at += 8;
    }
}

// Takes the record at `*at`, and steps past it.
static const char *read_entry(ZipEntry *entry, Arena *arena, const uint8_t **at,
                              const uint8_t *end) {
    const uint8_t *record = *at;
    if (end - record < CENTRAL_SIZE || memcmp(record, "PK\1\2", 4) != 0)
        return damaged;
    uint32_t method = get16(record + 10), name_size = get16(record + 28);
    uint32_t extra_size = get16(record + 30), rest = name_size + extra_size + get16(record + 32);
    const uint8_t *name = record + CENTRAL_SIZE;
    if (end - name < (ptrdiff_t)rest || memchr(name, 0, name_size))
        return damaged;
    *at = name + rest;
    *entry = (ZipEntry){
        .name = memcpy(arena_alloc(arena, name_size + 1), name, name_size),
        .offset = get32(record + 42),
        .packed_size = get32(record + 20),
        .size = get32(record + 24),
        .crc = get32(record + 16),
        .deflated = method == DEFLATED,
        .is_link = get32(record + 38) >> 28 == UNIX_LINK,
    };
    widen(entry, name + name_size, name + name_size + extra_size);
    if (get16(record + 8) & ENCRYPTED)
        return "has a password; zip it again without one";
    if (method != STORED && method != DEFLATED)
        return arena_format(arena, "packs \"%.*s\" by method %d; zip it again with Deflate",
                            NAME_LIMIT, entry->name, (int)method);
    return NULL;
}

static const char *read_directory(ZipEntries *entries, Arena *arena, SDL_RWops *file) {
    const uint8_t *end = find_end(file, arena);
    if (!end)
        return damaged;
    uint32_t count = get16(end + 10), size = get32(end + 12), offset = get32(end + 16);
    if (count == UINT16_MAX || offset == UINT32_MAX) { // the ZIP64 record and its locator precede
        uint8_t wide[56 + 20];
        Sint64 at = SDL_RWsize(file) - END_SIZE - get16(end + 20) - (Sint64)sizeof wide;
        if (at < 0 || !read_at(file, at, wide, sizeof wide) || memcmp(wide, "PK\6\6", 4) != 0)
            return damaged;
        if (get32(wide + 52))
            return too_large(arena);
        count = get32(wide + 32), size = get32(wide + 40), offset = get32(wide + 48);
    }
    if (count > ZIP_ENTRY_LIMIT || size > DIRECTORY_LIMIT)
        return arena_format(arena, "passes the limit of %d files and folders, listed in %d MiB",
                            ZIP_ENTRY_LIMIT, DIRECTORY_LIMIT >> 20);
    uint8_t *directory = arena_alloc(arena, size);
    if (!read_at(file, offset, directory, size))
        return damaged;
    uint64_t unpacked = 0;
    for (const uint8_t *at = directory; count; count--) {
        ZipEntry *entry = &LIST_ADD(arena, *entries);
        const char *cause = read_entry(entry, arena, &at, directory + size);
        if (cause)
            return cause;
        unpacked += SDL_max(entry->size, entry->packed_size); // empty blocks take time too
        if (unpacked > ZIP_UNPACKED_LIMIT)
            return too_large(arena);
    }
    return NULL;
}

const char *zip_list(ZipEntries *entries, Arena *arena, const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file)
        return "cannot be opened";
    const char *cause = read_directory(entries, arena, file);
    SDL_RWclose(file);
    return cause;
}

// It stops at `size`, whatever more the stream holds.
static bool inflate_from(SDL_RWops *file, uint32_t packed_size, void *bytes, size_t size) {
    uint8_t packed[16 << 10];
    z_stream stream = {.next_out = bytes, .avail_out = (uInt)size};
    for (int status = inflateInit2(&stream, -MAX_WBITS); status == Z_OK && stream.avail_out;) {
        stream.next_in = packed;
        stream.avail_in = (uInt)SDL_RWread(file, packed, 1, SDL_min(sizeof packed, packed_size));
        packed_size -= stream.avail_in;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return !stream.avail_out;
}

static bool unpack(const ZipEntry *entry, SDL_RWops *file, void *bytes, size_t size) {
    uint8_t local[LOCAL_SIZE];
    if (!read_at(file, entry->offset, local, sizeof local) || memcmp(local, "PK\3\4", 4) != 0 ||
        SDL_RWseek(file, get16(local + 26) + get16(local + 28), RW_SEEK_CUR) < 0)
        return false;
    if (entry->deflated ? !inflate_from(file, entry->packed_size, bytes, size)
                        : SDL_RWread(file, bytes, 1, size) != size)
        return false;
    return size < entry->size || crc32(0, bytes, (uInt)size) == entry->crc;
}

const char *zip_read(const ZipEntry *entry, const char *path, void *bytes, size_t size) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb"); // never held, as Windows would lock it
    if (!file)
        return "its zip cannot be opened";
    bool unpacked = unpack(entry, file, bytes, size);
    SDL_RWclose(file);
    return unpacked ? NULL : "its zip is damaged";
}
