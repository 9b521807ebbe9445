// The Z80 build, inside the desktop's program: fresh from SDCC, or else the copy in cart/prebuilt.
#ifndef CLI_ENGINE_H
#define CLI_ENGINE_H

#include <stddef.h>
#include <stdint.h>

extern const uint8_t engine_rom[], engine_noi[]; // its banks, and the linker's list of symbols
extern const size_t engine_rom_size, engine_noi_size;

#endif
