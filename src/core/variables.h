// What a script can read and write, by the numbers of opcodes.h. A number that names nothing reads
// as 0, and writing to it, or to a sensor, does nothing.
#ifndef CORE_VARIABLES_H
#define CORE_VARIABLES_H

#include <stdint.h>

uint8_t variables_read(uint8_t number);
void variables_write(uint8_t number, uint8_t value);

#endif
