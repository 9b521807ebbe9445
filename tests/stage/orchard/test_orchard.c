// The sixth stage, as it stands in data/, keeps the promises of docs/stages/orchard.md.
#include "core/actor.h"
#include "core/terrain.h"
#include "stage/glacier/pacing.h"

enum { LONG = 150, BULB_ROW = PACING_FLOOR - 8, STEM_ROW = BULB_ROW - 24 };

static void hold(int row, int ticks, uint8_t pad) {
    play_put(&SHIP, PLAY_SHIP_X, row);
    while (ticks--)
        audit_tour(pad);
}

START_TEST(keys_that_land_grow_into_guns) {
    pacing_cave("{'at': 0, 'enemy': 'key', 'y': 112, 'count': 5, 'dy': -20}", false);
    const Actor *thistle = pacing_await("thistle", 0);
    ck_assert_int_eq(WORD(thistle->toughness), 1);
    for (int ticks = 0; !play_bullet_count(); ticks++) {
        ck_assert_int_lt(ticks, LONG);
        audit_tour(0);
    }
    ck_assert_int_gt(WORD(thistle->toughness), 3);
    ck_assert_int_eq(PLACE_UNITS(thistle->y), BULB_ROW);
}
END_TEST

START_TEST(a_burr_left_alone_becomes_four) {
    pacing_cave("{'at': 0, 'enemy': 'burr'}", false);
    hold(PACING_ROOF + 8, 100, 0);
    ck_assert_int_eq(play_count("burr") + play_count("burr_half"), 4);
}
END_TEST

// It is shot when green, when gold, and never.
START_TEST(only_a_gold_apple_gives_a_cell) {
    static const int waits[] = {0, 60, 120};
    pacing_cave("{'at': 0, 'enemy': 'apple', 'x': 200, 'y': 24, 'with': [40]}", false);
    hold(24, waits[_i], 0);
    hold(24, 50, PAD_FIRE);
    ck_assert_int_eq(play_count("cell"), _i == 1);
    ck_assert_int_eq(play_bullet_count() > 0, _i != 1);
}
END_TEST

START_TEST(a_vine_grows_back_until_its_bulb_is_dug_out) {
    pacing_cave("{'at': 0, 'enemy': 'vine', 'x': 200, 'y': 152, 'with': [2]}", false);
    hold(STEM_ROW, LONG, 0);
    ck_assert_int_eq(play_count("vine_stem"), 2);
    hold(STEM_ROW, 25, PAD_FIRE);
    ck_assert(ACTOR_EXPLODING(play_actor("vine_stem")));
    hold(STEM_ROW, LONG, 0);
    ck_assert_int_eq(play_count("vine_stem"), 2);
    hold(BULB_ROW, LONG, PAD_FIRE);
    ck_assert_int_eq(play_count("vine") + play_count("vine_stem"), 0);
    ck_assert_int_eq(play_count("medal"), 1);
}
END_TEST

START_TEST(cherries_must_be_shot_together) {
    enum { SPAN = 22, BURST = 14 };
    pacing_cave("{'at': 0, 'enemy': 'cherries'}", false);
    hold(PLAY_SHIP_Y, 30, 0);
    hold(PLAY_SHIP_Y - SPAN, BURST, PAD_FIRE);
    hold(PLAY_SHIP_Y + SPAN, BURST, _i ? PAD_FIRE : 0);
    hold(PLAY_SHIP_Y + SPAN, 60, 0);
    ck_assert_int_eq(play_count("cherry"), _i ? 0 : 2);
    ck_assert_int_eq(play_count("medal"), _i);
}
END_TEST

START_TEST(a_gourd_outgrows_weak_fire) {
    static const uint8_t choices[] = {WEAPON_CHOICE(WEAPON_lance, 1),
                                      WEAPON_CHOICE(WEAPON_lance, 3)};
    play_level(&(PlayLevel){.waves = "{'at': 0, 'enemy': 'gourd', 'x': 160}",
                            .rules = "'vulcan_every': 3",
                            .start = {.difficulty = NORMAL, .weapons = {255, 255}}});
    for (int ticks = 0; ticks < LONG; ticks++) {
        state.player.shield = PLAY_SHIELD;
        game_tick(PAD_FIRE, choices[_i]);
    }
    ck_assert_int_eq(play_count("gourd"), !_i);
}
END_TEST

START_TEST(the_sunflowers_buds_open_one_at_a_time) {
    pacing_cave("{'at': 0, 'enemy': 'sunflower'}", false);
    hold(PLAY_SHIP_Y, 100, 0);
    for (int left = 3; left; left--) {
        ck_assert_int_eq(play_count("sunflower_bud"), left);
        ck_assert(play_actor("sunflower")->traits & TRAIT_ARMOUR);
        int open = 0, row = 0;
        for (const Actor *bud = state.actors; bud < state.actors + ACTOR_LIMIT; bud++) {
            if (audit_is(bud, "sunflower_bud") && !(bud->traits & TRAIT_ARMOUR)) {
                open++;
                row = PLACE_UNITS(bud->y);
            }
        }
        ck_assert_int_eq(open, 1);
        hold(row, LONG, PAD_FIRE);
    }
    hold(PLAY_SHIP_Y, 60, 0);
    ck_assert(!(play_actor("sunflower")->traits & TRAIT_ARMOUR));
}
END_TEST

START_TEST(what_is_planted_touches_the_terrain) {
    audit_start(NORMAL);
    int planted = 0;
    while (audit_tour(0)) {
        for (const Actor *actor = state.actors; actor < state.actors + ACTOR_LIMIT; actor++) {
            if (!actor->flags || !(actor->traits & TRAIT_GROUND) || actor->parent != NO_PARENT ||
                !actor->damage || !WITHIN(PLACE_UNITS(actor->x), 240, 4) ||
                audit_is(actor, "vine_stem"))
                continue;
            planted++;
            int8_t half = audit_is(actor, "gourd") ? 16 : 8;
            PLAY_ASSERT(!terrain_solid_near(actor, 0, 0) &&
                            (terrain_solid_near(actor, 0, half) ||
                             terrain_solid_near(actor, 0, (int8_t)(-half - 1))),
                        "a %s is astray at clock %u", audit_name(actor), WORD(state.clock));
        }
    }
    ck_assert_int_gt(planted, 0);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const Audit orchard = {.level = "The Orchard", .minutes = 2};
    static const Pacing pacing = {
        .mid_boss = "mantis", .boss = "sunflower", .capsule = WEAPON_torch};
    audit_add_tests(tests, &orchard);
    pacing_add_tests(tests, &pacing);
    tcase_add_test(tests, keys_that_land_grow_into_guns);
    tcase_add_test(tests, what_is_planted_touches_the_terrain);
    tcase_add_test(tests, a_burr_left_alone_becomes_four);
    tcase_add_loop_test(tests, only_a_gold_apple_gives_a_cell, 0, 3);
    tcase_add_test(tests, a_vine_grows_back_until_its_bulb_is_dug_out);
    tcase_add_loop_test(tests, cherries_must_be_shot_together, 0, 2);
    tcase_add_loop_test(tests, a_gourd_outgrows_weak_fire, 0, 2);
    tcase_add_test(tests, the_sunflowers_buds_open_one_at_a_time);
}
