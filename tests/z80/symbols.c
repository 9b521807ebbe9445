#include "z80/symbols.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SYMBOL_LIMIT = 2048 };

const Symbol *symbols_all(int *count) {
    static Symbol symbols[SYMBOL_LIMIT];
    static int known;
    if (!known) {
        FILE *file = fopen(ENGINE_SYMBOLS, "r");
        char line[256];
        char value[16];
        while (file && known < SYMBOL_LIMIT && fgets(line, sizeof line, file)) {
            if (sscanf(line, "DEF %63s %15s", symbols[known].name, value) == 2)
                symbols[known++].value = (uint32_t)strtoul(value, NULL, 16);
        }
        if (!file || !feof(file)) {
            fprintf(stderr, "%s: cannot read all of it\n", ENGINE_SYMBOLS);
            exit(EXIT_FAILURE);
        }
        fclose(file);
    }
    *count = known;
    return symbols;
}

uint32_t symbols_value(const char *name) {
    int count;
    const Symbol *symbols = symbols_all(&count);
    for (int n = 0; n < count; n++) {
        if (!strcmp(symbols[n].name, name))
            return symbols[n].value;
    }
    fprintf(stderr, "%s: has no %s\n", ENGINE_SYMBOLS, name);
    exit(EXIT_FAILURE);
}
