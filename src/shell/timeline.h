// The strip over the game that shows where a replay or a rewind has got to, or that it is a demo.
#ifndef SHELL_TIMELINE_H
#define SHELL_TIMELINE_H

#include "app/flow.h"

// Like notice_paint, it has no height if there is nothing to show.
Paper timeline_paint(const Flow *flow);

#endif
