#include "content/review.h"

#include <string.h>

#include "content/assembler.h"
#include "content/import/recording.h"
#include "content/import/tiled.h"
#include "content/json_syntax.h"
#include "content/music/builder.h"
#include "content/stage_parts.h"
#include "content/utf8.h"

bool review_level(Stage *stage, Mod *mod, int number, Report *report) {
    Report own = {0}; // every level repeats the mod's problems, and repeats fill a report
    Album album = {0};
    if (stage_load(stage, mod, number, &own)) {
        stage_load_art(stage, mod, &own);
        builder_start(&album, mod, 1, &own);
        builder_add(&album, mod, stage, &own);
    }
    builder_free(&album);
    bool sound = !own.count;
    report_take(report, &own);
    return sound;
}

// In the order that they are checked in, as each may use what those before it define.
typedef enum { DEFINITIONS, LEVEL, SCRIPT, SCORE, MAP, PICTURE, RECORDING, OTHER, SORTS } Sort;

typedef struct {
    Mod *mod;
    Arena *arena;
    Report *report;
    Manifest loose;     // the definitions that mod.json does not include, over the mod's
    Definitions all;    // those of every level, over these
    Names gathered;     // the levels in that
    size_t source_size; // of the scripts checked alone, which share one level's limit
} Review;

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && utf8_same(dot + 1, extension);
}

static bool has_any(const cJSON *root, const char *const *keys, int count) {
    for (int i = 0; i < count; i++)
        if (cJSON_GetObjectItem(root, keys[i]))
            return true;
    return false;
}

// Tiled, pixel editors and schemas leave JSON of their own in a mod.
static Sort sort_json(const char *path, Report *report) {
    static const char *const of_levels[] = {"waves", "terrain", "map", "length", "view"};
    static const char *const of_definitions[] = {"sprites", "themes",  "enemies", "behaviours",
                                                 "tunes",   "effects", "drums",   "instruments",
                                                 "rules",   "tuning"};
    Arena arena = {0};
    const char *text = vfs_read_text(&arena, path, report);
    cJSON *root = text ? json_syntax_parse(text, vfs_show(&arena, path), report) : NULL;
    Sort sort = has_any(root, of_levels, LENGTH_OF(of_levels))             ? LEVEL
                : has_any(root, of_definitions, LENGTH_OF(of_definitions)) ? DEFINITIONS
                                                                           : OTHER;
    cJSON_Delete(root);
    arena_free(&arena);
    return sort;
}

// INCLUDE falls back on the base game's scripts, so a copy of that game leaves its own unread.
static bool is_twin_of_read(const char *path) {
    Arena arena = {0};
    Report unheard = {0};
    const char *twin = arena_format(&arena, "base/%s", vfs_inner(path));
    const char *theirs = vfs_was_read(twin) ? vfs_read_text(&arena, twin, &unheard) : NULL;
    size_t size;
    const char *ours =
        theirs ? vfs_read_start(&arena, path, VFS_TEXT_LIMIT, &size, &unheard) : NULL;
    bool same = ours && strcmp(ours, theirs) == 0;
    report_free(&unheard);
    arena_free(&arena);
    return same;
}

static Sort sort_of(const VfsFile *file, Report *report) {
    static const struct {
        const char *extension;
        Sort sort;
    } sorts[] = {{"script", SCRIPT}, {"mml", SCORE},     {"tmj", MAP},
                 {"png", PICTURE},   {"ogg", RECORDING}, {"wav", RECORDING}};
    for (int i = 0; i < LENGTH_OF(sorts); i++)
        if (has_extension(file->path, sorts[i].extension))
            return sorts[i].sort == SCRIPT && is_twin_of_read(file->path) ? OTHER : sorts[i].sort;
    if (has_extension(file->path, "json") || has_extension(file->path, "tsj"))
        return sort_json(file->path, report);
    if (!file->named)
        return OTHER;
    // A definition can name a file of any extension, and scripts are read whether used or not.
    Arena arena = {0};
    size_t size;
    const char *opening = vfs_read_start(&arena, file->path, 4, &size, report);
    Sort sort = !opening                                               ? OTHER
                : !strcmp(opening, "\x89PNG")                          ? PICTURE
                : !strcmp(opening, "OggS") || !strcmp(opening, "RIFF") ? RECORDING
                                                                       : SCORE;
    arena_free(&arena);
    return sort;
}

static void gather_layer(Review *review, const Definitions *layer) {
    for (int family = 0; family < FAMILIES; family++) {
        const Names *names = &layer->families[family];
        for (int i = 0; i < names->all.count; i++) {
            Named named = names->all.items[i];
            if (!names_find(&review->all.families[family], named.name))
                names_add(&review->all.families[family], review->arena, named.name, named.value);
        }
    }
}

static void gather_levels(Review *review) {
    const Paths *levels = &review->mod->played->levels;
    for (int i = 0; i < levels->count; i++) {
        if (names_find(&review->gathered, levels->items[i]))
            continue;
        names_add(&review->gathered, review->arena, levels->items[i], review);
        gather_layer(review, &mod_peek_level(review->mod, i + 1, review->arena)->definitions);
    }
}

