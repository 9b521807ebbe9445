#include "z80/machine.h"

#include <string.h>

#include "cli/engine.h"
#include "cli/symbols.h"
#include "support/suite.h"

enum {
    LATENCY = 1000,          // T-states from the interrupt to drawing
    RETURN_ADDRESS = 0x0000, // in the BIOS, which nothing else may visit
    ARGUMENT_ADDRESS = STACK_LIMIT - sizeof(Start),
};

static uint8_t *variable(Machine *machine, const char *name) {
    return &machine->ram[symbols_value(name) - STATE_ADDRESS];
}

// SDCC passes a first byte in A, and a second byte or a lone pointer in HL.
static void call(Machine *machine, const char *name, uint8_t a, uint16_t hl) {
    uint32_t function = symbols_value(name);
    machine->windows[2] = *variable(machine, "_mapper_code_bank") = (uint8_t)(function >> 16);
    memset(&machine->ram[STACK_TOP - 2 - STATE_ADDRESS], RETURN_ADDRESS, 2);
    z80ex_set_reg(machine->cpu, regSP, STACK_TOP - 2);
    z80ex_set_reg(machine->cpu, regAF, (uint16_t)(a << 8));
    z80ex_set_reg(machine->cpu, regHL, hl);
    machine_run(machine, (uint16_t)function, RETURN_ADDRESS);
}

Machine *machine_open(const Stage *stage) {
    ck_assert_int_le(ENGINE_BANKS + stage->banks, CARTRIDGE_BANKS);
    Machine *machine = machine_create(engine_rom, engine_rom_size);
    memcpy(machine->rom[ENGINE_BANKS], stage->pack, stage->banks * PACK_BANK_SIZE);
    machine_run(machine, machine_entry(machine), (uint16_t)symbols_value("_cart_ready"));
    *variable(machine, "_mapper_pack_base") = ENGINE_BANKS;
    return machine;
}

void machine_game_start(Machine *machine, const Start *start) {
    memcpy(&machine->ram[ARGUMENT_ADDRESS - STATE_ADDRESS], start, sizeof *start);
    call(machine, "_game_start", 0, ARGUMENT_ADDRESS);
}

void machine_game_tick(Machine *machine, Input input) {
    call(machine, "_game_tick", input.pad, input.weapon);
}

void machine_screen_open(Machine *machine) {
    call(machine, "_screen_open", 0, 0);
}

void machine_screen_draw(Machine *machine) {
    machine->blank_end = machine->time + MACHINE_BLANK - LATENCY;
    call(machine, "_screen_draw", 0, 0);
}

void machine_screen_show(Machine *machine, uint8_t frame) {
    call(machine, "_screen_show", frame, 0);
}

void machine_call(Machine *machine, const char *name, uint8_t argument) {
    call(machine, name, argument, 0);
}

void machine_call_with_two(Machine *machine, const char *name, uint8_t first, uint8_t second) {
    call(machine, name, first, second);
}
