// The second stage, as it stands in data/, keeps the promises of docs/stages/causeway.md.
#include <stdlib.h>

#include "core/actor.h"
#include "core/depth.h"
#include "pilot/pilot.h"
#include "stage/audit.h"

enum {
    SECOND = TICKS_PER_SECOND,
    LULL = 45, // ticks with nothing to shoot, besides the rests
    REST = 3 * SECOND,
    RESTS = 2,
    STEADY_TICKS = 30,
    STEADY_SPEED = 6, // eighths
    KIND_NUMBERS = 256,
};

// The middle, and the corners of where the reticle can go.
static const struct {
    int x, y;
} berths[] = {{128, 88}, {24, 16}, {231, 16}, {24, 159}, {231, 159}};
enum { BERTHS = sizeof berths / sizeof *berths };

static int level_clock(void) {
    return WORD(state.clock);
}

static bool is_harmful(const Actor *actor) {
    return actor->flags & ACTOR_ARMED && actor->damage;
}

static bool is_on_screen(const Actor *actor) {
    int x = PLACE_UNITS(actor->x) - SHIP_X + SIGHT_X, y = PLACE_UNITS(actor->y) - SHIP_Y + SIGHT_Y;
    return x >= 0 && x < FIELD_WIDTH && y >= 0 && y < FIELD_HEIGHT;
}

// Whether or not it has come into range.
static bool is_enemy_in_sight(int slot) {
    const Actor *actor = &state.actors[slot];
    return actor->flags && !ACTOR_EXPLODING(actor) && is_on_screen(actor) &&
           (actor->loom != PATTERN_NONE || actor->traits & TRAIT_BOSS);
}

static int count_orbs(void) {
    int count = 0;
    for (int slot = 0; slot < ORB_LIMIT; slot++)
        count += state.depth.orbs[slot].alive;
    return count;
}

// Plays normal by holding each of `legs` sticks for `ticks` in turn.
static bool routine_wins(const uint8_t *sticks, unsigned legs, unsigned ticks, uint8_t weapon) {
    play_restart();
    while (state.outcome == OUTCOME_PLAYING)
        game_tick(PAD_FIRE | sticks[(readout_tick() + ticks / 2) / ticks % legs], weapon);
    return state.outcome != OUTCOME_LOST;
}

START_TEST(swaying_or_circling_blindly_loses) {
    static const struct {
        unsigned legs;
        uint8_t sticks[8];
    } routines[] = {
        {2, {PAD_LEFT, PAD_RIGHT}},
        {2, {PAD_LEFT | PAD_UP, PAD_RIGHT | PAD_DOWN}},
        {4, {PAD_LEFT, PAD_UP, PAD_RIGHT, PAD_DOWN}},
        {8,
         {PAD_LEFT, PAD_LEFT | PAD_UP, PAD_UP, PAD_UP | PAD_RIGHT, PAD_RIGHT, PAD_RIGHT | PAD_DOWN,
          PAD_DOWN, PAD_DOWN | PAD_LEFT}},
    };
    audit_start(NORMAL);
    for (unsigned ticks = 5; ticks <= 70; ticks += 5)
        ck_assert_msg(!routine_wins(routines[_i].sticks, routines[_i].legs, ticks, WEAPON_NONE),
                      "legs of %u ticks win", ticks);
}
END_TEST

START_TEST(no_weapon_saves_a_parked_ship) {
    audit_start(NORMAL);
    for (int weapon = 1; weapon <= SPECIALS; weapon++) {
        for (int power = 1; power <= POWERS; power++)
            ck_assert_msg(!routine_wins((uint8_t[]){0}, 1, 1, WEAPON_CHOICE(weapon, power)),
                          "weapon %d wins at power %d", weapon, power);
    }
}
END_TEST

