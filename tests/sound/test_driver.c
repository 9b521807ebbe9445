// How the driver shares three channels, and follows the state.
#include <stdlib.h>

#include "core/game.h"
#include "sound/band.h"
#include "sound/tap.h"

static const char sounds[] = "'drums': {'tick': {'mml': 'n4 x v9 o2 c'}}, 'effects': {"
                             "'vulcan_sound': {'mml': 'o6 c d', 'priority': 1},"
                             "'hit_sound': {'mml': 'o6 e r f', 'priority': 2, 'restart': false},"
                             "'armour_sound': {'mml': 'n9 x n0 o6 g2', 'priority': 3}},";
static const char score[] = "#drums t = tick\nA * c%8\nB * e%8\nC * g%8\nD * t%4 t%1 r%3";

static void begin(void) {
    ASSERT_CLEAN(band_compile(sounds, score));
    memset(&state, 0, sizeof state);
    sound_open();
    sound_hear();
    sound_step();
}

static void raise_events(int first, int second) {
    state.events[first] = state.events[second] = 1;
    sound_hear();
    memset(state.events, 0, sizeof state.events);
}

static const char *hear(int event, int ticks) {
    raise_events(event, event);
    return tap_spell(PSG_B, ticks);
}

START_TEST(drums_borrow_the_basss_channel) {
    begin();
    ck_assert_str_eq(tap_spell(PSG_C, 9), "~4 c2~4/9 g4 g4 ~4 g4 g4 g4 ~4");
}
END_TEST

START_TEST(an_effect_borrows_the_harmonys_channel_only_while_it_sounds) {
    begin();
    ck_assert_str_eq(hear(EVENT_HIT, 4), "e6 e4 f6 e4");
    raise_events(EVENT_ARMOUR, EVENT_ARMOUR);
    ck_assert_str_eq(tap_spell(PSG_A, 3), "c4 c4 c4");
}
END_TEST

START_TEST(an_effect_has_the_last_word_on_noise) {
    begin();
    ck_assert_str_eq(hear(EVENT_ARMOUR, 2), "~9 g6");
    ck_assert_int_eq(tap_registers[PSG_NOISE], 4);
}
END_TEST

START_TEST(the_greater_priority_wins) {
    begin();
    raise_events(EVENT_VULCAN, EVENT_HIT);
    ck_assert_str_eq(tap_spell(PSG_B, 1), "e6");
    ck_assert_str_eq(hear(EVENT_VULCAN, 1), "e4");
    ck_assert_str_eq(hear(EVENT_ARMOUR, 3), "~9 g6 g6");
    ck_assert_str_eq(hear(EVENT_VULCAN, 3), "c6 d6 e4");
}
END_TEST

START_TEST(an_effect_restarts_unless_it_says_not_to) {
    begin();
    ck_assert_str_eq(hear(EVENT_VULCAN, 1), "c6");
    ck_assert_str_eq(hear(EVENT_VULCAN, 2), "c6 d6");
    ck_assert_str_eq(hear(EVENT_HIT, 1), "e6");
    ck_assert_str_eq(hear(EVENT_HIT, 2), "e4 f6");
    ck_assert_str_eq(hear(EVENT_HIT, 1), "e6");
}
END_TEST

START_TEST(a_special_weapon_has_its_own_effect) {
    ASSERT_CLEAN(
        band_compile("'effects': {'special_sound': {'mml': 'c'}, 'lance_sound': {'mml': 'd'},"
                     " 'tide_sound': {'mml': 'e', 'priority': 254}},",
                     ""));
    memset(&state, 0, sizeof state);
    sound_open();
    ck_assert_str_eq(hear(EVENT_SPECIAL, 1), "c4");
    state.weapon.kind = WEAPON_lance;
    ck_assert_str_eq(hear(EVENT_SPECIAL, 1), "d4");
    state.weapon.kind = WEAPON_tide;
    raise_events(EVENT_SPECIAL, EVENT_SHIP_HIT);
    ck_assert_str_eq(tap_spell(PSG_B, 1), "e4");
}
END_TEST

START_TEST(silence_keeps_the_place) {
    ASSERT_CLEAN(band_compile("", "A l%2 c d\nB c\nC c"));
    tap_play(BAND_TUNE);
    sound_step();
    sound_silence();
    ck_assert_int_eq(tap_volume(PSG_A) + tap_volume(PSG_B) + tap_volume(PSG_C), 0);
    ck_assert_str_eq(tap_spell(PSG_A, 2), "c4 d4");
}
END_TEST

