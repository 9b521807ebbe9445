#include "support/suite.h"

#include <stdbool.h>
#include <stdlib.h>

uint32_t suite_random(uint32_t *seed, uint32_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)*seed * limit >> 32);
}

int main(int argc, char **argv) {
    (void)argc;
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 300); // only to end a hang: no test measures time
    suite_add_tests(tests);
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
