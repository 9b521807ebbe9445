// What sets each special weapon apart, in both views. Sizes and rates are the test's own.
#include <stdlib.h>

#include "content/tuning.h"
#include "core/actor.h"
#include "core/range.h"

enum { X = 100, Y = 88 };

static Mark pieces[DROP_LIMIT];

// Each hit, or tick of contact, takes 1 toughness.
static void arm(int weapon, int size, int every, PlayLevel level) {
    level.tuning = play_format("'%s': {'damage': 16, 'size': %d, 'every': %d}",
                               tuning_weapon_names[weapon], size, every);
    range_load(level);
    range_begin(X, Y, WEAPON_CHOICE(weapon, 1));
}

static PlayLevel with_wall(int column) {
    PlayLevel level = {0};
    for (int row = 0; row < TILE_ROWS; row++)
        level.terrain[row] = play_format("%*s", column + 1, "#");
    return level;
}

static Actor *small_at(int x, int y) {
    return range_target(x, y, 8, 8);
}

static Actor *armour_at(int x, int y) {
    Actor *plate = range_target(x, y, 8, 40);
    actor_set_traits(plate, TRAIT_ARMOUR);
    return plate;
}

static void fire_once(int then_wait) {
    range_fire(1);
    range_ticks(then_wait, 0);
}

static void assert_piece(int n, int left, int top, int width, int height) {
    ck_assert_int_gt(range_pieces(pieces), n);
    ck_assert_int_eq(pieces[n].left, left);
    ck_assert_int_eq(pieces[n].top, top);
    ck_assert_int_eq(pieces[n].right + 1 - left, width);
    ck_assert_int_eq(pieces[n].bottom + 1 - top, height);
}

START_TEST(the_lance_goes_through_enemies_as_far_as_terrain) {
    arm(WEAPON_lance, 2, 1, with_wall(25));
    const Actor *near = small_at(130, Y), *far = small_at(190, Y), *walled = small_at(214, Y);
    range_fire(5);
    assert_piece(0, X + 8, Y - 8, 96, 16);
    ck_assert(range_harm(near) == 5 && range_harm(far) == 5 && !range_harm(walled));
    range_ticks(1, 0);
    ck_assert_int_eq(range_pieces(pieces), 0);
}
END_TEST

// Whichever way the plate is going.
START_TEST(the_lance_stops_at_armour_and_shine) {
    arm(WEAPON_lance, 1, 1, (PlayLevel){0});
    const Actor *behind = small_at(240, Y);
    Actor *plate = armour_at(170, Y);
    actor_set_traits(plate, _i & 1 ? TRAIT_SHINY : TRAIT_ARMOUR);
    range_push(plate, _i / 2 - 1, 0);
    range_fire(1);
    int at_first = range_harm(behind);
    range_fire(40);
    ck_assert_int_eq(range_harm(behind), at_first);
    actor_remove(plate);
    range_fire(10);
    ck_assert_int_gt(range_harm(behind), at_first);
}
END_TEST

START_TEST(the_fan_spreads_evenly_and_each_dart_hits_once) {
    arm(WEAPON_fan, _i, 10, (PlayLevel){0});
    const Actor *target = range_target(X + 70, Y, 16, 170);
    fire_once(2);
    ck_assert_int_eq(range_pieces(pieces), _i);
    int lean = 0;
    for (int n = 0; n < _i; n++)
        lean += pieces[n].top + 4 - Y;
    ck_assert_int_eq(lean, 0);
    range_ticks(10, 0);
    ck_assert_int_eq(range_harm(target), _i);
}
END_TEST

START_TEST(no_wall_is_too_thin_to_stop_a_dart_or_a_wake) {
    arm(_i ? WEAPON_wake : WEAPON_fan, _i ? 6 : 1, 99, with_wall(16));
    for (int away = 36; away < 80; away++) {
        range_begin(_i ? 132 + away : 132 - away, Y, state.weapon.choice);
        const Actor *target = small_at(_i ? 120 : 144, Y);
        fire_once(20);
        PLAY_ASSERT(!range_harm(target), "from %d away", away);
    }
}
END_TEST

START_TEST(a_tall_wake_ends_at_a_hill_as_at_a_roof) {
    PlayLevel level = {0};
    for (int row = 0; row < 4; row++)
        level.terrain[_i ? row : TILE_ROWS - 1 - row] = "      ####";
    arm(WEAPON_wake, 4, 99, level);
    int y = _i ? 28 : FIELD_HEIGHT - 28;
    range_begin(200, y, state.weapon.choice);
    const Actor *target = small_at(20, y);
    fire_once(20);
    ck_assert_int_eq(range_harm(target), 0);
}
END_TEST

