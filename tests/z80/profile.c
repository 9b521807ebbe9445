#include "z80/profile.h"

#include <stdio.h>
#include <string.h>

#include "cart/mapper.h"
#include "z80/symbols.h"

enum { FUNCTION_LIMIT = 8 };

// A part has the time from each entry to one of its functions until that returns, less the time of
// other parts within.
typedef struct {
    const char *name;
    bool presenter;
    const char *functions[FUNCTION_LIMIT];
} Part;

static const Part parts[] = {
    {"scroll, waves, clock", false, {"_game_tick"}},
    {"bullets", false, {"_bullets_move"}},
    {"shots", false, {"_vulcan_move", "_flights_move"}},
    {"special weapon", false, {"_weapon_step"}},
    {"actors", false, {"_turns_take", "_depth_move", "_depth_sort"}},
    {"scripts", false, {"_vm_run"}},
    {"hits",
     false,
     {"_hit_survey", "_hit_anything_near", "_hit_armed", "_hit_test", "_player_guard"}},
    {"scenery", true, {"_scenery_draw"}},
    {"actors", true, {"_sprites_draw_actors", "_vista_draw"}},
    {"special weapon", true, {"_special_draw"}},
    {"bullets and shots",
     true,
     {"_sprites_draw_bullets", "_fire_draw_shots", "_fire_draw_bullets"}},
    {"sprite tables", true, {"_table_send"}},
    {"HUD and page flips", true, {"_screen_draw", "_screen_show"}},
};

enum {
    PARTS = sizeof parts / sizeof *parts,
    CORE = PARTS,
    PRESENTER,
    WHOLE,
    ROWS,
    NESTING_LIMIT = 16,
};

static uint8_t entries[ENGINE_BANKS << 16]; // by address: 1 + the part that begins there
static struct {
    uint8_t part;
    uint16_t stack;
} open[NESTING_LIMIT];
static int depth;
static uint64_t charged; // up to this time

static uint32_t this_tick[ROWS], worst[ROWS], in_worst_tick[ROWS];
static uint64_t total[ROWS];
static uint32_t ticks, worst_tick;

static void charge(const Machine *machine) {
    if (depth)
        this_tick[open[depth - 1].part] += (uint32_t)(machine->time - charged);
    charged = machine->time;
}

static void watch(Machine *machine, uint32_t address, uint16_t stack) {
    charge(machine);
    while (depth && stack > open[depth - 1].stack)
        depth--;
    if (entries[address]) {
        if (depth && stack == open[depth - 1].stack) // a tail call, or the harness's next
            depth--;
        open[depth].part = (uint8_t)(entries[address] - 1);
        open[depth++].stack = stack;
    }
}

void profile_begin(Machine *machine) {
    for (int part = 0; part < PARTS; part++) {
        for (int n = 0; n < FUNCTION_LIMIT && parts[part].functions[n]; n++)
            entries[symbols_value(parts[part].functions[n])] = (uint8_t)(part + 1);
    }
    memset(worst, 0, sizeof worst);
    memset(total, 0, sizeof total);
    ticks = 0;
    machine->watch = watch;
}

void profile_tick(Machine *machine, Input input) {
    memset(this_tick, 0, sizeof this_tick);
    machine_game_tick(machine, input);
    machine_screen_draw(machine);
    machine_screen_show(machine, 0);
    machine_screen_show(machine, 1);
    charge(machine);
    depth = 0;

    for (int part = 0; part < PARTS; part++)
        this_tick[parts[part].presenter ? PRESENTER : CORE] += this_tick[part];
    this_tick[WHOLE] = this_tick[CORE] + this_tick[PRESENTER];
    ticks++;
    if (this_tick[WHOLE] > worst[WHOLE]) {
        memcpy(in_worst_tick, this_tick, sizeof this_tick);
        worst_tick = ticks;
    }
    for (int row = 0; row < ROWS; row++) {
        total[row] += this_tick[row];
        if (this_tick[row] > worst[row])
            worst[row] = this_tick[row];
    }
}

static void print_row(int indent, const char *name, int row) {
    printf("%*s%-*s %8u %8u %14u\n", indent, "", 26 - indent, name, (unsigned)(total[row] / ticks),
           worst[row], in_worst_tick[row]);
}

uint32_t profile_print(void) {
    printf("  T-states over %5u ticks     mean    worst  in tick %5u\n", ticks, worst_tick);
    for (int side = CORE; side <= PRESENTER; side++) {
        print_row(2, side == CORE ? "Core" : "MSX presenter", side);
        for (int part = 0; part < PARTS; part++) {
            if (parts[part].presenter == (side == PRESENTER))
                print_row(4, parts[part].name, part);
        }
    }
    print_row(2, "Together", WHOLE);
    return worst[WHOLE];
}
