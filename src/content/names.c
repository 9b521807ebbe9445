#include "content/names.h"

#include <SDL_timer.h>
#include <stdio.h>
#include <string.h>

#include "content/utf8.h"

enum {
    HINT_LIMIT = 48,    // bytes: longer names are pasted
    SLIP_LIMIT = 3,     // in one name: each triples the cost of comparing
    OFFER_LIMIT = 2000, // names: more than a script has room for, and each mistake tries them all
};

// FNV-1a, over the characters as they compare. It starts from a number that a mod cannot know, or
// its names could be made to collide. Nothing but speed depends on that.
static uint32_t hash(const char *name, bool exact) {
    static uint32_t start;
    if (!start)
        start = (uint32_t)SDL_GetPerformanceCounter() | 1;
    uint32_t sum = start;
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
    return a == b || ((a ^ b) == 'a' - 'A' && (a | b) >= 'a' && (a | b) <= 'z');
}

// Bytes to add, drop, change or swap, if there are at most `allowed`; otherwise more.
static int edit_distance(const char *a, int a_size, const char *b, int b_size, int allowed) {
    for (; a_size && b_size && alike(*a, *b); a_size--, b_size--)
        a++, b++;
    if (!a_size || !b_size || !allowed || SDL_abs(a_size - b_size) > allowed)
        return SDL_max(a_size, b_size);
    bool swapped = a_size > 1 && b_size > 1 && alike(a[0], b[1]) && alike(a[1], b[0]);
    static const int steps[][2] = {{1, 1}, {1, 0}, {0, 1}, {2, 2}};
    int least = allowed + 1;
    for (int i = 0; i < LENGTH_OF(steps) - !swapped && least > 1; i++) {
        int x = steps[i][0], y = steps[i][1];
        int rest = edit_distance(a + x, a_size - x, b + y, b_size - y, least - 2);
        least = SDL_min(least, rest + 1);
    }
    return least;
}

// Copies the word with plain letters for full-width ones. Returns its size, which is past
// HINT_LIMIT if it is too long.
static int narrow(char copy[HINT_LIMIT + 4], const char *word) {
    int size = 0;
    while (*word && size <= HINT_LIMIT) {
        const char *start = word;
        int plain = (unsigned char)*word < 0x80 ? *word++ : utf8_next(&word) - UTF8_WIDE;
        if (plain > ' ' && plain <= '~')
            copy[size++] = (char)plain;
        else
            while (start < word)
                copy[size++] = *start++;
    }
    return size;
}

void names_offer(Hint *hint, const char *name) {
    char word[HINT_LIMIT + 4];
    int word_size = narrow(word, hint->word), name_size = (int)strlen(name);
    int allowed = SDL_min((word_size + 2) / 3, SLIP_LIMIT); // one in every three letters
    if (*hint->text)
        allowed = hint->distance - 1;
    if (allowed < 0 || word_size > HINT_LIMIT || name_size > HINT_LIMIT)
        return;
    int distance = edit_distance(word, word_size, name, name_size, allowed);
    if (distance > allowed || distance >= word_size)
        return;
    hint->distance = distance;
    snprintf(hint->text, sizeof hint->text, "; did you mean \"%s\"?", name);
}

void names_offer_all(Hint *hint, const Names *names) {
    for (int i = 0; i < names->all.count && i < OFFER_LIMIT; i++)
        names_offer(hint, names->all.items[i].name);
}
