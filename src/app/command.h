// What the player asks of the ship, with buttons, and of the program, with commands.
#ifndef APP_COMMAND_H
#define APP_COMMAND_H

#include "msx/picker.h"

// The PAD_ bits, with the picker's above them.
typedef uint16_t Buttons;
enum {
    BUTTON_SWAP = PICK_SWAP << 8,
    BUTTON_PREVIOUS = PICK_PREVIOUS << 8,
    BUTTON_NEXT = PICK_NEXT << 8,
    BUTTON_REWIND = 0x8000,
    BUTTONS_UPRIGHT = PAD_UP | PAD_DOWN,
    BUTTONS_LEVEL = PAD_LEFT | PAD_RIGHT,
};

typedef enum {
    COMMAND_NONE,
    COMMAND_FIRE,  // a new press of it
    COMMAND_PAUSE, // or resume
    COMMAND_MENU,  // likewise, where there is no menu
    COMMAND_START, // fire on a card, and otherwise pause
    COMMAND_AWAY,  // the window lost the keyboard, or the pad was unplugged
    COMMAND_NEXT_DISPLAY,
    COMMAND_FULLSCREEN,
    COMMAND_NEXT_SHADER,
    COMMAND_SCALING, // whole multiples, or as large as fits
    COMMAND_SCREENSHOT,
    COMMAND_SPRITE_LIMIT, // lift it, or put it back
    COMMAND_NEXT_MOD,
    COMMAND_INSPECT,
    COMMAND_STEP, // one tick, while paused
    COMMAND_QUIT, // ignored in play, where it may be a slip of the finger
    COMMAND_CLOSE,
} Command;

#endif
