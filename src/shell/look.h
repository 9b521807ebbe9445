// How the menus look: smoked glass and the HUD's lettering, over the game.
#ifndef SHELL_LOOK_H
#define SHELL_LOOK_H

#include "shell/shell.h"

// What the window is to show while a menu is open. It has the HUD's size.
const Display *look_display(const Shell *shell);

// Scans the game's display, and paints the menu over it.
void look_paint(const Shell *shell, int frame, WindowCanvas canvas);

#endif
