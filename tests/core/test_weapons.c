// What all the special weapons share: energy, choosing, and how their marks hit.
#include <stdlib.h>

#include "content/tuning.h"
#include "core/actor.h"
#include "core/range.h"

enum { X = 100, Y = 88, FULL = 240 };

// Loop tests count through the weapons, and then through them again in the depth view.
#define WEAPON_OF(index) (1 + (index) % SPECIALS)
#define NAME_OF(index) tuning_weapon_names[WEAPON_OF(index)]

static void load_with_energy(void) {
    range_load((PlayLevel){.rules = "'energy': 240, 'energy_refill': 1"});
}

START_TEST(a_full_gauge_lasts_for_ever_or_30_or_10_or_5_seconds) {
    static const int seconds[] = {0, 0, 30, 10, 5};
    load_with_energy();
    range_begin(X, Y, WEAPON_CHOICE(WEAPON_OF(_i), 1));
    range_ticks(3000, PAD_FIRE);
    ck_assert_int_eq(state.player.energy, FULL);
    for (int power = 2; power <= POWERS; power++) {
        range_begin(X, Y, WEAPON_CHOICE(WEAPON_OF(_i), power));
        int ticks = 0;
        for (; state.player.energy && ticks < 3000; ticks++) {
            range_ticks(1, PAD_FIRE);
            PLAY_ASSERT(state.weapon.power == power, "the power is %d", state.weapon.power);
        }
        ck_assert_double_eq_tol(ticks / 30.0, seconds[power], 0.2);
    }
}
END_TEST

START_TEST(an_empty_gauge_means_power_1_until_it_is_charged) {
    load_with_energy();
    range_begin(X, Y, WEAPON_CHOICE(WEAPON_OF(_i), 4));
    state.player.energy = 0;
    int sounds = 0;
    for (int tick = 0; tick < 400; tick++) {
        range_ticks(1, PAD_FIRE);
        PLAY_ASSERT(state.weapon.power == 1 && !state.player.energy, "in tick %d", tick);
        sounds += state.events[EVENT_SPECIAL] && state.weapon.out;
    }
    ck_assert_int_ge(sounds, 3);
    state.player.energy = 60;
    range_ticks(1, PAD_FIRE);
    ck_assert_int_eq(state.weapon.power, 4);
}
END_TEST

START_TEST(energy_refills_while_no_special_fires) {
    load_with_energy();
    range_begin(X, Y, _i ? WEAPON_CHOICE(WEAPON_lance, 4) : WEAPON_NONE);
    state.player.energy = 0;
    for (int tick = 1; tick < FULL + 9; tick++) {
        range_ticks(1, _i ? 0 : PAD_FIRE);
        PLAY_ASSERT(state.player.energy == (tick < FULL ? tick : FULL), "in tick %d", tick);
    }
}
END_TEST

// Otherwise a tap for each round would buy full power for next to nothing.
START_TEST(a_round_costs_as_much_tapped_as_held) {
    static const int weapons[] = {WEAPON_fan,   WEAPON_tempest, WEAPON_hail, WEAPON_wake,
                                  WEAPON_hound, WEAPON_roller,  WEAPON_tide};
    load_with_energy();
    int left[2];
    for (int tapped = 0; tapped < 2; tapped++) {
        range_begin(X, Y, WEAPON_CHOICE(weapons[_i], 4));
        range_ticks(1, PAD_FIRE);
        range_ticks(state.weapon.tuning.every - 1, tapped ? 0 : PAD_FIRE);
        left[tapped] = state.player.energy;
    }
    ck_assert_int_lt(left[0], FULL);
    ck_assert_int_eq(left[1], left[0]);
    range_ticks(FULL, 0);
    ck_assert_int_eq(state.player.energy, FULL);
}
END_TEST

