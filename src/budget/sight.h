// Watches the chip's sprite table, frame by frame, for what the limit of four on a line hides.
#ifndef BUDGET_SIGHT_H
#define BUDGET_SIGHT_H

#include "budget/budget.h"
#include "budget/machine.h"

void sight_begin(Budget *budget, const Stage *stage);

// As a tick begins: the page drawn from this state shows from the next tick on.
void sight_note_page(Machine *machine);

// As each video frame ends.
void sight_look(Machine *machine);

#endif
