// Writes zips that no ordinary tool would.
#ifndef TESTS_CHECK_ZIPPER_H
#define TESTS_CHECK_ZIPPER_H

#include <stdbool.h>

// Its text is stored as it is, whatever the rest says.
typedef struct {
    const char *name, *text;
    unsigned long size; // that it claims to unpack to, unless 0
    unsigned flags, method;
    bool is_link;
} Zipped;

// The list ends at an entry with no name.
void zipper_write(const char *path, const Zipped *entries);

#endif