static const char *play_melody(const Stage *stage, int ticks) {
    ASSERT_CLEAN(band_build(stage));
    pack_insert(stage->pack, stage->banks);
    game_start(&(Start){0});
    sound_open();
    const char *heard = "";
    for (int tick = 0; tick < ticks; tick++) {
        game_tick(0, 0);
        sound_hear();
        heard = fixture_format("%s%s ", heard, tap_spell(PSG_A, 1));
    }
    return heard;
}

static void load_two_tunes(void) {
    scratch_write("one.mml", "A * l%1 c d e");
    scratch_write("two.mml", "A * l%1 f g a");
    scratch_write("e.script", "WAIT 3\nMUSIC two\nWAIT 2\nMUSIC Two\nWAIT 2\nMUSIC none\nWAIT 2\n"
                              "MUSIC one\nIDLE");
    ASSERT_CLEAN(fixture_level(
        "'music': 'one', 'tunes': {'one': {'score': 'one.mml'}, 'two': {'score': 'two.mml'}},"
        "'enemies': {'e': {'script': 'e.script'}}, 'waves': [{'at': 0, 'enemy': 'e', 'x': 200}]"));
}

static const char two_tunes[] = ". c4 d4 . f4 g4 a4 . . . c4 ";

START_TEST(a_script_changes_the_tune) {
    load_two_tunes();
    ck_assert_str_eq(play_melody(&fixture_stage, 11), two_tunes);
    state.music = UINT8_MAX; // as a damaged replay's bytecode can make it
    sound_hear();
    ck_assert_str_eq(tap_spell(PSG_A, 3), ". . .");
}
END_TEST

START_TEST(a_replay_finds_its_music_by_name_or_has_the_default) {
    load_two_tunes();
    size_t size;
    uint8_t *bytes = stage_export(&fixture_stage, &size);
    Stage imported;
    ck_assert(stage_import(&imported, bytes, size, "replay", &fixture_report));
    ck_assert_str_eq(play_melody(&imported, 11), two_tunes);

    ASSERT_CLEAN(fixture_level("'length': 9"));
    const char *usual = play_melody(&fixture_stage, 3);
    ck_assert_str_ne(usual, ". . . ");
    ck_assert_str_eq(play_melody(&imported, 3), usual);
    stage_free(&imported);
    free(bytes);
}
END_TEST

START_TEST(each_level_of_an_album_has_its_own_tunes) {
    ASSERT_CLEAN(band_compile("", "A c"));
    builder_free(&band_album);
    ck_assert(builder_start(&band_album, fixture_mod, ALBUM_LEVEL_LIMIT, &fixture_report));
    for (int level = 0; level < ALBUM_LEVEL_LIMIT; level++) {
        scratch_write("tune.mml", fixture_format("A k%d c", level));
        ck_assert(builder_add(&band_album, fixture_mod, &fixture_stage, &fixture_report));
    }
    album_insert(band_album.bytes);
    memset(&state, 0, sizeof state);
    sound_open();
    for (int level = 0; level < ALBUM_LEVEL_LIMIT; level++) {
        sound_begin_level((uint8_t)level);
        sound_hear();
        tap_spell(PSG_A, 2);
        ck_assert_int_eq(tap_period(PSG_A), sounds_period(36 + level));
    }
    builder_free(&band_album);
    ck_assert(!builder_start(&band_album, fixture_mod, ALBUM_LEVEL_LIMIT + 1, &fixture_report));
    ASSERT_SAYS(fixture_report.text, "holds the music of 31 levels, not 32");
}
END_TEST

void suite_add_tests(TCase *tests) {
    band_attach(tests);
    tcase_add_test(tests, drums_borrow_the_basss_channel);
    tcase_add_test(tests, an_effect_borrows_the_harmonys_channel_only_while_it_sounds);
    tcase_add_test(tests, an_effect_has_the_last_word_on_noise);
    tcase_add_test(tests, the_greater_priority_wins);
    tcase_add_test(tests, an_effect_restarts_unless_it_says_not_to);
    tcase_add_test(tests, a_special_weapon_has_its_own_effect);
    tcase_add_test(tests, silence_keeps_the_place);
    tcase_add_test(tests, a_script_changes_the_tune);
    tcase_add_test(tests, a_replay_finds_its_music_by_name_or_has_the_default);
    tcase_add_test(tests, each_level_of_an_album_has_its_own_tunes);
}
