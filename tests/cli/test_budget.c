// fifthsprite-budget, as a mod's author uses it.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

static Run measure(const char *script, int count, int dy, const char *arguments) {
    char level[512];
    snprintf(level, sizeof level,
             "{\"length\": 60, \"enemies\": {\"<e>\": {\"script\": \"e.script\"}}, \"waves\": "
             "[{\"at\": 0,"
             "\"enemy\": \"<e>\", \"x\": 90, \"y\": 20, \"dx\": 12, \"dy\": %d, \"count\": %d, "
             "\"every\": 2}]}",
             dy, count);
    scratch_write("e.script", script);
    scratch_write("level.json", level);
    return program_shell("fifthsprite-budget --mod level.json %s", arguments);
}

// The number in that column of the row that opens with these words.
static long figure(const Run *run, const char *words, int column) {
    char *at = strstr(run->out, words);
    ck_assert_msg(at, "no %s in %s%s", words, run->out, run->err);
    at += strlen(words);
    for (; column; column--)
        strtol(at, &at, 10);
    return strtol(at, NULL, 10);
}

static const char overran[] = "two video frames:", hidden[] = "over two frames:";

START_TEST(a_light_level_fits_and_its_groups_add_up) {
    Run run = measure("ARM 1\nIDLE", 3, 20, "--plot plot.svg");
    ck_assert_msg(run.status == 0, "%s%s", run.out, run.err);
    ck_assert_int_eq(figure(&run, "cleared after", 0), 60);
    ck_assert_int_eq(figure(&run, "\nCore", 2) + figure(&run, "\nMSX presenter", 2) +
                         figure(&run, "\nThe rest", 2),
                     figure(&run, "\nIn all", 1));
    ck_assert_int_gt(figure(&run, "  sound", 0), 0);
    ck_assert_int_eq(figure(&run, overran, 0) + figure(&run, hidden, 0), 0);
    ck_assert_int_eq(
        program_shell("python3 -c 'import xml.dom.minidom as x; x.parse(\"plot.svg\")'").status, 0);
}
END_TEST

START_TEST(a_costly_script_is_named_with_the_tick_that_it_overran) {
    Run run = measure("WAIT 30\nSET c1, 200\nbusy: RANDOM v1, 9\nLOOP c1, busy\nIDLE", 1, 0,
                      "--hold fire");
    ck_assert_int_eq(run.status, 1);
    ck_assert_int_eq(figure(&run, overran, 0), 1);
    ck_assert_int_gt(figure(&run, "\n  <e>", 1), 119472);
    ck_assert_int_eq(figure(&run, "\n  <e>", 2), 31);
    ck_assert_ptr_nonnull(strstr(run.out, "  tick 31, clock 31:"));
    ck_assert_ptr_nonnull(strstr(run.out, "the busiest script is <e>"));
}
END_TEST

START_TEST(only_what_can_hurt_on_a_line_of_over_eight_is_reported) {
    static const struct {
        const char *script;
        int count;
        bool breach;
    } cases[] = {{"ARM 1\nIDLE", 8, false}, {"ARM 1\nIDLE", 12, true}, {"ARM 0\nIDLE", 12, false}};
    Run run = measure(cases[_i].script, cases[_i].count, 0, "--hold ''");
    ck_assert_int_eq(figure(&run, hidden, 0) > 0, cases[_i].breach);
    ck_assert_int_eq(run.status, cases[_i].breach);
}
END_TEST

START_TEST(a_replay_costs_what_its_run_did) {
    char *live =
        strdup(measure("ARM 1\nSHOT 1, 1, 0\nIDLE", 3, 20, "--hold up,fire --weapon fan:2").out);
    ck_assert_int_eq(
        program_shell("fifthsprite sim --mod level.json --hold up,fire --weapon fan:2 --record run")
            .status,
        0);
    ck_assert_str_eq(program_shell("fifthsprite-budget --mod level.json --replay run").out, live);
    free(live);
}
END_TEST

START_TEST(misuse_is_explained) {
    program_expect_failure("fifthsprite-budget --trace", 2,
                           "--trace is not an option of 'fifthsprite-budget'");
    program_expect_failure("fifthsprite sim --plot p", 2,
                           "--plot is not an option of 'fifthsprite sim'");
    program_expect_failure("fifthsprite-budget --ticks 0", 1, "there is no tick to measure");
    program_expect_failure("fifthsprite-budget --plot no/such/p.svg", 1, "no/such/p.svg");
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, a_light_level_fits_and_its_groups_add_up);
    tcase_add_test(tests, a_costly_script_is_named_with_the_tick_that_it_overran);
    tcase_add_loop_test(tests, only_what_can_hurt_on_a_line_of_over_eight_is_reported, 0, 3);
    tcase_add_test(tests, a_replay_costs_what_its_run_did);
    tcase_add_test(tests, misuse_is_explained);
}
