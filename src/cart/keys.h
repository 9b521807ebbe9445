// The keyboard and the joystick in port 1, as buttons.
#ifndef CART_KEYS_H
#define CART_KEYS_H

#include "msx/picker.h"

// The extra keys are the picker's and these.
enum { KEYS_PICK = PICK_SWAP | PICK_PREVIOUS | PICK_NEXT, KEY_PAUSE = 0x40, KEY_QUIT = 0x80 };

extern uint8_t keys_pad, keys_extra;                 // held
extern uint8_t keys_pad_pressed, keys_extra_pressed; // since the last reading

void keys_start(void);
void keys_read(void);

#endif
