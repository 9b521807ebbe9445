// The AY-3-8910 as the sound driver sees it. On the cartridge its ports are real; on the desktop
// they lead to an emulated chip.
#ifndef MSX_PSG_H
#define MSX_PSG_H

#include <stdint.h>

enum { PSG_A, PSG_B, PSG_C, PSG_CHANNELS };
enum { PSG_PERIODS = 0, PSG_NOISE = 6, PSG_MIXER = 7, PSG_VOLUMES = 8 };

// The mixer's bits, for channel A. Its top two set the directions of the joystick ports, and any
// others than these can damage an MSX.
enum { PSG_NO_TONE = 0x01, PSG_NO_NOISE = 0x08, PSG_TONES_ONLY = 0xB8 };

#ifdef __SDCC
__sfr __at(0xA0) psg_select_port;
__sfr __at(0xA1) psg_write_port;
#define psg_write(number, value) (psg_select_port = (number), psg_write_port = (value))
#else
void psg_write(uint8_t number, uint8_t value);
#endif

#endif
