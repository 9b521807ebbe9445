// Every mistake in music is refused, with its place and its cause.
#include "sound/band.h"
#include "sound/tap.h"

typedef struct {
    const char *text, *message;
} Mistake;

static const Mistake scores[] = {
    {"A c\n\nA h4", "tune.mml:3: h4: this means nothing in tracks A to C"},
    {"A c 4", "tune.mml:1: 4: a number must touch its note or command"},
    {"A c & c", "tune.mml:1: &: this is no note or command"},
    {"A c\xE3\x80\x80"
     "d",
     "a full-width space; use a plain one"},
    {"A c\xFF", "this is not UTF-8"},
    {"Acde", "tune.mml:1: Acde: a line begins with A, B, C or D and a space"},
    {"E c", "tune.mml:1: E: a line begins with"},
    {"A c0", "c0: a length must be 1 to 192"},
    {"A c99999999999999999999", "a length must be 1 to 192"},
    {"A c%256", "c%256: a length must be 1 to 255"},
    {"A l", "l: a length must be 1 to 192"},
    {"A c64", "c64: this lasts 0.75 of a tick; the shortest note is one"},
    {"A c%255 ^%1", "^%1: this note lasts 256 ticks; the limit is 255"},
    {"A o9", "o9: this needs a number from 1 to 8"},
    {"A v16", "v16: this needs a number from 0 to 15"},
    {"A q", "q: this needs a number from 1 to 8"},
    {"A v-1", "v-1: this takes no +, # or -"},
    {"A )", "): the volume leaves its range of 0 to 15"},
    {"A o1 <", "<: the octave leaves its range of 1 to 8"},
    {"A >2", ">2: nothing can follow >"},
    {"A o1 c-", "c-: this is too low; notes go from o1c to o8g"},
    {"A o8 k1 g", "g: this is too high"},
    {"A ^4", "^4: a tie must follow a note or a rest"},
    {"A c * ^4", "with no * between"},
    {"A c\nA [c", "tune.mml:2: [: this is never closed"},
    {"A c]2", "]2: no [ is open"},
    {"A c :", ":: no [ is open"},
    {"A [c]0", "]0: this needs a number from 1 to 255"},
    {"A [[[[[[[[[c]]]]]]]]]", "repeats nest at most 8 deep"},
    {"A [[[[v1]255]255]255]255", "passes the limit of 1000000 commands"},
    {"A [[c%1]255]255", "passes the limit of 8192 notes and rests"},
    {"A [r1]255 [r1]255", "passes the limit of 18000 ticks"},
    {"A c1 |\nA c2 c4. |",
     "tune.mml:2: |: this comes 0.5 of a quarter note before the end of bar 2"},
    {"#meter 3/4\nA c1 |", "1 of a quarter note after the end of bar 1"},
    {"A * c * c", "*: this track already has its loop point"},
    {"A c *", "no note or rest follows the *"},
    {"A * c1\nC c1", "tune.mml:2: track C has no *, but track A loops from bar 2 back to bar 1"},
    {"A * c1\nB * c1 c2", "track B loops from bar 2.5 back to bar 1, but track A"},
    {"A * c1 c1\nB c1 * c1", "track B loops from bar 3 back to bar 2, but track A"},
    {"A @leed c", "tune.mml:1: there is no instrument \"leed\"; did you mean \"lead\"?"},
    {"$riff = c\nA $rift", "$rift: no line above defines this macro; did you mean \"$riff\"?"},
    {"$a = $a", "no line above defines this macro"},
    {"$a = c\n$A = d", "tune.mml:2: $A: this macro is already defined"},
    {"$a c", "a macro is defined like"},
    {"#tempo 451", "#tempo: must be 30 to 450 quarter notes a minute"},
    {"#tempo 120 bpm", "#tempo: must be 30 to 450"},
    {"#tempo 120\n#tempo 130", "tune.mml:2: #tempo: a tune has only one"},
    {"#meter 3", "#meter: must be two numbers from 1 to 32, like 3/4"},
    {"#drums r = kick", "with any letters but l and r"},
    {"#drums", "#drums: must be like"},
    {"#drums k = kick, K = snare", "k is already a drum"},
    {"#drums k = kik", "there is no drum \"kik\"; did you mean \"kick\"?"},
    {"D k", "k: #drums gives no drum this letter"},
    {"D @lead", "this means nothing in track D"},
};

static const Mistake keys[] = {
    {"'effects': {'hit_sund': {'mml': 'c'}},", "did you mean \"hit_sound\"?"},
    {"'effects': {'hit_sound': {'mml': 'c x'}},",
     "mod.json:effects.hit_sound.mml: x: choose a noise first, from n1 to n31"},
    {"'effects': {'hit_sound': {'mml': 'v9'}},", "must last 1 to 255 ticks, not 0"},
    {"'effects': {'hit_sound': {'mml': 'c255 c'}},", "must last 1 to 255 ticks, not 256"},
    {"'effects': {'hit_sound': {'mml': '@lead c'}},", "means nothing in a drum or an effect"},
    {"'effects': {'hit_sound': {'mml': 'c', 'restart': 0}},", "restart: must be true or false"},
    {"'drums': {'d': {'mml': 'c', 'priority': 2}},", "drums.d.priority: unknown key"},
    {"'instruments': {'i': {'envelope': [15, 16]}},", "i.envelope[1]: must be 0 to 15, not 16"},
    {"'instruments': {'i': {'vibrato': {'depth': 8}}},", "depth: must be 0 to 7, not 8"},
    {"'instruments': {'i': {'fm': {'algorithm': 0, 'operators': [[], [], [],"
     " [0, 0, 0, 16, 0, 0, 0, 0, 0]]}}},",
     "i.fm.operators[3][3]: must be 0 to 15, not 16"},
};

