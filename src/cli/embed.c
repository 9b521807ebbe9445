// A build step: writes a file's bytes as a C array, with a zero after them.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    FILE *in = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!in) {
        fputs("usage: embed FILE NAME\n", stderr);
        return EXIT_FAILURE;
    }
    printf("#include \"cli/engine.h\"\nconst uint8_t %s[] = {\n", argv[2]);
    size_t size = 0;
    for (int byte; (byte = getc(in)) != EOF;)
        printf(++size % 32 ? "%d," : "%d,\n", byte);
    printf("0};\nconst size_t %s_size = %zu;\n", argv[2], size);
    int failed = ferror(in) || fflush(stdout);
    fclose(in);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
