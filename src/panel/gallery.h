// The gallery: a display that shows every enemy, sprite and tune of a mod and the base game by
// name.
#ifndef PANEL_GALLERY_H
#define PANEL_GALLERY_H

#include "content/catalogue.h"
#include "panel/panel.h"

// Returns the display, to be opened. The mod stays open for as long as that does.
const Display *gallery_begin(const Mod *mod);

void gallery_turn_page(void);
void gallery_steer(uint8_t pad); // every tick

// What the cursor is on, if it is of that kind; otherwise NULL. It is good while the display is
// open.
const Exhibit *gallery_enemy(void);
const Exhibit *gallery_tune(void);

#endif
