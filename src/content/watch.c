#include "content/watch.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <zlib.h>

#include "content/names.h"
#include "content/utf8.h"

// Times are whole seconds, and even ones on FAT. Two saves within so many may look alike, so until
// then the contents are compared too.
enum { FRESH_SECONDS = 3 };

// All zeros for what does not exist.
typedef struct {
    long long size, node, written, touched;
} Stamp;

typedef struct {
    const char *path;
    const char *name; // that is awaited in that folder; NULL for a file
    Stamp stamp;
    bool fresh;
    uLong digest; // a file's is known only while it is fresh
} Watched;

static struct {
    bool started;
    Arena arena;
    Names all; // of Watched
} watch;

static uLong digest_file(const char *path) {
    uLong digest = 0;
    unsigned char bytes[16 << 10];
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file));)
        digest = crc32(digest, bytes, (uInt)size);
    fclose(file);
    return digest;
}

// Other names count for nothing: editors leave their own files about.
static uLong count_namesakes(const char *path, const char *name) {
    uLong count = 0;
    DIR *folder = opendir(path);
    if (!folder)
        return 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += utf8_same(entry->d_name, name);
    closedir(folder);
    return count;
}

// Returns whether it differs from the last look.
static bool look(Watched *watched) {
    Watched old = *watched;
    struct stat status;
    time_t now = time(NULL);
    if (stat(watched->path, &status) != 0)
        status = (struct stat){0};
    watched->stamp =
        (Stamp){status.st_size, (long long)status.st_ino, status.st_mtime, status.st_ctime};
    bool stamped = memcmp(&old.stamp, &watched->stamp, sizeof old.stamp) != 0;
    watched->fresh = llabs(now - watched->stamp.written) <= FRESH_SECONDS ||
                     llabs(now - watched->stamp.touched) <= FRESH_SECONDS;
    if (watched->name) {
        if (stamped || old.fresh)
            watched->digest = count_namesakes(watched->path, watched->name);
        return watched->digest != old.digest;
    }
    if (S_ISREG(status.st_mode) && (watched->fresh || old.fresh))
        watched->digest = digest_file(watched->path);
    return stamped || (old.fresh && watched->digest != old.digest);
}

void watch_for(const char *folder, const char *name) {
    if (!watch.started)
        return;
    Arena scratch = {0};
    const char *key = arena_format(&scratch, "%s\n%s", folder, name ? name : "");
    if (!names_find(&watch.all, key)) {
        Arena *arena = &watch.arena;
        Watched *watched = arena_alloc(arena, sizeof *watched);
        watched->path = arena_format(arena, "%s", folder);
        watched->name = name ? arena_format(arena, "%s", name) : NULL;
        look(watched);
        names_add(&watch.all, arena, arena_format(arena, "%s", key), watched);
    }
    arena_free(&scratch);
}

void watch_file(const char *path) {
    watch_for(path, NULL);
}

bool watch_changed(void) {
    bool changed = false;
    for (int i = 0; i < watch.all.all.count; i++)
        changed |= look(watch.all.all.items[i].value);
    return changed;
}

void watch_stop(void) {
    arena_free(&watch.arena);
    watch.all = (Names){.exact = true};
    watch.started = false;
}

void watch_start(void) {
    watch_stop();
    watch.started = true;
}
