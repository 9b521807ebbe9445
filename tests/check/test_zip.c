// Zips as each system makes them, and as nobody should.
#include <stdlib.h>

#include "check/zipper.h"
#include "content/fixture.h"
#include "content/mount.h"
#include "content/vfs.h"

#define MANIFEST(level) "{\"levels\": [\"" level "\"]}"
#define LEVEL "{\"length\": 77}"

static const char *open_zip(const Zipped *entries) {
    zipper_write(scratch_path("mod.zip"), entries);
    return fixture_open("mod.zip");
}

#define ZIP(...) ((const Zipped[]){__VA_ARGS__, {0}})
#define ENTRY(path, content) \
    { .name = (path), .text = (content) }

static const Zipped *const sound[] = {
    ZIP(ENTRY("mod.json", MANIFEST("levels/one.json")), ENTRY("Levels/One.json", LEVEL)),
    ZIP(ENTRY("./", ""), ENTRY("./mod.json", MANIFEST("a.json")), ENTRY("./a.json", LEVEL)),
    ZIP(ENTRY("readme.txt", ""), ENTRY("a/b/MOD.JSON", MANIFEST("a.json")),
        ENTRY("a/b/a.json", LEVEL), ENTRY("a/b/old/mod.json", "")),
    // The Finder: a shadow folder, and marks stored apart from their letters.
    ZIP(ENTRY("__MACOSX/mod.json", "x"), ENTRY("__MACOSX/私/._mod.json", "x"), ENTRY("私/", ""),
        ENTRY("私/mod.json", MANIFEST("ステージ/パンÉ한.json")),
        ENTRY("私/ステーシ\u3099/ハ\u309Aンe\u0301\u1112\u1161\u11AB.json", LEVEL)),
    // PowerShell's backslashes, and Explorer's code pages. In Shift JIS, ソ ends in a backslash.
    ZIP(ENTRY("m\\mod.json", MANIFEST("b/a.json")), ENTRY("m\\b\\a.json", LEVEL)),
    ZIP(ENTRY("mod.json", MANIFEST("敵/ソ.json")), ENTRY("\x93\x47/\x83\x5C.json", LEVEL)),
    ZIP(ENTRY("mod.json", MANIFEST("énigme.json")), ENTRY("\x82nigme.json", LEVEL)),
};

START_TEST(a_zip_is_a_mod) {
    ASSERT_CLEAN(open_zip(sound[_i]));
    ck_assert_int_eq(WORD(HEADER->length), 77);
}
END_TEST

static const struct {
    const Zipped *entries;
    const char *message;
} unsound[] = {
    {ZIP(ENTRY("a.json", LEVEL)), "mod.zip: has no mod.json"},
    {ZIP(ENTRY("a/mod.json", ""), ENTRY("b/mod.json", "")), "holds two mods, \"a\" and \"b\""},
    {ZIP(ENTRY("mod.json", ""), ENTRY("mod.json", "")), "\"mod.json\" is in the zip twice"},
    {ZIP(ENTRY("a", ""), ENTRY("a/b", "")), "\"a/b\" is in the zip twice"},
    {ZIP(ENTRY("a/../../x", "")), "its entry \"a/../../x\" lies outside the mod"},
    {ZIP(ENTRY("..\\x", "")), "lies outside the mod"},
    {ZIP(ENTRY("/x", "")), "lies outside the mod"},
    {ZIP(ENTRY("C:\\x", "")), "lies outside the mod"},
    {ZIP(ENTRY("m/mod.json", MANIFEST("../a.json")), ENTRY("a.json", LEVEL)),
     "mod.zip/m/mod.json:levels[0]: \"../a.json\" lies outside the mod"},
    {ZIP(ENTRY("mod.json", MANIFEST("a.json")), {"a.json", "../outside.json", .is_link = true}),
     "links are not followed"},
    {ZIP(ENTRY("mod.json", MANIFEST("up/outside.json")), {"up", "..", .is_link = true}),
     "links are not followed"},
    {ZIP({"mod.json", "", .flags = 1}), "has a password"},
    {ZIP({"mod.json", "", .method = 12}), "by method 12; zip it again with Deflate"},
    {ZIP({"mod.json", "\xFF not deflated", .method = 8}), "cannot be read: its zip is damaged"},
    {ZIP({"mod.json", "{}", .size = 9}), "cannot be read: its zip is damaged"},
    {ZIP({"mod.json", "", .size = VFS_TEXT_LIMIT + 1}), "is larger than the limit of 8 MiB"},
    {ZIP({"a", "", .size = ZIP_UNPACKED_LIMIT}), "has no mod.json"},
    {ZIP({"a", "", .size = ZIP_UNPACKED_LIMIT}, ENTRY("b", "b")), "the limit of 256 MiB"},
};

