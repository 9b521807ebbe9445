// `fifthsprite check` and `fifthsprite new`, as a user runs them.
#include <stdio.h>
#include <string.h>

#include "cli/program.h"

static void assert_has(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part), "no \"%s\" in \"%.3000s\"", part, text);
}

static Run succeed(const char *command) {
    Run run = program_shell("%s", command);
    ck_assert_msg(run.status == 0 && !*run.err, "%s: %d: %.2000s", command, run.status, run.err);
    return run;
}

// Each line of the errors holds its message, in order, and there are no more.
static void expect_problems(const char *path, const char *const *messages, int count) {
    Run run = program_shell("fifthsprite check %s", path);
    ck_assert_int_eq(run.status, 1);
    const char *line = run.err;
    for (int i = 0; i < count; i++, line = strchr(line, '\n') + 1)
        ck_assert_msg(strncmp(line, messages[i], strlen(messages[i])) == 0,
                      "line %d is not \"%s\" in \"%.3000s\"", i + 1, messages[i], run.err);
    ck_assert_str_eq(line, "");
    char verdict[64];
    snprintf(verdict, sizeof verdict, "%s: %d problem", path, count);
    assert_has(run.out, verdict);
}

START_TEST(a_new_mod_is_sound_and_can_be_cleared) {
    assert_has(succeed("fifthsprite new \"mods/私's mod\"").out, "--mod 'mods/私'\\''s mod'\n");
    ck_assert_str_eq(succeed("fifthsprite check --play mods/* | sed 's/ (time.*//'").out,
                     "Level 1, First flight: the autopilot clears it\n"
                     "It fits an MSX cartridge.\n"
                     "mods/私's mod: no problems in 1 level\n");
    assert_has(succeed("fifthsprite check mods/*/level.json").out, "no problems");
    assert_has(succeed("fifthsprite check mods/*/mod.json").out, "no problems");
}
END_TEST

START_TEST(new_never_overwrites) {
    scratch_write("m/notes.txt", "mine");
    program_expect_failure("fifthsprite new m", 1, "m: is not a new or an empty folder");
    program_expect_failure("fifthsprite new m/notes.txt", 1, "is not a new or an empty folder");
    program_expect_failure("fifthsprite new m/notes.txt/a", 1, "m/notes.txt/a: ");
    ck_assert_str_eq(succeed("ls -A m && cat m/*").out, "notes.txt\nmine");
    succeed("mkdir -p empty/.git && cd empty && fifthsprite new . && test -f mod.json");
    // A write that fails half way leaves nothing behind.
    program_expect_failure("trap '' XFSZ; ulimit -f 1; fifthsprite new a/b", 1, "cannot write");
    succeed("test ! -e a");
}
END_TEST

