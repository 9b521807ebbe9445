#include "app/screenshot.h"

#include <SDL_image.h>
#include <limits.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "app/file.h"

bool screenshot_write(SDL_Surface *picture, const char *path, Report *report) {
    // Even noise grows by less than 1%, but the headers outweigh a tiny picture.
    int room = 2 * picture->pitch * picture->h + 1024;
    void *bytes = malloc((size_t)room);
    SDL_RWops *png = SDL_RWFromMem(bytes, room);
    bool written = false;
    if (png && IMG_SavePNG_RW(picture, png, 0) == 0)
        written = file_write(path, bytes, (size_t)SDL_RWtell(png), report);
    else
        report_add(report, "%s: cannot make the picture: %s", path, SDL_GetError());
    if (png)
        SDL_RWclose(png);
    free(bytes);
    return written;
}

static void choose_path(const char *folder, char path[PATH_MAX]) {
    char moment[32];
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&now));
    snprintf(path, PATH_MAX, "%s%s.png", folder, moment);
    for (int count = 2; access(path, F_OK) == 0; count++)
        snprintf(path, PATH_MAX, "%s%s-%d.png", folder, moment, count);
}

const char *screenshot_take(Window *window) {
    static char line[PATH_MAX + 128];
    char *folder = SDL_GetPrefPath("fifthsprite", "screenshots"), path[PATH_MAX];
    SDL_Surface *picture = folder ? window_capture(window) : NULL;
    Report report = {0};
    if (picture) {
        choose_path(folder, path);
        if (screenshot_write(picture, path, &report))
            report_add(&report, "Saved %s", path);
    } else {
        report_add(&report, "No screenshot: %s", SDL_GetError());
    }
    fputs(report.text, stderr);
    SDL_strlcpy(line, report.text, SDL_min(strlen(report.text), sizeof line)); // less the newline
    report_free(&report);
    SDL_FreeSurface(picture);
    SDL_free(folder);
    return line;
}
