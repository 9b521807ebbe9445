#include "cli/program.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

char *program_read(const char *name, size_t *size) {
    FILE *file = fopen(scratch_path(name), "rb");
    ck_assert_msg(file, "%s is missing", name);
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(length + 1, 1);
    ck_assert_uint_eq(fread(bytes, 1, length, file), length);
    fclose(file);
    if (size)
        *size = length;
    return bytes;
}

Run program_shell(const char *format, ...) {
    static char *out, *err;
    char command[1024];
    va_list arguments;
    va_start(arguments, format);
    ck_assert_int_lt(vsnprintf(command, sizeof command, format, arguments), (int)sizeof command);
    va_end(arguments);
    setenv("COMMAND", command, 1);
    setenv("PROGRAM_DIR", PROGRAM_DIR, 1);
    setenv("SCRATCH", scratch_path(""), 1);
    const char *home = getenv("XDG_DATA_HOME"); // never the real one, which the window writes in
    if (!home || strncmp(home, SCRATCH_DIR, strlen(SCRATCH_DIR)) != 0)
        setenv("XDG_DATA_HOME", scratch_path("home"), 1);
    int status =
        system("cd \"$SCRATCH\" && PATH=$PROGRAM_DIR:$PATH sh -c \"$COMMAND\" >.out 2>.err");
    ck_assert(WIFEXITED(status));
    free(out);
    free(err);
    out = program_read(".out", NULL);
    err = program_read(".err", NULL);
    // A sanitizer's exit code is the same as that of bad content.
    ck_assert_msg(!strstr(err, "Sanitizer") && !strstr(err, "runtime error"), "%.3000s", err);
    return (Run){WEXITSTATUS(status), out, err};
}

cJSON *program_sim(const char *arguments) {
    Run run = program_shell("fifthsprite sim %s", arguments);
    ck_assert_msg(run.status == 0 && !*run.err, "%s: %d: %.1000s", arguments, run.status, run.err);
    cJSON *lines = cJSON_CreateArray();
    for (const char *line = run.out, *end; *line; line = end + 1) {
        cJSON *object = cJSON_ParseWithLengthOpts(line, strcspn(line, "\n"), &end, false);
        ck_assert_msg(cJSON_IsObject(object) && *end == '\n', "not a JSON line: %.200s", line);
        cJSON_AddItemToArray(lines, object);
    }
    return lines;
}

void program_expect_failure(const char *command, int status, const char *message) {
    Run run = program_shell("%s", command);
    ck_assert_msg(run.status == status && strstr(run.err, message) && !*run.out,
                  "%s: expected %d and \"%s\", got %d and \"%.1000s\"", command, status, message,
                  run.status, run.err);
}

int json_number(const cJSON *object, const char *key) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    ck_assert_msg(cJSON_IsNumber(member), "%s is not a number", key);
    return (int)cJSON_GetNumberValue(member);
}

const char *json_text(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    ck_assert_msg(text, "%s is not a string", key);
    return text;
}

const cJSON *json_last(const cJSON *array) {
    return cJSON_GetArrayItem(array, cJSON_GetArraySize(array) - 1);
}

// A level in which one enemy, named after its script, appears three times.
static void write_level(const char *name, int length, const char *enemy, const char *script) {
    char path[64], text[512];
    snprintf(path, sizeof path, "mod/%s.script", enemy);
    scratch_write(path, script);
    snprintf(path, sizeof path, "mod/%s.json", name);
    snprintf(text, sizeof text,
             "{\"format\": 1, \"name\": \"The %s one\", \"view\": \"side\", \"length\": %d,\n"
             " \"enemies\": {\"%s\": {\"script\": \"%s.script\", \"hp\": 1, \"score\": 100}},\n"
             " \"waves\": [{\"at\": 2, \"enemy\": \"%s\", \"x\": 200, \"y\": 88,"
             " \"count\": 3, \"every\": 2}]}\n",
             name, length, enemy, enemy, enemy);
    scratch_write(path, text);
}

void program_write_depth_level(void) {
    scratch_write("mod/lobber.script", "SET depth, 150\nLOB 0, 0, 0\nIDLE\n");
    scratch_write("mod/deep.json",
                  "{\"format\": 1, \"name\": \"Deep\", \"view\": \"depth\", \"length\": 100,\n"
                  " \"enemies\": {\"lobber\": {\"script\": \"lobber.script\"}},\n"
                  " \"waves\": [{\"at\": 0, \"enemy\": \"lobber\", \"x\": 200, \"y\": 88}]}\n");
}

void program_write_mod(void) {
    write_level("busy", 200, "wanderer",
                "SIZESET 4, 60\nARM 0\nroam: RANDOM v1, 9\nSUB v1, 4\nMOVE v1, 0\n"
                "BULLET 1, 0, 160, 2\nWAIT 7\nJUMP roam\n");
    write_level("short", 10, "bystander", "VANISH\n");
    write_level("deadly", 9000, "sniper", "BULLET 3, 255, aim, 4\nWAIT 10\n");
    write_level("endless", 100, "anchor", "HOLD\nIDLE\n");
    write_level("faulty", 100, "runaway", "WAIT 3\nspin: JUMP spin\n");
    scratch_write("mod/mod.json",
                  "{\"format\": 1, \"name\": \"Tests\", \"levels\": [\"busy.json\", \"short.json\","
                  " \"deadly.json\", \"endless.json\", \"faulty.json\"]}");
}
