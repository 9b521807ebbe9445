// What a small file could otherwise make endless, just within each limit and just past it.
#include "content/fixture.h"
#include "content/listing.h"
#include "content/mod.h"
#include "content/music/score.h"

// So many pieces, each with a number of its own between `before` and `after`.
static const char *numbered(const char *before, const char *after, int count) {
    char *text = fixture_repeat(fixture_format("%s00000%s", before, after), count);
    for (int i = 0, size = 0; i < count; i++)
        size += sprintf(text + size, "%s%05d%s", before, i, after);
    return text;
}

static const char *define(int count) {
    return fixture_level(
        fixture_format("'instruments': {%s'z': {}}", numbered("'", "': {},", count - 1)));
}

START_TEST(definitions_are_limited) {
    ASSERT_CLEAN(define(JSON_DEFINITION_LIMIT));
    ASSERT_SAYS(define(JSON_DEFINITION_LIMIT + 9), "instruments: passes the limit of 4096");
    ck_assert_int_eq(fixture_report.lines, 1);
}
END_TEST

START_TEST(labels_are_limited) {
    ASSERT_CLEAN(fixture_script(numbered("a", ":", SYMBOL_LIMIT)));
    ASSERT_SAYS(fixture_script(numbered("a", ":", SYMBOL_LIMIT + 9)), "limit of 16384 labels");
    ck_assert_int_eq(fixture_report.lines, 1);
}
END_TEST

static const char *drum(const char *mml) {
    return fixture_level(fixture_format("'drums': {'d': {'mml': '%s'}}", mml));
}

START_TEST(a_clip_is_limited) {
    ASSERT_CLEAN(drum("[o4 v9 n1 k0 l1 c]255"));
    ASSERT_SAYS(drum("[[v1]99]99 c"), "passes the limit of 2040 commands");
    ASSERT_SAYS(drum("[c c]255"), "passes the limit of 256 notes");
    ASSERT_SAYS(drum(fixture_format("c%s", fixture_repeat("+-", 128))), "at most 256 bytes");
}
END_TEST

static bool score_is_sound(const char *text) {
    Arena arena = {0};
    Score score;
    scratch_write("a.mml", text);
    ASSERT_CLEAN(fixture_level(""));
    const char *path =
        fixture_format("%.*sa.mml", (int)strcspn(fixture_mod->top, "/") + 1, fixture_mod->top);
    bool sound =
        score_read(&score, &arena, path, &fixture_mod->played->definitions, &fixture_report);
    arena_free(&arena);
    return sound;
}

START_TEST(a_score_is_limited) {
    ck_assert(score_is_sound(fixture_format("$e =\nA %s", fixture_repeat("$e", WORD_LIMIT - 2))));
    ck_assert(!score_is_sound(fixture_repeat("A\n", WORD_LIMIT + 9)));
    ASSERT_SAYS(fixture_report.text, "a.mml:500001: A: this passes the limit of 500000");
    ck_assert_int_eq(fixture_report.lines, 1);
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_test(tests, definitions_are_limited);
    tcase_add_test(tests, labels_are_limited);
    tcase_add_test(tests, a_clip_is_limited);
    tcase_add_test(tests, a_score_is_limited);
}
