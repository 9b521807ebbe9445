// The state's wide numbers as a desktop likes them. The Z80 has no use for these.
#ifndef CORE_READOUT_H
#define CORE_READOUT_H

#include "core/state.h"

uint32_t readout_tick(void);
uint32_t readout_score(void);
const char *readout_outcome(void); // "cleared", "lost", or else "stopped"

#endif
