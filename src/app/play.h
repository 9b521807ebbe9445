// The game in a window.
#ifndef APP_PLAY_H
#define APP_PLAY_H

#include "app/session.h"

// Plays, or shows the setup's replay, until the player quits.
Status play_run(const Setup *setup, Report *report);

#endif
