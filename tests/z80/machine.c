#include "z80/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cart/mapper.h"
#include "z80/symbols.h"

enum {
    VDP_DATA = 0x98,
    VDP_CONTROL = 0x99,
    VRAM_SPACING = 29,           // T-states that the chip needs between accesses while it draws
    BLANK_SPACING = 15,          // and that a V9938 needs even when it does not
    BLANK_LENGTH = 15960 - 1000, // less time for the interrupt to arrive
    MAPPER_FIRST = 0x6000,
    ENTRY_POINTER = FIXED_WINDOW + 2,
    RETURN_ADDRESS = 0x0000, // in the BIOS, which nothing else may visit
    ARGUMENT_ADDRESS = STACK_LIMIT - sizeof(Start),
    CALL_LIMIT_T = 2000000000, // longer than the longest script that the VM allows
};

static void complain(Machine *machine, const char *what, unsigned address) {
    if (!machine->complaint[0])
        snprintf(machine->complaint, sizeof machine->complaint, "%s %04X, at PC %04X", what,
                 address, z80ex_get_reg(machine->cpu, regPC));
}

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int fetch, void *data) {
    Machine *machine = data;
    if (fetch)
        z80ex_w_states(cpu, 1);
    if (address < FIXED_WINDOW || address >= STACK_TOP)
        complain(machine, "reads the BIOS's", address);
    if (address >= STATE_ADDRESS)
        return machine->ram[address - STATE_ADDRESS];
    uint8_t bank = machine->windows[(address / PACK_BANK_SIZE + 2) % 4];
    return machine->rom[bank % MACHINE_BANKS][address % PACK_BANK_SIZE];
}

static void write_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE byte, void *data) {
    (void)cpu;
    Machine *machine = data;
    if (address >= STATE_ADDRESS && address < STACK_TOP)
        machine->ram[address - STATE_ADDRESS] = byte;
    else if (address >= MAPPER_FIRST && address < CODE_WINDOW)
        machine->windows[address >> 11 & 3] = byte;
    else
        complain(machine, "writes to", address);
}

static void access_vram(Machine *machine) {
    uint64_t now = machine->time + (uint64_t)z80ex_op_tstate(machine->cpu);
    if (now - machine->last_vram_access < (now < machine->blank_end ? BLANK_SPACING : VRAM_SPACING))
        complain(machine, "is too fast for VRAM address", machine->vdp.address);
    machine->last_vram_access = now;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *data) {
    (void)cpu;
    Machine *machine = data;
    if ((uint8_t)port != VDP_DATA)
        complain(machine, "reads port", (uint8_t)port);
    access_vram(machine);
    return tms9918a_read_data(&machine->vdp);
}

static void write_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE byte, void *data) {
    (void)cpu;
    Machine *machine = data;
    if ((uint8_t)port == VDP_DATA) {
        access_vram(machine);
        tms9918a_write_data(&machine->vdp, byte);
    } else if ((uint8_t)port == VDP_CONTROL) {
        if (machine->vdp.second_byte && byte < 0x40) // an address to read, which starts a fetch
            access_vram(machine);
        tms9918a_write_control(&machine->vdp, byte);
    } else {
        complain(machine, "writes port", (uint8_t)port);
    }
}

static void run(Machine *machine, uint16_t from, uint16_t to) {
    uint64_t limit = machine->time + CALL_LIMIT_T;
    z80ex_set_reg(machine->cpu, regPC, from);
    for (uint16_t pc = from; pc != to && !machine->complaint[0];) {
        uint16_t stack = z80ex_get_reg(machine->cpu, regSP);
        if (stack < machine->deepest_stack)
            machine->deepest_stack = stack;
        if (stack < STACK_LIMIT)
            complain(machine, "overflows its stack, to", stack);
        if (machine->time > limit)
            complain(machine, "never returns from", from);
        if (machine->watch) {
            uint32_t bank = pc >= CODE_WINDOW ? machine->windows[2] : 0;
            machine->watch(machine, bank << 16 | pc, stack);
        }
        do
            machine->time += (uint64_t)z80ex_step(machine->cpu);
        while (z80ex_last_op_type(machine->cpu)); // a prefix
        pc = z80ex_get_reg(machine->cpu, regPC);
    }
}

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
    run(machine, (uint16_t)function, RETURN_ADDRESS);
}

Machine *machine_open(const Stage *stage) {
    Machine *machine = calloc(1, sizeof *machine);
    FILE *engine = fopen(ENGINE_ROM, "rb");
    if (!machine || !engine ||
        fread(machine->rom, PACK_BANK_SIZE, ENGINE_BANKS, engine) != ENGINE_BANKS ||
        stage->banks > MACHINE_BANKS - ENGINE_BANKS) {
        fputs("cannot put the engine and the pack in a cartridge\n", stderr);
        exit(EXIT_FAILURE);
    }
    fclose(engine);
    memcpy(machine->rom[ENGINE_BANKS], stage->pack, stage->banks * PACK_BANK_SIZE);
    for (int n = 0; n < MACHINE_RAM_SIZE; n++)
        machine->ram[n] = (uint8_t)(n * 167 + (n >> 8));
    tms9918a_reset(&machine->vdp);
    machine->deepest_stack = STACK_TOP;
    machine->cpu = z80ex_create(read_memory, machine, write_memory, machine, read_port, machine,
                                write_port, machine, NULL, NULL);

    const uint8_t *entry = &machine->rom[0][ENTRY_POINTER - FIXED_WINDOW];
    run(machine, (uint16_t)(entry[0] | entry[1] << 8), (uint16_t)symbols_value("_cart_ready"));
    *variable(machine, "_mapper_pack_base") = ENGINE_BANKS;
    return machine;
}

void machine_close(Machine *machine) {
    z80ex_destroy(machine->cpu);
    free(machine);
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
    machine->blank_end = machine->time + BLANK_LENGTH;
    call(machine, "_screen_draw", 0, 0);
}

void machine_screen_show(Machine *machine, uint8_t frame) {
    call(machine, "_screen_show", frame, 0);
}

State *machine_state(Machine *machine) {
    return (State *)machine->ram;
}
