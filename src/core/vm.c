#include "core/vm.h"

#include "core/actor.h"
#include "core/motion.h"
#include "core/variables.h"

#define OPCODE_ROW(handler, spelling, operands) op_##handler,
static void (*const handlers[OPCODE_COUNT])(void) = {OPCODES(OPCODE_ROW)};

Actor *vm_self;
uint8_t *vm_work;
const uint8_t *vm_pc;
static uint8_t jumps_left;

const uint8_t vm_halt = OPCODE_COUNT;

static void interpret(void) {
    jumps_left = JUMP_LIMIT;
    for (uint8_t opcode; (opcode = VM_BYTE()) < OPCODE_COUNT;)
        handlers[opcode]();
    if (vm_pc != &vm_halt + 1)
        vm_fault(FAULT_OPCODE);
}

void vm_run(Actor *actor) {
    uint8_t flags = actor->flags;
    if (flags & ACTOR_SPENT) {
        actor_remove(actor);
    } else if (flags) {
        actor->flags = flags & (uint8_t)~ACTOR_SHOWN;
        motion_actor = vm_self = actor;
        vm_work = vm_self->work;
        pack_select(vm_self->bank);
        vm_pc = PACK_AT(WORD(vm_self->pc));
        interpret();
    }
}

const uint8_t *vm_bytes(uint8_t count) {
    const uint8_t *bytes = vm_pc;
    vm_pc += count;
    return bytes;
}

static uint8_t rare_value(uint8_t code) {
    if (code == VALUE_ESCAPE)
        return code;
    return vm_bytes(DIFFICULTIES)[state.difficulty];
}

static uint8_t escaped_value(void) {
    uint8_t code = VM_BYTE();
    if (code < WORK_SIZE)
        return vm_work[code];
    if (code < VALUE_ESCAPE)
        return variables_read(code);
    return rare_value(code);
}

uint8_t vm_value(void) {
    uint8_t value = VM_BYTE();
    if (value != VALUE_ESCAPE)
        return value;
    return escaped_value();
}

uint16_t vm_word(void) {
    const Word *word = (const Word *)vm_pc;
    vm_pc += sizeof(Word);
    return WORD(*word);
}

void vm_set_condition(uint8_t condition) {
    vm_self->condition = condition;
}

void vm_branch(uint8_t taken) {
    if (taken)
        vm_jump(WORD(*(const Word *)vm_pc));
    else
        vm_pc += sizeof(Word);
}

void vm_jump(uint16_t label) {
    if (jumps_left) {
        jumps_left--;
        vm_pc = PACK_AT(label);
    } else {
        vm_fault(FAULT_RUNAWAY);
    }
}

void vm_yield(uint8_t ticks) {
    vm_self->sleep = ticks;
    SET_WORD(vm_self->pc, VM_HERE());
    VM_STOP();
}

void vm_fault(uint8_t cause) {
    if (state.outcome != OUTCOME_FAULT) {
        state.outcome = OUTCOME_FAULT;
        state.fault.cause = cause;
        state.fault.at.bank = vm_self->bank;
        SET_WORD(state.fault.at.offset, VM_HERE() - 1);
    }
    VM_STOP();
}

void vm_reselect(void) {
    pack_select(vm_self->bank);
}
