#include "shell/settings.h"

#include <SDL_stdinc.h>
#include <limits.h>
#include <stdlib.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__})
#define SETTING_ROW(constant, key, label, hint, first, ...) \
    {key, label, hint, first, sizeof WORDS(__VA_ARGS__) / sizeof(char *), WORDS(__VA_ARGS__)},
const SettingRow settings_table[SETTING_COUNT] = {SETTINGS(SETTING_ROW)};

static const char *const device_keys[DEVICES] = {[DEVICE_KEYS] = "keys", [DEVICE_PAD] = "buttons"};

bool settings_is_name(const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    return text && strlen(text) <= PLAYER_LETTERS && !text[strspn(text, PLAYER_ALPHABET)];
}

// Each of these leaves alone what the file does not mention.

static bool read_word(const cJSON *value, const SettingRow *row, int *number) {
    char digits[16] = "";
    if (store_is_number(value, 0, INT_MAX))
        snprintf(digits, sizeof digits, "%d", value->valueint);
    const char *word = cJSON_IsString(value) ? value->valuestring
                       : cJSON_IsBool(value) ? cJSON_IsTrue(value) ? "on" : "off"
                                             : digits;
    for (int n = 0; n < row->count; n++) {
        if (SDL_strcasecmp(word, row->words[n]) == 0) {
            *number = n;
            return true;
        }
    }
    return !value;
}

static bool read_codes(const cJSON *object, Device device, int codes[ACTION_COUNT]) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const cJSON *code = cJSON_GetObjectItem(object, controls_name(action));
        if (code && !store_is_number(code, 0, INT_MAX))
            return false;
        codes[action] = code ? code->valueint : codes[action];
        if (!controls_may_bind(device, action, codes[action]) ||
            controls_find(codes, codes[action]) != action)
            return false;
    }
    return !object || cJSON_IsObject(object);
}

static bool read_choices(const cJSON *root, Choices *choices) {
    *choices = (Choices){0};
    memcpy(choices->codes, controls_at_first.codes, sizeof choices->codes);
    bool sound = true;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingRow *row = &settings_table[setting];
        choices->values[setting] = row->first;
        sound &= read_word(cJSON_GetObjectItem(root, row->key), row, &choices->values[setting]);
    }
    for (Device device = 0; device < DEVICES; device++)
        sound &= read_codes(cJSON_GetObjectItem(root, device_keys[device]), device,
                            choices->codes[device]);
    const cJSON *shader = cJSON_GetObjectItem(root, "shader"),
                *name = cJSON_GetObjectItem(root, "name");
    if (cJSON_IsString(shader))
        SDL_strlcpy(choices->shader.text, shader->valuestring, sizeof choices->shader.text);
    if (settings_is_name(name))
        SDL_strlcpy(choices->name, name->valuestring, sizeof choices->name);
    return sound && (!shader || cJSON_IsString(shader)) && (!name || settings_is_name(name));
}

static bool is_sound(const cJSON *root) {
    Choices choices;
    return read_choices(root, &choices);
}

void settings_open(Settings *settings, Report *report) {
    settings->store = (Store){.name = "settings.json", .is_sound = is_sound};
    store_open(&settings->store, report);
    read_choices(settings->store.root, &settings->now);
    settings->saved = settings->now;
}

// A device's bindings go together, or two copies of the game could give one key to two actions.
static void write_changes(cJSON *root, const void *change) {
    const Settings *settings = change;
    const Choices *now = &settings->now, *saved = &settings->saved;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingRow *row = &settings_table[setting];
        if (now->values[setting] != saved->values[setting])
            store_put(root, row->key, cJSON_CreateString(row->words[now->values[setting]]));
    }
    if (strcmp(now->shader.text, saved->shader.text) != 0)
        store_put(root, "shader", cJSON_CreateString(now->shader.text));
    if (strcmp(now->name, saved->name) != 0)
        store_put(root, "name", cJSON_CreateString(now->name));
    for (Device device = 0; device < DEVICES; device++) {
        if (memcmp(now->codes[device], saved->codes[device], sizeof now->codes[device]) == 0)
            continue;
        for (Action action = 0; action < ACTION_COUNT; action++)
            store_put(store_part(root, device_keys[device]), controls_name(action),
                      cJSON_CreateNumber(now->codes[device][action]));
    }
}

void settings_save(Settings *settings, Report *report) {
    cJSON *changes = cJSON_CreateObject();
    write_changes(changes, settings);
    if (cJSON_GetArraySize(changes))
        store_change(&settings->store, write_changes, settings, report);
    cJSON_Delete(changes);
    settings->saved = settings->now;
}

void settings_close(Settings *settings) {
    store_close(&settings->store);
}

int settings_speed(const Settings *settings) {
    return SDL_atoi(settings_table[SETTING_SPEED].words[settings->now.values[SETTING_SPEED]]);
}
