// The script machine. vm_run is for everyone; the rest is for the instructions, in ops_*.c.
#ifndef CORE_VM_H
#define CORE_VM_H

#include "core/opcodes.h"

// Runs an actor's script until it yields.
void vm_run(Actor *actor);

#define OPCODE_HANDLER(handler, spelling, operands) void op_##handler(void);
OPCODES(OPCODE_HANDLER)

extern Actor *vm_self;
extern uint8_t *vm_work; // its work area
extern const uint8_t *vm_pc;

// Each reads the next operand.
#define VM_BYTE() (*vm_pc++)
uint8_t vm_value(void);
uint16_t vm_word(void);
const uint8_t *vm_bytes(uint8_t count);

void vm_set_condition(uint8_t condition);

// Reads a label, and goes there if `taken`.
void vm_branch(uint8_t taken);
void vm_jump(uint16_t label);
#define VM_HERE() ((uint16_t)(vm_pc - pack_window)) // the label of the next instruction

// No opcode, so the loop stops when it comes to this, and needs no second test.
extern const uint8_t vm_halt;

// Ends the actor's run. vm_yield has it go on from vm_pc so many ticks later.
void vm_yield(uint8_t ticks);
#define VM_STOP() (vm_pc = &vm_halt)
void vm_fault(uint8_t cause);

// Fires bullets_order.
void vm_shoot(void);

// Puts the script back in the pack's window, after a call that may have moved it.
void vm_reselect(void);

#endif
