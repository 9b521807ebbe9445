// The base game's tuning: how hard each weapon hits, and that each is the best answer to something.
// It prints the figures that docs/weapons.md gives.
#include <stdio.h>

#include "content/tuning.h"
#include "core/range.h"
#include "core/readout.h"

enum { X = 100, Y = 88, SIDE = 48, TICKS = 1200 };

static const double norms[POWERS] = {1.5, 2, 3, 4};

// The least and most of the norm that each kind of weapon may do.
typedef struct {
    double least, most;
} Share;
static const Share plain = {0.93, 1.07}, risky = {1.07, 1.4}, easy = {0.55, 0.93};

// Where a large target stands, from the ship, when the weapon is used as meant.
static const struct {
    int dx, dy;
    const Share *share;
} stances[WEAPON_VULCAN] = {
    [WEAPON_NONE] = {100, 0, NULL},     [WEAPON_lance] = {100, 0, &plain},
    [WEAPON_fan] = {76, 0, &plain},     [WEAPON_torch] = {52, 0, &risky},
    [WEAPON_bulwark] = {40, 0, &easy},  [WEAPON_moon] = {40, 0, &risky},
    [WEAPON_tempest] = {100, 0, &easy}, [WEAPON_hail] = {100, 0, &easy},
    [WEAPON_wake] = {-70, 0, &plain},   [WEAPON_pillar] = {0, -60, &easy},
    [WEAPON_hound] = {100, 0, &easy},   [WEAPON_roller] = {100, 64, &easy},
    [WEAPON_tide] = {100, 0, &easy},
};

// With the vulcan, if that can reach it too.
static int harm_done(int weapon, int power) {
    range_begin(X, Y, WEAPON_CHOICE(weapon, power));
    const Actor *target = range_target(X + stances[weapon].dx, Y + stances[weapon].dy, SIDE, SIDE);
    int at_first = 0;
    for (int tick = -60; tick < TICKS; tick++) {
        if (!tick)
            at_first = range_harm(target);
        state.player.energy = state.rules.energy;
        range_ticks(1, PAD_FIRE);
    }
    return range_harm(target) - at_first;
}

START_TEST(damage_against_one_large_target_keeps_to_the_norm) {
    play_open(NULL, &(Start){0});
    range_load(
        (PlayLevel){.rules = play_format("'vulcan_every': %d, 'vulcan_damage': %d",
                                         state.rules.vulcan_every, state.rules.vulcan_damage)});
    double vulcan = harm_done(WEAPON_NONE, 1), times[POWERS];
    for (int n = 0; n < POWERS; n++)
        times[n] = harm_done(_i, n + 1) / vulcan;
    printf("%-8s %.1f %.1f %.1f %.1f\n", tuning_weapon_names[_i], times[0], times[1], times[2],
           times[3]);
    fflush(stdout);
    for (int n = 0; n < POWERS; n++) {
        double share = times[n] / norms[n];
        ck_assert(!n || times[n] > times[n - 1]);
        ck_assert_msg(share >= stances[_i].share->least && share <= stances[_i].share->most,
                      "%s at power %d does %.2f of the norm", tuning_weapon_names[_i], n + 1,
                      share);
    }
}
END_TEST

// It flies a little way in, and then bobs 8 units up and down.
static uint8_t pad_by_rote(void) {
    uint32_t tick = readout_tick();
    int stick = tick < 10 ? PAD_RIGHT : PAD_SLOW | ((tick - 6) & 8 ? PAD_UP : PAD_DOWN);
    return (uint8_t)(stick | PAD_FIRE);
}

// Toughness taken from enemies, less shield lost. The gauge is kept full, so the power holds.
static int merit_of(uint8_t choice) {
    static State before;
    play_restart();
    int merit = 0;
    while (state.outcome == OUTCOME_PLAYING) {
        state.player.energy = state.rules.energy;
        before = state;
        game_tick(pad_by_rote(), choice);
        merit -= before.player.shield - state.player.shield;
        for (int slot = 1; slot < ACTOR_LIMIT; slot++) {
            const Actor *was = &before.actors[slot], *is = &state.actors[slot];
            if (is->flags && was->flags && is->generation == was->generation)
                merit += WORD(was->toughness) - WORD(is->toughness);
        }
    }
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
    return merit;
}

// As each wins its own, none wins more than one.
START_TEST(each_wins_its_own_encounter_outright) {
    int own = 1 + _i % SPECIALS, power = 1 + _i / SPECIALS;
    Start start = {.difficulty = NORMAL};
    SET_WORD(start.weapons, WEAPONS_ALL);
    play_open_level(SOURCE_DIR "/tests/core/encounters", own, &start);
    int merits[WEAPON_VULCAN], rival = WEAPON_NONE;
    for (int weapon = WEAPON_NONE; weapon <= SPECIALS; weapon++) {
        merits[weapon] = merit_of(WEAPON_CHOICE(weapon, power));
        if (weapon != own && merits[weapon] > merits[rival])
            rival = weapon;
    }
    printf("power %d, %-33s %-7s %4d, then %-7s %4d\n", power, play_stage.name,
           tuning_weapon_names[own], merits[own], tuning_weapon_names[rival], merits[rival]);
    fflush(stdout);
    ck_assert_int_gt(merits[own], merits[rival]);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, damage_against_one_large_target_keeps_to_the_norm, 1, SPECIALS + 1);
    tcase_add_loop_test(tests, each_wins_its_own_encounter_outright, 0, POWERS * SPECIALS);
}
