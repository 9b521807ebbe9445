#include "content/arena.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

union ArenaBlock {
    union ArenaBlock *next;
    max_align_t alignment;
};

void *arena_must(void *allocated) {
    if (!allocated) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return allocated;
}

void *arena_alloc(Arena *arena, size_t size) {
    union ArenaBlock *block = arena_must(calloc(1, sizeof *block + size));
    block->next = arena->blocks;
    arena->blocks = block;
    return block + 1;
}

char *arena_format(Arena *arena, const char *format, ...) {
    assert(format); // or gcc warns, under UBSan
    va_list arguments;
    va_start(arguments, format);
    char first[256]; // nearly everything fits, and is formatted only once
    size_t size = (size_t)vsnprintf(first, sizeof first, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, size);
    if (size <= sizeof first)
        return memcpy(text, first, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

// Room doubles at each power of two, so the count alone tells when it is used up.
void *arena_grow(Arena *arena, void *items, int count, size_t item_size) {
    if (count & (count - 1))
        return items;
    if (!count)
        return arena_alloc(arena, item_size);
    size_t size = (size_t)count * item_size;
    return memcpy(arena_alloc(arena, 2 * size), items, size);
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        union ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}
