// The depth view's rules, each at its boundary.
#include <stdlib.h>

#include "core/actor.h"
#include "core/props.h"
#include "core/range.h"

enum { X = 100, Y = 80, HULL = Y + HULL_DROP, FAR = 255, ORB_DAMAGE = 9 };

static void load(const char *script, const char *keys, const char *wave) {
    range_load((PlayLevel){
        .depth = true,
        .rules = "'depth_target': 12, 'depth_blast': 8",
        .enemies = {{0}, {"e", script ? script : "IDLE", keys}},
        .waves = script ? play_format("{'at': %d, 'enemy': 'e', %s}", SWITCH_TICKS, wave) : NULL});
    range_begin(X, Y, 0);
}

static Actor *target_at(int x, int y, int depth, int side) {
    Actor *target = range_target(x, y, side, side);
    target->depth = (uint8_t)depth;
    return target;
}

// Fires once. Returns the shot's age when it hit, or -1.
static int shoot(const Actor *target) {
    for (int age = 0; age <= FLIGHT_TICKS + 2; age++) {
        range_ticks(1, age ? 0 : PAD_FIRE);
        if (range_harm(target))
            return age;
    }
    return -1;
}

static bool covers(int offset, int half) {
    return offset > -half && offset <= half;
}

// A box smaller than the least target grows to it.
START_TEST(a_shot_lands_on_what_the_reticle_had_locked) {
    static const int sides[] = {2, 22, 24, 26, 40};
    int half = sides[_i] < 24 ? 12 : sides[_i] / 2;
    load(NULL, NULL, NULL);
    for (int dx = -22; dx <= 22; dx++) {
        for (int dy = -22; dy <= 22; dy++) {
            range_begin(X, Y, 0);
            const Actor *target = target_at(X + dx, Y + dy, FAR, sides[_i]);
            range_ticks(1, 0);
            bool under = covers(dx, half) && covers(dy, half);
            PLAY_ASSERT(state.depth.locked == under, "the lock at %d, %d", dx, dy);
            PLAY_ASSERT(shoot(target) == (under ? FLIGHT_TICKS : -1), "at %d, %d", dx, dy);
        }
    }
}
END_TEST

START_TEST(a_shot_lands_where_it_was_aimed_though_the_reticle_has_left) {
    load(NULL, NULL, NULL);
    const Actor *old = target_at(X, Y, FAR, 24), *new = target_at(X + 42, Y - 42, FAR, 24);
    range_ticks(1, PAD_FIRE);
    play_steer(3, -3);
    range_ticks(FLIGHT_TICKS, 0);
    ck_assert(state.depth.locked);
    ck_assert_int_eq(range_harm(old), 1);
    ck_assert_int_eq(range_harm(new), 0);
}
END_TEST

START_TEST(armour_and_ghosts_do_not_lock) {
    load(NULL, NULL, NULL);
    Actor *target = target_at(X, Y, FAR, 24);
    actor_set_traits(target, _i ? TRAIT_GHOST : TRAIT_ARMOUR);
    ck_assert_int_eq(shoot(target), -1);
    ck_assert(!state.depth.locked);
}
END_TEST

// The target covers the whole flight, so its depth alone decides.
START_TEST(a_shot_meets_an_actor_at_the_step_for_its_depth) {
    load(NULL, NULL, NULL);
    for (int depth = 0; depth <= FAR; depth++) {
        range_begin(X, Y, 0);
        int step = depth < 32 ? 1 : depth / 32;
        PLAY_ASSERT(shoot(target_at(X, Y, depth, 160)) == 2 * step, "at depth %d", depth);
    }
}
END_TEST

// It is 32 below the reticle at its second step, and 20 at its third.
START_TEST(a_shot_passes_what_it_crosses_at_another_depth) {
    load(NULL, NULL, NULL);
    for (int depth = 0; depth <= FAR; depth++) {
        range_begin(X, Y, 0);
        int age = shoot(target_at(X, Y + 34, depth, 24));
        PLAY_ASSERT(age == (depth >= 32 && depth < 96 ? 4 : -1), "at depth %d: %d", depth, age);
    }
}
END_TEST

START_TEST(a_landing_hits_at_any_depth) {
    load(NULL, NULL, NULL);
    const Actor *target = target_at(X, Y - 11, 0, 24);
    ck_assert_int_eq(shoot(target), FLIGHT_TICKS);
}
END_TEST

START_TEST(nothing_comes_through_a_shot_between_its_steps) {
    load(NULL, NULL, NULL);
    for (int speed = 1; speed <= 128; speed++) {
        for (int depth = 64; depth <= FAR; depth++) {
            range_begin(X, Y, 0);
            Actor *target = target_at(X, Y, depth, 160);
            target->vz = (uint8_t)-speed;
            int age = shoot(target);
            PLAY_ASSERT(age > 0 && age <= FLIGHT_TICKS &&
                            (age < FLIGHT_TICKS || target->depth >= 192),
                        "from %d at %d eighths it is hit at %d", depth, speed, age);
        }
    }
}
END_TEST

