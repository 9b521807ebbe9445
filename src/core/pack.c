#include "core/pack.h"

#ifndef __SDCC
const uint8_t *pack_window;
static const uint8_t *pack_bytes;
static uint8_t pack_banks;

void pack_insert(const uint8_t *bytes, uint8_t banks) {
    pack_bytes = bytes;
    pack_banks = banks;
    pack_select(0);
}

void pack_select(uint8_t bank) {
    pack_window = pack_bytes + (bank < pack_banks ? bank : pack_banks) * PACK_BANK_SIZE;
}
#endif

void pack_begin(PackRef *stream, const PackRef *first) {
    bytes_copy(stream, first, sizeof *stream);
}

void pack_advance(PackRef *stream, uint8_t size) {
    uint16_t offset = (uint16_t)(WORD(stream->offset) + size);
    if (offset > (uint16_t)(PACK_BANK_SIZE - size)) {
        stream->bank++;
        offset = 0;
    }
    SET_WORD(stream->offset, offset);
}
