#include "cart/gate.h"

#include "cart/shell.h"
#include "core/banked.h"
#include "core/game.h"
#include "msx/screen.h"
#include "msx/sound.h"

PORT(0x99, vdp_status_port);

volatile uint8_t gate_time, gate_frame;
uint8_t gate_frame_length;
volatile bool gate_holding;

void gate_interrupt(void) INTERRUPT_HANDLER {
    (void)vdp_status_port;
    gate_time += gate_frame_length;
    if (!gate_holding) {
        screen_show(gate_frame);
        gate_frame ^= 1;
    }
}

void gate_start(bool sixty_hertz) {
    BANK_ENTER(BANK_SHELL);
    shell_run(sixty_hertz);
}

void tick_start(void) {
}

void gate_game_tick(uint8_t pad, uint8_t weapon) {
    game_tick(pad, weapon);
    BANK_ENTER(BANK_SOUND);
    sound_hear();
    sound_step();
    BANK_ENTER(BANK_SHELL);
}

void gate_sound(void (*entry)(void)) {
    BANK_ENTER(BANK_SOUND);
    entry();
    BANK_ENTER(BANK_SHELL);
}

void gate_sound_with(uint8_t argument, void (*entry)(uint8_t)) {
    BANK_ENTER(BANK_SOUND);
    entry(argument);
    BANK_ENTER(BANK_SHELL);
}

void gate_draw(void) {
    screen_draw();
    BANK_ENTER(BANK_SHELL);
}