START_TEST(a_new_weapon_clears_the_old_and_fires_after_a_pause) {
    range_load((PlayLevel){0});
    Mark pieces[DROP_LIMIT];
    range_begin(X, Y, WEAPON_CHOICE(WEAPON_OF(_i + 1), 4));
    range_fire(17);
    range_choose(WEAPON_CHOICE(WEAPON_OF(_i), 4));
    int energy = state.player.energy;
    for (int tick = 0; tick < SWITCH_TICKS; tick++) {
        range_fire(1);
        ck_assert_int_eq(state.events[EVENT_SWITCH], tick == 0);
        ck_assert_int_eq(range_pieces(pieces), 0);
        ck_assert_int_eq(state.player.energy, energy);
    }
    range_fire(1);
    ck_assert(state.events[EVENT_SPECIAL] && state.weapon.out);
}
END_TEST

START_TEST(a_new_power_acts_at_once) {
    range_load((PlayLevel){.tuning = "'lance': {'size': [1, 2, 3, 4]}"});
    range_begin(X, Y, WEAPON_CHOICE(WEAPON_lance, 1));
    for (int power = 1; power <= POWERS; power++) {
        range_choose(WEAPON_CHOICE(WEAPON_lance, power));
        range_fire(1);
        ck_assert_int_eq(state.weapon.marks[0].bottom + 1 - state.weapon.marks[0].top, 8 * power);
    }
}
END_TEST

START_TEST(any_choice_but_a_weapon_that_is_held_is_the_vulcan_alone) {
    play_level(&(PlayLevel){.start.weapons = {WEAPON_BIT(WEAPON_torch) | 1, 0xE0}});
    for (int choice = 0; choice < 256; choice++) {
        play_restart();
        range_choose((uint8_t)choice);
        range_ticks(SWITCH_TICKS + 1, PAD_FIRE);
        bool held = (choice & 15) == WEAPON_torch;
        PLAY_ASSERT(state.weapon.kind == (held ? WEAPON_torch : WEAPON_NONE) &&
                        state.weapon.out == held && state.events[EVENT_VULCAN],
                    "with %d", choice);
    }
}
END_TEST

START_TEST(a_gift_is_taken_up_only_if_it_is_chosen) {
    play_level(&(PlayLevel){
        .enemies = {{"e", "GIVE moon\n GIVE tide\n SET v1, 13\n GIVE v1\n IDLE", NULL}},
        .waves = "{'at': 9, 'enemy': 'e'}"});
    range_choose(_i ? WEAPON_CHOICE(WEAPON_moon, 2) : WEAPON_NONE);
    range_ticks(10, PAD_FIRE);
    ck_assert_int_eq(state.weapon.kind, WEAPON_NONE);
    range_ticks(1, PAD_FIRE);
    ck_assert_int_eq(state.weapon.kind, _i ? WEAPON_moon : WEAPON_NONE);
    ck_assert_int_eq(WORD(state.weapon.held), WEAPON_BIT(WEAPON_moon) | WEAPON_BIT(WEAPON_tide));
}
END_TEST

START_TEST(a_wreck_does_not_fire_and_the_next_ship_keeps_its_weapons) {
    range_load((PlayLevel){.base_ship = true, .depth = _i});
    range_begin(X, Y, WEAPON_CHOICE(WEAPON_torch, 4));
    range_fire(9);
    state.player.shield = 0;
    range_fire(2);
    ck_assert(!state.weapon.out);
    range_fire(30);
    ck_assert(state.player.shield && state.weapon.out);
    ck_assert_int_eq(state.weapon.power, 4);
}
END_TEST

START_TEST(sixteenths_add_up_and_the_first_touch_counts) {
    int damage = (int[]){1, 5, 16, 17, 255}[_i];
    range_load((PlayLevel){.tuning = play_format("'torch': {'damage': %d}", damage)});
    range_begin(X, Y, WEAPON_CHOICE(WEAPON_torch, 1));
    const Actor *target = range_target(X + 20, Y, 16, 16);
    for (int tick = 1; tick <= 64; tick++) {
        range_fire(1);
        PLAY_ASSERT(range_harm(target) == (tick * damage + 15) / 16, "in tick %d", tick);
    }
}
END_TEST

