// Fits a level's art to the TMS9918A, as the banks that msx/art.h describes.
#ifndef CONTENT_MSX_CONVERT_H
#define CONTENT_MSX_CONVERT_H

#include "content/art.h"
#include "content/hud_art.h"
#include "content/msx/excess.h"

// Returns the banks, for the caller to free, and sets `*banks` to their number. What does not fit
// the chip is shown by whatever is most like it, and counted in `excess`.
uint8_t *msx_convert(const Art *art, const HudArt *hud, int *banks,
                     MsxExcess excess[MSX_LIMIT_COUNT]);

#endif
