// The picker, from buttons to a choice.
#include "msx/picker.h"
#include "support/suite.h"

enum {
    LANCE_MOON_TIDE = WEAPON_BIT(WEAPON_lance) | WEAPON_BIT(WEAPON_moon) | WEAPON_BIT(WEAPON_tide)
};

static void hold(int ticks, uint8_t pad, uint8_t buttons) {
    while (ticks--)
        picker_step(pad, buttons);
}

static void own(int weapons) {
    SET_WORD(state.weapon.held, weapons);
    picker_step(0, 0);
}

static void begin(int weapons) {
    picker_reset();
    own(weapons);
}

// Returns the weapon that is then chosen.
static int tap(uint8_t button) {
    picker_step(0, button);
    picker_step(0, 0);
    return CHOICE_WEAPON(picker.choice);
}

static void push(uint8_t direction) {
    picker_step(direction, PICK_SWAP);
    picker_step(0, PICK_SWAP);
}

START_TEST(previous_and_next_go_round_what_is_held) {
    static const int round[] = {WEAPON_moon, WEAPON_tide, WEAPON_NONE, WEAPON_lance};
    begin(LANCE_MOON_TIDE);
    for (int stop = 0; stop < COUNT_OF(round); stop++)
        ck_assert_int_eq(tap(PICK_NEXT), round[stop]);
    for (int stop = COUNT_OF(round) - 1; stop--;)
        ck_assert_int_eq(tap(PICK_PREVIOUS), round[stop]);
    hold(60, 0, PICK_NEXT);
    ck_assert_int_eq(picker.choice, WEAPON_tide);
}
END_TEST

START_TEST(a_short_press_swaps_the_last_two_and_a_long_one_opens_it) {
    begin(LANCE_MOON_TIDE);
    tap(PICK_NEXT);
    hold(_i, 0, PICK_SWAP);
    ck_assert_int_eq(picker.open, _i >= PICKER_HOLD);
    picker_step(0, 0);
    ck_assert(!picker.open);
    ck_assert_int_eq(picker.choice, _i < PICKER_HOLD ? WEAPON_lance : WEAPON_moon);
    ck_assert_int_eq(tap(PICK_SWAP), _i < PICKER_HOLD ? WEAPON_moon : WEAPON_lance);
}
END_TEST

START_TEST(a_tap_goes_back_to_before_it_opened_and_keeps_the_power) {
    begin(WEAPONS_ALL);
    hold(PICKER_HOLD, 0, PICK_SWAP);
    for (int pushes = 0; pushes < 5; pushes++)
        push(PAD_RIGHT | PAD_UP);
    push(PAD_DOWN);
    picker_step(0, 0);
    ck_assert_int_eq(picker.choice, WEAPON_CHOICE(WEAPON_tempest, 3));
    tap(PICK_SWAP);
    ck_assert_int_eq(picker.choice, WEAPON_CHOICE(WEAPON_lance, 3));
}
END_TEST

START_TEST(a_push_repeats_unless_it_began_in_play) {
    begin(WEAPONS_ALL);
    hold(600, PAD_RIGHT | PAD_UP, PICK_SWAP);
    ck_assert_int_eq(picker.choice, WEAPON_lance);
    picker_step(0, PICK_SWAP);
    hold(PICKER_DELAY, PAD_RIGHT, PICK_SWAP);
    ck_assert_int_eq(picker.choice, WEAPON_fan);
    hold(1 + PICKER_REPEAT, PAD_RIGHT, PICK_SWAP);
    ck_assert_int_eq(picker.choice, WEAPON_bulwark);
    picker_step(PAD_RIGHT, 0);
    hold(600, PAD_RIGHT, PICK_SWAP);
    ck_assert_int_eq(picker.choice, WEAPON_bulwark);
}
END_TEST

