// What every display shows in the depth view besides actors and shots. This only reads the state.
#ifndef CORE_PROPS_H
#define CORE_PROPS_H

#include "core/state.h"

// The same as the start of an actor's record, but its places are on the screen.
typedef struct {
    uint8_t flags, pattern;
    Word x, y;
} Prop;

// In front of every actor, in this order. Those that are not ACTOR_SHOWN are not to be drawn.
enum {
    PROP_HULL,
    PROP_RETICLE,
    PROP_ORBS,
    PROP_LANDINGS = PROP_ORBS + ORB_LIMIT,
    PROP_COUNT = PROP_LANDINGS + ORB_LIMIT,
};
enum { LANDING_SOON = ORB_TICKS - 10 }; // an orb's age when its landing mark changes
extern Prop props[PROP_COUNT];
void props_place(void);

// The field is a window into a panorama, which moves a quarter as far as the world does.
enum { PANORAMA_WIDTH = 320, PANORAMA_HEIGHT = 224 };
#define PANORAMA_LEFT ((uint8_t)(SHIP_X >> 2))
#define PANORAMA_TOP ((uint8_t)(SHIP_Y >> 2))

#endif