// One flight, as flying is what takes the time.
START_TEST(targets_and_energy_keep_coming_and_attacking_outscores_hiding_twofold) {
    audit_start(NORMAL);
    int empty = 0, charged = 0, rests[RESTS + 1] = {0}, rested = 0;
    while (audit_fly()) {
        if (play_find("cell") || play_find("capsule"))
            charged = level_clock();
        PLAY_ASSERT(level_clock() - charged <= 22 * SECOND, "no energy since %d", charged);
        if (!audit_count(is_enemy_in_sight, ACTOR_LIMIT)) {
            empty++;
            continue;
        }
        if (empty > LULL)
            rests[rested++] = level_clock();
        PLAY_ASSERT(rested <= RESTS, "it rests at %d, %d and %d", rests[0], rests[1], rests[2]);
        PLAY_ASSERT(empty <= REST, "it drags at %d", level_clock());
        empty = 0;
    }
    uint32_t attacking = readout_score();
    play_restart();
    while (audit_wander(0))
        continue;
    ck_assert_uint_ge(attacking, 2 * readout_score());
}
END_TEST

START_TEST(something_new_comes_every_20_seconds_and_most_enemies_take_one_hit) {
    audit_start(NORMAL);
    bool seen[KIND_NUMBERS] = {false};
    int novelty = 0, enemies = 0, small = 0;
    bool counted[ACTOR_LIMIT] = {false};
    while (audit_tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            counted[slot] &= !audit_is_new_actor(slot);
            if (counted[slot] || !is_enemy_in_sight(slot))
                continue;
            counted[slot] = true;
            enemies++;
            small += WORD(actor->toughness) == 1;
            if (!seen[actor->kind])
                novelty = level_clock();
            seen[actor->kind] = true;
        }
        PLAY_ASSERT(level_clock() - novelty <= 20 * SECOND, "nothing is new since %d", novelty);
    }
    ck_assert_int_ge(small * 100, enemies * 70);
}
END_TEST

START_TEST(the_capsules_reach_a_ship_that_waits_anywhere) {
    audit_start(NORMAL);
    play_put(&SHIP, berths[_i].x, berths[_i].y);
    unsigned held = WEAPON_BIT(WEAPON_lance) | WEAPON_BIT(WEAPON_fan) | WEAPON_BIT(WEAPON_moon);
    ck_assert_uint_eq(WORD(state.weapon.held), held);
    while (audit_tour(0))
        continue;
    held |= WEAPON_BIT(WEAPON_hound) | WEAPON_BIT(WEAPON_bulwark);
    ck_assert_uint_eq(WORD(state.weapon.held), held);
}
END_TEST

static bool is_steady(int slot) {
    const Actor *now = &state.actors[slot], *was = &audit_before.actors[slot];
    int most = SPEED_VELOCITY(STEADY_SPEED);
    return now->flags & ACTOR_ARMED && is_on_screen(now) &&
           abs((int16_t)(WORD(now->x) - WORD(was->x))) <= most &&
           abs((int16_t)(WORD(now->y) - WORD(was->y))) <= most;
}

// A buoy is part of the road, and is there to be steered round.
START_TEST(every_target_holds_steady_in_sight_for_a_second) {
    audit_start(_i % DIFFICULTIES);
    play_put(&SHIP, berths[_i / DIFFICULTIES].x, berths[_i / DIFFICULTIES].y);
    int steady[ACTOR_LIMIT] = {0}, targets = 0;
    bool target[ACTOR_LIMIT] = {false};
    while (audit_tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (target[slot] && (!actor->flags || audit_is_new_actor(slot))) {
                PLAY_ASSERT(steady[slot] >= STEADY_TICKS, "a %s is never steady before %d",
                            audit_name(&audit_before.actors[slot]), level_clock());
                target[slot] = false;
                steady[slot] = 0;
                targets++;
            }
            target[slot] |= is_harmful(actor) && !audit_is(actor, "buoy");
            if (steady[slot] < STEADY_TICKS)
                steady[slot] = target[slot] && is_steady(slot) ? steady[slot] + 1 : 0;
        }
    }
    ck_assert_int_gt(targets, 0);
}
END_TEST

