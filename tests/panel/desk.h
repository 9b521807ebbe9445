// The game as the window runs it, without the window.
#ifndef PANEL_DESK_H
#define PANEL_DESK_H

#include "app/workshop.h"
#include "cli/program.h"
#include "core/readout.h"
#include "panel/panel.h"

extern Session session;
extern Flow flow;

// The setup's mod is a name in the scratch folder, or NULL.
void desk_open(Setup setup);
void desk_close(void);

void desk_run(int ticks, Buttons buttons);
void desk_push(uint8_t pad); // and let go

// Draws and scans a panel, and returns how many pixels have that colour.
int desk_count(uint32_t colour);

// Whether the panel shows that text, in any colour.
bool desk_says(const char *text);

#endif
