// Opening mods, and finding the files that they name.
#include <unistd.h>

#include "content/fixture.h"
#include "content/mod.h"

// A mod whose one level has an enemy with this script.
static const char *open_with_script(const char *written) {
    scratch_write("outside.script", "");
    scratch_write("my mod/Scripts/Énemy 敵.script", "");
    fixture_write_json("my mod/MOD.JSON", "{'levels': ['levels/one.json']}");
    fixture_write_json("my mod/levels/one.json",
                       fixture_format("{'enemies': {'e': {'script': '%s'}}}", written));
    return fixture_open("my mod");
}

START_TEST(paths_work_as_people_write_them) {
    ASSERT_CLEAN(open_with_script("../Scripts/Énemy 敵.script"));
    ASSERT_CLEAN(open_with_script(".\\\\..\\\\SCRIPTS\\\\éNEMY 敵.SCRIPT"));
    ASSERT_CLEAN(open_with_script("./..//levels/../scripts/./Énemy 敵.script"));
    ASSERT_CLEAN(open_with_script("ship.script"));
    ASSERT_CLEAN(fixture_open("my mod/"));
    ASSERT_CLEAN(fixture_open("my mod/MOD.JSON"));
}
END_TEST

START_TEST(nothing_leaves_the_mod) {
    ASSERT_SAYS(open_with_script("../../outside.script"), "lies outside the mod");
    ASSERT_SAYS(open_with_script("../../base/scripts/ship.script"), "lies outside the mod");
    const char *outside = fixture_format("%s", scratch_path("outside.script"));
    ASSERT_SAYS(open_with_script(outside), "no drive or leading slash");
    ASSERT_SAYS(open_with_script("C:\\\\a.script"), "no drive or leading slash");
    ck_assert_int_eq(symlink(outside, scratch_path("my mod/levels/link.script")), 0);
    ck_assert_int_eq(symlink("../..", scratch_path("my mod/levels/up")), 0);
    ASSERT_SAYS(open_with_script("link.script"), "links are not followed");
    ASSERT_SAYS(open_with_script("up/outside.script"), "links are not followed");
    ASSERT_SAYS(open_with_script("UP/outside.script"), "links are not followed");
}
END_TEST

START_TEST(a_missing_file_is_named_by_its_real_path) {
    const char *problems = open_with_script("../Script/a.script");
    ASSERT_SAYS(problems,
                scratch_path("my mod/levels/one.json:enemies.e.script: \"../Script/a.script\" "
                             "is not found; did you mean \"Scripts\"?"));
    ASSERT_SAYS(open_with_script(".."), "is not a file");
    ASSERT_SAYS(open_with_script(fixture_repeat("a", VFS_PATH_LIMIT + 1)), "longer than 1024");
    problems = fixture_open("nowhere");
    ASSERT_SAYS(problems, scratch_path("nowhere: cannot be opened: not found"));
    ASSERT_SAYS(fixture_open("my mod/levels"), "my mod/levels/mod.json: is not found");
}
END_TEST

START_TEST(a_mods_own_script_comes_before_the_base_games) {
    scratch_write("my mod/levels/ship.script", "WAIT 0");
    ASSERT_SAYS(open_with_script("ship.script"), "my mod/levels/ship.script:1: ");
}
END_TEST

START_TEST(the_base_game_loads_alone_and_as_a_mod) {
    fixture_mod = mod_open(DATA_DIR, _i ? DATA_DIR : NULL, &fixture_report);
    ck_assert_msg(fixture_mod, "%s", fixture_report.text);
    int count = mod_level_count(fixture_mod);
    ck_assert(!stage_load(&fixture_stage, fixture_mod, count + 1, &fixture_report));
    ASSERT_SAYS(fixture_report.text, "mod.json: there is no level");
    report_free(&fixture_report);
    for (int number = 1; number <= count; number++) {
        stage_free(&fixture_stage);
        ck_assert_msg(stage_load(&fixture_stage, fixture_mod, number, &fixture_report), "%s",
                      fixture_report.text);
        ASSERT_CLEAN(fixture_art());
    }
}
END_TEST

START_TEST(later_levels_are_not_read) {
    scratch_write("a.json", "{}");
    scratch_write("b.json", "rubbish");
    const char *many = fixture_repeat(", 'b.json'", MOD_FILE_LIMIT - 1);
    fixture_write_json("mod.json", fixture_format("{'levels': ['a.json'%s]}", many));
    ASSERT_CLEAN(fixture_open(""));
    ck_assert_int_eq(mod_level_count(fixture_mod), MOD_FILE_LIMIT);
    ck_assert_str_eq(fixture_stage.name, "a");
    fixture_write_json("mod.json", fixture_format("{'levels': ['a.json', 'a.json'%s]}", many));
    ASSERT_SAYS(fixture_open(""), "mod.json:levels: must have 1 to 999 items, not 1000");
}
END_TEST

START_TEST(text_is_utf8_of_a_limited_size) {
    scratch_write_bytes("level.json", "\xFF\xFE{\0}\0", 6);
    ASSERT_SAYS(fixture_open("level.json"), "level.json:1: this is UTF-16");
    scratch_write_bytes("level.json", "\0{\0}", 4);
    ASSERT_SAYS(fixture_open("level.json"), "level.json:1: this is UTF-16");
    scratch_write_bytes("level.json", "{\n}\0", 4);
    ASSERT_SAYS(fixture_open("level.json"), "level.json:2: holds a zero byte");
    scratch_write("level.json", "\xEF\xBB\xBF{\r\n}\r\n");
    ASSERT_CLEAN(fixture_open("level.json"));
    ASSERT_CLEAN(fixture_level(fixture_repeat(" ", VFS_TEXT_LIMIT - 2)));
    ASSERT_SAYS(fixture_level(fixture_repeat(" ", VFS_TEXT_LIMIT - 1)), "the limit of 8 MiB");
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_test(tests, paths_work_as_people_write_them);
    tcase_add_test(tests, nothing_leaves_the_mod);
    tcase_add_test(tests, a_missing_file_is_named_by_its_real_path);
    tcase_add_test(tests, a_mods_own_script_comes_before_the_base_games);
    tcase_add_loop_test(tests, the_base_game_loads_alone_and_as_a_mod, 0, 2);
    tcase_add_test(tests, later_levels_are_not_read);
    tcase_add_test(tests, text_is_utf8_of_a_limited_size);
}
