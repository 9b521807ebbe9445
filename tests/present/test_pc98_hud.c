#include <stdlib.h>

#include "msx/picker.h"
#include "present/scene.h"
#include "support/suite.h"

// The second line of a gauge is white across each lit bar.
static const Box shield = {534, 180, 92, 11}, shield_glints = {534, 181, 92, 1};
static const Box energy_glints = {534, 218, 92, 1};
static const Box score = {529, 96, 100, 18}, top = {529, 131, 100, 18};
static const Box lives = {580, 322, 48, 20}, stage = {538, 372, 82, 20};
enum { BAR_WIDTH = 3 };

static uint32_t shown(Box box) {
    scene_show();
    return scene_hash(box);
}

START_TEST(gauges_are_empty_or_full_only_when_they_are) {
    static const int cases[][2] = {{0, 0}, {1, 1}, {48, 12}, {95, 22}, {96, 23}, {255, 23}};
    state.rules.energy = 96;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        *(_i ? &state.player.energy : &state.player.shield) = (uint8_t)cases[i][0];
        scene_show();
        ck_assert_int_eq(scene_count(_i ? energy_glints : shield_glints, WHITE),
                         cases[i][1] * BAR_WIDTH);
    }
}
END_TEST

START_TEST(the_last_third_of_the_shield_is_red) {
    state.player.shield = (uint8_t)(33 - _i);
    scene_show();
    ck_assert_int_eq(scene_count(shield, RED) > 0, _i);
}
END_TEST

START_TEST(a_hit_lights_the_whole_shield_gauge) {
    state.player.shield = 64;
    uint32_t calm = shown(shield);
    state.player.grace = 23;
    scene_show();
    ck_assert_int_eq(scene_count(shield_glints, WHITE) + scene_count(shield_glints, RED),
                     23 * BAR_WIDTH);
    state.player.grace = 22;
    ck_assert_uint_eq(shown(shield), calm);
}
END_TEST

START_TEST(every_digit_of_the_score_differs) {
    uint32_t hashes[10];
    for (uint8_t digit = 0; digit < 10; digit++) {
        state.player.score[_i] = digit;
        hashes[digit] = shown(score);
        for (int other = 0; other < digit; other++)
            ck_assert_uint_ne(hashes[other], hashes[digit]);
    }
}
END_TEST

START_TEST(numbers_follow_the_state_and_stop_at_their_limits) {
    uint32_t three = shown(lives);
    state.player.lives = 13;
    ck_assert_uint_ne(shown(lives), three);

    uint32_t tops[3], stages[3];
    for (int i = 0; i < 3; i++) {
        scene_caption.top_score = 99999998U + (uint32_t)i;
        tops[i] = shown(top);
        scene.number = 998 + i;
        scene_reopen();
        stages[i] = shown(stage);
    }
    ck_assert(tops[0] != tops[1] && tops[1] == tops[2]);
    ck_assert(stages[0] != stages[1] && stages[1] == stages[2]);
}
END_TEST

START_TEST(the_picture_owes_nothing_to_earlier_ticks) {
    uint32_t seed = 2;
    for (int i = 0; i < 40; i++) {
        uint8_t *bytes[] = {&state.player.shield, &state.player.energy, &state.player.lives,
                            &state.player.grace};
        *bytes[i % COUNT_OF(bytes)] = (uint8_t)suite_random(&seed, i % 8 < 4 ? 256 : 32);
        scene_caption.title = suite_random(&seed, 2) ? "PAUSED" : NULL;
        scene_caption.lines[1] = suite_random(&seed, 2) ? "Q QUIT" : NULL;
        uint32_t kept = shown(scene_screen);
        scene_reopen();
        ck_assert_uint_eq(shown(scene_screen), kept);
    }
}
END_TEST

START_TEST(captions_of_every_length_are_centred_in_the_field) {
    static const char words[] = "WMWMWMWMWMWMWMWMWMWMWMWMWMWMWMWMWM";
    scene_show();
    uint32_t hud = scene_hud_hash();
    for (int length = 1; length < COUNT_OF(words); length++) {
        const char *text = &words[COUNT_OF(words) - 1 - length];
        *(_i ? &scene_caption.lines[CAPTION_LINES - 1] : &scene_caption.title) = text;
        scene_show();
        Box panel = scene_find(ANYTHING), letters = scene_find(WHITE);
        ck_assert_int_eq(2 * panel.x + panel.width, scene_field.width);
        ck_assert_int_le(abs(2 * letters.x + letters.width - scene_field.width), 12);
        ck_assert(letters.x > panel.x && letters.y > panel.y);
        ck_assert_uint_eq(scene_hud_hash(), hud);
    }
}
END_TEST

START_TEST(other_characters_are_spaces_and_long_text_is_cut) {
    scene_caption =
        (Caption){.title = "A   B", .lines = {"1    2", "123456789012345678901234567890"}};
    uint32_t clean = shown(scene_field);
    scene_caption = (Caption){.title = "Ax\n\xFF"
                                       "B",
                              .lines = {"1%s\x80\x81"
                                        "2",
                                        "1234567890123456789012345678901"}};
    ck_assert_uint_eq(shown(scene_field), clean);
}
END_TEST

