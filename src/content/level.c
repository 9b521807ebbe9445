#include "content/level.h"

#include <string.h>

#include "content/import/tiled.h"
#include "content/tuning.h"
#include "content/utf8.h"

void level_read_footing(const Json *json, const JsonField *field, void *member) {
    static const char *const names[] = {[FOOTING_FLOOR] = "floor", [FOOTING_CEILING] = "ceiling"};
    (void)field;
    *(Footing *)member = (Footing)json_choice(json, names, LENGTH_OF(names));
}

// A weapon's name stands for its number.
void level_read_argument(const Json *json, const JsonField *field, void *member) {
    Wave *wave = member;
    int *argument = &wave->with[field->least];
    if (!cJSON_IsString(json->item))
        json_int(json, INT8_MIN, UINT8_MAX, argument);
    else if ((*argument = tuning_read_weapon(json)))
        wave->gifts |= WEAPON_BIT(*argument);
}

static void read_arguments(const Json *json, const JsonField *field, void *member) {
    (void)field;
    if (json_is_array(json, 0, SPAWN_ARGUMENTS))
        for (Json item = json_first(json); item.item; json_next(&item))
            level_read_argument(&item, &(JsonField){.least = item.index}, member);
}

Wave level_new_wave(void) {
    return (Wave){
        .count = 1, .every = 8, .x = UNSET, .y = UNSET, .along = UNSET, .on = FOOTING_NONE};
}

void level_add_wave(Level *level, Wave wave, bool sound, Arena *arena, Report *report) {
    if (!sound)
        wave = (Wave){wave.where, wave.enemy, .along = UNSET, .on = FOOTING_NONE};
    level->members += wave.count;
    level->gifts |= wave.gifts;
    if (level->members > SPAWN_LIMIT)
        report_add(report, "%s: the waves so far have more than the limit of %d members",
                   wave.where, SPAWN_LIMIT);
    else if (wave.enemy)
        LIST_ADD(arena, level->waves) = wave;
}

static void read_waves(const Json *json, const JsonField *field, void *member) {
    static const JsonField fields[] = {
        {"at", json_read_int, offsetof(Wave, at), 0, LENGTH_LIMIT - 1, .required = true},
        {"enemy", json_read_name, offsetof(Wave, enemy), .required = true},
        {"y", json_read_int, offsetof(Wave, y), PLACE_MIN, .most = PLACE_MAX},
        WAVE_FIELDS,
        {"with", read_arguments, .offset = 0},
    };
    (void)field;
    Level *level = member;
    if (!json_is_array(json, 0, SPAWN_LIMIT))
        return;
    for (Json item = json_first(json); item.item && level->members <= SPAWN_LIMIT;
         json_next(&item)) {
        Wave wave = level_new_wave();
        bool sound = json_read_object(&item, fields, LENGTH_OF(fields), &wave);
        if (wave.y != UNSET && wave.on != FOOTING_NONE)
            json_fail(&item, "give \"y\" or \"on\", not both");
        wave.where = json_where(&item);
        level_add_wave(level, wave, sound, json->arena, json->report);
    }
}

static void read_terrain(const Json *json, const JsonField *field, void *member) {
    Level *level = member;
    if (level->has_map)
        json_fail(json, "give \"terrain\" or \"map\", not both");
    else
        landscape_read(json, field, &level->landscape);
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
    if (level->landscape.columns.count || level->has_map)
        report_add(report, "%s:%s: the depth view has no terrain", level->file,
                   level->has_map ? "map" : "terrain");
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
        {"terrain", read_terrain, .offset = 0},
        {"map", tiled_read, .offset = 0},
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
