// What the Z80 build is made of, and that it keeps to the cartridge's memory map.
#include <stdio.h>
#include <string.h>

#include "cart/mapper.h"
#include "cli/symbols.h"
#include "core/opcodes.h"
#include "msx/table.h"
#include "support/play.h"
#include "z80/machine.h"

// SDCC's library holds its multiplication, division and floating point, and the C library. The
// linker's map lists each module taken from it.
START_TEST(nothing_is_linked_from_the_library_but_the_indirect_call) {
    FILE *map = fopen(ENGINE_MAP, "r");
    ck_assert_ptr_nonnull(map);
    char line[512];
    bool in_list = false;
    int modules = 0;
    while (fgets(line, sizeof line, map)) {
        in_list |= strstr(line, "Libraries Linked") == line;
        const char *module = strstr(line, "[ ");
        if (in_list && module && strstr(module, ".rel")) {
            ck_assert_msg(strstr(module, "__sdcc_call_"), "the Z80 build links %s", module);
            modules++;
        }
    }
    fclose(map);
    ck_assert_msg(modules > 0, "the map's list of library modules was not understood");
}
END_TEST

START_TEST(no_symbol_is_a_multiply_divide_or_float_routine) {
    static const char *const routines[] = {"__mul", "__div", "__mod", "___mul", "___fs", "2fs"};
    int count;
    const Symbol *symbols = symbols_all(&count);
    ck_assert_int_gt(count, OPCODE_COUNT);
    for (int n = 0; n < count; n++)
        ck_assert_msg(!strstr(symbols[n].name, routines[_i]), "it links %s", symbols[n].name);
}
END_TEST

START_TEST(variables_keep_to_the_memory_map) {
    ck_assert_uint_le(STATE_ADDRESS + sizeof(State), SPRITES_ADDRESS);
    ck_assert_uint_le(SPRITES_ADDRESS + sizeof table_sprites, SCRATCH_ADDRESS);
    ck_assert_uint_eq(symbols_value("s__DATA"), SCRATCH_ADDRESS);
    ck_assert_uint_le(SCRATCH_ADDRESS + symbols_value("l__DATA"), VECTORS_ADDRESS);
    // The start-up clears variables, and gives none a first value.
    ck_assert_uint_eq(symbols_value("l__INITIALIZED") + symbols_value("l__GSINIT"), 0);
}
END_TEST

static uint32_t wanted;
static bool reached;

static void look_out(Machine *machine, uint32_t address, uint16_t stack) {
    (void)machine, (void)stack;
    reached |= address == wanted;
}

// The ship's script runs in one switched bank, and calls from there into another for its weapon.
START_TEST(a_banked_call_switches_there_and_back) {
    play_level(&(PlayLevel){0});
    wanted = symbols_value("_weapon_step");
    ck_assert_uint_eq(wanted >> 16, BANK_WEAPONS);
    ck_assert_uint_eq(symbols_value("_turns_take") >> 16, BANK_TURNS);

    Machine *machine = machine_open(&play_stage);
    machine_game_start(machine, &(Start){0});
    machine->watch = look_out;
    machine_game_tick(machine, (Input){.weapon = WEAPON_lance});
    ck_assert_str_eq(machine->complaint, "");
    ck_assert(reached);
    ck_assert_int_eq(machine->windows[2], BANK_TURNS);
    ck_assert_int_eq(machine_state(machine)->tick.lo, 1);

    // Without that bank, the call lands on RST 0.
    memset(machine->rom[BANK_WEAPONS], 0xC7, PACK_BANK_SIZE);
    machine_game_tick(machine, (Input){.weapon = WEAPON_lance});
    ck_assert_int_eq(machine_state(machine)->tick.lo, 1);
    machine_close(machine);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, nothing_is_linked_from_the_library_but_the_indirect_call);
    tcase_add_loop_test(tests, no_symbol_is_a_multiply_divide_or_float_routine, 0, 6);
    tcase_add_test(tests, variables_keep_to_the_memory_map);
    tcase_add_test(tests, a_banked_call_switches_there_and_back);
}
