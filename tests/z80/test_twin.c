// The Z80 build has the same state as the host's after every tick, and draws the same.
#include <string.h>

#include "cli/symbols.h"
#include "content/instruction.h"
#include "pilot/pilot.h"
#include "support/play.h"
#include "z80/scribe.h"
#include "z80/twin.h"

static void open_with_art(const char *path, int level, const Start *start) {
    play_open_level(path, level, start);
    play_load_art();
    twin_start(start, true);
}

// Held for a few ticks at a time, like a hand.
static Input random_input(uint32_t *seed) {
    static Input input;
    if (suite_random(seed, 6) == 0) {
        input.pad = (uint8_t)suite_random(seed, 256);
        input.pad |= suite_random(seed, 2) ? PAD_FIRE : 0;
    }
    if (suite_random(seed, 40) == 0)
        input.weapon = (uint8_t)suite_random(seed, 256);
    return input;
}

START_TEST(through_each_stage_to_a_win) {
    static Pilot pilot;
    int level = 0;
    do {
        open_with_art(NULL, ++level, &(Start){.difficulty = NORMAL});
        pilot_start(&pilot, PILOT_BEST);
        while (state.outcome == OUTCOME_PLAYING)
            twin_tick(pilot_choose(&pilot));
        ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
        twin_stop();
    } while (level < mod_level_count(play_mod));
}
END_TEST

START_TEST(through_a_stage_to_a_loss_on_random_input) {
    uint32_t seed = (uint32_t)_i;
    open_with_art(NULL, _i % 3 + 1,
                  &(Start){.difficulty = (uint8_t)_i, .seed = {(uint8_t)_i, 7}, .lives = 1});
    while (state.outcome == OUTCOME_PLAYING)
        twin_tick(random_input(&seed));
    ck_assert_int_eq(state.outcome, OUTCOME_LOST);
    twin_stop();
}
END_TEST

START_TEST(through_the_stress_level) {
    uint32_t seed = 1;
    open_with_art(STRESS_LEVEL, 1, &(Start){.difficulty = NORMAL});
    while (state.outcome == OUTCOME_PLAYING)
        twin_tick(random_input(&seed));
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
    twin_stop();
}
END_TEST

static void play_random_level(uint32_t *seed, bool depth) {
    static const char *const keys[SCRIBE_ENEMIES] = {
        "'hp': 1, 'score': 999999",
        "'hp': 3, 'score': 150, 'traits': ['ground']",
        "'hp': 300, 'sprite': 'hornet', 'traits': ['boss']",
        "'hp': 2, 'score': 7, 'size': [1, 1], 'traits': ['walls']",
        "'hp': 9, 'sprite': 'nautilus', 'size': [63, 100], 'traits': ['stay', 'heavy']",
        "'hp': 5, 'sprite': 'beetle', 'size': [4, 8], 'traits': ['armour']",
    };
    PlayLevel level = {.base_ship = true, .depth = depth, .waves = ""};
    level.rules = play_format(
        "'scroll_speed': %g, 'vulcan_every': %u, 'vulcan_speed': %u, 'lives': 9",
        suite_random(seed, 65) / 8.0, 1 + suite_random(seed, 4), 1 + suite_random(seed, 32));
    for (int n = 0; n < SCRIBE_ENEMIES; n++)
        level.enemies[n] =
            (PlayEnemy){play_format("e%d", n), play_format("%s", scribe_script(seed)), keys[n]};
    for (int n = 0; n < 24; n++) {
        level.waves =
            play_format("%s%s{'at': %d, 'enemy': 'e%d', 'x': %d, 'y': %d, 'count': 2}", level.waves,
                        n ? "," : "", n * 8, n % SCRIBE_ENEMIES, (int)suite_random(seed, 300) - 20,
                        (int)suite_random(seed, 200) - 12);
    }
    for (int row = 0; row < TILE_ROWS && !depth; row++) {
        char cells[128] = "";
        for (size_t n = 0; n + 1 < sizeof cells; n++)
            cells[n] = (row < 8 || row > 12) && suite_random(seed, 6) == 0 ? '#' : ' ';
        level.terrain[row] = play_format("%s", cells);
    }
    play_level(&level);
    play_load_art();
}

static uint32_t handlers[OPCODE_COUNT];
static int runs[OPCODE_COUNT];

