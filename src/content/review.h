// Finds the problems of a whole mod, which playing it would meet one at a time or never.
#ifndef CONTENT_REVIEW_H
#define CONTENT_REVIEW_H

#include "content/mod.h"

// Loads a level with its art, and compiles its music. Free the stage whatever this returns.
bool review_level(Stage *stage, Mod *mod, int number, Report *report);

// Checks each file that nothing has read by itself, so call it after every review_level. It returns
// the levels, scripts and scores that nothing names.
Paths review_the_rest(Mod *mod, Arena *arena, Report *report);

#endif
