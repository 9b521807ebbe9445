// The pc98 display's chip, for tests to read.
#ifndef PRESENT_PC98_H
#define PRESENT_PC98_H

#include "chips/pc98_video.h"

const Pc98Video *pc98_chip(void);

#endif
