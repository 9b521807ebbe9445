// The pc98 display's chip, for the inspector and tests to read.
#ifndef PRESENT_PC98_H
#define PRESENT_PC98_H

#include "chips/pc98_video.h"

const Pc98Video *pc98_chip(void);

// Scans out some of what was last drawn: see pc98_video_scan_layers.
void pc98_scan_layers(int layers, uint32_t *pixels, int pitch);

#endif
