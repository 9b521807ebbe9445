#include "cart/beat.h"

#include "cart/cpu.h"
#include "cart/gate.h"

// Time is counted in tenths of a tick. At 50 Hz, five frames make three ticks.
enum { TICK = 10, FRAME_AT_60 = 5, FRAME_AT_50 = 6, CARRY_AT_50 = 4 };

static uint8_t most_carried; // to the next tick; more than this is lost to an overload
static uint8_t may_skip;

void beat_start(bool sixty_hertz) {
    gate_frame_length = sixty_hertz ? FRAME_AT_60 : FRAME_AT_50;
    most_carried = sixty_hertz ? 0 : CARRY_AT_50;
}

void beat_hold(void) {
    cpu_refuse_interrupts();
    gate_holding = true;
}

#define TAKE_TICK() \
    (gate_time = (uint8_t)(gate_time - TICK) < most_carried ? gate_time - TICK : most_carried)

bool beat_wait(void) {
    cpu_refuse_interrupts();
    // At 50 Hz every third tick has a single frame, and if it overruns that, the next goes undrawn.
    if (may_skip && gate_time >= TICK) {
        may_skip = false;
        TAKE_TICK();
        cpu_accept_interrupts();
        return false;
    }
    may_skip = most_carried;
    do
        cpu_await_interrupt();
    while (gate_time < TICK);
    TAKE_TICK();
    gate_holding = true;
    return true;
}

void beat_show(void) {
    cpu_accept_interrupts(); // one that came while drawing is too late to turn the page unseen
    gate_frame = 0;
    gate_holding = false;
}
