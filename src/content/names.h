// Finds things by name in any letter case, and the nearest name to one that is misspelt.
#ifndef CONTENT_NAMES_H
#define CONTENT_NAMES_H

#include <stdbool.h>

#include "content/arena.h"

enum { NAME_LIMIT = 255 }; // bytes: as long as a file's name can be

typedef struct {
    const char *name;
    void *value;
} Named;

// Starts as {0}.
typedef struct {
    LIST(Named) all; // in the order added
    int *slots;      // a hash table: 0, or 1 + an index of `all`
    unsigned slot_count;
    bool exact; // letter case matters, as it may between two real files
} Names;

// Both return NULL if there is none.
void *names_find(const Names *names, const char *name);
Named *names_entry(const Names *names, const char *name);

// The name must be new, and must last as long as the arena.
void names_add(Names *names, Arena *arena, const char *name, void *value);

// Starts as {.word = what was written}.
typedef struct {
    const char *word;
    int distance;
    char text[NAME_LIMIT + sizeof "; did you mean \"\"?"]; // to end a message; "" if none is near
} Hint;

void names_offer(Hint *hint, const char *name);
void names_offer_all(Hint *hint, const Names *names);

#endif