START_TEST(no_problem_hides_another) {
    scratch_write("m/mod.json", "{\"nmae\": \"x\", // mine\n"
                                " \"levels\": [\"one.json\", \"tow.json\", \"torn.json\",],\n"
                                " \"tunes\": {\"spare\": {\"score\": \"spare.mml\"}}}");
    scratch_write("m/one.json", "{\"length\": 1.5 \"length\": 2,\n"
                                " \"enemies\": {\"e\": {\"script\": \"e.script\", \"hp\": 0}},\n"
                                " \"waves\": [{\"at\": \"1\", \"enemy\": \"gnatt\"}]}");
    scratch_write("m/two.json", "{\"waves\": [], \"view\": \"sied\"}");
    scratch_write("m/torn.json", "{\"enemies\": {\"f\": {\"script\": \"f.script\"");
    scratch_write("m/e.script", "top:　WAIT 0\nJUMP tpo");
    scratch_write("m/f.script", "INCLUDE \"a part.script\"\nback: XDCE");
    scratch_write("m/a part.script", "JUMP back");
    scratch_write("m/spare.mml", "#drums k = kik\nA c2 & c2 | c2. | c1 | v16 @leed\nD k1 |");
    scratch_write("m/art/a.png", "GIF89a");
    scratch_write("m/art/a.wav", "RIFF");
    scratch_write("m/.git/a.png", "");
    static const char *const messages[] = {
        "m/mod.json:1:15: JSON has no comments",
        "m/mod.json:2:48: a trailing comma",
        "m/mod.json:nmae: unknown key; did you mean \"name\"?",
        "m/mod.json:levels[1]: \"tow.json\" is not found; did you mean \"two.json\"?",
        "m/one.json:1:16: a comma is missing",
        "m/one.json:length: must be a whole number, not 1.5",
        "m/one.json:length: duplicate key",
        "m/one.json:enemies.e.hp: must be 1 to 65535, not 0",
        "m/one.json:waves[0].at: must be a number, not a string",
        "m/one.json:waves[0].enemy: there is no enemy \"gnatt\"; did you mean \"gnat\"?",
        "m/e.script:1: a full-width space",
        "m/e.script:1: WAIT ticks: must be 1 to 255, not 0",
        "m/e.script:2: JUMP target: there is no label \"tpo\"; did you mean \"top\"?",
        "m/torn.json:1:40: the JSON ends too soon",
        "m/two.json:view: \"sied\" is not one of side, depth; did you mean \"side\"?",
        "m/f.script:2: unknown instruction \"XDCE\"; did you mean \"XDEC\"?",
        "m/spare.mml:1: there is no drum \"kik\"; did you mean \"kick\"?",
        "m/spare.mml:2: &: this is no note or command",
        "m/spare.mml:2: |: this comes 1 of a quarter note before the end of bar 2",
        "m/spare.mml:2: v16: this needs a number from 0 to 15",
        "m/spare.mml:2: there is no instrument \"leed\"; did you mean \"lead\"?",
        "m/art/a.png: is not a PNG",
        "m/art/a.wav: ",
    };
    expect_problems("m", messages, COUNT_OF(messages));
}
END_TEST

START_TEST(a_spare_file_is_no_problem_by_itself) {
    succeed("fifthsprite new m");
    scratch_write("m/spare.script", "PTNSET hopper\nSPAWN wasp, 0, 0");
    scratch_write("m/hopper.json", "{\"frames\": [], \"meta\": {}}");
    scratch_write("m/other/mod.json", "another mod's trouble");
    assert_has(succeed("fifthsprite check m").out,
               "m/spare.script: nothing leads to this file, so it was checked alone\nIt fits");
    scratch_write("m/spare.script", "wrong");
    succeed("fifthsprite check m/level.json"); // its neighbours are not its own
}
END_TEST

START_TEST(a_map_or_a_score_is_checked_though_no_level_uses_it) {
    succeed("fifthsprite new m && sed -i 's/\"beetle\"/\"hoper\"/' m/cave.tmj");
    scratch_write("m/mod.json",
                  "{\"levels\": [\"level.json\"], \"tunes\": {\"t\": {\"score\": \"t.txt\"}}}");
    scratch_write("m/t.txt", "A o9");
    static const char *const messages[] = {
        "m/t.txt:1: o9: this needs a number from 1 to 8",
        "m/cave.tmj:object 4: there is no enemy \"hoper\"; did you mean \"hopper\"?"};
    expect_problems("m", messages, COUNT_OF(messages));
}
END_TEST

START_TEST(a_picture_is_decoded_though_no_level_shows_it) {
    succeed("fifthsprite new m && head -c 90 m/hopper.png >m/cut.png");
    scratch_write_bytes("m/vast.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x10\1\0\0\0\1", 24);
    Run run = program_shell("fifthsprite check m");
    ck_assert_int_eq(run.status, 1);
    assert_has(run.err, "m/cut.png: is a damaged PNG");
    assert_has(run.err, "m/vast.png: is 4097x1 pixels; each side must be 1 to 4096");
}
END_TEST

