// The game in a window.
#ifndef SHELL_PLAY_H
#define SHELL_PLAY_H

#include "shell/shell.h"

// Opens on the title, or plays, or shows the setup's replay, until the player quits.
Status play_run(const Setup *given, Report *report);

// A frame's two halves. The first takes the events and runs the ticks, and returns whether there is
// anything new to show.
bool play_advance(Shell *shell, Beat beat);
bool play_show(const Shell *shell, int frame);

#endif
