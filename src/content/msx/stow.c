#include "content/msx/stow.h"

#include <string.h>

int stow_blocks(uint8_t *banks, const int *used, const uint8_t *vram, MsxBlock blocks[MSX_BLOCKS]) {
    int bank = 0, end = PACK_BANK_SIZE; // a bank fills from its end
    for (int n = 0; n < MSX_BLOCKS; n++) {
        const uint8_t *block = vram + n * MSX_BLOCK_SIZE;
        int equal = 0;
        while (memcmp(vram + equal * MSX_BLOCK_SIZE, block, MSX_BLOCK_SIZE) != 0)
            equal++;
        if (equal < n) {
            blocks[n] = blocks[equal];
            continue;
        }
        for (; end - MSX_BLOCK_SIZE < used[bank]; bank++)
            end = PACK_BANK_SIZE;
        end -= MSX_BLOCK_SIZE;
        memcpy(banks + bank * PACK_BANK_SIZE + end, block, MSX_BLOCK_SIZE);
        blocks[n] = (MsxBlock){(uint8_t)bank, (uint8_t)(end / MSX_BLOCK_SIZE)};
    }
    return bank + 1;
}