// A buoy is in sight for two seconds instead.
START_TEST(whatever_rams_or_comes_from_behind_shows_a_marker_first) {
    audit_start(_i % DIFFICULTIES);
    int marked[ACTOR_LIMIT] = {0}, threats = 0;
    while (audit_wander(_i / DIFFICULTIES)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (audit_is_new_actor(slot))
                marked[slot] = 0;
            if (audit_is(actor, "alert") && actor->parent != NO_PARENT)
                marked[actor->parent]++;
            bool rams = is_harmful(actor) && actor->depth < DEPTH_TOUCH && !audit_is(actor, "buoy");
            bool overtakes = audit_is(actor, "falcon") && actor->pattern != PATTERN_NONE;
            if (rams || overtakes) {
                threats++;
                PLAY_ASSERT(marked[slot] >= AUDIT_WARNING_TICKS, "a %s gives %d ticks at %d",
                            audit_name(actor), marked[slot], level_clock());
            }
        }
    }
    ck_assert_int_gt(threats, 0);
}
END_TEST

START_TEST(no_orb_of_a_boss_is_dropped) {
    audit_start(_i % DIFFICULTIES);
    int most = 0;
    while (audit_wander(_i / DIFFICULTIES)) {
        if ((play_find("queen") || play_find("crab")) && count_orbs() > most)
            most = count_orbs();
    }
    ck_assert_int_eq(most, ORB_LIMIT - 1);
}
END_TEST

static bool is_exposed_boss(int slot) {
    const Actor *actor = &state.actors[slot];
    return actor->flags & ACTOR_ARMED && actor->traits & TRAIT_BOSS &&
           !(actor->traits & TRAIT_ARMOUR);
}

// With the lance at a power that lasts, and reactions like a person's.
START_TEST(the_bosses_last_as_long_as_they_should) {
    static Pilot pilot;
    audit_start(NORMAL);
    pilot_start(&pilot, PILOT_HUMAN);
    pilot_keep_weapon(&pilot, WEAPON_CHOICE(WEAPON_lance, 2));
    int queen = 0, crab = 0, finales = 0, untouchable = 0;
    while (state.outcome == OUTCOME_PLAYING) {
        Input input = pilot_choose(&pilot);
        game_tick(input.pad, input.weapon);
        const Actor *boss = play_find("crab");
        queen += play_count("queen");
        crab += boss != NULL;
        finales += state.events[EVENT_FINALE];
        bool exposed = audit_count(is_exposed_boss, ACTOR_LIMIT);
        if (boss && exposed)
            PLAY_ASSERT(untouchable <= 2 * SECOND, "it is out of reach for %d ticks", untouchable);
        untouchable = boss && !exposed ? untouchable + 1 : 0;
    }
    ck_assert_msg(queen >= 10 * SECOND && queen <= 15 * SECOND, "the queen lasts %d", queen);
    ck_assert_msg(crab >= 30 * SECOND && crab <= 50 * SECOND, "the crab lasts %d", crab);
    ck_assert_int_eq(finales, 1);
}
END_TEST

START_TEST(the_msx_holds_all_its_art) {
    audit_start(NORMAL);
    play_load_art();
    for (int limit = 0; limit < MSX_LIMIT_COUNT; limit++)
        ck_assert_msg(!play_stage.excess[limit].amount, "limit %d is passed", limit);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const Audit causeway = {.level = "The Causeway", .minutes = 2, .depth = true};
    enum { WANDERS = AUDIT_SEEDS * DIFFICULTIES };
    audit_add_tests(tests, &causeway);
    tcase_add_loop_test(tests, swaying_or_circling_blindly_loses, 0, 4);
    tcase_add_test(tests, no_weapon_saves_a_parked_ship);
    tcase_add_test(tests, targets_and_energy_keep_coming_and_attacking_outscores_hiding_twofold);
    tcase_add_test(tests, something_new_comes_every_20_seconds_and_most_enemies_take_one_hit);
    tcase_add_loop_test(tests, the_capsules_reach_a_ship_that_waits_anywhere, 0, BERTHS);
    tcase_add_loop_test(tests, every_target_holds_steady_in_sight_for_a_second, 0,
                        BERTHS * DIFFICULTIES);
    tcase_add_loop_test(tests, whatever_rams_or_comes_from_behind_shows_a_marker_first, 0, WANDERS);
    tcase_add_loop_test(tests, no_orb_of_a_boss_is_dropped, 0, WANDERS);
    tcase_add_test(tests, the_bosses_last_as_long_as_they_should);
    tcase_add_test(tests, the_msx_holds_all_its_art);
}
