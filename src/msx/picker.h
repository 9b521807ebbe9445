// Turns buttons into a choice of weapon and power, the same on the desktop and the cartridge. It
// needs only a stick and one button besides fire: a tap swaps the last two weapons, and holding it
// freezes play while the stick chooses. The displays show `picker` while it is open.
#ifndef MSX_PICKER_H
#define MSX_PICKER_H

#include "core/state.h"

enum { PICK_SWAP = 1, PICK_PREVIOUS = 2, PICK_NEXT = 4 };
// In ticks.
enum {
    PICKER_HOLD = 6,   // before it opens
    PICKER_DELAY = 10, // before a push of the stick repeats
    PICKER_REPEAT = 4,
};

typedef struct {
    uint8_t weapon, power;
    uint8_t choice; // both, for a tick's input
    uint8_t open;
    uint8_t other;  // the weapon that a tap goes to
    uint8_t before; // the one chosen when it opened
    uint8_t held;   // ticks that PICK_SWAP has been down
    uint8_t pushed; // the direction that repeats
    uint8_t wait;   // ticks until it does
    uint8_t last_pad, last_buttons;
    Word known; // the weapons that the player had in the last tick
} Picker;
extern Picker picker;

// For a new game. The choice lasts from level to level.
void picker_reset(void);

// Takes up a WEAPON_CHOICE, once the level has started.
void picker_choose(uint8_t choice);

// For when play stops: it keeps what was chosen, and forgets a press that might have been a tap.
void picker_close(void);

// Call it before every tick of play, and leave the tick out if `picker.open` is then set.
void picker_step(uint8_t pad, uint8_t buttons);

#endif
