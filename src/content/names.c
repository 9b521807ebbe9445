#include "content/names.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

#include "content/utf8.h"

enum {
    HINT_LIMIT = 48, // bytes: comparing costs the square, and longer names are pasted
    OFFER_LIMIT =
        2000, // names: more than a script has room to use, and each mistake tries them all
};

// FNV-1a, over the characters as they compare.
static uint32_t hash(const char *name, bool exact) {
    uint32_t sum = 2166136261U;
    Utf8Folder folder = {.rest = name};
    for (int character; (character = exact ? (unsigned char)*name++ : utf8_fold(&folder));)
        sum = (sum ^ (uint32_t)character) * 16777619U;
    return sum ^ sum >> 16;
}

// The slot that holds the name, or the empty one where it belongs.
static int *slot_of(const Names *names, const char *name) {
    for (uint32_t at = hash(name, names->exact);; at++) {
        int *slot = &names->slots[at & (names->slot_count - 1)];
        if (!*slot)
            return slot;
        const char *held = names->all.items[*slot - 1].name;
        if (names->exact ? strcmp(held, name) == 0 : utf8_same(held, name))
            return slot;
    }
}

Named *names_entry(const Names *names, const char *name) {
    int slot = names->slots ? *slot_of(names, name) : 0;
    return slot ? &names->all.items[slot - 1] : NULL;
}

void *names_find(const Names *names, const char *name) {
    const Named *entry = names_entry(names, name);
    return entry ? entry->value : NULL;
}

void names_add(Names *names, Arena *arena, const char *name, void *value) {
    LIST_ADD(arena, names->all) = (Named){name, value};
    int first = names->all.count - 1;
    if (2U * (unsigned)names->all.count > names->slot_count) {
        names->slot_count = names->slot_count ? 4 * names->slot_count : 16;
        names->slots = arena_alloc(arena, names->slot_count * sizeof *names->slots);
        first = 0;
    }
    for (int i = first; i < names->all.count; i++)
        *slot_of(names, names->all.items[i].name) = i + 1;
}

static bool alike(char a, char b) {
    return SDL_tolower((unsigned char)a) == SDL_tolower((unsigned char)b);
}

// Bytes to add, drop, change or swap.
static int edit_distance(const char *a, int a_size, const char *b, int b_size) {
    uint8_t costs[HINT_LIMIT + 1][HINT_LIMIT + 1] = {{0}};
    for (int i = 0; i <= a_size; i++) {
        for (int j = 0; j <= b_size; j++) {
            int cost = i + j;
            if (i && j) {
                cost = SDL_min(costs[i - 1][j], costs[i][j - 1]) + 1;
                cost = SDL_min(cost, costs[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                cost = SDL_min(cost, costs[i - 2][j - 2] + 1);
            costs[i][j] = (uint8_t)cost;
        }
    }
    return costs[a_size][b_size];
}

void names_offer(Hint *hint, const char *name) {
    int word_size = (int)strlen(hint->word), name_size = (int)strlen(name);
    int allowed = (word_size + 2) / 3; // a slip in every three letters
    if (word_size > HINT_LIMIT || name_size > HINT_LIMIT ||
        SDL_abs(word_size - name_size) > allowed)
        return;
    int distance = edit_distance(hint->word, word_size, name, name_size);
    if (distance > allowed || distance >= word_size || (*hint->text && distance >= hint->distance))
        return;
    hint->distance = distance;
    snprintf(hint->text, sizeof hint->text, "; did you mean \"%s\"?", name);
}

void names_offer_all(Hint *hint, const Names *names) {
    for (int i = 0; i < names->all.count && i < OFFER_LIMIT; i++)
        names_offer(hint, names->all.items[i].name);
}
