// Shares out the Z80's time among the parts and the scripts.
#ifndef BUDGET_PROFILE_H
#define BUDGET_PROFILE_H

#include "budget/budget.h"
#include "budget/machine.h"

void profile_begin(Budget *budget);

// Before every instruction.
void profile_watch(Machine *machine, uint32_t address, uint16_t stack);

// Where one tick ends and the next begins.
void profile_turn(Machine *machine);

#endif
