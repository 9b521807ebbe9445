// The seventh stage keeps the promises of docs/stages/rings.md.
#include "core/actor.h"
#include "stage/thunderhead/flight_audit.h"

enum { LANCE = WEAPON_CHOICE(WEAPON_lance, 1) };

// Keeps the hull this far to the side of the first such enemy, and returns the orbs fired.
static int follow(const char *enemy, int aside, int ticks) {
    int orbs = 0;
    while (ticks--) {
        const Actor *actor = play_find(enemy);
        if (actor && actor->depth < 100)
            play_put(&SHIP, PLACE_UNITS(actor->x) + aside, PLACE_UNITS(actor->y) - HULL_DROP);
        audit_tour(0);
        orbs += state.events[EVENT_LOB];
    }
    return orbs;
}

#define GATES "{'at': 1, 'enemy': 'gate', 'x': 128, 'y': 152, 'count': 6, 'every': 80}"

START_TEST(gates_pay_more_in_a_row_and_fire_when_missed) {
    flight_audit_stage(GATES, _i);
    ck_assert_int_eq(follow("gate", 14, 490), 0);
    ck_assert_uint_eq(readout_score(), 200 + 400 + 600 + 800 + 1000 + 1000);

    flight_audit_stage(GATES, _i);
    follow("gate", 0, 160);
    ck_assert_int_gt(follow("gate", 26, 80), 0);
    follow("gate", 0, 80);
    ck_assert_uint_eq(readout_score(), 200 + 400 + 200);
}
END_TEST

START_TEST(the_slivers_of_rubble_ram_only_if_it_is_shot_late) {
    flight_audit_stage("{'at': 1, 'enemy': 'rubble', 'x': 128, 'y': 72}", NORMAL);
    const Actor *rubble = flight_audit_await("rubble");
    while (_i && !play_find("alert"))
        audit_tour(0);
    while (!ACTOR_EXPLODING(rubble))
        flight_audit_shoot(rubble, LANCE);
    play_put(&SHIP, 40, 150);
    int slivers = 0, hits = 0;
    for (int tick = 0; tick < 120; tick++) {
        audit_tour(0);
        slivers = play_count("sliver") > slivers ? play_count("sliver") : slivers;
        hits += state.events[EVENT_SHIP_HIT];
    }
    ck_assert_int_eq(slivers, 2);
    ck_assert_int_eq(hits > 0, _i);
}
END_TEST

START_TEST(a_ward_is_armoured_until_its_warden_dies) {
    flight_audit_stage("{'at': 1, 'enemy': 'warden', 'x': 128, 'y': 72}", NORMAL);
    const Actor *ward = flight_audit_await("ward"), *warden = play_actor("warden");
    for (int tick = 0; tick < 15; tick++)
        flight_audit_shoot(ward, LANCE);
    ck_assert(!ACTOR_EXPLODING(ward));
    while (!ACTOR_EXPLODING(warden))
        flight_audit_shoot(warden, LANCE);
    for (int tick = 0; tick < 25 && !ACTOR_EXPLODING(ward); tick++)
        flight_audit_shoot(ward, LANCE);
    ck_assert(ACTOR_EXPLODING(ward));
}
END_TEST

static bool is_in_a_bubble(int slot) {
    return audit_is(&state.actors[slot], "twin") && state.actors[slot].traits & TRAIT_ARMOUR;
}

START_TEST(twins_pass_one_bubble_between_them) {
    flight_audit_stage("{'at': 1, 'enemy': 'twin', 'x': 96, 'count': 2, 'every': 3, 'dx': 64}", _i);
    const Actor *first = flight_audit_await("twin");
    int turns[2] = {0};
    while (audit_tour(0) && play_count("twin") == 2) {
        if (readout_tick() % 32 != 24 || readout_tick() < 50 || first->vz)
            continue;
        ck_assert_int_eq(audit_count(is_in_a_bubble, ACTOR_LIMIT), 1);
        turns[is_in_a_bubble(first->slot)]++;
    }
    ck_assert(turns[0] && turns[1]);
}
END_TEST

// Whatever its dice, and however late in the first two hops the ship sets off.
START_TEST(a_ship_that_keeps_moving_escapes_a_comet) {
    flight_audit_stage("{'at': 1, 'enemy': 'comet_thrown', 'x': 84}", _i % DIFFICULTIES);
    SET_WORD(state.random, (uint16_t)(1 + 977 * _i));
    play_put(&SHIP, 40, 88);
    play_ticks(40 + _i / DIFFICULTIES * 2, 0);
    play_ticks(60, PAD_RIGHT);
    ck_assert_int_eq(state.player.shield, PLAY_SHIELD);
}
END_TEST

START_TEST(only_a_gate_opens_the_boss) {
    flight_audit_stage("{'at': 1, 'enemy': 'ouroboros'}", NORMAL);
    const Actor *boss = flight_audit_await("ouroboros");
    follow("gate_dropped", _i ? 0 : 30, 60);
    ck_assert_int_eq(!(boss->traits & TRAIT_ARMOUR), _i);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const FlightAudit rings = {
        .stage = {.level = "The Rings", .minutes = 2, .depth = true},
        .mid_boss = "shepherd",
        .boss = "ouroboros",
        .capsule = WEAPON_hail,
    };
    flight_audit_add_tests(tests, &rings);
    tcase_add_loop_test(tests, gates_pay_more_in_a_row_and_fire_when_missed, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, the_slivers_of_rubble_ram_only_if_it_is_shot_late, 0, 2);
    tcase_add_test(tests, a_ward_is_armoured_until_its_warden_dies);
    tcase_add_loop_test(tests, twins_pass_one_bubble_between_them, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, a_ship_that_keeps_moving_escapes_a_comet, 0, 6 * DIFFICULTIES);
    tcase_add_loop_test(tests, only_a_gate_opens_the_boss, 0, 2);
}
