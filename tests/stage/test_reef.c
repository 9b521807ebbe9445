// The third stage, as it stands in data/, keeps the promises of docs/stages/reef.md.
#include <stdlib.h>

#include "core/actor.h"
#include "core/terrain.h"
#include "stage/audit.h"

enum {
    SECOND = TICKS_PER_SECOND,
    HALF_SPRITE = 8,
    LULL = 45,
    REST = 4 * SECOND, // with the boss's warning
    PLAIN = WEAPON_CHOICE(WEAPON_lance, 1),
};

static const Actor *find_boss(void) {
    const Actor *angler = play_find("angler");
    return angler ? angler : play_find("kraken");
}

static bool is_marker(const Actor *actor) {
    return audit_is(actor, "warning") || audit_is(actor, "warning_moored") ||
           audit_is(actor, "geyser") || audit_is(actor, "undertow");
}

// A beam's further lengths follow from its first, and a mirror's bolts from the player's own fire.
static bool needs_warning(const Actor *actor) {
    if (!audit_is(actor, "beam") && !audit_is(actor, "bolt") && !audit_is(actor, "jet") &&
        !audit_is(actor, "jellet_astern"))
        return false;
    const Actor *parent = &audit_before.actors[actor->parent];
    return !audit_is(parent, "beam") && !audit_is(parent, "mirror");
}

START_TEST(lasers_and_whatever_comes_from_behind_are_announced) {
    enum { MEMORY = 16 }; // ticks for which a marker still speaks, and units that it may scroll
    struct {
        int age, x, y;
        uint32_t seen;
    } ripe[ACTOR_LIMIT] = {0}; // each slot's last marker
    int announced = 0;
    audit_start(_i % DIFFICULTIES);
    while (audit_wander(_i / DIFFICULTIES)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            int x = PLACE_UNITS(actor->x), y = PLACE_UNITS(actor->y);
            if (is_marker(actor)) {
                ripe[slot].age = audit_is_new_actor(slot) ? 0 : ripe[slot].age + 1;
                ripe[slot].x = x;
                ripe[slot].y = y;
                ripe[slot].seen = readout_tick();
            }
            if (!audit_is_new_actor(slot) || !needs_warning(actor))
                continue;
            bool upright = audit_is(actor, "beam") || audit_is(actor, "jet"), warned = false;
            for (int n = 0; n < ACTOR_LIMIT; n++)
                warned |= ripe[n].age >= AUDIT_WARNING_TICKS &&
                          readout_tick() - ripe[n].seen <= MEMORY &&
                          abs(upright ? ripe[n].x - x : ripe[n].y - y) <= 4;
            PLAY_ASSERT(warned, "a %s surprises at tick %u", audit_name(actor), readout_tick());
            announced++;
        }
    }
    ck_assert_int_gt(announced, 20);
}
END_TEST

START_TEST(what_is_rooted_stands_on_rock) {
    audit_start(NORMAL);
    int rooted = 0;
    while (audit_tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (!actor->flags || !(actor->traits & TRAIT_GROUND) || actor->parent != NO_PARENT ||
                actor->explosion || !WITHIN(PLACE_UNITS(actor->x), 120, 16))
                continue;
            rooted++;
            for (int8_t dx = -6; dx <= 6; dx += 12)
                PLAY_ASSERT(!terrain_solid_near(actor, dx, 0) &&
                                (terrain_solid_near(actor, dx, HALF_SPRITE) ||
                                 terrain_solid_near(actor, dx, -HALF_SPRITE - 1)),
                            "a %s is astray at tick %u", audit_name(actor), readout_tick());
        }
    }
    ck_assert_int_gt(rooted, 0);
}
END_TEST

START_TEST(the_scroll_stops_races_and_resumes) {
    static const int steps[] = {1, 0, 1, 0, 1, 3, 1, 0}; // the first stop and the last are bosses'
    audit_start(NORMAL);
    int now = 0;
    while (audit_tour(0)) {
        if (state.terrain.step != steps[now]) {
            ck_assert_int_lt(++now, COUNT_OF(steps) + 1);
            if (now == COUNT_OF(steps))
                break;
            ck_assert_int_eq(state.terrain.step, steps[now]);
        }
    }
    ck_assert_int_eq(now, COUNT_OF(steps));
}
END_TEST

START_TEST(it_starts_with_five_weapons_and_offers_three) {
    audit_start(NORMAL);
    unsigned held = WORD(state.weapon.held), capsules = 0;
    while (audit_tour(0)) {
        const Actor *capsule = play_find("capsule");
        if (capsule && audit_is_new_actor(capsule->slot)) {
            held ^= WEAPON_BIT(capsule->work[WORK_VARIABLES]);
            capsules++;
        }
    }
    ck_assert_uint_eq(capsules, 3);
    ck_assert_uint_eq(held, WEAPONS_ALL & ~(WEAPON_BIT(WEAPON_tide) | WEAPON_BIT(WEAPON_tempest) |
                                            WEAPON_BIT(WEAPON_torch) | WEAPON_BIT(WEAPON_hail)));
}
END_TEST

// They share a tally.
START_TEST(shoals_come_one_at_a_time) {
    audit_start(_i);
    while (audit_tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (audit_is(actor, "shoal") && audit_is_new_actor(slot))
                ck_assert_int_le(play_count("shoal"), actor->member + 1);
        }
    }
}
END_TEST