START_TEST(the_torch_is_a_short_cone_that_nothing_stops) {
    arm(WEAPON_torch, 3, 1, with_wall(15));
    armour_at(X + 14, Y);
    const Actor *within = small_at(X + 59, Y + 15), *beyond = small_at(X + 60, Y);
    range_fire(4);
    for (int n = 0; n < 3; n++)
        assert_piece(n, X + 8 + 16 * n, Y - 4 - 4 * n, 16, 8 + 8 * n);
    ck_assert(range_harm(within) == 4 && !range_harm(beyond));
}
END_TEST

static PlayLevel with_gunner(const char *script, bool depth) {
    return (PlayLevel){.depth = depth,
                       .enemies = {{0}, {"e", script, NULL}},
                       .waves = "{'at': 4, 'enemy': 'e', 'x': 240, 'y': 88}"};
}

START_TEST(no_bullet_is_too_fast_for_the_bulwark) {
    arm(WEAPON_bulwark, 3, 1, with_gunner("BULLET 1, 9, left, g1\n IDLE", false));
    for (int speed = 8; speed <= 63; speed++) {
        for (int x = 20; x < 32; x++) {
            range_begin(x, Y, state.weapon.choice);
            state.globals[0] = (uint8_t)speed;
            play_steer(_i * 4, 0);
            do
                range_fire(1);
            while (play_bullet_count());
            PLAY_ASSERT(state.player.shield == PLAY_SHIELD && state.events[EVENT_ARMOUR],
                        "at %d eighths, from %d", speed, x);
        }
    }
}
END_TEST

// Two blows come 12 ticks apart.
START_TEST(the_bulwark_is_down_for_a_while_after_a_blow) {
    bool slow = _i & 1;
    arm(WEAPON_bulwark, 3, slow ? 16 : 12,
        with_gunner("BULLET 1, 9, left, 4\n WAIT 12\n BULLET 1, 5, left, 4\n IDLE", _i >= 2));
    range_fire(80);
    ck_assert_int_eq(PLAY_SHIELD - state.player.shield, slow ? 5 : 0);
}
END_TEST

START_TEST(the_bulwark_leaves_the_tail_open) {
    arm(WEAPON_bulwark, 12, 1, with_gunner("PLACE 10, 88\n BULLET 1, 9, right, 2\n IDLE", false));
    range_fire(60);
    ck_assert_int_eq(PLAY_SHIELD - state.player.shield, 9);
}
END_TEST

START_TEST(moons_circle_the_ship_or_the_reticle_evenly) {
    int balls = 1 + _i % 4;
    arm(WEAPON_moon, balls, 1, (PlayLevel){.depth = _i >= 4});
    int sides = 0;
    for (int tick = 0; tick < 24; tick++) {
        range_fire(1);
        ck_assert_int_eq(range_pieces(pieces), balls);
        int lean = 0;
        for (int n = 0; n < balls; n++) {
            int dx = pieces[n].left + 8 - (IN_DEPTH ? SIGHT_X : X);
            int dy = pieces[n].top + 8 - (IN_DEPTH ? SIGHT_Y : Y);
            PLAY_ASSERT(abs(dx * dx + dy * dy - 32 * 32) < 64, "one is at %d, %d", dx, dy);
            sides |= 1 << ((dx < 0) + 2 * (dy < 0));
            lean += dx + dy;
        }
        PLAY_ASSERT(balls == 1 || abs(lean) <= 2, "they bunch");
    }
    ck_assert_int_eq(sides, 15);
}
END_TEST

START_TEST(the_tempest_strikes_each_enemy_in_turn_through_any_cover) {
    PlayLevel level = {.depth = _i};
    level.terrain[5] = _i ? NULL : "################################";
    arm(WEAPON_tempest, 1, 10, level);
    const Actor *targets[] = {small_at(20, 160), armour_at(200, 30), small_at(200, 120),
                              small_at(300, 20), small_at(60, 20)};
    range_ticks(1, 0);
    range_fire(60);
    for (int n = 0; n < COUNT_OF(targets); n++)
        ck_assert_int_eq(range_harm(targets[n]), n % 2 ? 0 : 2 * 3);
}
END_TEST