START_TEST(the_panel_hides_the_vulcan) {
    scene_caption.title = "GAME OVER";
    uint32_t plain = shown(scene_field);
    state.shots[0] = (Shot){.phase = SHOT_FLYING, .x = 128, .y = 88, .tail = 112};
    ck_assert_uint_eq(shown(scene_field), plain);
}
END_TEST

START_TEST(the_palette_has_four_bits_a_channel) {
    scene.art.palette.rgb[scene.art.backdrop.pc98.pixels[0]] = 0x0809F7;
    scene_reopen();
    scene_show();
    ck_assert_uint_eq(scene_pixel(0, 0), 0x0011FF);
}
END_TEST

static const Box name = {5, 365, 119, 17}, pips = {43, 385, 80, 8};

static Box icon(int weapon) {
    return (Box){138 + 29 * weapon, 366, 26, 29};
}

static void choose(int weapon, int asked, int granted) {
    state.weapon.kind = (uint8_t)weapon;
    state.weapon.choice = WEAPON_CHOICE(weapon, asked);
    state.weapon.power = (uint8_t)granted;
}

START_TEST(each_weapon_has_its_own_name_and_an_icon_in_three_states) {
    uint32_t names[HUD_WEAPONS], icons[HUD_WEAPONS];
    for (int weapon = 0; weapon < HUD_WEAPONS; weapon++) {
        SET_WORD(state.weapon.held, WEAPONS_ALL & ~WEAPON_BIT(weapon));
        choose(weapon == 1 ? 2 : 1, 1, 1);
        uint32_t missing = shown(icon(weapon));
        SET_WORD(state.weapon.held, WEAPONS_ALL);
        icons[weapon] = shown(icon(weapon));
        ck_assert_int_eq(missing == icons[weapon], weapon == WEAPON_NONE);
        choose(weapon, 1, 1);
        names[weapon] = shown(name);
        for (int other = 0; other < HUD_WEAPONS; other++)
            ck_assert_int_eq(scene_count(icon(other), CYAN) == 0, other == weapon);
        for (int other = 0; other < weapon; other++)
            ck_assert(names[other] != names[weapon] && icons[other] != icons[weapon]);
    }
}
END_TEST

START_TEST(power_that_energy_cannot_pay_for_is_red) {
    enum { LIT = 19 * 5, STARVED = 19 };
    int power = _i;
    choose(WEAPON_fan, power, power);
    scene_show();
    ck_assert_int_eq(scene_count(pips, CYAN), power * LIT);
    ck_assert_int_eq(scene_count(pips, RED), 0);
    choose(WEAPON_fan, power, 1);
    scene_show();
    ck_assert_int_eq(scene_count(pips, CYAN), LIT);
    ck_assert_int_eq(scene_count(pips, RED), (power - 1) * STARVED);
}
END_TEST

START_TEST(the_picker_shows_its_choice_and_leaves_most_of_the_field) {
    SET_WORD(state.weapon.held, WEAPONS_ALL);
    choose(_i, 3, 3);
    uint32_t chosen = shown(name);
    choose(WEAPON_moon, 1, 1);
    picker = (Picker){.open = true, .weapon = (uint8_t)_i, .power = 3};
    ck_assert_uint_eq(shown(name), chosen);
    ASSERT_BOX(scene_find(ANYTHING), 48, 272, 416, 80);
    ck_assert_int_gt(scene_count((Box){48, 304, 416, 16}, WHITE), 100);
    ck_assert_int_gt(scene_count((Box){48, 320, 416, 16}, TEXT_CYAN), 100);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scene_set_up, scene_tear_down);
    tcase_add_test(tests, each_weapon_has_its_own_name_and_an_icon_in_three_states);
    tcase_add_loop_test(tests, power_that_energy_cannot_pay_for_is_red, 1, POWERS + 1);
    tcase_add_loop_test(tests, the_picker_shows_its_choice_and_leaves_most_of_the_field, 0,
                        HUD_WEAPONS);
    tcase_add_loop_test(tests, gauges_are_empty_or_full_only_when_they_are, 0, 2);
    tcase_add_loop_test(tests, the_last_third_of_the_shield_is_red, 0, 2);
    tcase_add_test(tests, a_hit_lights_the_whole_shield_gauge);
    tcase_add_loop_test(tests, every_digit_of_the_score_differs, 0, SCORE_DIGITS);
    tcase_add_test(tests, numbers_follow_the_state_and_stop_at_their_limits);
    tcase_add_test(tests, the_picture_owes_nothing_to_earlier_ticks);
    tcase_add_loop_test(tests, captions_of_every_length_are_centred_in_the_field, 0, 2);
    tcase_add_test(tests, other_characters_are_spaces_and_long_text_is_cut);
    tcase_add_test(tests, the_panel_hides_the_vulcan);
    tcase_add_test(tests, the_palette_has_four_bits_a_channel);
}
