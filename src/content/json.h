// Reads JSON into structs, from tables with a row for each key. Nothing is ignored or clamped.
#ifndef CONTENT_JSON_H
#define CONTENT_JSON_H

#include <cJSON.h>

#include "content/names.h"
#include "content/vfs.h"

enum {
    JSON_FORMAT = 1,
    JSON_DEFINITION_LIMIT = 4096, // of one kind, in a mod or a level: a level can use 256
};

// A value, and the way to it.
typedef struct Json {
    const cJSON *item;
    const struct Json *parent;
    int index;        // in its parent
    const char *path; // of its file
    Arena *arena;
    Report *report;
} Json;

// Step through an array or an object. Past the end, `item` is NULL.
Json json_first(const Json *json);
void json_next(Json *child);

// "file:waves[2].enemy"
const char *json_where(const Json *json);

// Reports a problem at the value, and returns false.
bool json_fail(const Json *json, const char *format, ...) __attribute__((format(printf, 2, 3)));

// These report a value that is not what they ask for, and return false or NULL.
bool json_is_object(const Json *json);
bool json_is_array(const Json *json, int least, int most);
bool json_is_number(const Json *json);
bool json_int(const Json *json, int least, int most, int *number);
bool json_ints(const Json *json, int least, int most, int *numbers); // of an array already checked
const char *json_string(const Json *json);
const char *json_file(const Json *json, VfsSearch search);

// Returns the index of the string among the choices, or -1.
int json_choice(const Json *json, const char *const *choices, int count);

// Adds a zeroed thing of `size` bytes under the value's key, unless that is taken or unfit.
void *json_define(const Json *json, Names *names, size_t size);

typedef struct JsonField JsonField;
typedef void JsonReader(const Json *json, const JsonField *field, void *member);
struct JsonField {
    const char *key;
    JsonReader *read;
    size_t offset; // of the member that `read` is given
    int least, most;
    bool required; // otherwise the member keeps the default that it came with
};

JsonReader json_read_int;    // int
JsonReader json_read_name;   // const char *
JsonReader json_read_format; // no member

// Both return whether all was well. A table has at most 64 rows.
bool json_read_object(const Json *json, const JsonField *fields, int count, void *target);
bool json_read_file(Arena *arena, const char *path, const JsonField *fields, int count,
                    void *target, Report *report);

#endif