START_TEST(only_the_first_pickup_is_taken_up_and_a_tap_reaches_the_next) {
    begin(0);
    ck_assert_int_eq(tap(PICK_SWAP), WEAPON_NONE);
    ck_assert_int_eq(tap(PICK_NEXT), WEAPON_NONE);
    own(WEAPON_BIT(WEAPON_moon));
    ck_assert_int_eq(picker.choice, WEAPON_moon);
    own(WEAPON_BIT(WEAPON_moon) | WEAPON_BIT(WEAPON_lance));
    ck_assert_int_eq(picker.choice, WEAPON_moon);
    ck_assert_int_eq(tap(PICK_SWAP), WEAPON_lance);
    ck_assert_int_eq(tap(PICK_PREVIOUS), WEAPON_NONE);
    own(LANCE_MOON_TIDE);
    ck_assert_int_eq(picker.choice, WEAPON_NONE);
    ck_assert_int_eq(tap(PICK_SWAP), WEAPON_tide);
}
END_TEST

START_TEST(a_weapon_that_is_lost_gives_way_to_the_last) {
    begin(LANCE_MOON_TIDE);
    tap(PICK_NEXT);
    own(LANCE_MOON_TIDE & ~WEAPON_BIT(WEAPON_moon));
    ck_assert_int_eq(picker.choice, WEAPON_lance);
}
END_TEST

// Never diagonally, and the shorter way round. Returns the pushes that it took.
static int steer_to(int weapon, int power) {
    enum { STOPS = SPECIALS + 1, LOST = 100 };
    int pushes = 0;
    hold(PICKER_HOLD, 0, PICK_SWAP);
    for (; picker.weapon != weapon && pushes < LOST; pushes++)
        push((weapon - picker.weapon + STOPS) % STOPS <= STOPS / 2 ? PAD_RIGHT : PAD_LEFT);
    for (; picker.power != power && pushes < LOST; pushes++)
        push(power > picker.power ? PAD_UP : PAD_DOWN);
    picker_step(0, 0);
    return pushes;
}

START_TEST(a_stick_and_one_button_reach_any_choice_from_any_other_in_nine_pushes) {
    enum { CHOICES = (SPECIALS + 1) * POWERS };
    begin(WEAPONS_ALL);
    for (int to = 0; to < CHOICES; to++) {
        int weapon = to / POWERS, power = 1 + to % POWERS, most = 0;
        for (int from = 0; from < CHOICES; from++) {
            picker_choose(WEAPON_CHOICE(from / POWERS, 1 + from % POWERS));
            int pushes = steer_to(weapon, power);
            most = pushes > most ? pushes : most;
        }
        ck_assert_int_le(most, 9);
        ck_assert_int_eq(picker.choice, WEAPON_CHOICE(weapon, power));
    }
}
END_TEST

START_TEST(whatever_is_pressed_the_choice_is_held_and_pickups_leave_it_alone) {
    uint32_t seed = (uint32_t)_i + 1;
    begin(WEAPON_BIT(WEAPON_hail));
    for (int round = 0; round < 300; round++) {
        uint8_t buttons = (uint8_t)suite_random(&seed, 8);
        for (int ticks = (int)suite_random(&seed, 3 * PICKER_HOLD); ticks--;)
            picker_step((uint8_t)suite_random(&seed, 64), buttons);
        picker_step(0, 0);
        uint8_t choice = picker.choice;
        int held = WORD(state.weapon.held);
        ck_assert(!picker.open && (!picker.weapon || held & WEAPON_BIT(picker.weapon)));
        ck_assert(picker.power >= 1 && picker.power <= POWERS);
        if (round % 16 == 0)
            own(held | WEAPON_BIT(1 + suite_random(&seed, SPECIALS)));
        ck_assert_int_eq(picker.choice, choice);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, previous_and_next_go_round_what_is_held);
    tcase_add_loop_test(tests, a_short_press_swaps_the_last_two_and_a_long_one_opens_it, 1,
                        PICKER_HOLD + 2);
    tcase_add_test(tests, a_tap_goes_back_to_before_it_opened_and_keeps_the_power);
    tcase_add_test(tests, a_push_repeats_unless_it_began_in_play);
    tcase_add_test(tests, only_the_first_pickup_is_taken_up_and_a_tap_reaches_the_next);
    tcase_add_test(tests, a_weapon_that_is_lost_gives_way_to_the_last);
    tcase_add_test(tests, a_stick_and_one_button_reach_any_choice_from_any_other_in_nine_pushes);
    tcase_add_loop_test(tests, whatever_is_pressed_the_choice_is_held_and_pickups_leave_it_alone, 0,
                        4);
}
