// Calls the engine's functions one at a time, with no cartridge round them and no interrupts.
#ifndef Z80_MACHINE_H
#define Z80_MACHINE_H

#include "budget/machine.h"
#include "content/stage.h"

// Puts the engine and the stage's pack in the cartridge and runs the start-up.
Machine *machine_open(const Stage *stage);

// Each calls the function of that name in the Z80 build.
void machine_game_start(Machine *machine, const Start *start);
void machine_game_tick(Machine *machine, Input input);
void machine_screen_open(Machine *machine);
void machine_screen_draw(Machine *machine); // as the vertical blank begins
void machine_screen_show(Machine *machine, uint8_t frame);
void machine_call(Machine *machine, const char *name, uint8_t argument);
void machine_call_with_two(Machine *machine, const char *name, uint8_t first, uint8_t second);

#endif
