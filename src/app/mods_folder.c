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

ModsFolder mods_folder_read(void) {
    ModsFolder mods = {0};
    char *folder = SDL_GetPrefPath("fifthsprite", "mods");
    mods.folder = arena_format(&mods.arena, "%s", folder ? folder : "");
    SDL_free(folder);
    DIR *listing = opendir(mods.folder);
    if (!listing)
        return mods;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *path = arena_format(&mods.arena, "%s%s", mods.folder, entry->d_name);
        struct stat status;
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0 &&
            stat(path, &status) == 0 && (S_ISDIR(status.st_mode) || has_extension(path)))
            LIST_ADD(&mods.arena, mods.paths) = path;
    }
    closedir(listing);
    if (mods.paths.count)
        qsort((void *)mods.paths.items, (size_t)mods.paths.count, sizeof *mods.paths.items,
              by_name);
    return mods;
}

const char *mods_folder_find(const ModsFolder *mods, const char *name) {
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
