// What every test program shares.
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Each test file defines this, adding its tests to `tests`.
void suite_add_tests(TCase *tests);

// A seeded stream for property tests: returns 0 to limit - 1.
uint32_t suite_random(uint32_t *seed, uint32_t limit);

#endif
