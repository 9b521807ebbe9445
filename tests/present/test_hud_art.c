#include <string.h>

#include "content/hud_art.h"
#include "content/vfs.h"
#include "support/scratch.h"
#include "support/suite.h"

START_TEST(missing_and_missized_pictures_are_all_named) {
    Arena arena = {0};
    Report report = {0};
    const char *lone = NULL;
    size_t size = 0;
    ck_assert(vfs_open(DATA_DIR, NULL, &lone, &report));
    const char *bars = vfs_read(&arena, "base/art/hud/bars.png", 4096, &size, &report);
    vfs_close();
    ck_assert_ptr_nonnull(bars);
    scratch_write_bytes("art/hud/bars.png", bars, size);
    scratch_write_bytes("art/hud/frame.png", bars, size);

    HudArt hud;
    ck_assert(vfs_open(scratch_path(""), NULL, &lone, &report));
    ck_assert(!hud_art_load(&hud, &picture_msx_palette, &report));
    vfs_close();
    ck_assert_ptr_nonnull(strstr(report.text, "frame.png: is 20x11 pixels, and must be 640x400"));
    ck_assert_ptr_nonnull(strstr(report.text, "font.msx.png"));
    ck_assert_ptr_null(strstr(report.text, "bars.png"));
    ck_assert_ptr_null(hud.bars.pixels);
    report_free(&report);
    arena_free(&arena);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, missing_and_missized_pictures_are_all_named);
}
