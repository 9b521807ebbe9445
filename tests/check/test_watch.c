// What live reload leans on: noticing changes, and having two mods open.
#include "check/zipper.h"
#include "content/fixture.h"
#include "content/watch.h"

static void assert_one_change(void) {
    ck_assert(watch_changed());
    ck_assert(!watch_changed());
}

START_TEST(a_save_is_noticed_even_in_the_same_second) {
    watch_start();
    ASSERT_CLEAN(fixture_script("WAIT 1"));
    ck_assert(!watch_changed());
    for (int ticks = 2; ticks < 6; ticks++) {
        scratch_write("e.script", fixture_format("WAIT %d", ticks));
        assert_one_change();
    }
    fixture_write_png("strip.png", 48, 16, 0xFFFF0000, 0);
    assert_one_change();
    remove(scratch_path("e.script"));
    assert_one_change();
    scratch_write("e.script", "");
    assert_one_change();
    watch_start();
    scratch_write("e.script", "WAIT 9");
    ck_assert(!watch_changed());
}
END_TEST

START_TEST(a_missing_file_is_awaited_and_no_other) {
    watch_start();
    ASSERT_SAYS(fixture_script("INCLUDE \"lib/a.script\"\nINCLUDE \"guns.script\""), "not found");
    scratch_write(".e.script.swp", "");
    ck_assert(!watch_changed());
    scratch_write("LIB/other.script", "");
    assert_one_change();
    ASSERT_SAYS(fixture_open("level.json"), "not found");
    scratch_write("LIB/A.script", "");
    assert_one_change();
    scratch_write("guns.script", ""); // it takes the place of the base game's
    assert_one_change();
}
END_TEST

START_TEST(a_mod_that_failed_to_open_is_watched) {
    watch_start();
    ASSERT_SAYS(fixture_open("mod.zip"), "not found");
    scratch_write("mod.zip", "PK");
    assert_one_change();
    ASSERT_SAYS(fixture_open("mod.zip"), "damaged");
    zipper_write(scratch_path("mod.zip"), (const Zipped[]){{.name = "mod.json", .text = ""}, {0}});
    assert_one_change();
}
END_TEST

static int length_of(Mod *mod) {
    Stage stage;
    Report report = {0};
    ck_assert_msg(stage_load(&stage, mod, 1, &report) && stage_load_art(&stage, mod, &report), "%s",
                  report.text);
    int length = WORD(((const PackHeader *)stage.pack)->length);
    stage_free(&stage);
    return length;
}

START_TEST(several_mods_are_open_at_once) {
    scratch_write("a/level.json", "{\"length\": 1}");
    scratch_write("b/level.json", "{\"length\": 2}");
    Mod *first = mod_open(DATA_DIR, scratch_path("a/level.json"), &fixture_report);
    Mod *other = mod_open(DATA_DIR, scratch_path("b/level.json"), &fixture_report);
    Mod *again = mod_open(DATA_DIR, scratch_path("a/level.json"), &fixture_report);
    ck_assert_ptr_null(mod_open(DATA_DIR, scratch_path("a"), &fixture_report));
    ck_assert_int_eq(length_of(first), 1);
    ck_assert_int_eq(length_of(other), 2);
    mod_close(first);
    ck_assert_int_eq(length_of(again), 1);
    mod_close(again);
    ck_assert_int_eq(length_of(other), 2);
    mod_close(other);
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_checked_fixture(tests, NULL, watch_stop);
    tcase_add_test(tests, a_save_is_noticed_even_in_the_same_second);
    tcase_add_test(tests, a_missing_file_is_awaited_and_no_other);
    tcase_add_test(tests, a_mod_that_failed_to_open_is_watched);
    tcase_add_test(tests, several_mods_are_open_at_once);
}
