// What C cannot say: the Z80's interrupts and the MSX's input ports. Another compiler sees only
// declarations, so that the linter can read the shell.
#ifndef CART_CPU_H
#define CART_CPU_H

#include <stdint.h>

#ifdef __SDCC
#define PORT(address, name) __sfr __at(address) name
#define INTERRUPT_HANDLER __critical __interrupt(0)
#define cpu_refuse_interrupts() __asm__("di")
#define cpu_accept_interrupts() __asm__("ei\n nop") // one that is waiting is taken here
#define cpu_await_interrupt() __asm__("ei\n halt\n di")
#else
#define PORT(address, name) extern volatile uint8_t name
#define INTERRUPT_HANDLER
void cpu_refuse_interrupts(void);
void cpu_accept_interrupts(void);
void cpu_await_interrupt(void);
#endif

#endif
