// The whole game in its window, a frame at a time, played by key events or by a virtual pad.
#ifndef SHELL_RIG_H
#define SHELL_RIG_H

#include <SDL.h>

#include "cli/program.h"
#include "core/readout.h"
#include "shell/run.h"
#include "shell/screens.h"

#define RIG_HOME "家 of Zoë"
#define RIG_SAVES RIG_HOME "/fifthsprite/saves/"

extern Shell rig;
extern Session session;
#define FLOW (rig.loop.flow)

// Moves the player's folder to the scratch one, and puts two mods in it. "brief" has three stages
// of a second, with points for shooting. In "doom" there are points, and then the ship is lost.
void rig_move_home(void);

// `given` need only have what differs from a plain start. SDL_VIDEODRIVER is dummy unless it is
// x11.
void rig_open(Device device, Setup given);
void rig_close(void);

void rig_run(int ticks);
void rig_run_to(Phase phase);

// A key's scancode or a pad's button, whichever is in use.
void rig_set(int code, bool down);
void rig_tap(int code);
void rig_hold(Action action, int ticks);
void rig_press(MenuKey key);
void rig_open_menu(void);
void rig_unplug(void);
void rig_drop(const char *path);

// Moves the cursor to the row, which must be there; the second also chooses it.
const MenuRow *rig_find(const char *label);
void rig_choose(const char *label);

// From the title.
void rig_begin_mod(const char *name);

#endif