START_TEST(there_is_something_to_shoot_but_for_two_rests) {
    audit_start(NORMAL);
    int idle = 0, rests = 0;
    while (audit_fly_with(PLAIN)) {
        // What dies as it becomes a target is never seen as one.
        bool busy = find_boss() || audit_count(audit_is_target, ACTOR_LIMIT);
        idle = busy || state.events[EVENT_HIT] ? 0 : idle + 1;
        rests += idle == LULL + 1;
        PLAY_ASSERT(idle <= REST && rests <= 2, "it drags at clock %u", WORD(state.clock));
    }
    ck_assert_int_eq(rests, 2);
    ck_assert_uint_ge(readout_tick(), 150 * SECOND);
    ck_assert_uint_le(readout_tick(), 210 * SECOND);
}
END_TEST

START_TEST(most_enemies_die_of_one_hit_and_energy_comes_often) {
    audit_start(NORMAL);
    int enemies = 0, small = 0, charges = 0;
    while (audit_fly_with(PLAIN)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (audit_is_new_enemy(slot)) {
                enemies++;
                small += WORD(actor->toughness) == 1 && !(actor->traits & TRAIT_ARMOUR);
            } else if (audit_is_new_actor(slot)) {
                charges += audit_is(actor, "cell") || audit_is(actor, "capsule");
            }
        }
    }
    ck_assert_int_ge(100 * small, 70 * enemies);
    ck_assert_int_ge(charges, (int)readout_tick() / (20 * SECOND));
}
END_TEST

START_TEST(attacking_outscores_hiding_twofold) {
    audit_start(NORMAL);
    while (audit_tour(0))
        ;
    uint32_t hiding = readout_score();
    play_restart();
    while (audit_fly_with(PLAIN))
        ;
    ck_assert_uint_ge(readout_score(), 2 * hiding);
}
END_TEST

START_TEST(each_difficulty_fires_more_than_the_last) {
    int last = 0;
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        audit_start(difficulty);
        int fired = 0;
        while (audit_tour(0))
            fired += audit_count(audit_is_new_bullet, BULLET_LIMIT);
        ck_assert_int_gt(fired, last + last / 8);
        last = fired;
    }
}
END_TEST

START_TEST(the_angler_dies_in_a_chain_of_explosions) {
    audit_start(NORMAL);
    while (!play_find("angler"))
        ck_assert(audit_fly_with(PLAIN));
    int ticks = 0, explosions = 0;
    for (const Actor *angler; (angler = play_find("angler")); ticks++) {
        ck_assert(audit_fly_with(PLAIN));
        explosions += ACTOR_EXPLODING(angler) && state.events[EVENT_EXPLOSION];
    }
    ck_assert_int_ge(explosions, 12);
    ck_assert_int_ge(ticks, 10 * SECOND);
    ck_assert_int_le(ticks, 15 * SECOND);
}
END_TEST

static bool can_be_hurt(int slot) {
    const Actor *actor = &state.actors[slot];
    return actor->flags & ACTOR_ARMED && !(actor->traits & (TRAIT_ARMOUR | TRAIT_GHOST));
}

START_TEST(the_kraken_has_three_phases_and_a_finale) {
    audit_start(NORMAL);
    while (!play_find("tentacle_tip") || !play_find("kraken"))
        ck_assert(audit_fly_with(PLAIN));
    int ticks = 0, phases = 0, finales = 0, untouchable = 0, reeling = 0;
    for (const Actor *kraken; (kraken = play_find("kraken")); ticks++) {
        reeling = kraken->flags & ACTOR_ARMED ? 0 : reeling + 1;
        if (reeling == 4) {
            phases++;
            ck_assert_int_eq(play_bullet_count(), 0);
        }
        untouchable = audit_count(can_be_hurt, ACTOR_LIMIT) ? 0 : untouchable + 1;
        PLAY_ASSERT(phases == 3 || untouchable <= 2 * SECOND, "it hides in phase %d", phases);
        ck_assert(audit_fly_with(PLAIN));
        finales += state.events[EVENT_FINALE];
    }
    ck_assert_int_eq(phases, 3);
    ck_assert_int_eq(finales, 1);
    ck_assert_int_ge(ticks, 30 * SECOND);
    ck_assert_int_le(ticks, 50 * SECOND);
}
END_TEST

START_TEST(the_kraken_rests_on_whole_tiles) {
    audit_boss_rests_on_tiles("kraken", _i);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const Audit reef = {.level = "The Reef", .minutes = 2};
    audit_add_tests(tests, &reef);
    tcase_add_loop_test(tests, lasers_and_whatever_comes_from_behind_are_announced, 0,
                        2 * DIFFICULTIES);
    tcase_add_test(tests, what_is_rooted_stands_on_rock);
    tcase_add_test(tests, the_scroll_stops_races_and_resumes);
    tcase_add_test(tests, it_starts_with_five_weapons_and_offers_three);
    tcase_add_loop_test(tests, shoals_come_one_at_a_time, 0, DIFFICULTIES);
    tcase_add_test(tests, there_is_something_to_shoot_but_for_two_rests);
    tcase_add_test(tests, most_enemies_die_of_one_hit_and_energy_comes_often);
    tcase_add_test(tests, attacking_outscores_hiding_twofold);
    tcase_add_test(tests, each_difficulty_fires_more_than_the_last);
    tcase_add_test(tests, the_angler_dies_in_a_chain_of_explosions);
    tcase_add_test(tests, the_kraken_has_three_phases_and_a_finale);
    tcase_add_loop_test(tests, the_kraken_rests_on_whole_tiles, 0, AUDIT_SEEDS);
}
