// The desktop's stand-in for the mapper.
#include "msx/album.h"

const uint8_t *album_window;
static const uint8_t *album_bytes;

void album_insert(const uint8_t *bytes) {
    album_window = album_bytes = bytes;
}

void album_select(uint8_t bank) {
    album_window = album_bytes + bank * PACK_BANK_SIZE;
}
