#include "content/level.h"

#include <string.h>

#include "content/tuning.h"
#include "content/utf8.h"

enum { SPAN = PLACE_MAX - PLACE_MIN };

static void read_footing(const Json *json, const JsonField *field, void *member) {
    static const char *const names[] = {[FOOTING_FLOOR] = "floor", [FOOTING_CEILING] = "ceiling"};
    (void)field;
    *(Footing *)member = (Footing)json_choice(json, names, LENGTH_OF(names));
}

// A weapon's name stands for its number.
static void read_arguments(const Json *json, const JsonField *field, void *member) {
    Wave *wave = member;
    if (!json_is_array(json, 0, SPAWN_ARGUMENTS))
        return;
    for (Json item = json_first(json); item.item; json_next(&item)) {
        int *argument = &wave->with[item.index];
        if (!cJSON_IsString(item.item)) {
            json_int(&item, field->least, field->most, argument);
        } else if ((*argument = tuning_read_weapon(&item))) {
            wave->gifts |= WEAPON_BIT(*argument);
        }
    }
}

static void read_waves(const Json *json, const JsonField *field, void *member) {
    static const JsonField fields[] = {
        {"at", json_read_int, offsetof(Wave, at), 0, LENGTH_LIMIT - 1, .required = true},
        {"enemy", json_read_name, offsetof(Wave, enemy), .required = true},
        {"x", json_read_int, offsetof(Wave, x), PLACE_MIN, .most = PLACE_MAX},
        {"y", json_read_int, offsetof(Wave, y), PLACE_MIN, .most = PLACE_MAX},
        {"on", read_footing, .offset = offsetof(Wave, on)},
        {"count", json_read_int, offsetof(Wave, count), 1, .most = UINT8_MAX},
        {"every", json_read_int, offsetof(Wave, every), 0, .most = LENGTH_LIMIT},
        {"dx", json_read_int, offsetof(Wave, dx), -SPAN, .most = SPAN},
        {"dy", json_read_int, offsetof(Wave, dy), -SPAN, .most = SPAN},
        {"with", read_arguments, 0, INT8_MIN, .most = UINT8_MAX},
    };
    (void)field;
    Level *level = member;
    if (!json_is_array(json, 0, SPAWN_LIMIT))
        return;
    int spawns = 0;
    for (Json item = json_first(json); item.item; json_next(&item)) {
        Wave wave = {.count = 1, .every = 8, .x = UNSET, .y = UNSET, .on = FOOTING_NONE};
        if (!json_read_object(&item, fields, LENGTH_OF(fields), &wave)) {
            if (!wave.enemy)
                continue;
            wave = (Wave){.enemy = wave.enemy, .on = FOOTING_NONE}; // the name is still checked
        }
        if (wave.y != UNSET && wave.on != FOOTING_NONE)
            json_fail(&item, "give \"y\" or \"on\", not both");
        spawns += wave.count;
        if (spawns > SPAWN_LIMIT) {
            json_fail(&item, "the waves so far have more than the limit of %d members",
                      SPAWN_LIMIT);
            return;
        }
        level->gifts |= wave.gifts;
        wave.where = json_where(&item);
        LIST_ADD(json->arena, level->waves) = wave;
    }
}

static void read_view(const Json *json, const JsonField *field, void *member) {
    static const char *const names[] = {[VIEW_SIDE] = "side", [VIEW_DEPTH] = "depth"};
    (void)field;
    *(int *)member = json_choice(json, names, LENGTH_OF(names)) == VIEW_DEPTH;
}

static void read_weapons(const Json *json, const JsonField *field, void *member) {
    (void)field;
    int *weapons = member;
    *weapons = 0;
    if (json_is_array(json, 0, SPECIALS))
        for (Json item = json_first(json); item.item; json_next(&item))
            *weapons |= WEAPON_BIT(tuning_read_weapon(&item)) & WEAPONS_ALL;
}

static void check_depth(const Level *level, Report *report) {
    if (level->landscape.columns.count)
        report_add(report, "%s:terrain: the depth view has no terrain", level->file);
    for (int i = 0; i < level->waves.count; i++)
        if (level->waves.items[i].on != FOOTING_NONE)
            report_add(report, "%s.on: the depth view has no terrain; give \"y\"",
                       level->waves.items[i].where);
}

static const char *stem_of(Arena *arena, const char *path) {
    const char *name = strrchr(path, '/') + 1, *dot = strrchr(name, '.');
    size_t size = dot && dot > name ? (size_t)(dot - name) : strlen(name);
    const char *stem = arena_format(arena, "%.*s", (int)size, name);
    return size <= NAME_LIMIT && utf8_is_printable(stem) ? stem : "Level";
}

void level_read(Level *level, Arena *arena, const char *path, const Definitions *under,
                Report *report) {
    static const JsonField fields[] = {
        {"format", json_read_format, .offset = 0},
        {"name", json_read_name, .offset = offsetof(Level, name)},
        {"view", read_view, .offset = offsetof(Level, view)},
        {"weapons", read_weapons, .offset = offsetof(Level, weapons)},
        {"length", json_read_int, offsetof(Level, length), 1, .most = LENGTH_LIMIT},
        {"theme", json_read_name, .offset = offsetof(Level, theme)},
        {"music", json_read_name, .offset = offsetof(Level, music)},
        {"terrain", landscape_read, .offset = offsetof(Level, landscape)},
        {"waves", read_waves, .offset = 0},
        DEFINITION_FIELDS(Level),
    };
    *level = (Level){.definitions.under = under,
                     .file = vfs_show(arena, path),
                     .length = UNSET,
                     .weapons = UNSET};
    json_read_file(arena, path, fields, LENGTH_OF(fields), level, report);
    if (level->view == VIEW_DEPTH)
        check_depth(level, report);
    if (!level->name)
        level->name = stem_of(arena, path);
}
