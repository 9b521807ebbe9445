// A budget as a picture.
#ifndef BUDGET_PLOT_H
#define BUDGET_PLOT_H

#include "budget/budget.h"

// Writes an SVG. The budget has at least one tick.
bool plot_write(const Budget *budget, const char *path, Report *report);

#endif
