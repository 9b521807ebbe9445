// The inspector's pages, each in the file of its name.
#ifndef PANEL_INSPECTOR_PAGES_H
#define PANEL_INSPECTOR_PAGES_H

#include "core/state.h"
#include "panel/panel.h"

typedef struct {
    Paper paper;
    const Stage *stage;
    const Mod *mod; // or NULL
    int choice;     // what up and down have come to, for the page to wrap round
} Inspection;

typedef struct {
    const char *choosing; // what up and down choose, or NULL
    // The display that is open beneath it, and has drawn the state.
    const Display *(*hardware)(int choice);
    void (*show)(const Inspection *inspection);
} InspectorPage;

extern const InspectorPage inspector_planes, inspector_sprites, inspector_boxes, inspector_shot,
    inspector_script;

enum { INSPECTOR_ZOOM = 3 }; // pixels to a unit

// Room for any hardware display's frame.
Paper inspector_scratch(int width, int height);

// For pages that draw over the field.
const Display *inspector_on_pc98(int choice);
Paper inspector_field(Paper paper); // dimmed, at the top left
Paper inspector_margin(Paper paper, int left);
Area inspector_zoomed(int x, int y, int width, int height);

// Where an actor's centre is on the screen, in units.
typedef struct {
    int x, y;
} Spot;
Spot inspector_spot(const Actor *actor);

void inspector_script_close(void);

#endif