// The base game's own tuning. A target in each stone's way is hit by that stone and no other.
START_TEST(hail_is_at_least_24_stones_each_hit_tested) {
    range_load((PlayLevel){0});
    range_begin(X, 170, WEAPON_CHOICE(WEAPON_hail, _i));
    fire_once(18);
    int stones = range_pieces(pieces);
    ck_assert_int_ge(stones, 24);
    const State falling = state;
    for (int n = 0; n < stones; n++) {
        state = falling;
        range_pieces(pieces);
        int column = pieces[n].left / TILE_SIZE;
        const Actor *target = small_at(pieces[n].left + 4, pieces[n].top + 12);
        range_ticks(1, 0);
        ck_assert_int_gt(range_harm(target), 0);
        ck_assert_int_eq(state.weapon.drops[column], DROP_GONE);
        ck_assert_int_eq(range_pieces(pieces), stones - 1);
    }
}
END_TEST

START_TEST(changing_weapons_does_not_hurry_the_hail) {
    arm(WEAPON_hail, 24, 100, (PlayLevel){0});
    range_fire(1);
    range_choose(WEAPON_NONE);
    range_fire(1);
    range_choose(WEAPON_CHOICE(WEAPON_hail, 1));
    range_fire(90);
    ck_assert(!state.weapon.out);
}
END_TEST

START_TEST(the_wake_fires_backwards) {
    arm(WEAPON_wake, 2, 99, (PlayLevel){0});
    const Actor *first = small_at(50, Y + 11), *second = small_at(20, Y), *ahead = small_at(120, Y);
    fire_once(20);
    ck_assert(range_harm(first) == 1 && !range_harm(second) && !range_harm(ahead));
}
END_TEST

START_TEST(the_pillar_stands_from_floor_to_ceiling) {
    const char *rock = "            ##";
    arm(WEAPON_pillar, 2, 1, (PlayLevel){.terrain = {[3] = rock, [18] = rock}});
    range_fire(1);
    assert_piece(0, X - 8, 32, 16, 112);
    play_put(&SHIP, 200, Y);
    range_fire(1);
    assert_piece(0, 192, 0, 16, FIELD_HEIGHT);
    play_put(&SHIP, X, 10);
    range_fire(1);
    assert_piece(0, X - 8, 0, 16, 24);
}
END_TEST

START_TEST(a_hound_finds_an_enemy_anywhere_on_the_screen) {
    arm(WEAPON_hound, 1, 255, (PlayLevel){.depth = _i});
    for (int x = 8; x < FIELD_WIDTH; x += 8) {
        for (int y = 8; y < FIELD_HEIGHT; y += 8) {
            range_begin(SIGHT_X, SIGHT_Y, state.weapon.choice);
            const Actor *target = range_target(x, y, 16, 16);
            fire_once(75);
            PLAY_ASSERT(range_harm(target) == 1, "at %d, %d", x, y);
        }
    }
}
END_TEST

START_TEST(hounds_keep_to_one_enemy_and_ignore_what_they_cannot_hurt) {
    arm(WEAPON_hound, 2, 5, (PlayLevel){0});
    armour_at(20, 20);
    actor_set_traits(small_at(20, 150), TRAIT_GHOST);
    Actor *first = range_target(200, 30, 16, 16), *second = range_target(200, 150, 16, 16);
    for (int tick = 0; tick < 100; tick++) {
        range_fire(1);
        PLAY_ASSERT(range_pieces(pieces) <= 2, "there are too many");
    }
    ck_assert(range_harm(first) > 5 && !range_harm(second));
    actor_remove(first);
    range_fire(60);
    ck_assert_int_gt(range_harm(second), 2);
}
END_TEST

START_TEST(rollers_follow_the_floor_and_the_ceiling_over_steps) {
    PlayLevel level = {0};
    for (int row = 0; row < 4; row++)
        level.terrain[row] = level.terrain[TILE_ROWS - 1 - row] =
            row ? "                      ##" : "################################";
    arm(WEAPON_roller, 1 + _i, 5, level);
    const Actor *low = small_at(150, 164), *hidden = small_at(235, 164), *high = small_at(235, 12);
    range_fire(50);
    ck_assert(range_harm(low) && range_harm(hidden));
    ck_assert_int_eq(range_harm(high) > 0, _i);
}
END_TEST

