// The fifth stage keeps the promises of docs/stages/thunderhead.md.
#include "core/actor.h"
#include "stage/thunderhead/flight_audit.h"

// Returns the shield lost by a ship that holds `pad` for a third of a second once it has seen the
// mark for as long.
static int cost_of(const char *stroke, uint8_t pad, int difficulty) {
    flight_audit_stage(play_format("{'at': 1, 'enemy': '%s'}", stroke), difficulty);
    play_ticks(13, 0);
    play_ticks(10, pad);
    play_ticks(40, 0);
    return PLAY_SHIELD - state.player.shield;
}

START_TEST(only_a_step_across_lightning_escapes_it) {
    ck_assert_int_eq(cost_of("lightning", PAD_LEFT, _i), 0);
    ck_assert_int_gt(cost_of("lightning", PAD_UP, _i), 0);
    ck_assert_int_eq(cost_of("lightning_level", PAD_DOWN, _i), 0);
    ck_assert_int_gt(cost_of("lightning_level", PAD_RIGHT, _i), 0);
}
END_TEST

START_TEST(an_ironclad_falls_only_to_a_stroke_in_its_own_column) {
    int aside = _i % 2 * 48;
    flight_audit_stage("{'at': 1, 'enemy': 'ironclad', 'x': 128, 'y': 64}", _i / 2);
    const Actor *ironclad = flight_audit_await("ironclad");
    for (int tick = 0; tick < 12; tick++)
        flight_audit_shoot(ironclad, WEAPON_CHOICE(WEAPON_lance, 4));
    play_put(&SHIP, PLACE_UNITS(ironclad->x) + aside, 88);
    while (ironclad->flags && audit_is(ironclad, "ironclad") && !ACTOR_EXPLODING(ironclad))
        audit_tour(0);
    ck_assert_uint_eq(readout_score(), aside ? 0 : 2000);
}
END_TEST

static int orbs_from(const char *waves) {
    flight_audit_stage(waves, NORMAL);
    int orbs = 0;
    while (readout_tick() < 240 && audit_tour(0))
        orbs += state.events[EVENT_LOB];
    return orbs;
}

#define OWL "{'at': 1, 'enemy': 'owl', 'x': 76, 'y': 60}"
#define MEEK "{'at': 10, 'enemy': 'parachutist', 'x': 128, 'count': 3, 'every': 29}"

START_TEST(an_owl_makes_the_meek_fire) {
    ck_assert_int_eq(orbs_from(MEEK), 0);
    int alone = orbs_from(OWL);
    ck_assert_int_gt(orbs_from(OWL "," MEEK), alone);
}
END_TEST

START_TEST(silencing_both_guns_sinks_a_frigate) {
    flight_audit_stage("{'at': 1, 'enemy': 'frigate', 'x': 128, 'with': [0, 1, 0, 1]}", NORMAL);
    flight_audit_await("cannon");
    while (play_find("cannon"))
        flight_audit_shoot(play_find("cannon"), WEAPON_CHOICE(WEAPON_lance, 2));
    flight_audit_await("repair");
    ck_assert_uint_eq(readout_score(), 4000);
}
END_TEST

// The vulcan's shot lands where a petrel was, unless it is aimed ahead.
START_TEST(a_petrel_must_be_led) {
    flight_audit_stage("{'at': 1, 'enemy': 'petrel', 'x': 68, 'y': 76, 'with': [16]}", NORMAL);
    const Actor *petrel = flight_audit_await("petrel");
    play_ticks(10, 0);
    play_put(&SHIP, PLACE_UNITS(petrel->x) + (_i ? 16 : -4), PLACE_UNITS(petrel->y));
    play_ticks(1, PAD_FIRE);
    play_ticks(16, 0);
    ck_assert_uint_eq(readout_score(), _i ? 150 : 0);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const FlightAudit thunderhead = {
        .stage = {.level = "The Thunderhead", .minutes = 2, .depth = true},
        .mid_boss = "thunderbird",
        .boss = "leviathan",
        .capsule = WEAPON_tempest,
    };
    flight_audit_add_tests(tests, &thunderhead);
    tcase_add_loop_test(tests, only_a_step_across_lightning_escapes_it, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, an_ironclad_falls_only_to_a_stroke_in_its_own_column, 0,
                        2 * DIFFICULTIES);
    tcase_add_test(tests, an_owl_makes_the_meek_fire);
    tcase_add_test(tests, silencing_both_guns_sinks_a_frigate);
    tcase_add_loop_test(tests, a_petrel_must_be_led, 0, 2);
}