START_TEST(a_bad_zip_is_refused_with_its_cause) {
    scratch_write("outside.json", LEVEL);
    ASSERT_SAYS(open_zip(unsound[_i].entries), unsound[_i].message);
}
END_TEST

static const char *open_nested(int depth) {
    const char *folders = fixture_repeat("a/", depth);
    return open_zip(ZIP(ENTRY(fixture_format("%smod.json", folders), MANIFEST("a.json")),
                        ENTRY(fixture_format("%sa.json", folders), LEVEL)));
}

START_TEST(entries_are_limited_in_depth_and_number) {
    ASSERT_CLEAN(open_nested(MOUNT_DEPTH_LIMIT));
    ASSERT_SAYS(open_nested(MOUNT_DEPTH_LIMIT + 1), "or 32 folders");
    ASSERT_SAYS(open_nested(30000), "or 32 folders");
    static Zipped entries[ZIP_ENTRY_LIMIT + 2] = {ENTRY("mod.json", MANIFEST("2"))};
    static char names[ZIP_ENTRY_LIMIT + 1][12];
    for (int i = 1; i <= ZIP_ENTRY_LIMIT; i++) {
        snprintf(names[i], sizeof names[i], "%d", i);
        entries[i] = (Zipped)ENTRY(names[i], LEVEL);
    }
    ASSERT_SAYS(open_zip(entries), "the limit of 20000 files and folders");
    entries[ZIP_ENTRY_LIMIT].name = NULL;
    ASSERT_CLEAN(open_zip(entries));
    entries[1].name = "in/a/folder";
    ASSERT_SAYS(open_zip(entries), "the limit of 20000 files and folders");
}
END_TEST

// With Deflate; with ZIP64 records; and streamed, with sizes after the data.
START_TEST(the_zip_program_is_understood) {
    static const char *const commands[] = {"zip -qr9 mod.zip m", "zip -qr -fz mod.zip m",
                                           "zip -qr - m | cat >mod.zip"};
    uint32_t seed = 1;
    char *padding = fixture_repeat(" ", 200000);
    for (char *at = padding; *at; at++)
        *at = " \t\n"[suite_random(&seed, 3)];
    scratch_write("m/mod.json", MANIFEST("a.json"));
    scratch_write("m/a.json", fixture_format("%s%s", padding, LEVEL));
    ck_assert_int_eq(system(fixture_format("cd '%s' && %s", scratch_path(""), commands[_i])), 0);
    ASSERT_CLEAN(fixture_open("mod.zip"));
    ck_assert_int_eq(WORD(HEADER->length), 77);
}
END_TEST

START_TEST(damage_never_changes_a_level_unnoticed) {
    ASSERT_CLEAN(open_zip(sound[0]));
    uint8_t bytes[512];
    FILE *file = fopen(scratch_path("mod.zip"), "rb");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    Report report = {0};
    for (size_t at = 0; at < size; at += 2) {
        bytes[at] ^= 1;
        const char *path = scratch_write_bytes("bad.zip", bytes, size), *top;
        bytes[at] ^= 1;
        if (!vfs_open(DATA_DIR, path, &top, &report))
            continue;
        Arena arena = {0};
        const char *text = vfs_read_text(&arena, fixture_format("%slevels/one.json", top), &report);
        ck_assert(!text || strcmp(text, LEVEL) == 0);
        arena_free(&arena);
        vfs_close_mod(top);
        vfs_close();
    }
    ASSERT_SAYS(report.text, "one.json: cannot be read: its zip is damaged");
    report_free(&report);
    scratch_write_bytes("bad.zip", bytes, size - 1);
    ASSERT_SAYS(fixture_open("bad.zip"), "bad.zip: is damaged, or is not a zip");
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, a_zip_is_a_mod, 0, COUNT_OF(sound));
    tcase_add_loop_test(tests, a_bad_zip_is_refused_with_its_cause, 0, COUNT_OF(unsound));
    tcase_add_test(tests, entries_are_limited_in_depth_and_number);
    tcase_add_loop_test(tests, the_zip_program_is_understood, 0, 3);
    tcase_add_test(tests, damage_never_changes_a_level_unnoticed);
}
