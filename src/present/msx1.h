// The `msx1` display: the cartridge's own drawing code, with an emulated chip behind its ports.
#ifndef PRESENT_MSX1_H
#define PRESENT_MSX1_H

#include "chips/tms9918a.h"

const Tms9918a *msx1_chip(void);

#endif
