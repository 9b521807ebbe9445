// Instructions that work out a byte and store it in their first operand.
#include "core/maths.h"
#include "core/variables.h"
#include "core/vm.h"

static uint8_t result; // the variable's number

// Reads the first operand, and returns what it holds.
static uint8_t load(void) {
    result = VM_BYTE();
    return variables_read(result);
}

static void store(uint8_t value) {
    variables_write(result, value);
}

void op_set(void) {
    result = VM_BYTE();
    store(vm_value());
}

void op_add(void) {
    uint8_t a = load();
    store((uint8_t)(a + vm_value()));
}

void op_sub(void) {
    uint8_t a = load();
    store((uint8_t)(a - vm_value()));
}

void op_mask(void) {
    uint8_t a = load();
    store(a & vm_value());
}

void op_merge(void) {
    uint8_t a = load();
    store(a | vm_value());
}

void op_toggle(void) {
    uint8_t a = load();
    store(a ^ vm_value());
}

void op_shl(void) {
    uint8_t a = load();
    store((uint8_t)(a << (vm_value() & 7)));
}

void op_shr(void) {
    uint8_t a = load();
    store((uint8_t)(a >> (vm_value() & 7)));
}

void op_sar(void) {
    int8_t a = (int8_t)load();
    store((uint8_t)(a >> (vm_value() & 7)));
}

void op_neg(void) {
    store((uint8_t)-load());
}

void op_random(void) {
    result = VM_BYTE();
    uint8_t count = vm_value();
    uint8_t chance = maths_random();
    // chance * count / 256, with the top bit of `chance` taken apart to suit maths_product.
    uint16_t scaled = maths_product(chance & 127, count);
    store((uint8_t)((uint16_t)(chance & 128 ? scaled + PLACE(count) : scaled) >> 8));
}

void op_lookup(void) {
    result = VM_BYTE();
    const uint8_t *last = PACK_AT(vm_word());
    uint8_t index = vm_value();
    store((last + 1)[index < *last ? index : *last]);
}

void op_sine(void) {
    result = VM_BYTE();
    uint8_t angle = vm_value();
    store((uint8_t)maths_round(maths_sine(angle, vm_value())));
}

void op_turn(void) {
    uint8_t angle = load();
    int8_t wanted = (int8_t)(vm_value() - angle);
    int8_t most = (int8_t)(vm_value() & 127);
    if (wanted > most)
        wanted = most;
    else if (wanted < -most)
        wanted = (int8_t)-most;
    store((uint8_t)(angle + wanted));
}
