// The script machine. vm_run is for everyone; the rest is for the instructions, in ops_*.c.
#ifndef CORE_VM_H
#define CORE_VM_H

#include "core/opcodes.h"

// Runs an actor's script until it yields.
void vm_run(Actor *actor);

#define OPCODE_HANDLER(handler, spelling, operands) void op_##handler(void);
OPCODES(OPCODE_HANDLER)

extern Actor *vm_self;

// Each reads the next operand.
uint8_t vm_byte(void);
uint8_t vm_value(void);
uint16_t vm_word(void);
const uint8_t *vm_bytes(uint8_t count);

// Reads a label, and goes there if `taken`.
void vm_branch(bool taken);
void vm_jump(uint16_t label);
uint16_t vm_here(void); // the label of the next instruction

// Ends the actor's run. vm_yield has it go on from `label` so many ticks later.
void vm_yield(uint8_t ticks, uint16_t label);
void vm_stop(void);
void vm_fault(uint8_t cause);

// Puts the script back in the pack's window, after a call that may have moved it.
void vm_reselect(void);

#endif
