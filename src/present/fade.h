// How the displays that have a palette change it: it flares when a boss bursts, drains to red when
// the ship is lost, and sinks to dusk as the stage ends. All of it follows from the state.
#ifndef PRESENT_FADE_H
#define PRESENT_FADE_H

#include "content/art.h"

// The one flash of a boss's last explosion comes this many ticks into it, so a script that keeps
// restarting the explosion still cannot make three in a second.
enum { FADE_BLAST_AGE = 11 };

// A bit for each of the theme's colours that enemy fire is drawn in. Those never fade.
unsigned fade_spared(const Art *art);

// A colour as it is in this tick, as 0xRRGGBB.
uint32_t fade_colour(uint32_t rgb, bool spared);

#endif
