#include "stage/thunderhead/flight_audit.h"

#include "core/actor.h"
#include "core/depth.h"
#include "pilot/pilot.h"

enum { SECOND = TICKS_PER_SECOND };

static const FlightAudit *audited;

void flight_audit_stage(const char *waves, int difficulty) {
    Start start = {.difficulty = (uint8_t)difficulty};
    SET_WORD(start.weapons, WEAPON_BIT(WEAPON_lance));
    play_level(&(PlayLevel){.waves = waves, .depth = true, .base_ship = true, .start = start});
}

Actor *flight_audit_await(const char *enemy) {
    while (!play_find(enemy) || !(play_find(enemy)->flags & ACTOR_ARMED)) {
        PLAY_ASSERT(readout_tick() < 20 * SECOND, "no %s is armed", enemy);
        audit_tour(0);
    }
    return play_find(enemy);
}

void flight_audit_shoot(const Actor *actor, uint8_t weapon) {
    play_put(&SHIP, PLACE_UNITS(actor->x), PLACE_UNITS(actor->y));
    state.player.shield = state.rules.shield;
    game_tick(PAD_FIRE, weapon);
}

// Round a diamond, which is as near a circle as four directions go.
START_TEST(circling_blindly_loses) {
    static const uint8_t laps[][4] = {
        {PAD_LEFT, PAD_UP, PAD_RIGHT, PAD_DOWN},
        {PAD_LEFT | PAD_UP, PAD_RIGHT | PAD_UP, PAD_RIGHT | PAD_DOWN, PAD_LEFT | PAD_DOWN},
        {PAD_LEFT, PAD_LEFT, PAD_RIGHT, PAD_RIGHT},
    };
    audit_start(NORMAL);
    for (unsigned leg = 5; leg <= 60; leg += 5) {
        play_restart();
        while (state.outcome == OUTCOME_PLAYING)
            play_ticks(1, PAD_FIRE | laps[_i][(readout_tick() + leg / 2) / leg % 4]);
        ck_assert_msg(state.outcome == OUTCOME_LOST, "legs of %u ticks win", leg);
    }
}
END_TEST

START_TEST(the_capsule_reaches_a_ship_in_any_corner) {
    audit_start(NORMAL);
    play_put(&SHIP, _i & 1 ? 231 : 24, _i & 2 ? 159 : 16);
    ck_assert(!(WORD(state.weapon.held) & WEAPON_BIT(audited->capsule)));
    while (audit_tour(0))
        continue;
    ck_assert(WORD(state.weapon.held) & WEAPON_BIT(audited->capsule));
}
END_TEST

START_TEST(whatever_touches_the_hull_has_been_in_sight_for_20_ticks) {
    audit_start(_i);
    int shown[ACTOR_LIMIT] = {0}, threats = 0;
    while (audit_wander(_i)) {
        for (int slot = SHIP_SLOT + 1; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (audit_is_new_actor(slot))
                shown[slot] = 0;
            if (actor->flags & ACTOR_ARMED && actor->damage && actor->depth < DEPTH_TOUCH) {
                threats++;
                PLAY_ASSERT(shown[slot] >= AUDIT_WARNING_TICKS, "a %s gives %d ticks at %u",
                            audit_name(actor), shown[slot], WORD(state.clock));
            }
            shown[slot] += actor->flags & ACTOR_SHOWN && actor->pattern != PATTERN_NONE;
        }
    }
    ck_assert_int_gt(threats, 0);
}
END_TEST

// With the lance at a power that lasts, and reactions like a person's.
START_TEST(the_bosses_last_as_long_as_they_should_and_fighting_pays) {
    static Pilot pilot;
    audit_start(NORMAL);
    while (audit_wander(0))
        continue;
    uint32_t hiding = readout_score();
    play_restart();
    pilot_start(&pilot, PILOT_HUMAN);
    pilot_keep_weapon(&pilot, WEAPON_CHOICE(WEAPON_lance, 2));
    int mid_boss = 0, boss = 0;
    while (state.outcome == OUTCOME_PLAYING) {
        Input input = pilot_choose(&pilot);
        game_tick(input.pad, input.weapon);
        mid_boss += play_count(audited->mid_boss);
        boss += play_count(audited->boss);
    }
    ck_assert_msg(mid_boss >= 9 * SECOND && mid_boss <= 18 * SECOND, "one lasts %d", mid_boss);
    ck_assert_msg(boss >= 30 * SECOND && boss <= 50 * SECOND, "the other lasts %d", boss);
    ck_assert_uint_ge(readout_tick(), 150 * SECOND);
    ck_assert_uint_le(readout_tick(), 240 * SECOND);
    ck_assert_uint_ge(readout_score(), 2 * hiding);
}
END_TEST

START_TEST(each_difficulty_fires_more_than_the_last) {
    int last = 0;
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        audit_start(difficulty);
        int orbs = 0;
        while (audit_tour(0))
            orbs += state.events[EVENT_LOB];
        ck_assert_int_gt(orbs, last);
        last = orbs;
    }
}
END_TEST

START_TEST(its_art_is_within_every_limit_of_the_msx) {
    audit_start(NORMAL);
    play_load_art();
    int over = 0;
    for (int limit = 0; limit < MSX_LIMIT_COUNT; limit++)
        over += play_stage.excess[limit].amount != 0;
    ck_assert_int_eq(over, 0);
}
END_TEST

void flight_audit_add_tests(TCase *tests, const FlightAudit *flight) {
    audited = flight;
    audit_add_tests(tests, &flight->stage);
    tcase_add_loop_test(tests, circling_blindly_loses, 0, 3);
    tcase_add_loop_test(tests, the_capsule_reaches_a_ship_in_any_corner, 0, 4);
    tcase_add_loop_test(tests, whatever_touches_the_hull_has_been_in_sight_for_20_ticks, 0,
                        DIFFICULTIES);
    tcase_add_test(tests, the_bosses_last_as_long_as_they_should_and_fighting_pays);
    tcase_add_test(tests, each_difficulty_fires_more_than_the_last);
    tcase_add_test(tests, its_art_is_within_every_limit_of_the_msx);
}
