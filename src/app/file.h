// Writes a whole file at once, so that a failure leaves what was there before.
#ifndef APP_FILE_H
#define APP_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "content/report.h"

// Finds out before a long run whether its result will have somewhere to go. It changes nothing.
bool file_check_writable(const char *path, Report *report);

bool file_write(const char *path, const void *bytes, size_t size, Report *report);

#endif
