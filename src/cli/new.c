#include "cli/new.h"

#include <SDL_stdinc.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "content/mount.h"
#include "content/vfs.h"

#ifdef _WIN32
#include <direct.h>
#define mkdir(path, mode) _mkdir(path)
#endif

// Where each file is in the base game, and in the new mod.
static const struct {
    const char *from, *to, *purpose;
} files[] = {
    {"template/level.json", "level.json", "the enemies, when they come, and the terrain"},
    {"template/hopper.script", "hopper.script", "an enemy with a script of its own"},
    {"template/hopper.png", "hopper.png", "its two frames, for any pixel editor"},
    {"template/tune.mml", "tune.mml", "the music"},
    {"template/cave.tmj", "cave.tmj", "a map to open in Tiled, for a second level"},
    {"art/foundry/tiles.png", "tiles.png", "its tiles"},
    {"schema/mod.schema.json", "schema/mod.schema.json", NULL},
    {"schema/level.schema.json", "schema/level.schema.json", NULL},
    {"schema/definitions.schema.json", "schema/definitions.schema.json", NULL},
    {"template/mod.json", "mod.json", "the mod's name, and its list of levels"},
};

typedef struct {
    Arena arena;
    Report *report;
    LIST(const char *) made; // in order, to be taken back if all cannot be
} Job;

static bool refuse(const Job *job, const char *path) {
    report_add(job->report, "%s: cannot write: %s", path, strerror(errno));
    return false;
}

// Hidden files, such as a version control system's, are no obstacle.
static bool is_vacant(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT;
    const struct dirent *entry;
    while ((entry = readdir(folder)) && mount_is_litter(entry->d_name))
        continue;
    closedir(folder);
    return !entry;
}

static bool make_folders_for(Job *job, const char *path) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        const char *folder = arena_format(&job->arena, "%.*s", (int)(slash - path), path);
        struct stat status;
        if (stat(folder, &status) == 0)
            continue;
        if (mkdir(folder, 0777) != 0)
            return refuse(job, folder);
        LIST_ADD(&job->arena, job->made) = folder;
    }
    return true;
}

static bool copy(Job *job, const char *from, const char *path) {
    size_t size;
    const char *bytes = vfs_read(&job->arena, arena_format(&job->arena, "base/%s", from),
                                 VFS_TEXT_LIMIT, &size, job->report);
    if (!bytes || !make_folders_for(job, path))
        return false;
    FILE *file = fopen(path, "wbx");
    if (!file)
        return refuse(job, path);
    LIST_ADD(&job->arena, job->made) = path;
    bool written = fwrite(bytes, 1, size, file) == size;
    return (fclose(file) == 0 && written) || refuse(job, path);
}

// As a shell needs it, so that the commands can be pasted.
static const char *quoted(Arena *arena, const char *path) {
    const char *at = path;
    while (*at && ((unsigned char)*at >= 0x80 || SDL_isalnum(*at) || strchr("._/+-:", *at)))
        at++;
    const char *text = *path == '-' ? "./" : "";
    if (!*at)
        return arena_format(arena, "%s%s", text, path);
#ifdef _WIN32
    return arena_format(arena, "\"%s%s\"", text, path);
#else
    for (; (at = strchr(path, '\'')); path = at + 1)
        text = arena_format(arena, "%s%.*s'\\''", text, (int)(at - path), path);
    return arena_format(arena, "'%s%s'", text, path);
#endif
}

static void advise(Arena *arena, const char *path) {
    const char *word = quoted(arena, path);
    printf("Made a mod in %s:\n\n", word);
    for (int i = 0; i < LENGTH_OF(files); i++)
        if (files[i].purpose)
            printf("  %-15s %s\n", files[i].to, files[i].purpose);
    printf("\nPlay it, and leave the game open: each file that you save shows at once.\n\n"
           "  fifthsprite --mod %s\n\n"
           "To begin, change a wasp's \"sway\" in level.json. To list any mistakes:\n\n"
           "  fifthsprite check %s\n\n"
           "In a checkout, ./run stands for fifthsprite. docs/tutorial.md goes on from here.\n",
           word, word);
}

Status new_run(const Options *options, Report *report) {
    if (!*options->path || !is_vacant(options->path)) {
        report_add(report, "%s: is not a new or an empty folder, so nothing was written",
                   options->path);
        return STATUS_FAILED;
    }
    if (!vfs_open(options->setup.base, NULL, NULL, report))
        return STATUS_FAILED;
    Job job = {.report = report};
    bool done = true;
    for (int i = 0; done && i < LENGTH_OF(files); i++)
        done = copy(&job, files[i].from,
                    arena_format(&job.arena, "%s/%s", options->path, files[i].to));
    for (int i = job.made.count - 1; !done && i >= 0; i--)
        remove(job.made.items[i]);
    if (done)
        advise(&job.arena, options->path);
    arena_free(&job.arena);
    vfs_close();
    return done ? STATUS_DONE : STATUS_FAILED;
}
