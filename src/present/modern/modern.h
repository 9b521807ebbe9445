// The modern display's options. Either may be changed at any time.
#ifndef PRESENT_MODERN_MODERN_H
#define PRESENT_MODERN_MODERN_H

#include <stdbool.h>

typedef struct {
    bool shake;
    bool flashes; // of the whole field. Without them, what is hit also flashes more faintly
} ModernOptions;

extern ModernOptions modern_options; // both are on at first

#endif