static void count_handlers(Machine *machine, uint32_t address, uint16_t stack) {
    (void)machine, (void)stack;
    static uint8_t opcode_at[0x10000]; // plus 1
    for (int opcode = 0; opcode < OPCODE_COUNT && !opcode_at[handlers[opcode]]; opcode++)
        opcode_at[handlers[opcode]] = (uint8_t)(opcode + 1);
    if (address < sizeof opcode_at && opcode_at[address])
        runs[opcode_at[address] - 1]++;
}

START_TEST(through_generated_scripts_that_use_every_instruction) {
#define HANDLER_ADDRESS(handler, spelling, operands) \
    handlers[OP_##handler] = symbols_value("_op_" #handler);
    OPCODES(HANDLER_ADDRESS)
    uint32_t seed = (uint32_t)_i;
    for (int level = 0; level < 16; level++) {
        play_random_level(&seed, level % 3 == 2);
        twin_start(&(Start){.difficulty = (uint8_t)(level % DIFFICULTIES), .weapons = {255, 255}},
                   true);
        twin_machine()->watch = count_handlers;
        for (int tick = 0; tick < 200; tick++) {
            twin_tick(random_input(&seed));
            if (state.outcome != OUTCOME_PLAYING) { // these scripts win, lose and fault at once
                state.outcome = OUTCOME_PLAYING;
                twin_copy_state();
            }
        }
        twin_stop();
    }
    for (int opcode = 0; opcode < OPCODE_COUNT; opcode++)
        ck_assert_msg(runs[opcode], "the Z80 never ran %s", instruction_get(opcode)->spelling);
}
END_TEST

// Each power in turn, among enemies of every size and trait, and terrain.
START_TEST(with_every_weapon_at_every_power_in_both_views) {
    static const char *const wanderer =
        "ARM 1\n LOOM 27\n SET depth, 140\n SET vz, -12\n"
        "go: RANDOM v1, 255\n HEAD v1, 1\n SHOT 1, 1, 0\n WAIT 20\n JUMP go";
    uint32_t seed = (uint32_t)_i;
    int weapon = 1 + _i / 2;
    PlayLevel level = {
        .base_ship = true,
        .depth = _i % 2,
        .enemies = {{"a", wanderer, "'hp': 3"},
                    {"b", wanderer, "'hp': 40, 'sprite': 'hornet', 'traits': ['shiny', 'heavy']"},
                    {"c", wanderer, "'traits': ['armour']"}},
        .waves =
            "{'at': 0, 'enemy': 'a', 'x': 20, 'y': 10, 'dx': 5, 'dy': 4, 'count': 40, 'every': 12},"
            "{'at': 0, 'enemy': 'b', 'x': 160, 'count': 8, 'every': 60},"
            "{'at': 0, 'enemy': 'c', 'x': 90, 'y': 60, 'count': 8, 'every': 60}",
        .rules = "'scroll_speed': 1, 'terrain_damage': 0",
    };
    for (int row = 0; row < 6 && !level.depth; row++)
        level.terrain[row] = level.terrain[TILE_ROWS - 1 - row] =
            row < 2 ? "#############################   ####################################"
                    : "      ####        ######      ##         ####      #######     #####";
    play_level(&level);
    play_load_art();
    twin_start(&(Start){.weapons = {255, 255}}, true);
    for (int power = 1; power <= POWERS; power++) {
        int hits = 0;
        for (int tick = 0; tick < 120; tick++) {
            state.player.energy = (uint8_t)(power == POWERS ? 120 - tick : 100);
            twin_copy_state();
            twin_tick((Input){(uint8_t)(random_input(&seed).pad | (tick < 100 ? PAD_FIRE : 0)),
                              WEAPON_CHOICE(weapon, power)});
            hits += state.weapon.out && state.weapon.power == power;
        }
        ck_assert_msg(hits, "weapon %d never fired at power %d", weapon, power);
    }
    twin_stop();
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, with_every_weapon_at_every_power_in_both_views, 0, 2 * SPECIALS);
    tcase_add_test(tests, through_each_stage_to_a_win);
    tcase_add_loop_test(tests, through_a_stage_to_a_loss_on_random_input, 0, DIFFICULTIES);
    tcase_add_test(tests, through_the_stress_level);
    tcase_add_loop_test(tests, through_generated_scripts_that_use_every_instruction, 0, 3);
}
