// The names in the Z80 build, from the linker's listing.
#ifndef CLI_SYMBOLS_H
#define CLI_SYMBOLS_H

#include <stdint.h>

typedef struct {
    char name[64];  // with the compiler's leading underscore
    uint32_t value; // for switched code, the bank's number stands above the address
} Symbol;

const Symbol *symbols_all(int *count);

// Ends the program if there is no such name.
uint32_t symbols_value(const char *name);

#endif
