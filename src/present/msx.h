// What the two MSX displays show of themselves to the rest of the program.
#ifndef PRESENT_MSX_H
#define PRESENT_MSX_H

#include "chips/tms9918a.h"
#include "chips/v9938.h"

// From the next draw on, both displays show every sprite whole and in a steady order.
void msx_lift_sprite_limit(bool lifted);
bool msx_sprite_limit_is_lifted(void);

const Tms9918a *msx1_chip(void);
const V9938 *msx2_chip(void);

// The sprites on a line of the frame last scanned. With the limit lifted, they still tell which the
// chip would drop.
RasterLine msx1_sprite_line(int line);
RasterLine msx2_sprite_line(int line);

#endif
