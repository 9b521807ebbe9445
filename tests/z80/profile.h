// Charges a machine's T-states to the parts of the engine, tick by tick.
#ifndef Z80_PROFILE_H
#define Z80_PROFILE_H

#include "z80/machine.h"

void profile_begin(Machine *machine);

// Simulates and draws a tick, and shows its two frames.
void profile_tick(Machine *machine, Input input);

// Prints the mean and the worst of each part, and returns the T-states of the worst whole tick.
uint32_t profile_print(void);

#endif
