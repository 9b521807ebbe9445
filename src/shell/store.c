#include "shell/store.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <sys/locking.h>
#define lockf _locking
#define F_LOCK _LK_LOCK
#endif

#include "app/file.h"
#include "content/arena.h"

typedef struct {
    char path[PATH_MAX];
    int lock; // the system lets go of it if the game is killed
} Visit;

// Without the lock, as in a folder that is read-only, the file can still be read.
static bool begin_visit(Visit *visit, const Store *store, Report *report) {
    char *folder = SDL_GetPrefPath("fifthsprite", "saves");
    if (!folder) {
        report_add(report, "%s cannot be kept: %s", store->name, SDL_GetError());
        return false;
    }
    snprintf(visit->path, sizeof visit->path, "%slock", folder);
    visit->lock = open(visit->path, O_RDWR | O_CREAT, 0666);
    while (visit->lock >= 0 && lockf(visit->lock, F_LOCK, 1) != 0 && errno == EINTR)
        continue;
    snprintf(visit->path, sizeof visit->path, "%s%s", folder, store->name);
    SDL_free(folder);
    return true;
}

static void end_visit(const Visit *visit) {
    if (visit->lock >= 0)
        close(visit->lock);
}

static cJSON *blank(void) {
    cJSON *root = arena_must(cJSON_CreateObject());
    cJSON_AddNumberToObject(root, "version", STORE_VERSION);
    return root;
}

static cJSON *set_aside(const char *path, Report *report) {
    char aside[PATH_MAX + 32];
    int number = 0;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, ++number);
    while (access(aside, F_OK) == 0);
    if (rename(path, aside) != 0) {
        report_add(report, "%s is damaged and cannot be set aside: %s", path, strerror(errno));
        return NULL;
    }
    report_add(report, "%s is damaged, and has been set aside as %s", path, aside);
    return blank();
}

// Gives no root for what is not JSON, and fails with errno if it cannot tell.
static bool parse(const char *path, cJSON **root) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char *text = arena_must(malloc(STORE_LIMIT + 1));
    size_t size = fread(text, 1, STORE_LIMIT, file);
    int cause = ferror(file) ? errno : 0;
    text[size] = '\0';
    *root =
        cause || size == STORE_LIMIT ? NULL : cJSON_ParseWithLengthOpts(text, size + 1, NULL, true);
    free(text);
    fclose(file);
    errno = cause;
    return !cause;
}

// NULL if the file must not be written.
static cJSON *read_file(const Store *store, const char *path, Report *report) {
    cJSON *root = NULL;
    if (!parse(path, &root)) {
        if (errno == ENOENT)
            return blank();
        report_add(report, "%s: cannot read: %s", path, strerror(errno));
        return NULL;
    }
    const cJSON *version = cJSON_GetObjectItem(root, "version");
    if (store_is_number(version, 1, STORE_VERSION) && store->is_sound(root))
        return root;
    bool newer = store_is_number(version, STORE_VERSION + 1, INT_MAX);
    cJSON_Delete(root);
    if (!newer)
        return set_aside(path, report);
    report_add(report, "%s is from a newer game and is left alone: changes last until you quit",
               path);
    return NULL;
}

void store_open(Store *store, Report *report) {
    Visit visit;
    store->root = NULL;
    store->unsaved = false;
    if (begin_visit(&visit, store, report)) {
        store->root = read_file(store, visit.path, report);
        end_visit(&visit);
    }
    if (!store->root)
        store->root = blank();
}

static bool write_file(const cJSON *root, const char *path, Report *report) {
    char *text = arena_must(cJSON_Print(root));
    size_t size = strlen(text);
    text[size++] = '\n';
    if (size >= STORE_LIMIT)
        report_add(report, "%s is full: it may have %d MB", path, STORE_LIMIT >> 20);
    bool written = size < STORE_LIMIT && file_write(path, text, size, report);
    cJSON_free(text);
    return written;
}

void store_change(Store *store, StoreEdit *edit, const void *change, Report *report) {
    Visit visit;
    cJSON *fresh = NULL;
    bool written = false;
    if (begin_visit(&visit, store, report)) {
        fresh = read_file(store, visit.path, report);
        if (fresh) {
            edit(fresh, change);
            written = write_file(fresh, visit.path, report);
        }
        end_visit(&visit);
    }
    store->unsaved |= !written;
    if (store->unsaved)
        edit(store->root, change);
    cJSON_Delete(store->unsaved ? fresh : store->root);
    if (!store->unsaved)
        store->root = fresh;
}

void store_close(Store *store) {
    cJSON_Delete(store->root);
    store->root = NULL;
}

void store_put(cJSON *object, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObject(object, key);
    cJSON_AddItemToObject(object, key, arena_must(value));
}

cJSON *store_part(cJSON *object, const char *key) {
    if (!cJSON_IsObject(cJSON_GetObjectItem(object, key)))
        store_put(object, key, cJSON_CreateObject());
    return cJSON_GetObjectItem(object, key);
}

bool store_is_number(const cJSON *value, int least, int most) {
    return cJSON_IsNumber(value) && value->valuedouble == value->valueint &&
           value->valueint >= least && value->valueint <= most;
}
