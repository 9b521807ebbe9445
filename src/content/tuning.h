// The special weapons in JSON: their names, and their numbers.
#ifndef CONTENT_TUNING_H
#define CONTENT_TUNING_H

#include "content/definitions.h"

// By number, from WEAPON_NONE to WEAPON_VULCAN.
extern const char *const tuning_weapon_names[WEAPON_VULCAN + 1];

// Returns the number of the special that a string names, or reports it and returns WEAPON_NONE.
int tuning_read_weapon(const Json *json);

// Fills in every weapon's numbers. `file` takes the blame for one that no layer gives.
void tuning_gather(const Definitions *definitions, Tuning tunings[SPECIALS][POWERS],
                   const char *file, Report *report);

#endif
