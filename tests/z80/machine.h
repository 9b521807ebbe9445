// As much of an MSX as the engine may use: a Z80 with the wait on every opcode fetch, 16 KB of RAM,
// an ASCII8 cartridge and a TMS9918A. Anything else that the code touches is a complaint.
#ifndef Z80_MACHINE_H
#define Z80_MACHINE_H

#include <z80ex/z80ex.h>

#include "chips/tms9918a.h"
#include "content/stage.h"
#include "core/game.h"

enum { MACHINE_BANKS = 64, MACHINE_RAM_SIZE = 0x4000 }; // 512 KB of ROM

typedef struct Machine Machine;
struct Machine {
    Z80EX_CONTEXT *cpu;
    uint8_t rom[MACHINE_BANKS][PACK_BANK_SIZE];
    uint8_t windows[4]; // the banks at 4000h, 6000h, 8000h and A000h
    uint8_t ram[MACHINE_RAM_SIZE];
    Tms9918a vdp;

    uint64_t time; // in T-states
    uint64_t last_vram_access, blank_end;
    uint16_t deepest_stack;
    char complaint[128]; // the first, or empty

    // If set, is called before every instruction, with its address as symbols.h gives it.
    void (*watch)(Machine *machine, uint32_t address, uint16_t stack);
};

// Puts the engine and the stage's pack in the cartridge and runs the start-up. RAM begins as noise.
Machine *machine_open(const Stage *stage);
void machine_close(Machine *machine);

// Each calls the function of that name in the Z80 build.
void machine_game_start(Machine *machine, const Start *start);
void machine_game_tick(Machine *machine, Input input);
void machine_screen_open(Machine *machine);
void machine_screen_draw(Machine *machine); // as the vertical blank begins
void machine_screen_show(Machine *machine, uint8_t frame);

State *machine_state(Machine *machine);

#endif
