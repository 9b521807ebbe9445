// Prints the CPU time and the peak memory of loading: the base game, levels of growing size, and
// mods that pass a limit. Each load has a process of its own, as it would in play, and the quickest
// of several counts. For a profiler, it loads once the mod that is its argument, or for "" the
// game.
#include <SDL_rwops.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "check/zipper.h"
#include "content/json_syntax.h"
#include "content/mod.h"
#include "content/music/builder.h"
#include "content/zip.h"

enum { ROUNDS = 7 };

typedef struct {
    double rules, art, music; // milliseconds
    long peak;                // KiB
    bool loaded;
} Cost;

static double lap(void) {
    static clock_t last;
    clock_t before = last;
    last = clock();
    return (double)(last - before) * 1000 / CLOCKS_PER_SEC;
}

static Cost load(const char *path) {
    Report report = {0};
    Album album = {0};
    Cost cost = {0};
    lap();
    Mod *mod = mod_open(DATA_DIR, path, &report);
    cost.rules = lap();
    bool loaded = mod && builder_start(&album, mod, mod_level_count(mod), &report);
    cost.music = lap();
    for (int number = 1; loaded && number <= mod_level_count(mod); number++) {
        Stage stage;
        loaded = stage_load(&stage, mod, number, &report);
        cost.rules += lap();
        loaded = loaded && stage_load_art(&stage, mod, &report);
        cost.art += lap();
        loaded = loaded && builder_add(&album, mod, &stage, &report);
        stage_free(&stage);
        cost.music += lap();
    }
    builder_free(&album);
    mod_close(mod);
    report_free(&report);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    cost.peak = usage.ru_maxrss;
    cost.loaded = loaded;
    return cost;
}

static double total(Cost cost) {
    return cost.rules + cost.art + cost.music;
}

static void measure(const char *title, const char *path, bool sound) {
    Cost best = {.rules = 1e9}, cost;
    for (int round = 0, ends[2]; round < ROUNDS && pipe(ends) == 0; round++) {
        if (fork() == 0) {
            cost = load(path);
            _exit(write(ends[1], &cost, sizeof cost) < 0);
        }
        close(ends[1]);
        if (read(ends[0], &cost, sizeof cost) != sizeof cost || cost.loaded != sound) {
            fprintf(stderr, "%s: was wrongly %s\n", title, sound ? "refused" : "not refused");
            exit(EXIT_FAILURE);
        }
        close(ends[0]);
        wait(NULL);
        best = total(cost) < total(best) ? cost : best;
    }
    printf("%-34s %7.1f %7.1f %7.1f %7.1f %7.1f\n", title, total(best), best.rules, best.art,
           best.music, (double)best.peak / 1024);
    fflush(stdout);
}

static bool is_ground(int column, int row) {
    return row >= TILE_ROWS - 2 - column / 8 % 5;
}

static void write_level(int waves, int columns) {
    FILE *file = arena_must(fopen("level.json", "w"));
    fputs("{\"waves\": [", file);
    for (int n = 0; n < waves; n++)
        fprintf(file, "%s{\"at\": %d, \"enemy\": \"gnat\", \"y\": %d, \"count\": 2}",
                n ? ",\n" : "", n * 7919 % 60000, n % 176);
    fputs("], \"terrain\": [", file);
    for (int row = 0; row < TILE_ROWS; row++) {
        fputs(row ? ",\n\"" : "\"", file);
        for (int column = 0; column < columns; column++)
            fputc(is_ground(column, row) ? '#' : '.', file);
        fputc('"', file);
    }
    fputs("]}", file);
    fclose(file);
}

static void write_repeated(const char *path, const char *opening, const char *piece, int times) {
    FILE *file = arena_must(fopen(path, "w"));
    for (fputs(opening, file); times; times--)
        fputs(piece, file);
    fclose(file);
}

static void write_map(int columns) {
    size_t size;
    void *tiles = arena_must(SDL_LoadFile(DATA_DIR "/art/foundry/tiles.png", &size));
    FILE *file = arena_must(fopen("other", "wb"));
    fwrite(tiles, 1, size, file);
    fclose(file);
    SDL_free(tiles);
    write_repeated("level.json", "{\"map\": \"map.tmj\"}", "", 0);
    file = arena_must(fopen("map.tmj", "w"));
    fprintf(file,
            "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": %d, \"height\": 22, "
            "\"tilewidth\": 16, \"tileheight\": 16, \"tilesets\": [{\"firstgid\": 1, \"image\": "
            "\"other\", \"tilewidth\": 16, \"tileheight\": 16}], \"layers\": [{\"type\": "
            "\"tilelayer\", \"width\": %d, \"height\": 22, \"data\": [0",
            columns, columns);
    for (int cell = 1; cell < columns * TILE_ROWS; cell++)
        fprintf(file, ", %d", is_ground(cell % columns, cell / columns) ? 1 + cell % 12 : 0);
    fputs("]}]}", file);
    fclose(file);
}

static void measure_growth(void) {
    static const int sizes[][2] = {{0, 0}, {1000, 0}, {10000, 0}, {0, 400}, {0, 4000}};
    for (int i = 0; i < LENGTH_OF(sizes); i++) {
        char title[64];
        snprintf(title, sizeof title, "%d waves, %d columns", sizes[i][0], sizes[i][1]);
        write_level(sizes[i][0], sizes[i][1]);
        measure(title, "level.json", true);
        if (!sizes[i][1])
            continue;
        write_map(sizes[i][1]);
        measure("  the same, from Tiled", "level.json", true);
    }
}

static void measure_refusals(void) {
    write_repeated("level.json", "{}", " ", VFS_TEXT_LIMIT);
    measure("Refused: text over 8 MiB", "level.json", false);
    write_repeated("level.json", "", "[", VFS_TEXT_LIMIT);
    measure("Refused: 8 MiB of nesting", "level.json", false);
    write_repeated("level.json", "[", "0,", JSON_VALUE_LIMIT);
    measure("Refused: too many values", "level.json", false);
    write_repeated("level.json", "{\"sprites\": {\"s\": {\"image\": \"other\"}}}", "", 0);
    FILE *png = arena_must(fopen("other", "wb"));
    fwrite("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0", 1, 24, png);
    fclose(png);
    measure("Refused: a 65536x65536 picture", "level.json", false);
    write_repeated("level.json", "{\"enemies\": {\"e\": {\"script\": \"other\"}}}", "", 0);
    write_repeated("other", "", "WAIT slip\n", VFS_TEXT_LIMIT / 10);
    measure("Refused: 8 MiB of wrong script", "level.json", false);
    zipper_write("other", (const Zipped[]){{"mod.json", "", .size = ZIP_UNPACKED_LIMIT + 1}, {0}});
    measure("Refused: a zip over 256 MiB", "other", false);
}

int main(int argc, char **argv) {
    if (argc > 1)
        return !load(*argv[1] ? argv[1] : NULL).loaded;
    char folder[] = SCRATCH_DIR "/bench-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return EXIT_FAILURE;
    printf("%-34s %7s %7s %7s %7s %7s\n", "", "ms", "rules", "art", "music", "MiB");
    measure("The base game, every level", NULL, true);
    measure_growth();
    measure_refusals();
    return remove("level.json") || remove("map.tmj") || remove("other") || remove(folder);
}
