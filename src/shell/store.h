// A JSON file in the player's folder, which other copies of the game may be using too. Nothing in
// it is ever lost: a file that is damaged is set aside, and one from a newer game is left alone.
#ifndef SHELL_STORE_H
#define SHELL_STORE_H

#include <cJSON.h>

#include "content/report.h"

enum {
    STORE_VERSION = 1,
    STORE_LIMIT = 4 << 20, // bytes: the full score tables of a thousand mods
};

typedef struct {
    const char *name;
    bool (*is_sound)(const cJSON *root);
    cJSON *root;  // what the game goes by, once it is open
    bool unsaved; // so the root has changes that the file lacks
} Store;

// A failure of these two is only reported: the game goes on with what is in memory.
void store_open(Store *store, Report *report);

// Makes the edit to the file as it is by now.
typedef void StoreEdit(cJSON *root, const void *change);
void store_change(Store *store, StoreEdit *edit, const void *change, Report *report);

void store_close(Store *store);

// For edits. The first adds or replaces a member; the second gives one that is an object.
void store_put(cJSON *object, const char *key, cJSON *value);
cJSON *store_part(cJSON *object, const char *key);

// Whether it is a whole number in that range.
bool store_is_number(const cJSON *value, int least, int most);

#endif
