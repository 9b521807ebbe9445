// For test_openmsx.py: scans one frame on the chip that is its argument, "tms9918a" or "v9938".
//
// Reads the chip's whole VRAM, its status, and then pairs of an MSX port and a byte to write to it.
// Writes the status register and then the picture: colour numbers from the first chip, RGB from the
// second.
#include <stdio.h>
#include <string.h>

#include "chips/tms9918a.h"
#include "chips/v9938.h"

enum { CONTROL_PORT = 0x99 };

static uint32_t pixels[256 * RASTER_WIDTH];

static bool scan_tms9918a(void) {
    static const uint32_t numbers[16] = {1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    static Tms9918a chip;
    if (!fread(chip.vram, sizeof chip.vram, 1, stdin) || !fread(&chip.status, 1, 1, stdin))
        return false;
    while (getchar() == CONTROL_PORT)
        tms9918a_write_control(&chip, (uint8_t)getchar());
    tms9918a_scan(&chip, numbers, pixels, RASTER_WIDTH);
    putchar(tms9918a_read_status(&chip));
    for (int at = 0; at < TMS9918A_HEIGHT * RASTER_WIDTH; at++)
        putchar((int)pixels[at]);
    return true;
}

static bool scan_v9938(void) {
    static V9938 chip;
    if (!fread(chip.vram, sizeof chip.vram, 1, stdin) || !fread(&chip.status, 1, 1, stdin))
        return false;
    for (int port; (port = getchar()) != EOF;)
        (port == CONTROL_PORT ? v9938_write_control : v9938_write_palette)(&chip,
                                                                           (uint8_t)getchar());
    v9938_scan(&chip, 0, v9938_height(&chip), pixels, RASTER_WIDTH);
    putchar(v9938_read_status(&chip));
    for (int at = 0; at < v9938_height(&chip) * RASTER_WIDTH; at++)
        for (int shift = 16; shift >= 0; shift -= 8)
            putchar((int)(pixels[at] >> shift & 0xFF));
    return true;
}

int main(int argc, char **argv) {
    return !(argc == 2 && (strcmp(argv[1], "v9938") == 0 ? scan_v9938() : scan_tms9918a()));
}
