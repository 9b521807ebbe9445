#include "budget/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"

enum {
    VDP_DATA = 0x98,
    VDP_CONTROL = 0x99,
    PSG_SELECT = 0xA0,
    PSG_WRITE = 0xA1,
    PSG_READ = 0xA2,
    SLOTS = 0xA8,
    KEYBOARD = 0xA9,
    KEYBOARD_ROW = 0xAA,
    SLOT_TABLE = 0xFCC1, // the BIOS's note of which of the four slots are expanded

    SHOWING = 0x40, // in the VDP's register 1
    INTERRUPTING = 0x20,
    VRAM_SPACING = 29,  // T-states that the chip needs between accesses while it draws
    BLANK_SPACING = 15, // and that a V9938 needs even when it does not
    MAPPER_FIRST = 0x6000,
    ENTRY_POINTER = 2,
    PATIENCE =
        2000000000, // T-states without a halt: longer than the longest script that the VM allows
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
    if (address >= SLOT_TABLE && address < SLOT_TABLE + 4)
        return 0;
    if (address < FIXED_WINDOW || address >= STACK_TOP)
        complain(machine, "reads the BIOS's", address);
    if (address >= STATE_ADDRESS)
        return machine->ram[address - STATE_ADDRESS];
    uint8_t bank = machine->windows[(address / PACK_BANK_SIZE + 2) % 4];
    return machine->rom[bank % CARTRIDGE_BANKS][address % PACK_BANK_SIZE];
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
    bool blank = now < machine->blank_end || !(machine->vdp.registers[1] & SHOWING);
    if (now - machine->last_vram_access < (blank ? BLANK_SPACING : VRAM_SPACING))
        complain(machine, "is too fast for VRAM address", machine->vdp.address);
    machine->last_vram_access = now;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *data) {
    (void)cpu;
    Machine *machine = data;
    switch ((uint8_t)port) {
    case VDP_CONTROL:
        if (machine->vdp.second_byte)
            complain(machine, "splits the VDP's address", machine->vdp.address);
        return tms9918a_read_status(&machine->vdp);
    case SLOTS:
    case PSG_READ:
    case KEYBOARD:
        return 0xFF;
    default:
        complain(machine, "reads port", (uint8_t)port);
        return 0xFF;
    }
}

static void write_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE byte, void *data) {
    (void)cpu;
    Machine *machine = data;
    switch ((uint8_t)port) {
    case VDP_DATA:
        access_vram(machine);
        tms9918a_write_data(&machine->vdp, byte);
        break;
    case VDP_CONTROL:
        if (machine->vdp.second_byte && byte < 0x40) // an address to read, which starts a fetch
            access_vram(machine);
        tms9918a_write_control(&machine->vdp, byte);
        break;
    case PSG_SELECT:
        machine->psg_selected = byte;
        break;
    case PSG_WRITE:
        if (machine->psg_write)
            machine->psg_write(machine->psg_selected, byte);
        break;
    case SLOTS:
    case KEYBOARD_ROW:
        break;
    default:
        complain(machine, "writes port", (uint8_t)port);
    }
}

static Z80EX_BYTE read_vector(Z80EX_CONTEXT *cpu, void *data) {
    (void)cpu, (void)data;
    return 0xFF;
}

static void follow_frames(Machine *machine) {
    if (z80ex_doing_halt(machine->cpu) && machine->time < machine->next_blank) {
        machine->halted += machine->next_blank - machine->time;
        machine->time = machine->next_blank;
    }
    if (machine->time >= machine->next_blank) {
        machine->blank_end = machine->next_blank + MACHINE_BLANK;
        machine->next_blank += MACHINE_FRAME;
        machine->vdp.status |= TMS9918A_FRAME;
        if (machine->frame_shown)
            machine->frame_shown(machine);
    }
}

static void step(Machine *machine) {
    if (machine->next_blank) {
        if (!(machine->vdp.status & TMS9918A_FRAME) || machine->time >= machine->next_blank)
            follow_frames(machine);
        int taken = machine->vdp.status & TMS9918A_FRAME && machine->vdp.registers[1] & INTERRUPTING
                        ? z80ex_int(machine->cpu)
                        : 0;
        machine->time += (uint64_t)taken;
        if (taken)
            return;
    }
    do
        machine->time += (uint64_t)z80ex_step(machine->cpu);
    while (z80ex_last_op_type(machine->cpu)); // a prefix
}

void machine_run(Machine *machine, uint16_t from, uint16_t to) {
    uint64_t halted = machine->halted, limit = machine->time + PATIENCE;
    z80ex_set_reg(machine->cpu, regPC, from);
    for (uint16_t pc = from; pc != to && !machine->complaint[0] && !machine->stop;) {
        uint16_t stack = z80ex_get_reg(machine->cpu, regSP);
        if (stack < machine->deepest_stack)
            machine->deepest_stack = stack;
        if (stack < STACK_LIMIT)
            complain(machine, "overflows its stack, to", stack);
        if (halted != machine->halted) {
            halted = machine->halted;
            limit = machine->time + PATIENCE;
        }
        if (machine->time > limit)
            complain(machine, "never returns from", from);
        if (machine->watch) {
            uint32_t bank = pc >= CODE_WINDOW && pc < PACK_WINDOW ? machine->windows[2] : 0;
            machine->watch(machine, bank << 16 | pc, stack);
        }
        step(machine);
        pc = z80ex_get_reg(machine->cpu, regPC);
    }
}

uint16_t machine_entry(const Machine *machine) {
    return (uint16_t)(machine->rom[0][ENTRY_POINTER] | machine->rom[0][ENTRY_POINTER + 1] << 8);
}

Machine *machine_create(const uint8_t *cartridge, size_t size) {
    Machine *machine = arena_must(calloc(1, sizeof *machine));
    memcpy(machine->rom, cartridge, size);
    for (int n = 0; n < MACHINE_RAM_SIZE; n++)
        machine->ram[n] = (uint8_t)(n * 167 + (n >> 8));
    tms9918a_reset(&machine->vdp);
    machine->deepest_stack = STACK_TOP;
    machine->cpu = arena_must(z80ex_create(read_memory, machine, write_memory, machine, read_port,
                                           machine, write_port, machine, read_vector, NULL));
    return machine;
}

void machine_close(Machine *machine) {
    z80ex_destroy(machine->cpu);
    free(machine);
}

State *machine_state(Machine *machine) {
    return (State *)machine->ram;
}
