// Runs the host's build and the Z80's side by side, and fails the test at the first difference.
// SDCC can miscompile valid C without a word, and this is the only defence.
#ifndef Z80_TWIN_H
#define Z80_TWIN_H

#include "z80/machine.h"

// Starts play_stage on both. If `drawn`, its art must be loaded, and video memory is compared too.
void twin_start(const Start *start, bool drawn);
void twin_tick(Input input);

// After the test has changed the host's state on purpose.
void twin_copy_state(void);

Machine *twin_machine(void);
void twin_stop(void);

#endif
