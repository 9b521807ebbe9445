// `fifthsprite rom`: what it writes and what it refuses. tests/cart plays the result.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

static void write_levels(int count, const char *level) {
    scratch_write("mod/level.json", level);
    Run run = program_shell("printf '{\"format\": 1, \"name\": \"Many\", \"levels\": [%%s]}' "
                            "\"$(yes '\"level.json\"' | head -%d | paste -sd,)\" >mod/mod.json",
                            count);
    ck_assert_int_eq(run.status, 0);
}

static void expect_refusal(const char *arguments, const char *message) {
    char command[128];
    snprintf(command, sizeof command, "fifthsprite rom -o game.rom %s", arguments);
    program_expect_failure(command, 1, message);
    ck_assert_int_ne(program_shell("ls game.rom*").status, 0);
}

START_TEST(the_game_fits_a_cartridge_and_is_the_same_every_time) {
    Run run = program_shell("fifthsprite rom -o a.rom --symbols a.sym && "
                            "fifthsprite --output=b.rom rom && cmp a.rom b.rom && "
                            "! grep -vxE '[A-Za-z0-9_]+ [0-9A-F]{4,5}' a.sym && "
                            "grep -E '^(state|tick_start) ' a.sym | sort | cut -d' ' -f1");
    ck_assert_msg(run.status == 0, "%s", run.err);
    ck_assert_str_eq(run.out, "state\ntick_start\n");
    size_t size;
    char *rom = program_read("a.rom", &size);
    ck_assert_mem_eq(rom, "AB", 2);
    ck_assert_uint_le(size, 512 << 10);
    ck_assert_uint_eq(size & (size - 1), 0);
    free(rom);
}
END_TEST

START_TEST(too_many_levels_are_counted) {
    write_levels(19, "{\"format\": 1}");
    expect_refusal("--mod mod", "mod.json: has 19 levels, and a cartridge holds 16: 3 too many");
}
END_TEST

START_TEST(too_many_banks_are_counted_by_level) {
#define WAVE "{\"at\": 9000, \"enemy\": \"dart\", \"count\": 255}"
#define WAVES WAVE "," WAVE "," WAVE "," WAVE "," WAVE "," WAVE
    write_levels(16, "{\"format\": 1, \"name\": \"Throng\", \"waves\": [" WAVES "]}");
    expect_refusal("--mod mod", "mod.json: level 16 (Throng) takes ");
    Run run = program_shell("fifthsprite sim --mod mod --ticks 9 >result && "
                            "fifthsprite rom --mod mod -o a 2>&1 | tr -cs '0-9\\n' ' ' | awk '"
                            "NR == 1 { need = $1; has = $3; over = $4; sum = $5 + $6; next } "
                            "{ sum += $2 } END { print has, need - over, need - sum }'");
    ck_assert_str_eq(run.out, "64 64 0\n");
}
END_TEST

START_TEST(a_bad_level_is_named) {
    write_levels(1, "{\"format\": 1, \"length\": \"long\"}");
    expect_refusal("--mod mod", "level.json");
}
END_TEST

START_TEST(a_script_that_faults_in_the_demo_is_named) {
    program_write_mod();
    expect_refusal("--mod mod/faulty.json", "runaway.script:2");
}
END_TEST

START_TEST(an_output_that_cannot_be_written_is_named) {
    expect_refusal("--symbols nowhere/game.sym", "nowhere/game.sym: cannot write");
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_game_fits_a_cartridge_and_is_the_same_every_time);
    tcase_add_test(tests, too_many_levels_are_counted);
    tcase_add_test(tests, too_many_banks_are_counted_by_level);
    tcase_add_test(tests, a_bad_level_is_named);
    tcase_add_test(tests, a_script_that_faults_in_the_demo_is_named);
    tcase_add_test(tests, an_output_that_cannot_be_written_is_named);
}
