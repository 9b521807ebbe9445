// The screens that are opened from another file than their own.
#ifndef SHELL_SCREENS_H
#define SHELL_SCREENS_H

#include "shell/shell.h"

Screen screen_title, screen_pause, screen_game_over, screen_opening, screen_ending;
Screen screen_options, screen_controls;
Screen screen_scores, screen_name;

// These read the folder first.
void screen_open_replays(Shell *shell);
void screen_open_mods(Shell *shell);

// A row that changes a setting.
void screen_setting(Shell *shell, Menu *menu, Setting setting);

// Gives a key or button to the action that waits for one.
void screen_bind(Shell *shell, Device device, int code);
enum { SCREEN_BIND_TICKS = 5 * TICKS_PER_SECOND };

// Takes a letter of a name, or '\b'. Returns false if it is neither.
bool screen_type(Shell *shell, SDL_Keycode key);

// Shows the table with the run's score in it, after asking for a name; or goes on if it has no
// place.
void screen_after_run(Shell *shell);

enum { SCREEN_LINE_TICKS = 50 }; // between the lines of a story

#endif