START_TEST(a_near_actor_shields_a_far_one) {
    load(NULL, NULL, NULL);
    const Actor *far = target_at(X, Y, FAR, 24), *near = target_at(X, Y, 100, 100);
    ck_assert_int_eq(shoot(far), -1);
    ck_assert_int_eq(range_harm(near), 1);
}
END_TEST

static int shield_lost(void) {
    return PLAY_SHIELD - state.player.shield;
}

START_TEST(an_orb_hurts_only_on_landing_and_within_its_blast) {
    load("LOB 9, 0, 0\n IDLE", NULL, "'x': 100, 'y': 144"); // so it is on the hull all the way
    for (int dx = -10; dx <= 10; dx++) {
        for (int dy = -10; dy <= 10; dy++) {
            range_begin(X, Y, 0);
            range_ticks(1 + 27, 0);
            PLAY_ASSERT(!shield_lost(), "it hurts in flight");
            play_put(&SHIP, X + dx, Y + dy);
            range_ticks(1, 0);
            int lost = abs(dx) <= 8 && abs(dy) <= 8 ? ORB_DAMAGE : 0;
            PLAY_ASSERT(shield_lost() == lost, "at %d, %d", dx, dy);
            play_put(&SHIP, X, Y);
            range_ticks(2 * PLAY_HIT_GRACE, 0);
            PLAY_ASSERT(shield_lost() == lost, "it hurts after landing");
        }
    }
}
END_TEST

static int orb_count(void) {
    int count = 0;
    for (int n = 0; n < ORB_LIMIT; n++)
        count += state.depth.orbs[n].alive;
    return count;
}

START_TEST(every_gun_lobs_and_at_most_four_are_inbound) {
    static const char *const guns[] = {"LOB 9, 0, 0", "SHOT 1, 9, 0", "BULLET 1, 9, up, 2"};
    load(play_format("%s\n CEND", guns[_i]), NULL, "'x': 20, 'y': 20");
    for (int tick = 1; tick <= 28; tick++) {
        range_ticks(1, 0);
        ck_assert_int_eq(orb_count(), tick < 4 ? tick : 4);
        ck_assert_int_eq(state.events[EVENT_LOB], tick <= 4);
    }
    range_ticks(1, 0);
    ck_assert_int_eq(shield_lost(), ORB_DAMAGE);
    ck_assert_int_eq(play_bullet_count(), 0);
}
END_TEST

START_TEST(cancel_removes_orbs) {
    load("LOB 9, 0, 0\n WAIT 27\n CANCEL\n IDLE", NULL, "'x': 20");
    range_ticks(40, 0);
    ck_assert_int_eq(shield_lost(), 0);
}
END_TEST

START_TEST(an_orb_aimed_past_an_edge_lands_on_that_edge) {
    load(_i ? "LOB 9, 127, 127\n IDLE" : "LOB 9, -128, -128\n IDLE", NULL, "'x': -60, 'y': 300");
    range_begin(_i ? 250 : 5, _i ? 170 : 5, 0);
    range_ticks(1 + ORB_TICKS, 0);
    ck_assert_int_eq(state.depth.orbs[0].flight.course.x.at, _i ? 255 : 0);
    ck_assert_int_eq(state.depth.orbs[0].flight.course.y.at, _i ? 255 : 0);
    ck_assert_int_eq(shield_lost(), 0);
}
END_TEST

START_TEST(an_orb_grows_over_its_marked_landing_point) {
    load("LOB 9, 10, -6\n IDLE", NULL, "'x': 20, 'y': 20");
    const DepthPatterns first = ((const PackHeader *)play_stage.pack)->depth_patterns;
    play_steer(1, 0);
    for (int age = 0; age <= ORB_TICKS; age++) {
        range_ticks(1, 0);
        props_place();
        ck_assert_int_eq(props[PROP_ORBS].pattern - first.orb,
                         (age <= 4) + (age <= 12) + (age <= 20));
        ck_assert_int_eq(props[PROP_LANDINGS].pattern - first.landing, age >= 18);
        ck_assert_int_eq(PLACE_UNITS(props[PROP_LANDINGS].x), SIGHT_X + 10 - age);
        ck_assert_int_eq(PLACE_UNITS(props[PROP_LANDINGS].y), HULL_Y - 6);
    }
    ck_assert_int_eq(WORD(props[PROP_ORBS].x), WORD(props[PROP_LANDINGS].x));
    ck_assert_int_eq(WORD(props[PROP_ORBS].y), WORD(props[PROP_LANDINGS].y));
}
END_TEST

