// The command line: help, and every way to get it wrong.
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

static const struct {
    const char *command, *message;
} mistakes[] = {
    {"fifthsprite --fast", "unknown option '--fast'"},
    {"fifthsprite sim -x", "unknown option '-x'"},
    {"fifthsprite simulate", "unknown command 'simulate'"},
    {"fifthsprite sim level.json", "unexpected argument 'level.json'"},
    {"fifthsprite sim -- --trace", "unexpected argument '--trace'"},
    {"fifthsprite sim --ticks", "--ticks needs a value"},
    {"fifthsprite sim --ticks ''", "--ticks needs a value"},
    {"fifthsprite sim --record --trace", "--record needs a value"},
    {"fifthsprite sim --trace=yes", "--trace takes no value"},
    {"fifthsprite sim --seed 1 --seed 2", "--seed is given twice"},
    {"fifthsprite sim --ticks -1", "'-1' is not a whole number"},
    {"fifthsprite sim --ticks 1.5", "'1.5' is not a whole number"},
    {"fifthsprite sim --ticks 4294967296", "from 0 to 4294967295"},
    {"fifthsprite sim --ticks 99999999999999999999999", "is not a whole number"},
    {"fifthsprite sim --seed 65536", "from 0 to 65535"},
    {"fifthsprite sim --level 0", "--level: '0'"},
    {"fifthsprite sim --mod mod --level 6", "there is no level 6: mod has 5"},
    {"fifthsprite --level 99", "there is no level 99"},
    {"fifthsprite sim --hold up,fir", "'fir' is not one of up, down, left, right, fire, slow"},
    {"fifthsprite --display cga", "'cga' is not one of modern, pc98, msx1"},
    {"fifthsprite sim --difficulty %s", "'%s' is not one of easy, normal, hard, expert"},
    {"fifthsprite rom", "rom needs a file to write: -o FILE.rom"},
    {"fifthsprite rom -o", "--output needs a value"},
    {"fifthsprite rom -o a sim", "unexpected argument 'sim'"},
    {"fifthsprite rom -o a --level 2", "--level is not an option of 'fifthsprite rom'"},
    {"fifthsprite rom -o a --symbols a", "--output and --symbols name the same file"},
    {"fifthsprite sim -o a", "--output is not an option of 'fifthsprite sim'"},
    {"fifthsprite --weapon sword:2", "'sword' is not one of vulcan, lance, fan,"},
    {"fifthsprite sim --weapon :2", "hound, roller, tide"},
    {"fifthsprite sim --weapon fan:0", "the power '0' is not from 1 to 4"},
    {"fifthsprite sim --weapon fan:5", "the power '5' is not from 1 to 4"},
    {"fifthsprite sim --weapon fan:11", "the power '11' is not from 1 to 4"},
    {"fifthsprite sim --weapon fan:", "the power '' is not from 1 to 4"},
    {"fifthsprite sim --replay a --weapon fan", "--weapon cannot go with --replay"},
    {"fifthsprite --trace", "--trace is an option of 'fifthsprite sim'"},
    {"fifthsprite --autopilot", "--autopilot is an option of 'fifthsprite sim'"},
    {"fifthsprite sim --autopilot=ace", "'ace' is not one of best, human"},
    {"fifthsprite sim --autopilot=", "--autopilot needs a value: --autopilot=SKILL"},
    {"fifthsprite sim --autopilot human", "unexpected argument 'human'"},
    {"fifthsprite sim --autopilot --hold up", "--hold cannot go with --autopilot"},
    {"fifthsprite sim --autopilot --replay a", "--autopilot cannot go with --replay"},
    {"fifthsprite sim --replay a --hold up", "--hold cannot go with --replay"},
    {"fifthsprite sim --replay a --seed 3", "--seed cannot go with --replay"},
    {"fifthsprite --replay a --level 1", "--level cannot go with --replay"},
    {"fifthsprite --replay a --difficulty easy", "--difficulty cannot go with --replay"},
    {"fifthsprite sim --replay a --dump-state a", "--replay and --dump-state name the same file"},
};

START_TEST(bad_usage_exits_with_2_and_the_cause) {
    program_write_mod();
    program_expect_failure(mistakes[_i].command, 2, mistakes[_i].message);
}
END_TEST

START_TEST(control_characters_are_not_echoed) {
    Run run = program_shell("fifthsprite --display '\033[2J'");
    ck_assert_int_eq(run.status, 2);
    ck_assert_ptr_null(strchr(run.err, '\033'));
}
END_TEST

START_TEST(version_is_one_line) {
    Run run = program_shell("fifthsprite --version");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.out, "fifthsprite " VERSION "\n");
}
END_TEST

START_TEST(the_manual_has_every_option_in_the_help) {
    setenv("MANUAL", SOURCE_DIR "/docs/commands.md", 1);
    Run run =
        program_shell("fifthsprite sim --help >help && fifthsprite -h | cmp - help && "
                      "for option in $(grep -o -e '--[a-z-]*' help); do "
                      "grep -q -e \"| .*\\`$option\" \"$MANUAL\" && echo $option || exit; done");
    ck_assert_msg(run.status == 0, "the manual lacks the option after:\n%s", run.out);
    ck_assert_ptr_nonnull(strstr(run.out, "--dump-state"));
}
END_TEST

START_TEST(spelling_and_order_do_not_matter) {
    Run run = program_shell(
        "fifthsprite sim --ticks 20 --difficulty hard --hold up,fire >plain && "
        "fifthsprite --hold 'Fire, UP' --difficulty=Hard sim --ticks=20 | cmp - plain");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(with_no_video_it_points_to_sim) {
    program_expect_failure("SDL_VIDEODRIVER=none fifthsprite", 1, "'fifthsprite sim'");
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, bad_usage_exits_with_2_and_the_cause, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, control_characters_are_not_echoed);
    tcase_add_test(tests, version_is_one_line);
    tcase_add_test(tests, the_manual_has_every_option_in_the_help);
    tcase_add_test(tests, spelling_and_order_do_not_matter);
    tcase_add_test(tests, with_no_video_it_points_to_sim);
}
