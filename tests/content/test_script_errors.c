// What authors are told about their scripts, and the assembler's limits.
#include "content/assembler.h"
#include "content/expression.h"
#include "content/fixture.h"
#include "core/game.h"

static const struct {
    const char *text, *message;
} cases[] = {
    {"\r\n\rXDCE", "e.script:3: unknown instruction \"XDCE\"; did you mean \"XDEC\"?"},
    {"CUONT3 1", "did you mean \"COUNT3\"?"},
    {"INFSET9 1", "INFSET9: the # of INFSET# must be 1 to 8"},
    {"COUNT 1", "the # of COUNT# must be 1 to 8"},
    {"SHOT 1, 2", "SHOT takes 3 operands, split by commas (size, power, direction), not 2"},
    {"CPUT 1", "CPUT takes no operands"},
    {"SHOT 4, 1, 0", "SHOT size: must be 1 to 3, not 4"},
    {"SHOT 1,, 0", "SHOT power: a number or a name is missing"},
    {"WAIT 1.5", "WAIT ticks: must be a whole number, not 1.5"},
    {"WAIT 10h", "\"10h\" is not a number"},
    {"WAIT 99999999999999999999999", "must be 1 to 255"},
    {"WAIT 2*3", "expected a comma, + or - before \"*3\""},
    {"WAIT 1/2", "4 values, not 2"},
    {"WAIT 1/2/3/0", "must be 1 to 255, not 0"},
    {"WAIT 1/2/v1/4", "cannot be a variable"},
    {"WAIT v1+1", "a variable must stand alone"},
    {"WAIT -v1", "a variable must stand alone"},
    {"WAIT distnce", "did you mean \"distance\"?"},
    {"a: WAIT a", "\"a\" is a label"},
    {"VELOCITY -1.3, 0", "VELOCITY vx: must be a multiple of 0.125; the nearest to -1.3 are "
                         "-1.375 and -1.25"},
    {"VELOCITY 0, 16", "must be -15.875 to 15.875, not 16"},
    {"SET 1, 1", "SET result: must be a variable"},
    {"SET aim, 1", "\"aim\" can be read but not written"},
    {"TOUGH v1", "must be a number, not a variable"},
    {"TOUGH 1/2/3/4", "must be the same on every difficulty"},
    {"PTNSET 32", "there is no pattern 32"},
    {"PTNSET 255", "there is no pattern 255"},
    {"BOMB 30, 3", "BOMB frames: there is no pattern 32"},
    {"PTNSET strip+3", "\"strip\" has frames 0 to 2, and no frame 3"},
    {"ANIM strip, 2/3/3/4, 1", "ANIM frames: \"strip\" has frames 0 to 2, and no frame 3"},
    {"SPAWN shop, 0, 0", "e.script:1: SPAWN enemy: there is no enemy \"shop\"; did you mean"},
    {"again: JUMP agian", "JUMP target: there is no label \"agian\"; did you mean \"again\"?"},
    {"a:\nA LB", "e.script:2: the label \"A\" is already defined at "},
    {"a EQU 1\na EQU 1", "the constant \"a\" is already defined"},
    {"a EQU b\nb EQU a", "is defined by way of itself"},
    {"\nunused EQU nothing", "e.script:2: unused EQU: there is no variable, constant or sprite"},
    {"1a EQU 1", "starts like a number"},
    {"a: DATA 1\nJUMP a", "\"a\" labels DATA, not code"},
    {"a: LOOKUP v1, a, 0", "\"a\" labels code, not DATA"},
    {"DATA 1", "a table needs a label"},
    {"a: DATA 256", "DATA value: must be -128 to 255, not 256"},
    {"INCLUDE a.script", "in quotation marks"},
    {"INCLUDE \"a.script\"\nJUMP there", "e.script:1: INCLUDE \"a.script\" is not found"},
    {"\nWAIT　1", "e.script:2: a full-width space"},
    {"WAIT １２", "has full-width digits"},
    {"INCLUDE “pickup.script”", "a curly quotation mark"},
    {"MOVE 1，2", "full-width punctuation"},
    {"JUMP \x93\x47", "e.script:1: this is not UTF-8"},
    {"// note", "a comment starts with a semicolon"},
    {"WAIT \x1B[2J%s", "not \"\\x1B[2J%s\""},
};

START_TEST(a_mistake_is_named_once) {
    ASSERT_SAYS(fixture_script(cases[_i].text), cases[_i].message);
    ck_assert_int_eq(fixture_report.lines, 1);
}
END_TEST

START_TEST(all_mistakes_come_in_one_run_up_to_a_limit) {
    fixture_script(fixture_repeat("WAIT 0\n", REPORT_LIMIT));
    ck_assert_int_eq(fixture_report.lines, REPORT_LIMIT);
    ASSERT_SAYS(fixture_script(fixture_repeat("WAIT 0\n", 5000)), "\n(and more problems)\n");
    ck_assert_int_eq(fixture_report.lines, REPORT_LIMIT + 1);
    const char *repeats = fixture_repeat("slip, ", REPORT_REPEAT_LIMIT);
    ASSERT_SAYS(fixture_script(fixture_format("a: DATA %s1", repeats)), "(and more problems)");
    ck_assert_int_eq(fixture_report.lines, 2);
}
END_TEST

START_TEST(a_problem_that_the_report_already_has_still_fails) {
    fixture_script("WAIT 0");
    ck_assert(!stage_load(&fixture_stage, fixture_mod, 1, &fixture_report));
    ck_assert_int_eq(fixture_report.lines, 1);
}
END_TEST

