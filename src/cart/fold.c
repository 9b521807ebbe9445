// A build step: folds the linker's flat image, in which bank n lies at n * 64 KB + CODE_WINDOW,
// into consecutive ROM banks. The linker lets code overflow a bank in silence; this does not.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cart/mapper.h"

enum { BANK_SIZE = 0x2000, SEGMENT_SIZE = 0x10000, UNUSED = 0xFF };

static uint8_t flat[ENGINE_BANKS * SEGMENT_SIZE];
static uint8_t rom[ENGINE_BANKS][BANK_SIZE];

int main(int argc, char **argv) {
    FILE *in = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!in || fread(flat, 1, sizeof flat, in) != sizeof flat) {
        fputs("usage: fold FLAT-IMAGE ROM\n", stderr);
        return EXIT_FAILURE;
    }
    fclose(in);

    for (unsigned bank = 0; bank < ENGINE_BANKS; bank++) {
        uint8_t *code = bank < 2 ? &flat[FIXED_WINDOW + bank * BANK_SIZE]
                                 : &flat[bank * SEGMENT_SIZE + CODE_WINDOW];
        memcpy(rom[bank], code, BANK_SIZE);
        memset(code, UNUSED, BANK_SIZE);
    }
    for (size_t at = sizeof flat; at--;) {
        if (flat[at] != UNUSED) {
            fprintf(stderr, "%s: the code of bank %zu outgrows it, as far as address %04zX\n",
                    argv[1], at / SEGMENT_SIZE, at % SEGMENT_SIZE);
            return EXIT_FAILURE;
        }
    }

    FILE *out = fopen(argv[2], "wb");
    if (!out || fwrite(rom, sizeof rom, 1, out) != 1 || fclose(out)) {
        perror(argv[2]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