START_TEST(a_script_that_never_yields_is_found) {
    scratch_write("e.script", "WAIT 20\nspin: JEQ difficulty, expert, spin\nIDLE");
    scratch_write("a.json", "{\"enemies\": {\"e\": {\"script\": \"e.script\"}},"
                            " \"waves\": [{\"at\": 0, \"enemy\": \"e\"}]}");
    expect_problems("a.json", (const char *[]){"e.script:2: the script loops without a WAIT"}, 1);
}
END_TEST

START_TEST(too_hard_or_too_large_is_no_problem) {
    scratch_write("mod/e.script", "ARM 255\nTRAIT heavy+armour\nSIZESET 63, 127\nHOLD\n"
                                  "hunt: SET x, ship_x\nSET y, ship_y\nWAIT 1\nJUMP hunt");
    scratch_write("mod/a.json", "{\"enemies\": {\"e\": {\"script\": \"e.script\"}}, \"rules\":"
                                " {\"lives\": 1}, \"waves\": [{\"at\": 0, \"enemy\": \"e\"}]}");
    assert_has(succeed("fifthsprite check --play mod/a.json").out,
               "Level 1, a: the autopilot does not clear it: out of ships");
    scratch_write("m/a.json", "{\"length\": 1}");
    succeed(
        "printf '{\"levels\": [%s\"a.json\"]}' \"$(yes '\"a.json\",' | head -16)\" >m/mod.json");
    assert_has(succeed("fifthsprite check m").out,
               "does not fit an MSX cartridge:\nm/mod.json: has 17 levels, and a cartridge holds");
}
END_TEST

START_TEST(files_as_people_save_them_play_the_same) {
    succeed("fifthsprite new clean && fifthsprite new '私の mod'");
    succeed("cd 私* && mkdir 'て き' && mv hopper.script 'て き/HOPPER.Script' &&"
            " sed -i 's|hopper.script|て き\\\\\\\\hopper.script|; s/\"enemy\"/\"Enemy\"/' "
            "level.json &&"
            " sed -i 's/WAIT/wait/; s/$/ ; 跳　ぶ/' */*.Script && mv mod.json MOD.JSON &&"
            " sed -i '1s/^/\\xEF\\xBB\\xBF/; s/$/\\r/; s/^  */\\t/' level.json MOD.JSON *.mml "
            "*/*.Script");
    succeed("zip -qr mod.zip 私* && fifthsprite check mod.zip");
    succeed("fifthsprite rom --mod clean -o a.rom && fifthsprite rom --mod mod.zip -o b.rom &&"
            " cmp a.rom b.rom");
}
END_TEST

START_TEST(the_base_game_is_sound) {
    assert_has(succeed("fifthsprite check '" DATA_DIR "'").out, "no problems");
}
END_TEST

START_TEST(what_is_no_mod_is_a_problem) {
    program_expect_failure("fifthsprite check nowhere", 1, "nowhere: cannot be opened: not found");
    program_expect_failure("mkfifo pipe && fifthsprite check pipe", 1, "neither a file nor a");
    scratch_write("m/a.script", "wrong");
    expect_problems("m", (const char *[]){"m/mod.json: is not found"}, 1);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, a_new_mod_is_sound_and_can_be_cleared);
    tcase_add_test(tests, new_never_overwrites);
    tcase_add_test(tests, no_problem_hides_another);
    tcase_add_test(tests, a_spare_file_is_no_problem_by_itself);
    tcase_add_test(tests, a_map_or_a_score_is_checked_though_no_level_uses_it);
    tcase_add_test(tests, a_picture_is_decoded_though_no_level_shows_it);
    tcase_add_test(tests, a_script_that_never_yields_is_found);
    tcase_add_test(tests, too_hard_or_too_large_is_no_problem);
    tcase_add_test(tests, files_as_people_save_them_play_the_same);
    tcase_add_test(tests, the_base_game_is_sound);
    tcase_add_test(tests, what_is_no_mod_is_a_problem);
}
