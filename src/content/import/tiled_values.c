// Values, files and custom properties, as Tiled writes them.
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "content/import/tiled_parts.h"
#include "content/json_syntax.h"

const char *tiled_where(Arena *arena, TiledPart part) {
    return arena_format(arena, "%s%s%s", vfs_show(arena, part.path), part.name ? ":" : "",
                        part.name ? part.name : "");
}

bool tiled_fail(Tiled *tiled, TiledPart part, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    report_add(tiled->report, "%s: %s",
               report_is_full(tiled->report) ? "" : tiled_where(&tiled->scratch, part), cause);
    return false;
}

static const cJSON *member_of(Tiled *tiled, TiledPart part, const char *key,
                              cJSON_bool (*is_right)(const cJSON *), const char *wanted) {
    const cJSON *member = cJSON_IsObject(part.item) ? cJSON_GetObjectItem(part.item, key) : NULL;
    if (!member || is_right(member))
        return member;
    tiled_fail(tiled, part, "\"%s\" must be %s", key, wanted);
    return NULL;
}

double tiled_number(Tiled *tiled, TiledPart part, const char *key, double fallback) {
    const cJSON *member = member_of(tiled, part, key, cJSON_IsNumber, "a number");
    if (member && fabs(member->valuedouble) <= TILED_PLACE_LIMIT)
        return member->valuedouble;
    if (member)
        tiled_fail(tiled, part, "\"%s\" must be within %d of 0", key, TILED_PLACE_LIMIT);
    return fallback;
}

int tiled_int(Tiled *tiled, TiledPart part, const char *key, int least, int fallback) {
    double number = tiled_number(tiled, part, key, NAN);
    if (number == floor(number) && number >= least)
        return (int)number;
    if (!isnan(number))
        tiled_fail(tiled, part, "\"%s\" must be a whole number from %d up, not %.15g", key, least,
                   number);
    return fallback;
}

const char *tiled_string(Tiled *tiled, TiledPart part, const char *key) {
    const cJSON *member = member_of(tiled, part, key, cJSON_IsString, "a string");
    return member ? member->valuestring : "";
}

const cJSON *tiled_first(Tiled *tiled, TiledPart part, const char *key) {
    const cJSON *member =
        member_of(tiled, part, key, cJSON_IsArray, "an array, as Tiled 1.2 and later save it");
    return member ? member->child : NULL;
}

bool tiled_is_hidden(TiledPart part) {
    return cJSON_IsObject(part.item) && cJSON_IsFalse(cJSON_GetObjectItem(part.item, "visible"));
}

// Not by valueint, which saturates at the first flag.
bool tiled_gid(Tiled *tiled, TiledPart part, const cJSON *item, uint32_t *gid) {
    double number = cJSON_IsNumber(item) ? item->valuedouble : -1;
    if (number < 0 || number > UINT32_MAX || number != floor(number))
        return tiled_fail(tiled, part, "a tile must be a whole number from 0 to 4294967295");
    *gid = (uint32_t)number;
    return true;
}

static cJSON *parse(Tiled *tiled, TiledPart file, const char *advice) {
    Arena arena = {0};
    const char *text = vfs_read_text(&arena, file.path, tiled->report);
    cJSON *root = NULL;
    tiled->text_size += text ? strlen(text) : 0;
    if (text && text[strspn(text, " \t\n")] == '<')
        tiled_fail(tiled, file, "is XML, and only JSON is read; %s", advice);
    else if (tiled->text_size > VFS_TEXT_LIMIT)
        tiled_fail(tiled, file, "takes the map with its tilesets and templates past %d MiB",
                   VFS_TEXT_LIMIT >> 20);
    else if (text)
        root = json_syntax_parse(text, vfs_show(&arena, file.path), tiled->report);
    arena_free(&arena);
    return root;
}

TiledPart tiled_open(Tiled *tiled, TiledPart from, const char *written, const char *advice) {
    const char *cause = "";
    TiledPart file = {0};
    if (!report_is_full(tiled->report) && tiled->text_size <= VFS_TEXT_LIMIT)
        file.path = vfs_find(&tiled->scratch, from.path, written, VFS_HERE, &cause);
    if (!file.path) {
        if (*cause)
            tiled_fail(tiled, from, "\"%.*s\" %s", NAME_LIMIT, written, cause);
        return file;
    }
    void *root = names_find(&tiled->files, file.path);
    if (!root) {
        root = parse(tiled, file, advice);
        names_add(&tiled->files, &tiled->scratch, file.path, root ? root : &tiled->files);
    }
    file.item = root == &tiled->files ? NULL : root;
    return file;
}

static void gather_properties(Tiled *tiled, TiledPart part, cJSON *object, int limit) {
    int inherited_from = cJSON_GetArraySize(object), count = inherited_from;
    for (const cJSON *item = tiled_first(tiled, part, "properties"); item && count <= limit;
         item = item->next) {
        const char *name = tiled_string(tiled, (TiledPart){item, part.path, part.name}, "name");
        const cJSON *value = cJSON_IsObject(item) ? cJSON_GetObjectItem(item, "value") : NULL;
        bool overridden = false;
        for (int i = 0; i < inherited_from; i++)
            overridden |= SDL_strcasecmp(cJSON_GetArrayItem(object, i)->string, name) == 0;
        if (!value)
            tiled_fail(tiled, part, "the property \"%.*s\" has no value", NAME_LIMIT, name);
        else if (!overridden)
            cJSON_AddItemReferenceToObject(object, name, (cJSON *)value);
        count++;
    }
}

bool tiled_properties(Tiled *tiled, const TiledPart *parts, int part_count, const JsonField *fields,
                      int count, void *target) {
    int before = tiled->report->count;
    cJSON *object = arena_must(cJSON_CreateObject());
    // Past so many, some are sure to be refused.
    for (int i = 0; i < part_count; i++)
        gather_properties(tiled, parts[i], object, 2 * count + REPORT_LIMIT);
    cJSON named = *object;
    named.string = (char *)(parts->name ? parts->name : "properties");
    Json file = {
        .item = object, .path = parts->path, .arena = tiled->arena, .report = tiled->report};
    Json json = file;
    json.item = &named;
    json.parent = &file;
    json_read_object(&json, fields, count, target);
    cJSON_Delete(object);
    return tiled->report->count == before;
}

void tiled_read_solidity(const Json *json, const JsonField *field, void *member) {
    bool solid;
    definitions_read_bool(json, field, &solid);
    *(Solidity *)member = solid ? SOLID_ALWAYS : SOLID_NEVER;
}