START_TEST(shine_stops_beams_alone_and_armour_and_ghosts_take_nothing) {
    static const uint8_t traits[] = {0, TRAIT_SHINY, TRAIT_ARMOUR, TRAIT_GHOST};
    range_load((PlayLevel){.depth = _i >= SPECIALS, .rules = "'energy_refill': 0"});
    bool beam = WEAPON_OF(_i) == WEAPON_lance || WEAPON_OF(_i) == WEAPON_pillar;
    for (int n = 0; n < COUNT_OF(traits); n++) {
        range_begin(X, Y, WEAPON_CHOICE(WEAPON_OF(_i), 2));
        Actor *target = range_target(X, Y, 200, 170);
        target->depth = 16;
        actor_set_traits(target, TRAIT_HEAVY | traits[n]);
        bool hit = false, clang = false, glint = false;
        for (int tick = 0; tick < 60; tick++) {
            state.player.grace = 9;
            range_fire(1);
            hit |= state.events[EVENT_HIT];
            clang |= state.events[EVENT_ARMOUR];
            glint |= state.events[EVENT_REFLECT];
        }
        bool thrown_back = beam && traits[n] == TRAIT_SHINY;
        bool hurt = n < 2 && !thrown_back;
        ck_assert_msg((range_harm(target) > 0) == hurt && hit == hurt && glint == thrown_back &&
                          clang == (traits[n] == TRAIT_ARMOUR),
                      "%s against trait %d", NAME_OF(_i), traits[n]);
        ck_assert_int_eq(target->hit_by, traits[n] == TRAIT_GHOST ? 0 : WEAPON_OF(_i));
    }
}
END_TEST

START_TEST(a_script_learns_of_a_beam_and_the_vulcan_still_hurts_what_shines) {
    range_load(
        (PlayLevel){.enemies = {{0},
                                {"e", "ONHIT hit\n ARM 0\n IDLE\n hit: OR g1, hit_by_beam\n IDLE",
                                 "'hp': 99, 'traits': ['shiny']"}},
                    .waves = "{'at': 0, 'enemy': 'e', 'x': 130, 'y': 88}"});
    range_begin(X, Y, WEAPON_CHOICE(_i ? WEAPON_lance : WEAPON_torch, 1));
    range_ticks(3 * PLAY_VULCAN_EVERY, PAD_FIRE);
    ck_assert_int_eq(state.globals[0], _i);
    if (_i)
        ck_assert_int_eq(WORD(play_actor("e")->toughness), 99 - 3);
}
END_TEST

static int between(uint32_t *seed, int least, int most) {
    return least + (int)suite_random(seed, (uint32_t)(most - least + 1));
}

// Any tuning that a mod may give, among scrolling terrain and moving targets of every kind.
static void load_at_random(int index, uint32_t *seed) {
    PlayLevel level = {.depth = index >= SPECIALS};
    level.rules = play_format("'scroll_speed': %d, 'vulcan_speed': %d, 'vulcan_margin': %d,"
                              "'terrain_damage': 0, 'hit_grace': 1",
                              between(seed, 0, 8), between(seed, 1, 32), between(seed, 0, 8));
#define MOST_ROW(name, title, traits, touch) [WEAPON_##name] = MOST_##name,
    static const int mosts[] = {WEAPONS(MOST_ROW)};
    int most = mosts[WEAPON_OF(index)];
    level.tuning = play_format("'%s': {'damage': [16, 255, %d, %d], 'drain': 0,"
                               "'size': [1, %d, %d, %d], 'every': [%d, 1, 255, %d]}",
                               NAME_OF(index), between(seed, 16, 255), between(seed, 16, 255), most,
                               between(seed, 1, most), between(seed, 2, most),
                               between(seed, 1, 255), between(seed, 2, 20));
    int clear = between(seed, 0, TILE_ROWS / 2);
    for (int row = 0; row < TILE_ROWS && !level.depth; row++) {
        char cells[160] = "";
        for (size_t n = 0; n + 1 < sizeof cells; n++)
            cells[n] = abs(row - TILE_ROWS / 2) >= clear && !suite_random(seed, 7) ? '#' : ' ';
        level.terrain[row] = play_format("%s", cells);
    }
    range_load(level);
}

static void scatter(Actor *target, uint32_t *seed, int speed) {
    play_put(target, between(seed, -20, 275), between(seed, -20, 195));
    range_push(target, between(seed, -speed, speed), between(seed, -speed, speed));
    target->depth = (uint8_t)between(seed, 0, 127);
    SET_WORD(target->toughness, RANGE_TOUGHNESS);
}