// The least target size is for fire alone.
START_TEST(an_actor_touches_the_hull_when_near_and_over_it) {
    load(NULL, NULL, NULL);
    for (int trial = 0; trial < 13 * 13 * 2; trial++) {
        int dx = trial % 13 - 6, dy = trial / 13 % 13 - 6, depth = 15 + trial / (13 * 13);
        range_begin(X, Y, 0);
        target_at(X + dx, HULL + dy, depth, 8);
        range_ticks(1, 0);
        bool touch = depth == 15 && covers(dx, 4) && covers(dy, 4);
        PLAY_ASSERT(shield_lost() == touch * RANGE_TOUCH_DAMAGE, "at %d, %d, %d", dx, dy, depth);
    }
}
END_TEST

START_TEST(nothing_is_too_fast_to_touch_the_hull) {
    load("SET depth, g1\n SET vz, g2\n ARM 9\n IDLE", NULL, "'x': 100, 'y': 144");
    for (int speed = 8; speed <= 128; speed++) {
        for (int depth = 16; depth < 48; depth++) {
            range_begin(X, Y, 0);
            state.globals[0] = (uint8_t)depth;
            state.globals[1] = (uint8_t)-speed;
            range_ticks(50, 0);
            PLAY_ASSERT(shield_lost() == 9, "from %d at %d eighths", depth, speed);
        }
    }
}
END_TEST

START_TEST(what_looms_has_four_sizes_of_picture_and_box) {
    load("LOOM far_dart\n ARM 0\n IDLE", "'size': [24, 48]", "'x': 0, 'y': 0");
    range_ticks(1, 0);
    Actor *actor = play_actor("e");
    int nearest = actor->pattern;
    for (int depth = 16; depth <= FAR; depth++) {
        int size = depth / 64, half = 48 - 12 * size;
        for (int dx = half; dx <= half + 1; dx++) {
            actor->depth = (uint8_t)depth;
            play_put(actor, X + dx, Y);
            range_ticks(1, 0);
            PLAY_ASSERT(actor->pattern == nearest + size && state.depth.locked == (dx == half),
                        "at depth %d", depth);
        }
    }
}
END_TEST

START_TEST(an_explosion_does_not_loom) {
    load("LOOM far_dart\n WAIT 2\n EXPLODE explosion, 6", "'depth': 200", "'x': 50");
    range_ticks(3, 0);
    ck_assert_int_eq(play_actor("e")->pattern, PATTERN_EXPLOSION);
}
END_TEST

START_TEST(an_actor_leaves_past_either_end_of_depth_unless_it_stays) {
    bool away = _i & 1, stays = _i & 2;
    load(away ? "SET depth, 245\n SET vz, 20\n IDLE" : "SET depth, 10\n SET vz, -20\n IDLE",
         stays ? "'traits': ['stay'], 'score': 5" : "'score': 5", "'x': 50");
    range_ticks(1 + 4, 0);
    ck_assert_int_eq(play_actor("e")->depth, away ? 255 : 0);
    range_ticks(1, 0);
    ck_assert_int_eq(play_count("e"), stays);
    range_ticks(99, 0);
    if (stays)
        ck_assert_int_eq(play_actor("e")->depth, away ? 255 : 0);
    ck_assert_int_eq(state.player.score[SCORE_DIGITS - 1], 0);
}
END_TEST

START_TEST(the_world_reaches_as_far_down_as_the_hull) {
    load("VELOCITY 0, 1\n IDLE", "'sprite': 'none', 'size': [2, 4]", "'x': 50, 'y': 170");
    range_ticks(1 + FIELD_HEIGHT + HULL_DROP + 3 - 170, 0);
    ck_assert_int_eq(play_count("e"), 1);
    range_ticks(1, 0);
    ck_assert_int_eq(play_count("e"), 0);
}
END_TEST

START_TEST(actors_are_ordered_by_depth_and_equals_keep_their_order) {
    load(NULL, NULL, NULL);
    for (int n = 1; n < ACTOR_LIMIT; n++)
        target_at(0, 0, 0, 8);
    uint32_t seed = 1;
    for (int trial = 0; trial < 500; trial++) {
        int key[ACTOR_LIMIT] = {0}, seen = 0;
        for (int rank = 0; rank < ACTOR_LIMIT; rank++) {
            Actor *actor = &state.actors[state.order[rank]];
            if (actor != &SHIP && suite_random(&seed, 3) == 0)
                actor->depth = (uint8_t)(suite_random(&seed, 6) * 51);
            key[actor->slot] = actor->depth * ACTOR_LIMIT + rank;
        }
        range_ticks(1, 0);
        for (int rank = 0; rank < ACTOR_LIMIT; rank++) {
            seen |= 1 << state.order[rank];
            PLAY_ASSERT(!rank || key[state.order[rank - 1]] < key[state.order[rank]], "misordered");
        }
        PLAY_ASSERT(seen == (1 << ACTOR_LIMIT) - 1, "an actor is lost");
    }
}
END_TEST

