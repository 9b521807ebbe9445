#include "z80/twin.h"

#include <string.h>

#include "core/readout.h"
#include "msx/screen.h"
#include "present/display.h"
#include "present/msx1.h"
#include "support/play.h"

static Machine *machine;
static bool drawing;

static void compare(const char *what, const void *host, const void *z80, size_t size) {
    PLAY_ASSERT(!machine->complaint[0], "in tick %u the Z80 %s", readout_tick(),
                machine->complaint);
    if (!memcmp(host, z80, size))
        return;
    const uint8_t *ours = host;
    const uint8_t *theirs = z80;
    size_t at = 0;
    while (ours[at] == theirs[at])
        at++;
    ck_abort_msg("after tick %u, byte %zu of %s is %d on the host and %d on the Z80",
                 readout_tick(), at, what, ours[at], theirs[at]);
}

static void draw_and_compare(void) {
    compare("the state", &state, machine_state(machine), sizeof state);
    if (!drawing)
        return;
    screen_draw();
    machine_screen_draw(machine);
    for (uint8_t frame = 0; frame < 2; frame++) {
        screen_show(frame);
        machine_screen_show(machine, frame);
        compare("the VDP's registers", msx1_chip()->registers, machine->vdp.registers,
                sizeof machine->vdp.registers);
    }
    compare("VRAM", msx1_chip()->vram, machine->vdp.vram, sizeof machine->vdp.vram);
    compare("the state, once drawn,", &state, machine_state(machine), sizeof state);
}

void twin_start(const Start *start, bool drawn) {
    drawing = drawn;
    machine = machine_open(&play_stage);
    game_start(start);
    machine_game_start(machine, start);
    if (drawn) {
        display_msx1.open(&play_stage);
        machine_screen_open(machine);
    }
    draw_and_compare();
}

void twin_tick(Input input) {
    game_tick(input.pad, input.weapon);
    machine_game_tick(machine, input);
    draw_and_compare();
}

void twin_copy_state(void) {
    *machine_state(machine) = state;
}

Machine *twin_machine(void) {
    return machine;
}

void twin_stop(void) {
    machine_close(machine);
    machine = NULL;
}
