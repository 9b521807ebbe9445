// The examples and limits in docs/weapons.md and docs/depth.md.
#include <SDL.h>

#include "content/tuning.h"
#include "core/range.h"
#include "core/readout.h"
#include "support/scratch.h"

// From the first `from` in the page up to the next backquote.
static const char *quoted(const char *page, const char *from) {
    char *text = SDL_LoadFile(play_format(SOURCE_DIR "/docs/%s", page), NULL);
    ck_assert_ptr_nonnull(text);
    const char *start = strstr(text, from);
    ck_assert_msg(start, "%s has no %s", page, from);
    start += strlen(from);
    const char *kept = play_format("%.*s", (int)strcspn(start, "`"), start);
    SDL_free(text);
    return kept;
}

// The third enemy comes straight at the reticle, so firing stops it before it lobs.
START_TEST(the_depth_example_plays) {
    scratch_write("comer.script", quoted("depth.md", "```asm"));
    play_open(scratch_write("head-on.json", quoted("depth.md", "```json")),
              &(Start){.difficulty = NORMAL});
    int orbs = 0;
    while (state.outcome == OUTCOME_PLAYING) {
        play_ticks(1, _i ? PAD_FIRE : 0);
        orbs += state.events[EVENT_LOB];
    }
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
    ck_assert_int_eq(orbs, _i ? 4 : 5);
    ck_assert_int_eq(readout_score() > 0, _i);
    ck_assert_int_eq(play_count("comer"), 0);
}
END_TEST

START_TEST(the_tuning_example_loads) {
    const char *level = play_format("{\"tuning\"%s}", quoted("weapons.md", "`\"tuning\""));
    play_open(scratch_write("tuned.json", level), &(Start){0});
    ck_assert_int_eq(((const PackHeader *)play_stage.pack)->tunings[WEAPON_fan - 1][3].damage, 34);
}
END_TEST

// The area that it covers over a while.
static int extent(int weapon, int size) {
    range_load((PlayLevel){.tuning = play_format("'%s': {'size': %d, 'every': %d}",
                                                 tuning_weapon_names[weapon], size,
                                                 weapon == WEAPON_hail ? 99 : 2)});
    range_begin(40, 88, WEAPON_CHOICE(weapon, 1));
    int area = 0;
    for (int tick = 0; tick < 24; tick++) {
        range_fire(1);
        Mark pieces[DROP_LIMIT];
        for (int n = range_pieces(pieces); n--;)
            area += (pieces[n].right - pieces[n].left) * (pieces[n].bottom - pieces[n].top);
    }
    return area;
}

START_TEST(each_weapon_grows_up_to_the_most_that_its_row_gives) {
    const char *cell = quoted("weapons.md", play_format("\n| `%s` |", tuning_weapon_names[_i]));
    int most = SDL_atoi(strchr(strchr(cell, '|') + 1, '|') + 1);
    ck_assert_int_lt(extent(_i, most - 1), extent(_i, most));
    const char *level =
        play_format("{\"tuning\": {\"%s\": {\"size\": %d}}}", tuning_weapon_names[_i], most + 1);
    Report report = {0};
    Stage stage;
    Mod *mod = mod_open(DATA_DIR, scratch_write("over.json", level), &report);
    ck_assert(!mod || !stage_load(&stage, mod, 1, &report));
    ck_assert_ptr_nonnull(strstr(report.text, play_format("1 to %d", most)));
    if (mod)
        mod_close(mod);
    report_free(&report);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_depth_example_plays, 0, 2);
    tcase_add_test(tests, the_tuning_example_loads);
    tcase_add_loop_test(tests, each_weapon_grows_up_to_the_most_that_its_row_gives, 1,
                        SPECIALS + 1);
}