// The hail covers every column of the screen, so it hits all that is on it and must hit no more.
START_TEST(nothing_wraps_round_onto_the_screen) {
    static const int ships[] = {0, 24, 175, 231, 255}, sides[] = {24, 128, 250};
    static const int places[] = {-64, -63, -30, -1, 0, 100, 175, 255, 256, 290, 318, 319};
    range_load((PlayLevel){.depth = true, .tuning = "'hail': {'size': 32}"});
    for (int trial = 0; trial < COUNT_OF(ships) * COUNT_OF(places) * COUNT_OF(sides); trial++) {
        int ship = ships[trial % 5], place = places[trial / 5 % 12], side = sides[trial / 60];
        if (_i && ship >= FIELD_HEIGHT)
            continue;
        range_begin(_i ? X : ship, _i ? ship : Y, WEAPON_CHOICE(WEAPON_hail, 1));
        const Actor *target = target_at(_i ? X : place, _i ? place : Y, FAR, side);
        range_fire(45);
        int seen = place - ship + (_i ? SIGHT_Y : SIGHT_X);
        bool shown = seen + side / 2 > 0 && seen - side / 2 < (_i ? FIELD_HEIGHT : FIELD_WIDTH);
        PLAY_ASSERT((range_harm(target) > 0) == shown, "%d wide at %d, from %d", side, place, ship);
    }
}
END_TEST

START_TEST(the_base_ship_steers_three_a_tick_and_stays_in_the_world) {
    static const int pads[] = {PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT};
    static const int steps[][2] = {{0, -3}, {0, 3}, {-3, 0}, {3, 0}};
    play_level(&(PlayLevel){.depth = true, .base_ship = true});
    int x = SHIP_X, y = SHIP_Y;
    play_ticks(5, (uint8_t)pads[_i]);
    play_ticks(5, 0);
    ck_assert_int_eq(SHIP_X, x + 5 * steps[_i][0]);
    ck_assert_int_eq(SHIP_Y, y + 5 * steps[_i][1]);
    for (int tick = 0; tick < 100; tick++) {
        x = SHIP_X, y = SHIP_Y;
        play_ticks(1, (uint8_t)pads[_i]);
        PLAY_ASSERT(abs(SHIP_X - x) + abs(SHIP_Y - y) <= 3 && SHIP_Y < FIELD_HEIGHT, "it wraps");
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_shot_lands_on_what_the_reticle_had_locked, 0, 5);
    tcase_add_test(tests, a_shot_lands_where_it_was_aimed_though_the_reticle_has_left);
    tcase_add_loop_test(tests, armour_and_ghosts_do_not_lock, 0, 2);
    tcase_add_test(tests, a_shot_meets_an_actor_at_the_step_for_its_depth);
    tcase_add_test(tests, a_shot_passes_what_it_crosses_at_another_depth);
    tcase_add_test(tests, a_landing_hits_at_any_depth);
    tcase_add_test(tests, nothing_comes_through_a_shot_between_its_steps);
    tcase_add_test(tests, a_near_actor_shields_a_far_one);
    tcase_add_test(tests, an_orb_hurts_only_on_landing_and_within_its_blast);
    tcase_add_loop_test(tests, every_gun_lobs_and_at_most_four_are_inbound, 0, 3);
    tcase_add_test(tests, cancel_removes_orbs);
    tcase_add_loop_test(tests, an_orb_aimed_past_an_edge_lands_on_that_edge, 0, 2);
    tcase_add_test(tests, an_orb_grows_over_its_marked_landing_point);
    tcase_add_test(tests, an_actor_touches_the_hull_when_near_and_over_it);
    tcase_add_test(tests, nothing_is_too_fast_to_touch_the_hull);
    tcase_add_test(tests, what_looms_has_four_sizes_of_picture_and_box);
    tcase_add_test(tests, an_explosion_does_not_loom);
    tcase_add_loop_test(tests, an_actor_leaves_past_either_end_of_depth_unless_it_stays, 0, 4);
    tcase_add_test(tests, the_world_reaches_as_far_down_as_the_hull);
    tcase_add_test(tests, actors_are_ordered_by_depth_and_equals_keep_their_order);
    tcase_add_loop_test(tests, nothing_wraps_round_onto_the_screen, 0, 2);
    tcase_add_loop_test(tests, the_base_ship_steers_three_a_tick_and_stays_in_the_world, 0, 4);
}
