#include "content/mod.h"

#include <stdlib.h>

static void read_paths(const Json *json, const JsonField *field, void *member) {
    if (!json_is_array(json, field->least, field->most))
        return;
    for (Json item = json_first(json); item.item; json_next(&item)) {
        const char *path = json_file(&item, VFS_HERE);
        if (path)
            LIST_ADD(json->arena, *(Paths *)member) = path;
    }
}

void mod_read_included(Manifest *manifest, Arena *arena, const char *path, Report *report) {
    static const JsonField fields[] = {
        {"format", json_read_format, .offset = 0},
        DEFINITION_FIELDS(Manifest),
        FAMILY_FIELD("effects", EFFECTS, Manifest),
    };
    json_read_file(arena, path, fields, LENGTH_OF(fields), manifest, report);
}

static void read_manifest(Mod *mod, Manifest *manifest, const char *path, Report *report) {
    static const JsonField fields[] = {
        {"format", json_read_format, .offset = 0},
        {"name", json_read_name, .offset = offsetof(Manifest, name)},
        {"levels", read_paths, offsetof(Manifest, levels), 1, MOD_FILE_LIMIT, .required = true},
        {"include", read_paths, offsetof(Manifest, includes), 0, .most = MOD_FILE_LIMIT},
        DEFINITION_FIELDS(Manifest),
        FAMILY_FIELD("effects", EFFECTS, Manifest),
    };
    json_read_file(&mod->arena, path, fields, LENGTH_OF(fields), manifest, report);
    Names read = {.exact = true};
    for (int i = 0; i < manifest->includes.count; i++) {
        const char *included = manifest->includes.items[i];
        if (names_find(&read, included))
            continue;
        names_add(&read, &mod->arena, included, manifest);
        mod_read_included(manifest, &mod->arena, included, report);
    }
}

// Reads the mod.json at the top of a mount, or takes a lone file there as the only level.
static void open_layer(Mod *mod, Manifest *manifest, const char *top, Report *report) {
    const char *name = *vfs_inner(top) ? vfs_inner(top) : "mod.json", *cause;
    const char *path = vfs_find(&mod->arena, top, name, VFS_HERE, &cause);
    mod->file = vfs_show(&mod->arena, path ? path : top);
    mod->played = manifest;
    if (!path)
        report_add(report, "%s%s: %s", mod->file, *vfs_inner(top) ? "" : name, cause);
    else if (vfs_is_lone_level(top))
        LIST_ADD(&mod->arena, manifest->levels) = path;
    else
        read_manifest(mod, manifest, path, report);
}

Mod *mod_open_anyway(const char *base, const char *path, Report *report) {
    const char *top = NULL;
    if (!vfs_open(base, path, &top, report))
        return NULL;
    Mod *mod = arena_must(calloc(1, sizeof *mod));
    mod->top = top;
    open_layer(mod, &mod->base, "base/", report);
    if (top) {
        mod->own.definitions.under = &mod->base.definitions;
        open_layer(mod, &mod->own, top, report);
    }
    return mod;
}

Mod *mod_open(const char *base, const char *path, Report *report) {
    int before = report->count;
    Mod *mod = mod_open_anyway(base, path, report);
    if (report->count == before)
        return mod;
    mod_close(mod);
    return NULL;
}

int mod_level_count(const Mod *mod) {
    return mod->played->levels.count;
}

const Level *mod_peek_level(const Mod *mod, int number, Arena *arena) {
    Level *level = arena_alloc(arena, sizeof *level);
    Report unheard = {0};
    level_read(level, arena, mod->played->levels.items[number - 1], &mod->played->definitions,
               &unheard);
    report_free(&unheard);
    return level;
}

const Level *mod_read_level(Mod *mod, int number, Report *report) {
    arena_free(&mod->latest.arena);
    mod->latest.number = number;
    level_read(&mod->latest.level, &mod->latest.arena, mod->played->levels.items[number - 1],
               &mod->played->definitions, report);
    return &mod->latest.level;
}

const Level *mod_recall_level(const Mod *mod, int number, Arena *arena) {
    return number == mod->latest.number ? &mod->latest.level : mod_peek_level(mod, number, arena);
}

// It goes back to the last level that declares its weapons or whose answer is known, and then on.
int mod_weapons_by(Mod *mod, int number) {
    if (!mod->arsenals)
        mod->arsenals =
            arena_alloc(&mod->arena, ((size_t)mod_level_count(mod) + 1) * sizeof(Arsenal));
    Arsenal *after = mod->arsenals;
    int first = number - 1;
    for (; first > 0 && !after[first].known; first--) {
        Arena arena = {0};
        const Level *level = mod_peek_level(mod, first, &arena);
        bool declared = level->weapons != UNSET;
        after[first] = (Arsenal){level->gifts | (declared ? level->weapons : 0), true};
        arena_free(&arena);
        if (declared)
            break;
    }
    for (int n = first + 1; n < number; n++)
        after[n].weapons |= after[n - 1].weapons;
    return after[number - 1].weapons;
}

// The level's problems are not news to a stage that was loaded from it, and no concern of one that
// was imported.
const Definitions *mod_level_definitions(const Mod *mod, int number, Arena *arena) {
    if (number > mod_level_count(mod))
        return &mod->played->definitions;
    return &mod_recall_level(mod, number, arena)->definitions;
}

void mod_close(Mod *mod) {
    if (!mod)
        return;
    if (mod->top)
        vfs_close_mod(mod->top);
    vfs_close();
    arena_free(&mod->latest.arena);
    arena_free(&mod->arena);
    free(mod);
}
