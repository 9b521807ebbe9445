#include "app/mods_folder.h"

#include <SDL.h>
#include <dirent.h>
#include <stdbool.h>
#include <sys/stat.h>

static bool has_extension(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && (SDL_strcasecmp(dot, ".zip") == 0 || SDL_strcasecmp(dot, ".json") == 0);
}

static int by_name(const void *a, const void *b) {
    return SDL_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

Folder folder_read(const char *name, bool (*is_wanted)(const char *path, bool is_folder)) {
    Folder found = {0};
    char *folder = SDL_GetPrefPath("fifthsprite", name);
    found.folder = arena_format(&found.arena, "%s", folder ? folder : "");
    SDL_free(folder);
    DIR *listing = opendir(found.folder);
    if (!listing)
        return found;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *path = arena_format(&found.arena, "%s%s", found.folder, entry->d_name);
        struct stat status;
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0 &&
            stat(path, &status) == 0 && is_wanted(path, S_ISDIR(status.st_mode)))
            LIST_ADD(&found.arena, found.paths) = path;
    }
    closedir(listing);
    if (found.paths.count)
        qsort((void *)found.paths.items, (size_t)found.paths.count, sizeof *found.paths.items,
              by_name);
    return found;
}

static bool is_mod(const char *path, bool is_folder) {
    return is_folder || has_extension(path);
}

Folder mods_folder_read(void) {
    return folder_read("mods", is_mod);
}

const char *mods_folder_find(const Folder *mods, const char *name) {
    for (int n = 0; n < mods->paths.count; n++) {
        const char *own = mods->paths.items[n] + strlen(mods->folder);
        if (SDL_strncasecmp(own, name, strlen(name)) != 0)
            continue;
        const char *rest = own + strlen(name);
        if (!*rest || (rest == strrchr(own, '.') && has_extension(rest)))
            return mods->paths.items[n];
    }
    return NULL;
}
