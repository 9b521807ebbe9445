// Four pixels at once. Masks choose their colours: dithered art would keep mispredicting branches.
#ifndef CHIPS_NIBBLE_H
#define CHIPS_NIBBLE_H

#include <stdint.h>
#include <string.h>

typedef uint32_t Nibble __attribute__((vector_size(4 * sizeof(uint32_t))));

// Bit 3 is leftmost.
static inline Nibble nibble_mask(unsigned bits) {
#define LIT(n, bit) ((n) & (bit) ? UINT32_MAX : 0)
#define MASK(n) \
    { LIT(n, 8), LIT(n, 4), LIT(n, 2), LIT(n, 1) }
#define MASKS(n) MASK(n), MASK((n) + 1), MASK((n) + 2), MASK((n) + 3)
    static const Nibble masks[16] = {MASKS(0), MASKS(4), MASKS(8), MASKS(12)};
#undef MASKS
#undef MASK
#undef LIT
    return masks[bits];
}

// Paints the pixels whose bits are set, and leaves the others.
static inline void nibble_paint(uint32_t *out, unsigned bits, uint32_t colour) {
    Nibble pixels;
    memcpy(&pixels, out, sizeof pixels);
    pixels ^= (pixels ^ colour) & nibble_mask(bits);
    memcpy(out, &pixels, sizeof pixels);
}

#endif