START_TEST(the_tide_passes_through_everything) {
    arm(WEAPON_tide, 5, 99, with_wall(20));
    armour_at(140, Y);
    const Actor *high = small_at(200, Y - 23), *low = small_at(240, Y + 23);
    const Actor *wide = small_at(220, Y + 24);
    fire_once(30);
    ck_assert(range_harm(high) && range_harm(low) && !range_harm(wide));
}
END_TEST

// Where each reaches in the depth view, as offsets from the reticle.
static const struct {
    int weapon, size;
    int hit[2], missed[2];
    bool is_short;
} reaches[] = {
    {WEAPON_lance, 1, {0, 40}, {0, -30}, false},    {WEAPON_fan, 5, {-50, 0}, {0, -70}, false},
    {WEAPON_torch, 2, {-20, 0}, {40, 0}, true},     {WEAPON_bulwark, 3, {0, 48}, {0, 0}, true},
    {WEAPON_moon, 1, {0, -32}, {0, 0}, false},      {WEAPON_tempest, 1, {-90, 70}, {150, 0}, false},
    {WEAPON_hail, 32, {90, -60}, {0, 130}, false},  {WEAPON_wake, 1, {-90, 56}, {0, 0}, true},
    {WEAPON_pillar, 1, {0, -60}, {30, 0}, true},    {WEAPON_hound, 1, {90, -50}, {150, 0}, false},
    {WEAPON_roller, 2, {-50, 14}, {0, -20}, false}, {WEAPON_tide, 3, {-100, 0}, {0, 40}, false},
};
_Static_assert(COUNT_OF(reaches) == SPECIALS, "a row for each");

static bool is_hit_at(const int offset[2], int depth) {
    range_begin(X, Y, state.weapon.choice);
    Actor *target = small_at(X + offset[0], Y + offset[1]);
    target->depth = (uint8_t)depth;
    range_fire(60);
    return range_harm(target);
}

START_TEST(each_has_its_own_reach_in_the_depth_view) {
    arm(reaches[_i].weapon, reaches[_i].size, 10, (PlayLevel){.depth = true});
    ck_assert(is_hit_at(reaches[_i].hit, 127));
    ck_assert(!is_hit_at(reaches[_i].missed, 127));
    ck_assert_int_eq(is_hit_at(reaches[_i].hit, 128), !reaches[_i].is_short);
    ck_assert_int_eq(is_hit_at(reaches[_i].hit, 255), !reaches[_i].is_short);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_lance_goes_through_enemies_as_far_as_terrain);
    tcase_add_loop_test(tests, the_lance_stops_at_armour_and_shine, 0, 6);
    tcase_add_loop_test(tests, the_fan_spreads_evenly_and_each_dart_hits_once, 1, MARK_LIMIT + 1);
    tcase_add_loop_test(tests, no_wall_is_too_thin_to_stop_a_dart_or_a_wake, 0, 2);
    tcase_add_loop_test(tests, a_tall_wake_ends_at_a_hill_as_at_a_roof, 0, 2);
    tcase_add_test(tests, the_torch_is_a_short_cone_that_nothing_stops);
    tcase_add_loop_test(tests, no_bullet_is_too_fast_for_the_bulwark, 0, 2);
    tcase_add_loop_test(tests, the_bulwark_is_down_for_a_while_after_a_blow, 0, 4);
    tcase_add_test(tests, the_bulwark_leaves_the_tail_open);
    tcase_add_loop_test(tests, moons_circle_the_ship_or_the_reticle_evenly, 0, 8);
    tcase_add_loop_test(tests, the_tempest_strikes_each_enemy_in_turn_through_any_cover, 0, 2);
    tcase_add_loop_test(tests, hail_is_at_least_24_stones_each_hit_tested, 1, POWERS + 1);
    tcase_add_test(tests, changing_weapons_does_not_hurry_the_hail);
    tcase_add_test(tests, the_wake_fires_backwards);
    tcase_add_test(tests, the_pillar_stands_from_floor_to_ceiling);
    tcase_add_loop_test(tests, a_hound_finds_an_enemy_anywhere_on_the_screen, 0, 2);
    tcase_add_test(tests, hounds_keep_to_one_enemy_and_ignore_what_they_cannot_hurt);
    tcase_add_loop_test(tests, rollers_follow_the_floor_and_the_ceiling_over_steps, 0, 2);
    tcase_add_test(tests, the_tide_passes_through_everything);
    tcase_add_loop_test(tests, each_has_its_own_reach_in_the_depth_view, 0, SPECIALS);
}
