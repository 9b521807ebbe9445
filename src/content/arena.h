// Memory that is freed all at once, so that giving up on bad content needs no unwinding.
#ifndef CONTENT_ARENA_H
#define CONTENT_ARENA_H

#include <stddef.h>

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Starts as {0}.
typedef struct {
    union ArenaBlock *blocks;
} Arena;

// Returns what an allocator returned, and ends the program if that is NULL. Every size is limited
// on loading, so content cannot cause that.
void *arena_must(void *allocated) __attribute__((returns_nonnull));

void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull)); // zeroed
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
void arena_free(Arena *arena);

// An array that grows in an arena. Starts as {0}.
#define LIST(type)   \
    struct {         \
        type *items; \
        int count;   \
    }

// Adds a zeroed item, as an lvalue. The others may move.
#define LIST_ADD(arena, list)                                                               \
    (*((list).items = arena_grow(arena, (list).items, (list).count, sizeof(*(list).items)), \
       &(list).items[(list).count++]))

void *arena_grow(Arena *arena, void *items, int count, size_t item_size);

#endif
