// The shell's part in the fixed banks: the interrupt, and calls to what leaves another bank of code
// in the shell's place.
#ifndef CART_GATE_H
#define CART_GATE_H

#include "cart/cpu.h"
#include "core/state.h"

// For cart/beat.c.
extern volatile uint8_t gate_time; // grows by gate_frame_length at every vertical blank
extern uint8_t gate_frame_length;
extern volatile uint8_t gate_frame; // of the page last drawn, to show next
extern volatile bool gate_holding;  // show nothing new

void gate_interrupt(void) INTERRUPT_HANDLER;

// start.s ends here.
void gate_start(bool sixty_hertz);

// Does nothing: it is an address at which to stop a debugger.
void tick_start(void);

// Simulates a tick, and plays its sound.
void gate_game_tick(uint8_t pad, uint8_t weapon);

void gate_draw(void); // the field and the HUD

// For the sound driver's functions.
void gate_sound(void (*entry)(void));
void gate_sound_with(uint8_t argument, void (*entry)(uint8_t));

#endif