START_TEST(a_bad_score_is_refused) {
    ASSERT_SAYS(band_compile("", scores[_i].text), scores[_i].message);
}
END_TEST

START_TEST(a_bad_definition_is_refused) {
    ASSERT_SAYS(band_compile(keys[_i].text, ""), keys[_i].message);
}
END_TEST

START_TEST(a_level_names_only_tunes_that_exist) {
    ASSERT_SAYS(fixture_level("'music': 'bos'"),
                "level.json:music: there is no tune \"bos\"; did you mean \"boss\"?");
    ASSERT_SAYS(fixture_script("MUSIC bos"), "e.script:1: MUSIC tune: there is no tune \"bos\"");
    ASSERT_SAYS(fixture_level("'tunes': {'None': {'score': 'e.script'}}"), "means silence");
    ASSERT_SAYS(fixture_level("'effects': {}"), "level.json:effects: unknown key");
    const char *eight = "MUSIC none\nMUSIC reef\nMUSIC causeway\nMUSIC boss\nMUSIC title\n"
                        "MUSIC ending\nMUSIC game_over\nMUSIC FOUNDRY\n";
    ASSERT_CLEAN(fixture_script(eight));
    ASSERT_SAYS(fixture_script(fixture_format("%sMUSIC stage_clear", eight)),
                "e.script:9: MUSIC tune: one level can use at most 8 tunes");
}
END_TEST

START_TEST(macros_cannot_multiply_without_end) {
    const char *score = "$m0 = c c c c";
    for (int n = 1; n < 40; n++)
        score = fixture_format("%s\n$m%d = $m%d $m%d", score, n, n - 1, n - 1);
    ASSERT_SAYS(band_compile("", score), "passes the limit");
}
END_TEST

START_TEST(a_tune_must_fit_a_bank) {
    ASSERT_CLEAN(band_compile("", band_random_notes(3900)));
    ASSERT_SAYS(band_compile("", band_random_notes(4050)), "bytes too large for a bank of 8192");
    ASSERT_SAYS(band_compile("", band_random_notes(6000)), "tune.mml: has more notes than a bank");
    const char *lengths = "A";
    for (int n = 1; n <= 16; n++)
        lengths = fixture_format("%s v15 [c%%%d (]15 c%%%d", lengths, n, n);
    ASSERT_SAYS(band_compile("", lengths), "tune.mml: has over 256 mixtures");
}
END_TEST

// Whatever is accepted must play with only safe writes, which the tap sees to.
START_TEST(any_text_is_played_or_refused) {
    static const char *const pieces[] = {
        "c",  "d+",  "g8.", "r",  "^2", "[", "[c]3", "[e:f]", "]", ":",     "*",   "|",     "<",
        ">",  "(",   "k-9", "_7", "q1", "%", "v0",   "l%1",   "9", "@bell", "$m ", "\nB ",  "\nD ",
        "c1", "r1.", "o8",  "o1", "#",  "-", "\n",   "\xC3",  "=", "l16",   ";",   "c%255",
    };
    uint32_t seed = 99;
    int played = 0;
    ASSERT_CLEAN(band_compile("", ""));
    for (int round = 0; round < 300; round++) {
        const char *score = "#drums c = crash, d = hat\n$m = c d\nA ";
        for (uint32_t left = suite_random(&seed, 9); left; left--)
            score = fixture_format("%s %s", score, pieces[suite_random(&seed, COUNT_OF(pieces))]);
        scratch_write("tune.mml", score);
        report_free(&fixture_report);
        band_album.levels = 0;
        if (builder_add(&band_album, fixture_mod, &fixture_stage, &fixture_report)) {
            played++;
            album_insert(band_album.bytes);
            tap_play(BAND_TUNE);
            for (int tick = 0; tick < 600; tick++)
                sound_step();
        } else {
            ASSERT_SAYS(fixture_report.text, "tune.mml:");
        }
    }
    ck_assert_int_gt(played, 50);
    ck_assert_int_lt(played, 250);
}
END_TEST

void suite_add_tests(TCase *tests) {
    band_attach(tests);
    tcase_add_loop_test(tests, a_bad_score_is_refused, 0, COUNT_OF(scores));
    tcase_add_loop_test(tests, a_bad_definition_is_refused, 0, COUNT_OF(keys));
    tcase_add_test(tests, a_level_names_only_tunes_that_exist);
    tcase_add_test(tests, macros_cannot_multiply_without_end);
    tcase_add_test(tests, a_tune_must_fit_a_bank);
    tcase_add_test(tests, any_text_is_played_or_refused);
}
