// The cartridge's title picture, as tiles.
#ifndef CONTENT_ROM_TITLE_H
#define CONTENT_ROM_TITLE_H

#include <stddef.h>

#include "cart/contents.h"
#include "content/picture.h"

// `contents` opens a whole bank, and the tiles go after it. Returns how much of the bank is then in
// use, or 0 on failure.
size_t rom_title_write(Contents *contents, const Picture *font, Report *report);

#endif
