// As much of a 60 Hz MSX as the engine may use: a Z80 with the wait on every opcode fetch, 16 KB of
// RAM, an ASCII8 cartridge, a TMS9918A, the PSG's ports, and keys that nobody presses. There is no
// BIOS. Anything else that the code touches is a complaint, as is writing to VRAM too fast.
#ifndef BUDGET_MACHINE_H
#define BUDGET_MACHINE_H

#include <stddef.h>
#include <z80ex/z80ex.h>

#include "cart/contents.h"
#include "chips/tms9918a.h"

enum {
    MACHINE_RAM_SIZE = 0x4000,
    MACHINE_FRAME = 262 * 228, // T-states
    MACHINE_BLANK = 70 * 228,  // of those
    MACHINE_TICK = 2 * MACHINE_FRAME,
};

typedef struct Machine Machine;
struct Machine {
    Z80EX_CONTEXT *cpu;
    uint8_t rom[CARTRIDGE_BANKS][PACK_BANK_SIZE];
    uint8_t windows[4]; // the banks at 4000h, 6000h, 8000h and A000h
    uint8_t ram[MACHINE_RAM_SIZE];
    Tms9918a vdp;
    uint8_t psg_selected;

    uint64_t time, halted; // in T-states
    uint64_t last_vram_access, blank_end;
    uint64_t next_blank; // 0 for no frames at all
    uint16_t deepest_stack;
    bool stop;           // for a callback to set
    char complaint[128]; // the first, or empty

    // Any may be NULL. `watch` is called before every instruction, with its address as symbols.h
    // gives it.
    void (*watch)(Machine *machine, uint32_t address, uint16_t stack);
    void (*frame_shown)(Machine *machine);
    void (*psg_write)(uint8_t number, uint8_t value);
};

// The cartridge is at most CARTRIDGE_BANKS long. RAM begins as noise.
Machine *machine_create(const uint8_t *cartridge, size_t size);
void machine_close(Machine *machine);

// Runs until it comes to the address `to`, has a complaint or is stopped.
void machine_run(Machine *machine, uint16_t from, uint16_t to);
uint16_t machine_entry(const Machine *machine); // from the cartridge's header

State *machine_state(Machine *machine);

#endif
