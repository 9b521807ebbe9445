#include "content/json.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include "content/json_syntax.h"
#include "content/utf8.h"

Json json_first(const Json *json) {
    return (Json){json->item->child, json, 0, json->path, json->arena, json->report};
}

void json_next(Json *child) {
    child->item = child->item->next;
    child->index++;
}

const char *json_where(const Json *json) {
    if (!json->parent)
        return vfs_show(json->arena, json->path);
    const char *outer = json_where(json->parent);
    if (!json->item->string)
        return arena_format(json->arena, "%s[%d]", outer, json->index);
    return arena_format(json->arena, "%s%c%.*s", outer, json->parent->parent ? '.' : ':',
                        NAME_LIMIT, json->item->string);
}

bool json_fail(const Json *json, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    report_add(json->report, "%s: %s", report_is_full(json->report) ? "" : json_where(json), cause);
    return false;
}

static bool expect(const Json *json, bool met, const char *wanted) {
    const cJSON *item = json->item;
    const char *found = cJSON_IsObject(item)   ? "an object"
                        : cJSON_IsArray(item)  ? "an array"
                        : cJSON_IsString(item) ? "a string"
                        : cJSON_IsNumber(item) ? "a number"
                        : cJSON_IsBool(item)   ? "true or false"
                                               : "null";
    return met || json_fail(json, "must be %s, not %s", wanted, found);
}

bool json_is_object(const Json *json) {
    return expect(json, cJSON_IsObject(json->item), "an object");
}

bool json_is_number(const Json *json) {
    return expect(json, cJSON_IsNumber(json->item), "a number");
}

bool json_is_array(const Json *json, int least, int most) {
    if (!expect(json, cJSON_IsArray(json->item), "an array"))
        return false;
    int count = cJSON_GetArraySize(json->item);
    if (count >= least && count <= most)
        return true;
    if (least == most)
        return json_fail(json, "must have %d items, not %d", least, count);
    return json_fail(json, "must have %d to %d items, not %d", least, most, count);
}

bool json_int(const Json *json, int least, int most, int *number) {
    if (!json_is_number(json))
        return false;
    double value = json->item->valuedouble; // valueint rounds and saturates
    if (value != floor(value))
        return json_fail(json, "must be a whole number, not %.15g", value);
    if (value < least || value > most)
        return json_fail(json, "must be %d to %d, not %.15g", least, most, value);
    *number = (int)value;
    return true;
}

bool json_ints(const Json *json, int least, int most, int *numbers) {
    bool good = true;
    for (Json item = json_first(json); item.item; json_next(&item))
        good &= json_int(&item, least, most, &numbers[item.index]);
    return good;
}

const char *json_string(const Json *json) {
    return expect(json, cJSON_IsString(json->item), "a string") ? json->item->valuestring : NULL;
}

const char *json_file(const Json *json, VfsSearch search) {
    const char *written = json_string(json), *cause = NULL;
    if (!written)
        return NULL;
    bool worthwhile = !report_is_full(json->report); // a miss reads a whole folder
    const char *path =
        worthwhile ? vfs_find(json->arena, json->path, written, search, &cause) : NULL;
    if (!path)
        json_fail(json, "\"%.*s\" %s", NAME_LIMIT, written, cause ? cause : "");
    return path;
}

int json_choice(const Json *json, const char *const *choices, int count) {
    const char *word = json_string(json), *list = "";
    if (!word)
        return -1;
    for (int i = 0; i < count; i++)
        if (utf8_same(word, choices[i]))
            return i;
    Hint hint = {.word = word};
    for (int i = 0; i < count; i++) {
        names_offer(&hint, choices[i]);
        list = arena_format(json->arena, "%s%s%s", list, i ? ", " : "", choices[i]);
    }
    json_fail(json, "\"%.*s\" is not one of %s%s", NAME_LIMIT, word, list, hint.text);
    return -1;
}

// Returns a copy that outlives the JSON.
static const char *keep_name(const Json *json, const char *name) {
    if (!*name || strlen(name) > NAME_LIMIT) {
        json_fail(json, "a name must have 1 to %d bytes", NAME_LIMIT);
        return NULL;
    }
    if (!utf8_is_printable(name)) {
        json_fail(json, "a name cannot hold a control character");
        return NULL;
    }
    return arena_format(json->arena, "%s", name);
}

void *json_define(const Json *json, Names *names, size_t size) {
    if (names->all.count == JSON_DEFINITION_LIMIT) {
        json_fail(json->parent, "passes the limit of %d definitions", JSON_DEFINITION_LIMIT);
        return NULL;
    }
    const char *name = keep_name(json, json->item->string);
    if (!name)
        return NULL;
    if (names_find(names, name)) {
        json_fail(json, "duplicate name: it is already defined");
        return NULL;
    }
    void *thing = arena_alloc(json->arena, size);
    names_add(names, json->arena, name, thing);
    return thing;
}

void json_read_int(const Json *json, const JsonField *field, void *member) {
    json_int(json, field->least, field->most, member);
}

void json_read_name(const Json *json, const JsonField *field, void *member) {
    (void)field;
    const char *name = json_string(json);
    *(const char **)member = name ? keep_name(json, name) : NULL;
}

void json_read_format(const Json *json, const JsonField *field, void *member) {
    (void)field, (void)member;
    if (json_is_number(json) && json->item->valuedouble != JSON_FORMAT)
        json_fail(json, "this version of the game reads format %d, not %.15g", JSON_FORMAT,
                  json->item->valuedouble);
}

static void refuse_key(const Json *json, const JsonField *fields, int count) {
    Hint hint = {.word = json->item->string};
    for (int i = 0; i < count; i++)
        names_offer(&hint, fields[i].key);
    const char *rest = hint.text;
    for (int i = 0; !*hint.text && i < count && !report_is_full(json->report); i++)
        rest = arena_format(json->arena, "%s%s %s", rest, i ? "," : "; the keys here are",
                            fields[i].key);
    json_fail(json, "unknown key%s", rest);
}

bool json_read_object(const Json *json, const JsonField *fields, int count, void *target) {
    if (!json_is_object(json))
        return false;
    int before = json->report->count;
    uint64_t seen = 0;
    assert(count <= 64);
    for (Json member = json_first(json); member.item; json_next(&member)) {
        if (json->report->count > before && report_is_full(json->report))
            return false;
        int i = 0;
        while (i < count && !utf8_same(member.item->string, fields[i].key))
            i++;
        if (i == count && !json->parent && utf8_same(member.item->string, "$schema")) {
            json_string(&member); // it is for editors
        } else if (i == count) {
            refuse_key(&member, fields, count);
        } else if (seen >> i & 1) {
            json_fail(&member, "duplicate key");
        } else {
            seen |= (uint64_t)1 << i;
            fields[i].read(&member, &fields[i], (char *)target + fields[i].offset);
        }
    }
    for (int i = 0; i < count; i++)
        if (fields[i].required && !(seen >> i & 1))
            json_fail(json, "the key \"%s\" is missing", fields[i].key);
    return json->report->count == before;
}

bool json_read_file(Arena *arena, const char *path, const JsonField *fields, int count,
                    void *target, Report *report) {
    int before = report->count;
    Arena scratch = {0};
    const char *text = vfs_read_text(&scratch, path, report);
    cJSON *root = text ? json_syntax_parse(text, vfs_show(arena, path), report) : NULL;
    arena_free(&scratch);
    if (!root)
        return false;
    Json json = {.item = root, .path = path, .arena = arena, .report = report};
    json_read_object(&json, fields, count, target);
    cJSON_Delete(root);
    return report->count == before;
}
