// Instructions that wait, branch and call.
#include "core/variables.h"
#include "core/vm.h"

void op_wait(void) {
    vm_self->flags |= ACTOR_SHOWN;
    uint8_t ticks = vm_value();
    if (!ticks)
        ticks = 1;
    vm_yield(ticks);
}

void op_idle(void) {
    op_cput();
    vm_pc--;
    vm_yield(255);
}

void op_jnlb(void) {
    vm_branch(vm_self->condition ^ 1);
}

void op_jeq(void) {
    uint8_t a = vm_value();
    vm_branch(a == vm_value());
}

void op_jne(void) {
    uint8_t a = vm_value();
    vm_branch(a != vm_value());
}

void op_jlt(void) {
    uint8_t a = vm_value();
    vm_branch(a < vm_value());
}

void op_jge(void) {
    uint8_t a = vm_value();
    vm_branch(a >= vm_value());
}

void op_jneg(void) {
    vm_branch(vm_value() & 128);
}

void op_jbit(void) {
    uint8_t a = vm_value();
    vm_branch(a & vm_value());
}

void op_loop(void) {
    uint8_t counter = VM_BYTE();
    uint8_t left = (uint8_t)(variables_read(counter) - 1);
    variables_write(counter, left);
    vm_branch(left);
}

void op_call(void) {
    uint16_t label = vm_word();
    uint8_t calls = vm_self->calls;
    if (calls == CALL_LIMIT) {
        vm_fault(FAULT_CALL_DEPTH);
        return;
    }
    uint16_t here = VM_HERE();
    SET_WORD(vm_self->returns[calls], here);
    vm_self->calls++;
    vm_jump(label);
}

void op_ret(void) {
    if (!vm_self->calls) {
        vm_fault(FAULT_RETURN);
        return;
    }
    vm_self->calls--;
    vm_jump(WORD(vm_self->returns[vm_self->calls]));
}