START_TEST(sizes_are_limited) {
    ASSERT_SAYS(fixture_script(fixture_repeat("CPUT\n", PACK_BANK_SIZE)), "must fit a bank");
    ASSERT_SAYS(fixture_script(fixture_repeat("CPUT\n", 100000)), "must fit a bank");
    const char *table = fixture_format("a: %s", fixture_repeat("DATA 1\n", TABLE_LIMIT));
    ASSERT_CLEAN(fixture_script(table));
    ASSERT_SAYS(fixture_script(fixture_format("%sDATA 1", table)), "this table has 257 values");
    const char *name = fixture_repeat("n", NAME_LIMIT);
    ASSERT_CLEAN(fixture_script(fixture_format("%s EQU 1\nWAIT %s", name, name)));
    ASSERT_SAYS(fixture_script(fixture_format("n%s EQU 1", name)), "1 to 255 bytes");
    ASSERT_SAYS(fixture_script(fixture_format("WAIT n%s", name)), "1 to 255 bytes");
}
END_TEST

START_TEST(includes_nest_only_so_deep) {
    for (int i = 0; i < INCLUDE_DEPTH_LIMIT; i++)
        scratch_write(fixture_format("%d", i), fixture_format("INCLUDE \"%d\"", i + 1));
    scratch_write(fixture_format("%d", INCLUDE_DEPTH_LIMIT), "");
    ASSERT_CLEAN(fixture_script("INCLUDE \"1\""));
    ASSERT_SAYS(fixture_script("INCLUDE \"0\""), "nested more than 16 deep");
}
END_TEST

START_TEST(constants_nest_only_so_deep) {
    const char *chain = fixture_format("n%d EQU 1", CONSTANT_DEPTH_LIMIT);
    for (int i = CONSTANT_DEPTH_LIMIT - 1; i >= 0; i--)
        chain = fixture_format("%s\nn%d EQU n%d", chain, i, i + 1);
    ASSERT_CLEAN(fixture_script(fixture_format("WAIT n1\n%s", chain)));
    ASSERT_SAYS(fixture_script(fixture_format("WAIT n0\n%s", chain)), "nested more than 64 deep");
}
END_TEST

START_TEST(a_level_has_only_so_much_source) {
    const char *comment = fixture_repeat(";", SOURCE_LIMIT / 3 + 1);
    scratch_write("a", comment);
    scratch_write("b", comment);
    scratch_write("c", comment);
    ASSERT_CLEAN(fixture_script("INCLUDE \"a\"\nINCLUDE \"b\""));
    ASSERT_SAYS(fixture_script("INCLUDE \"a\"\nINCLUDE \"b\"\nINCLUDE \"c\""),
                "c: takes the level's scripts past the limit of 16 MiB");
}
END_TEST

static const struct {
    const char *text, *message;
} faults[] = {
    {"WAIT 1\na: JUMP a\nCPUT", "e.script:2: the script loops without a WAIT"},
    {"\n\na: CALL a\nCPUT", "e.script:3: CALL is nested more than 3 deep"},
    {"CPUT\nINCLUDE \"lib.script\"\nCPUT", "lib.script:2: RET without a CALL"},
};

START_TEST(a_fault_names_its_line) {
    scratch_write("lib.script", "CPUT\nRET");
    ASSERT_CLEAN(fixture_script(faults[_i].text));
    pack_insert(fixture_stage.pack, fixture_stage.banks);
    game_start(&(Start){.difficulty = NORMAL});
    for (int tick = 0; tick < 5; tick++)
        game_tick(0, 0);
    ck_assert_int_eq(state.outcome, OUTCOME_FAULT);
    stage_report_fault(&fixture_stage, &fixture_report);
    ASSERT_SAYS(fixture_report.text, scratch_path(faults[_i].message));
}
END_TEST

START_TEST(any_jumble_loads_or_names_a_line) {
    static const char *const pieces[] = {
        "\n",    "\n",    "\n",    " ",      " ",       ",",        ":",    "/",
        "-",     "+",     ";",     "\"",     "a",       "1",        "0x",   ".5",
        "v1",    "strip", "LB",    "EQU ",   "DATA ",   "\xE3",     "e",    "\t",
        "I1J1 ", "ANIM ", "WAIT ", "SPAWN ", "LOOKUP ", "INCLUDE ", "none",
    };
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        const char *text = "";
        for (uint32_t left = suite_random(&seed, 40); left; left--)
            text = fixture_format("%s%s", text, pieces[suite_random(&seed, COUNT_OF(pieces))]);
        const char *problems = fixture_script(text);
        if (*problems)
            ASSERT_SAYS(problems, "e.script:");
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, a_mistake_is_named_once, 0, COUNT_OF(cases));
    tcase_add_test(tests, all_mistakes_come_in_one_run_up_to_a_limit);
    tcase_add_test(tests, a_problem_that_the_report_already_has_still_fails);
    tcase_add_test(tests, sizes_are_limited);
    tcase_add_test(tests, includes_nest_only_so_deep);
    tcase_add_test(tests, constants_nest_only_so_deep);
    tcase_add_test(tests, a_level_has_only_so_much_source);
    tcase_add_loop_test(tests, a_fault_names_its_line, 0, COUNT_OF(faults));
    tcase_add_test(tests, any_jumble_loads_or_names_a_line);
}
