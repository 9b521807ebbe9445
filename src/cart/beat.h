// Keeps 30 ticks a second at either frame rate, and says when to draw.
//
// Reading the VDP's status, as the interrupt must, would split a two-byte address. So interrupts
// are off for as long as anything else talks to the chip.
#ifndef CART_BEAT_H
#define CART_BEAT_H

#include <stdbool.h>

void beat_start(bool sixty_hertz);

// Waits until a tick is due. If it returns true, a vertical blank has just begun: draw a page, and
// call beat_show. Otherwise there is no time to draw.
bool beat_wait(void);
void beat_show(void);

// Call it before loading the chip. No page is shown again until the next beat_show.
void beat_hold(void);

#endif
