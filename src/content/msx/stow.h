// Finds room in the art's banks for what is only ever copied to VRAM.
#ifndef CONTENT_MSX_STOW_H
#define CONTENT_MSX_STOW_H

#include "msx/art.h"

// The most banks that stowing can add.
enum { STOW_BANKS = MSX_BLOCKS * MSX_BLOCK_SIZE / PACK_BANK_SIZE };

// Puts each different block of `vram` past the `used` bytes of the first bank with room, and lists
// the places in `blocks`. Returns how many banks it reaches into.
int stow_blocks(uint8_t *banks, const int *used, const uint8_t *vram, MsxBlock blocks[MSX_BLOCKS]);

#endif