static void check_level(Review *review, const char *path, Report *report) {
    Level level;
    Stage stage;
    level_read(&level, review->arena, path, &review->loose.definitions, report);
    gather_layer(review, &level.definitions);
    Arena arena = {0};
    level.weapons = 0;
    stage_compile(&stage, &level, 1, &arena, report, 0);
    stage_free(&stage);
    arena_free(&arena);
}

static void check_script(Review *review, const char *path, Report *report) {
    Arena arena = {0};
    Report unheard = {0}; // two levels may well give one number to different sprites
    Roster roster;
    roster_start(&roster, &review->all, &unheard);
    roster.report = report;
    roster.rehearsing = true;
    roster.source_size = review->source_size;
    assembler_run(&(Script){0}, &arena, path, &roster);
    review->source_size = roster.source_size;
    report_free(&unheard);
    arena_free(&arena);
}

static void check_score(Review *review, const char *path, Report *report) {
    Arena arena = {0};
    Score score;
    if (score_read(&score, &arena, path, &review->all, report))
        builder_fits(&(Patches){0}, &score, vfs_show(&arena, path), report);
    arena_free(&arena);
}

// As a level beside it would name it.
static void check_map(Review *review, const char *path, Report *report) {
    Arena arena = {0};
    cJSON name = {.type = cJSON_String,
                  .valuestring = arena_format(&arena, "%s", strrchr(path, '/') + 1)};
    Level level = {.definitions.under = &review->all};
    tiled_read(&(Json){&name, .path = path, .arena = &arena, .report = report}, NULL, &level);
    for (int i = 0; i < level.waves.count; i++)
        if (level.waves.items[i].enemy)
            definitions_need(&review->all, ENEMIES, level.waves.items[i].enemy,
                             level.waves.items[i].where, "", report);
    arena_free(&arena);
}

static void check_file(Review *review, const char *path, Sort sort) {
    Report own = {0};
    Picture picture = {0};
    if (sort >= SCRIPT && sort <= MAP)
        gather_levels(review);
    if (sort == DEFINITIONS)
        mod_read_included(&review->loose, review->arena, path, &own);
    else if (sort == LEVEL)
        check_level(review, path, &own);
    else if (sort == SCRIPT)
        check_script(review, path, &own);
    else if (sort == SCORE)
        check_score(review, path, &own);
    else if (sort == MAP)
        check_map(review, path, &own);
    else if (sort == PICTURE)
        picture_load(&picture, path, &picture_msx_palette, &own);
    else
        recording_check(path, &own);
    picture_free(&picture);
    report_take(review->report, &own);
}

// A script that another includes may lean on that one's labels, so it is not assembled alone.
static void find_included(const VfsFiles *files, const Sort *sorts, Names *included, Arena *arena) {
    size_t source_size = 0;
    for (int i = 0; i < files->count; i++) {
        if (sorts[i] != SCRIPT || names_find(included, files->items[i].path))
            continue;
        Arena scratch = {0};
        Report unheard = {0};
        Listing listing;
        listing_read(&listing, &scratch, files->items[i].path, NULL, &source_size, &unheard);
        for (int n = 1; n < listing.files.all.count; n++) {
            const char *path = listing.files.all.items[n].name;
            if (!names_find(included, path))
                names_add(included, arena, arena_format(arena, "%s", path), included);
        }
        report_free(&unheard);
        arena_free(&scratch);
    }
}

Paths review_the_rest(Mod *mod, Arena *arena, Report *report) {
    Review review = {mod, arena, report, .loose.definitions.under = &mod->played->definitions,
                     .gathered.exact = true};
    review.all.under = &review.loose.definitions;
    VfsFiles files = vfs_list(arena, mod->top);
    Sort *sorts = arena_alloc(arena, (size_t)files.count * sizeof *sorts);
    for (int i = 0; i < files.count; i++) {
        Report own = {0};
        sorts[i] = vfs_was_read(files.items[i].path) ? OTHER : sort_of(&files.items[i], &own);
        report_take(report, &own);
    }
    Paths unused = {0};
    Names included = {.exact = true};
    for (Sort sort = 0; sort < OTHER; sort++) {
        for (int i = 0; i < files.count && sort > LEVEL; i++) // the levels may have read it
            sorts[i] = sorts[i] == sort && vfs_was_read(files.items[i].path) ? OTHER : sorts[i];
        if (sort == SCRIPT)
            find_included(&files, sorts, &included, arena);
        for (int i = 0; i < files.count && !report_is_full(report); i++) {
            const VfsFile *file = &files.items[i];
            if (sorts[i] != sort || names_find(&included, file->path))
                continue;
            if (!file->named && sort <= SCORE)
                LIST_ADD(arena, unused) = vfs_show(arena, file->path);
            check_file(&review, file->path, sort);
        }
    }
    return unused;
}
