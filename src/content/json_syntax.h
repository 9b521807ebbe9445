// Parses JSON, naming the mistakes that people make and refusing what cJSON would let through.
#ifndef CONTENT_JSON_SYNTAX_H
#define CONTENT_JSON_SYNTAX_H

#include <cJSON.h>

#include "content/report.h"

enum {
    JSON_DEPTH_LIMIT = 32,      // the deepest value of any format here is at 5
    JSON_VALUE_LIMIT = 2000000, // eleven layers of the widest map; cJSON takes 80 bytes for each
};

// `file` is for messages. After a mistake such as a stray comma it still returns what was meant, in
// which to find more. The caller deletes the result.
cJSON *json_syntax_parse(const char *text, const char *file, Report *report);

#endif
