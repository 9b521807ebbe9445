#include "cli/symbols.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/engine.h"

enum { SYMBOL_LIMIT = 2048 };

const Symbol *symbols_all(int *count) {
    static Symbol symbols[SYMBOL_LIMIT];
    static int known;
    const char *line = known ? "" : (const char *)engine_noi;
    for (; known < SYMBOL_LIMIT && (line = strstr(line, "DEF ")); known++) {
        line += strlen("DEF ");
        int length = (int)strcspn(line, " ");
        snprintf(symbols[known].name, sizeof symbols[known].name, "%.*s", length, line);
        symbols[known].value = (uint32_t)strtoul(line + length, NULL, 16);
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
    fprintf(stderr, "the engine has no %s\n", name);
    exit(EXIT_FAILURE);
}
