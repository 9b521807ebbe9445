#include "core/vm.h"

#include "core/actor.h"
#include "core/variables.h"

#define OPCODE_ROW(handler, spelling, operands) op_##handler,
static void (*const handlers[OPCODE_COUNT])(void) = {OPCODES(OPCODE_ROW)};

Actor *vm_self;
static const uint8_t *pc;
static const uint8_t *script; // the start of its bank
static bool running;
static uint8_t jumps_left;

void vm_run(Actor *actor) {
    if (!actor->flags)
        return;
    if (actor->flags & ACTOR_SPENT) {
        actor_remove(actor);
        return;
    }
    actor->flags &= (uint8_t)~ACTOR_SHOWN;
    vm_self = actor;
    pack_select(actor->bank);
    pc = PACK_AT(WORD(actor->pc));
    script = pack_window;
    jumps_left = JUMP_LIMIT;
    running = true;
    do {
        uint8_t opcode = *pc;
        pc++;
        if (opcode < OPCODE_COUNT)
            handlers[opcode]();
        else
            vm_fault(FAULT_OPCODE);
    } while (running);
}

uint8_t vm_byte(void) {
    return *pc++;
}

const uint8_t *vm_bytes(uint8_t count) {
    const uint8_t *bytes = pc;
    pc += count;
    return bytes;
}

static uint8_t escaped_value(void) {
    uint8_t code = vm_byte();
    if (code == VALUE_ESCAPE)
        return code;
    if (code == VALUE_BY_DIFFICULTY)
        return vm_bytes(DIFFICULTIES)[state.difficulty];
    return variables_read(code);
}

uint8_t vm_value(void) {
    uint8_t value = *pc++;
    return value == VALUE_ESCAPE ? escaped_value() : value;
}

uint16_t vm_word(void) {
    const Word *word = (const Word *)pc;
    pc += sizeof(Word);
    return WORD(*word);
}

void vm_branch(bool taken) {
    if (taken)
        vm_jump(vm_word());
    else
        pc += sizeof(Word);
}

void vm_jump(uint16_t label) {
    if (jumps_left) {
        jumps_left--;
        pc = PACK_AT(label);
    } else {
        vm_fault(FAULT_RUNAWAY);
    }
}

uint16_t vm_here(void) {
    return (uint16_t)(pc - script);
}

void vm_yield(uint8_t ticks, uint16_t label) {
    vm_self->sleep = ticks;
    SET_WORD(vm_self->pc, label);
    running = false;
}

void vm_stop(void) {
    running = false;
}

void vm_fault(uint8_t cause) {
    running = false;
    if (state.outcome == OUTCOME_FAULT)
        return;
    state.outcome = OUTCOME_FAULT;
    state.fault.cause = cause;
    state.fault.at.bank = vm_self->bank;
    SET_WORD(state.fault.at.offset, vm_here() - 1);
}

void vm_reselect(void) {
    pack_select(vm_self->bank);
}