// Plays at random, with `tick` in place of each tick. Targets move at up to `speed`.
static void play_at_random(int index, int targets, int speed, void (*tick)(uint8_t pad)) {
    uint32_t seed = (uint32_t)index;
    for (int level = 0; level < 6; level++) {
        load_at_random(index, &seed);
        for (int run = 0; run < 16; run++) {
            range_begin(between(&seed, 0, 255), between(&seed, 0, 175),
                        WEAPON_CHOICE(WEAPON_OF(index), 1 + run % POWERS));
            for (int n = 0; n < targets; n++)
                range_target(0, 0, 2 * between(&seed, 1, 10), 2 * between(&seed, 1, 10));
            for (int time = 0; time < 160; time++) {
                if (time % 16 == 0)
                    play_steer(between(&seed, -8, 8), between(&seed, -8, 8));
                if (time % 40 == 39)
                    range_choose(WEAPON_CHOICE(WEAPON_OF(index), between(&seed, 1, POWERS)));
                for (int slot = 1; slot <= targets; slot++)
                    if ((time + slot) % 8 == 0 || !time)
                        scatter(&state.actors[slot], &seed, speed);
                state.player.shield = PLAY_SHIELD;
                tick(suite_random(&seed, 8) ? PAD_FIRE : 0);
            }
        }
    }
}

static int instances; // of what a property is about, so that it does not pass by never applying

static void check_marks(uint8_t pad) {
    range_ticks(1, pad);
    Mark pieces[DROP_LIMIT];
    for (int n = range_pieces(pieces); n--; instances++) {
        Mark piece = pieces[n];
        PLAY_ASSERT(piece.left < piece.right && (piece.right + 1 - piece.left) % TILE_SIZE == 0 &&
                        piece.top < piece.bottom && piece.bottom < FIELD_HEIGHT &&
                        (piece.bottom + 1 - piece.top) % TILE_SIZE == 0 && state.weapon.out,
                    "a mark is %d to %d across and %d to %d down", piece.left, piece.right,
                    piece.top, piece.bottom);
    }
}

START_TEST(marks_are_whole_tiles_inside_the_field) {
    play_at_random(_i, 3, 6, check_marks);
    ck_assert_int_gt(instances, 1000);
}
END_TEST

// A wary actor skips the quick test.
static void compare_with_exact_test(uint8_t pad) {
    static State before, exact;
    before = state;
    for (int slot = 1; slot < state.actor_count; slot++)
        state.actors[slot].wary = WARY_ALWAYS;
    range_ticks(1, pad);
    exact = state;
    state = before;
    range_ticks(1, pad);
    for (int slot = 1; slot < state.actor_count; slot++) {
        const Actor *actor = &state.actors[slot];
        PLAY_ASSERT(WORD(actor->toughness) == WORD(exact.actors[slot].toughness),
                    "%s misses a target at %d, %d that came from column %d",
                    tuning_weapon_names[exact.actors[slot].hit_by], PLACE_UNITS(actor->x),
                    PLACE_UNITS(actor->y), PLACE_UNITS(actor->last_x));
        instances += actor->wary != WARY_ALWAYS && actor->hit_by == state.weapon.kind &&
                     WORD(actor->toughness) < WORD(before.actors[slot].toughness);
    }
    PLAY_ASSERT(state.player.shield == exact.player.shield, "it misses the ship");
    PLAY_ASSERT(state.depth.locked == exact.depth.locked, "it misses the reticle");
}

START_TEST(the_quick_test_misses_nothing_that_the_exact_one_hits) {
    play_at_random(_i, 12, 15, compare_with_exact_test);
    ck_assert_int_gt(instances, 50);
}
END_TEST

