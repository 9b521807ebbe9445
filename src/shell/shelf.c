#include "shell/shelf.h"

#include <SDL.h>
#include <inttypes.h>
#include <limits.h>
#include <time.h>
#include <unistd.h>

#include "core/readout.h"

#define EXTENSION ".replay"

void shelf_add(const Replay *replay, int stage, Report *report) {
    char *folder = SDL_GetPrefPath("fifthsprite", "replays"), path[PATH_MAX];
    if (!folder) {
        report_add(report, "the replay cannot be kept: %s", SDL_GetError());
        return;
    }
    time_t moment = time(NULL);
    do {
        char when[32];
        strftime(when, sizeof when, "%Y-%m-%d-%H%M%S", localtime(&moment));
        snprintf(path, sizeof path, "%s%s-stage-%d-%s-%" PRIu32 EXTENSION, folder, when, stage,
                 readout_outcome(), readout_score());
        moment++;
    } while (access(path, F_OK) == 0);
    replay_save(replay, path, report);
    SDL_free(folder);
}

static bool is_replay(const char *path, bool is_folder) {
    const char *dot = strrchr(path, '.');
    return !is_folder && dot && SDL_strcasecmp(dot, EXTENSION) == 0;
}

Folder shelf_read(void) {
    return folder_read("replays", is_replay);
}

ShelfLabel shelf_label(const char *name) {
    ShelfLabel label = {0};
    char day[11], stage[4], outcome[8], score[9];
    if (sscanf(name, "%10[0-9-]-%*6[0-9]-stage-%3[0-9]-%7[a-z]-%8[0-9]", day, stage, outcome,
               score) == 4) {
        snprintf(label.when, sizeof label.when, "%s", day);
        snprintf(label.what, sizeof label.what, "STAGE %s %-7s %8s", stage, outcome, score);
    } else {
        snprintf(label.what, sizeof label.what, "%.*s", (int)(strlen(name) - strlen(EXTENSION)),
                 name);
    }
    return label;
}
