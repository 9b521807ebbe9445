// Keeps a plan, and looks for a better one.
#ifndef PILOT_SEARCH_H
#define PILOT_SEARCH_H

#include "pilot/forecast.h"

typedef struct {
    Outlook outlook;
    Plan plan;
    Forecast forecast; // of the plan
    int escapes;       // saved up
    uint32_t dice;
    uint8_t quarry; // the slot that was chased last
    bool kept;      // to the plan's weapon and power
    int settled;    // ticks since they changed
} Search;

// How many plans of each kind one call tries.
typedef struct {
    int chases, changes, weapons;
    int escapes; // further changes, for as long as the best plan gets hurt
    int hoard; // unused escapes are saved, up to this many: only a brief danger gets a long search
} Effort;

// Begins from `state`.
void search_start(Search *search);

// Searches from the outlook, and leaves `state` somewhere in an imagined future.
void search_improve(Search *search, const Effort *effort);

// Takes the first input off the plan.
Input search_next(Search *search);

#endif