// The tick is played twice: with a ghost, to see where the marks get to, and then in earnest.
static void compare_with_marks(uint8_t pad) {
    static State before, after;
    Actor *target = &state.actors[1];
    state.player.reload = 2;
    before = state;
    range_ticks(1, pad);
    bool hurt = WORD(target->toughness) < WORD(before.actors[1].toughness);
    after = state;
    state = before;
    if (state.weapon.kind != WEAPON_hound && state.weapon.kind != WEAPON_tempest)
        actor_set_traits(target, target->traits | TRAIT_GHOST);
    range_ticks(1, pad);
    int x = PLACE_UNITS(target->x), y = PLACE_UNITS(target->y);
    int across = target->half_width, down = target->half_height;
    if (IN_DEPTH) {
        x += SIGHT_X - SHIP_X, y += SIGHT_Y - SHIP_Y;
        across = down = state.rules.depth_target;
    }
    Mark pieces[DROP_LIMIT];
    bool covered = false;
    for (int n = range_pieces(pieces); n--;)
        covered |= pieces[n].left < x + across && pieces[n].right >= x - across &&
                   pieces[n].top < y + down && pieces[n].bottom >= y - down;
    state = after;
    // A hound steers for its target, so there is no seeing where it would get to without one.
    PLAY_ASSERT(state.weapon.kind == WEAPON_hound ? !covered : hurt == covered, "at %d, %d", x, y);
    instances += hurt;
}

START_TEST(a_mark_hits_exactly_what_it_covers) {
    play_at_random(_i, 1, 0, compare_with_marks);
    ck_assert_int_gt(instances, 5);
}
END_TEST

// The smallest box, coming head on at every speed and in every phase.
START_TEST(nothing_flies_through_a_weapon) {
    static const int weapons[] = {WEAPON_lance,  WEAPON_fan,  WEAPON_torch, WEAPON_bulwark,
                                  WEAPON_pillar, WEAPON_tide, WEAPON_hound, WEAPON_roller};
    range_load((PlayLevel){.tuning = "'fan': {'size': 1, 'every': 99}, 'tide': {'every': 99},"
                                     "'roller': {'every': 99}, 'hound': {'every': 99}"});
    for (int speed = 1; speed <= 15; speed++) {
        for (int x = 200; x < 230; x++) {
            range_begin(X, 168, WEAPON_CHOICE(weapons[_i], 1));
            Actor *target = range_target(x, 168, 4, 8);
            range_push(target, -speed, 0);
            while (PLACE_UNITS(target->x) > X - 20 && !range_harm(target))
                range_fire(1);
            PLAY_ASSERT(range_harm(target), "%s, from %d at %d", tuning_weapon_names[weapons[_i]],
                        x, speed);
        }
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_full_gauge_lasts_for_ever_or_30_or_10_or_5_seconds, 0, SPECIALS);
    tcase_add_loop_test(tests, an_empty_gauge_means_power_1_until_it_is_charged, 0, SPECIALS);
    tcase_add_loop_test(tests, energy_refills_while_no_special_fires, 0, 2);
    tcase_add_loop_test(tests, a_round_costs_as_much_tapped_as_held, 0, 7);
    tcase_add_loop_test(tests, a_new_weapon_clears_the_old_and_fires_after_a_pause, 0, SPECIALS);
    tcase_add_test(tests, a_new_power_acts_at_once);
    tcase_add_test(tests, any_choice_but_a_weapon_that_is_held_is_the_vulcan_alone);
    tcase_add_loop_test(tests, a_gift_is_taken_up_only_if_it_is_chosen, 0, 2);
    tcase_add_loop_test(tests, a_wreck_does_not_fire_and_the_next_ship_keeps_its_weapons, 0, 2);
    tcase_add_loop_test(tests, sixteenths_add_up_and_the_first_touch_counts, 0, 5);
    tcase_add_loop_test(tests, shine_stops_beams_alone_and_armour_and_ghosts_take_nothing, 0,
                        2 * SPECIALS);
    tcase_add_loop_test(tests, a_script_learns_of_a_beam_and_the_vulcan_still_hurts_what_shines, 0,
                        2);
    tcase_add_loop_test(tests, marks_are_whole_tiles_inside_the_field, 0, 2 * SPECIALS);
    tcase_add_loop_test(tests, the_quick_test_misses_nothing_that_the_exact_one_hits, 0, SPECIALS);
    tcase_add_loop_test(tests, a_mark_hits_exactly_what_it_covers, 0, 2 * SPECIALS);
    tcase_add_loop_test(tests, nothing_flies_through_a_weapon, 0, 8);
}
