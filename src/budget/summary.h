// A budget as text.
#ifndef BUDGET_SUMMARY_H
#define BUDGET_SUMMARY_H

#include "budget/budget.h"

// Each prints to standard output. The budget has at least one tick.
void summary_parts(const Budget *budget);
void summary_scripts(const Budget *budget, const Stage *stage);
void summary_problems(const Budget *budget, const Stage *stage);

#endif
