// Starting and ending what the menus offer, and keeping what comes of it.
#ifndef SHELL_RUN_H
#define SHELL_RUN_H

#include "shell/shell.h"

// The name that the open mod's records go by.
const char *run_game(const Shell *shell);

// Within the stages that the mod has by now.
Progress run_progress(const Shell *shell);

// Level 1, at the chosen difficulty.
Setup run_setup(const Shell *shell);

// These close the menus, unless there are problems to show.
bool run_start(Shell *shell, RunKind kind, const Setup *setup);
void run_campaign(Shell *shell, int level, Start start, int assists);
void run_replay(Shell *shell, const char *path);
void run_retry(Shell *shell);

// Starts the demo of a level, and leaves the menus as they are.
bool run_demo(Shell *shell, int level);
void run_title(Shell *shell);

// Call it after anything that the flow is told.
void run_follow(Shell *shell);

// Whether a campaign is on the card of its last ship or its last stage.
bool run_has_concluded(const Shell *shell);

// Takes such a campaign's score, and notes where it can be continued from.
void run_conclude(Shell *shell);

// Puts that in the table, if it has a place. A player who leaves early gets the name last used.
void run_enter_score(Shell *shell);

#endif
