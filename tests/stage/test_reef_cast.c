// Each of the Reef's enemies, alone with a ship, does what docs/stages/reef.md says.
#include <stdlib.h>

#include "core/actor.h"
#include "core/maths.h"
#include "core/terrain.h"
#include "stage/audit.h"

#define ROCK "################################"
#define WALL "..............##"

enum { WALL_RIGHT = 128, FLOOR = 160, CEILING = 32, PATIENCE = 400 };

typedef enum { OPEN, CAVE, WALLED } Place;

static void meet(const char *wave, Place place, int difficulty) {
    PlayLevel level = {
        .waves = play_format("{'at': 0, %s}", wave),
        .rules = "'hit_grace': 1",
        .start = {.difficulty = (uint8_t)difficulty, .weapons = {255, 255}},
    };
    for (int row = 0; row < TILE_ROWS; row++) {
        int y = row * TILE_SIZE;
        if (place == WALLED)
            level.terrain[row] = WALL;
        else if (place == CAVE && (y < CEILING || y >= FLOOR))
            level.terrain[row] = ROCK;
    }
    play_level(&level);
    audit_tour(0);
}

static void wait_for(const char *enemy) {
    while (!play_find(enemy)) {
        PLAY_ASSERT(readout_tick() < PATIENCE, "no %s comes", enemy);
        audit_tour(0);
    }
}

static void pass(int ticks) {
    while (ticks--)
        audit_tour(0);
}

static int x_of(const Actor *actor) {
    return PLACE_UNITS(actor->x);
}

static int y_of(const Actor *actor) {
    return PLACE_UNITS(actor->y);
}

// Keeps the ship level with it, firing, until it is dead.
static void shoot_down(const Actor *actor) {
    for (int ticks = 0; !ACTOR_EXPLODING(actor); ticks++) {
        PLAY_ASSERT(ticks < PATIENCE && actor->flags, "the %s escapes", audit_name(actor));
        play_put(&SHIP, PLAY_SHIP_X, y_of(actor));
        audit_tour(PAD_FIRE);
    }
}

static int rank_of(const Actor *actor) {
    int rank = 0;
    while (state.order[rank] != actor->slot)
        rank++;
    return rank;
}

static const Actor *child_of(const Actor *parent) {
    for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
        if (state.actors[slot].flags && state.actors[slot].parent == parent->slot)
            return &state.actors[slot];
    }
    return NULL;
}

START_TEST(a_sprat_swims_a_sine_wave) {
    enum { PERIOD = 64, SWING = 26 };
    meet("'enemy': 'sprat', 'y': 88", OPEN, EASY);
    const Actor *sprat = play_actor("sprat");
    while (!WORD(sprat->vy))
        audit_tour(0);
    for (int ticks = 0; ticks < PERIOD + PERIOD / 2; ticks++) {
        int exact = maths_sine((uint8_t)(ticks * 256 / PERIOD), SWING) / 128;
        ck_assert_int_le(abs(y_of(sprat) - 88 - exact), 1);
        audit_tour(0);
    }
}
END_TEST

START_TEST(a_whole_shoal_leaves_a_medal) {
    enum { WHOLE = 5 };
    int members = WHOLE - _i;
    meet(play_format("'enemy': 'shoal', 'count': %d, 'every': 50", members), OPEN, NORMAL);
    for (int member = 0; member < members; member++) {
        wait_for("shoal");
        shoot_down(play_actor("shoal"));
        pass(14);
    }
    ck_assert_int_eq(play_count("medal"), members == WHOLE);
}
END_TEST

START_TEST(a_gull_dives_along_a_parabola) {
    enum { BOTTOM = 38, DEPTH = 90 };
    meet("'enemy': 'gull', 'y': 20", OPEN, EASY);
    const Actor *gull = play_actor("gull");
    while (!WORD(gull->vy))
        audit_tour(0);
    for (int ticks = -BOTTOM; ticks < 28; ticks++) {
        ck_assert_int_le(abs(y_of(gull) - (20 + DEPTH - ticks * ticks / 16)), 1);
        audit_tour(0);
    }
}
END_TEST

START_TEST(a_gull_falls_before_it_explodes) {
    meet("'enemy': 'gull', 'y': 36, 'with': [2]", CAVE, NORMAL);
    const Actor *gull = play_actor("gull");
    shoot_down(gull);
    ck_assert_int_lt(y_of(gull), 100);
    while (!gull->explosion) {
        ck_assert(gull->flags && !(gull->flags & ACTOR_ARMED));
        audit_tour(0);
    }
    ck_assert_int_le(abs(y_of(gull) - FLOOR), 10);
}
END_TEST

START_TEST(a_jelly_splits) {
    static const int young[DIFFICULTIES] = {2, 2, 3, 3};
    meet("'enemy': 'jelly'", OPEN, _i);
    shoot_down(play_actor("jelly"));
    pass(8);
    ck_assert_int_eq(play_count("jellet"), young[_i]);
}
END_TEST

START_TEST(a_shell_bursts_near_the_ship) {
    static const int fragments[DIFFICULTIES] = {3, 4, 5, 6};
    meet("'enemy': 'mortar', 'x': 200, 'y': 152", CAVE, _i);
    wait_for("shell");
    const Actor *shell = play_actor("shell");
    int fired = 0;
    while (!shell->explosion) {
        audit_tour(0);
        fired += audit_count(audit_is_new_bullet, BULLET_LIMIT);
    }
    ck_assert_int_eq(fired, fragments[_i]);
    ck_assert_int_lt(x_of(shell) - SHIP_X, 92);
}
END_TEST

START_TEST(a_shell_that_misses_is_a_dud) {
    meet("'enemy': 'mortar', 'x': 240, 'y': 152", CAVE, EASY);
    wait_for("shell");
    pass(32);
    play_put(&SHIP, 248, 40);
    const Actor *shell = play_actor("shell");
    while (shell->flags) {
        audit_tour(0);
        ck_assert_int_eq(play_bullet_count(), 0);
    }
}
END_TEST

START_TEST(a_beam_reaches_from_its_urchin_to_the_rock) {
    meet(_i ? "'enemy': 'urchin', 'x': 120, 'y': 152"
            : "'enemy': 'urchin_hanging', 'x': 120, 'y': 40",
         CAVE, NORMAL);
    wait_for("beam");
    pass(20);
    ck_assert_int_eq(play_count("beam"), (FLOOR - CEILING) / 16 - 1);
    for (int slot = 0; slot < ACTOR_LIMIT; slot++)
        if (audit_is(&state.actors[slot], "beam"))
            ck_assert(!terrain_solid_near(&state.actors[slot], 0, 0));
    play_put(&SHIP, 120, 88);
    audit_tour(0);
    ck_assert(state.events[EVENT_SHIP_HIT]);
}
END_TEST

// From every distance, as a bolt looks ahead only now and then.
START_TEST(a_wall_stops_bolts) {
    enum { STARTS = 16 };
    bool walled = _i < STARTS;
    meet(play_format("'enemy': 'urchin_level', 'x': %d", 220 + _i), walled ? WALLED : OPEN, NORMAL);
    wait_for("bolt");
    int nearest = FIELD_WIDTH, hits = 0;
    for (const Actor *bolt; (bolt = play_find("bolt")); audit_tour(0)) {
        nearest = x_of(bolt) < nearest ? x_of(bolt) : nearest;
        hits += state.events[EVENT_SHIP_HIT];
    }
    ck_assert_int_eq(hits == 0, walled);
    ck_assert_int_eq(abs(nearest - WALL_RIGHT - 8) <= 10, walled);
}
END_TEST

START_TEST(a_mirror_throws_back_the_lance_alone) {
    meet("'enemy': 'mirror', 'y': 92", OPEN, NORMAL);
    int bolts = 0;
    while (play_find("mirror") && readout_tick() < PATIENCE) {
        audit_before = state;
        game_tick(PAD_FIRE, WEAPON_CHOICE(_i, 1));
        const Actor *bolt = play_find("bolt");
        if (bolt && audit_is_new_actor(bolt->slot)) {
            bolts++;
            ck_assert_int_eq(y_of(bolt), SHIP_Y);
            ck_assert_int_ge(x_of(bolt) - 8 - SHIP_X, 4 * AUDIT_WARNING_TICKS);
        }
    }
    ck_assert_int_eq(bolts > 0, _i == WEAPON_lance);
    ck_assert_uint_gt(readout_score(), 0);
}
END_TEST

START_TEST(the_lance_clears_a_file_of_blowfish_twice_as_fast) {
    uint32_t ticks[2];
    for (int armed = 0; armed < 2; armed++) {
        meet("'enemy': 'blowfish', 'count': 4, 'every': 9", OPEN, NORMAL);
        pass(40);
        for (ticks[armed] = 0; readout_score() < 4 * 300; ticks[armed]++) {
            ck_assert_uint_lt(ticks[armed], PATIENCE);
            game_tick(PAD_FIRE, armed ? WEAPON_CHOICE(WEAPON_lance, 2) : WEAPON_NONE);
        }
    }
    ck_assert_uint_le(2 * ticks[1], ticks[0]);
}
END_TEST

START_TEST(only_rock_kills_a_ram) {
    bool walled = _i % 2;
    meet("'enemy': 'ram', 'y': 60", walled ? WALLED : OPEN, _i / 2);
    int hits = 0;
    while (play_find("ram")) {
        audit_tour(PAD_FIRE);
        hits += state.events[EVENT_SHIP_HIT];
    }
    ck_assert_int_eq(hits == 0, walled);
    ck_assert_int_eq(readout_score() > 0, walled);
    ck_assert_int_eq(play_count("medal"), walled);
}
END_TEST

// Returns how many parts follow `part`, each touching the last and drawn on that side of it.
static int chain_length(const Actor *part, int side, int reach) {
    int length = 0;
    for (const Actor *next; (next = child_of(part)); part = next, length++) {
        int dx = x_of(next) - x_of(part), dy = y_of(next) - y_of(part);
        PLAY_ASSERT(dx * dx + dy * dy <= reach * reach, "it parts at tick %u", readout_tick());
        PLAY_ASSERT((rank_of(next) - rank_of(part)) * side > 0, "it is drawn out of order");
    }
    return length;
}

START_TEST(an_eel_holds_together_with_its_head_on_top) {
    static const int parts[DIFFICULTIES] = {4, 5, 6, 6};
    meet("'enemy': 'eel', 'y': 24", OPEN, _i);
    play_put(&SHIP, 8, 170);
    pass(45);
    for (const Actor *head; (head = play_find("eel")); audit_tour(0))
        ck_assert_int_eq(chain_length(head, 1, 13), parts[_i]);
    pass(60);
    ck_assert_int_eq(state.actor_count, 1);
    ck_assert_uint_eq(readout_score(), 0);
}
END_TEST

START_TEST(a_tentacle_holds_together_with_its_tip_on_top) {
    meet("'enemy': 'tentacle', 'x': 160, 'y': 152, 'with': [0, -11, 208]", CAVE, EASY);
    wait_for("tentacle_tip");
    for (int ticks = 0; ticks < 30 * TICKS_PER_SECOND; ticks++) {
        PLAY_ASSERT(chain_length(play_actor("tentacle"), -1, 18) == 4, "it has lost a part");
        audit_tour(0);
    }
}
END_TEST

START_TEST(without_its_end_a_chain_bursts_part_by_part) {
    meet(_i ? "'enemy': 'eel', 'y': 24"
            : "'enemy': 'tentacle', 'x': 160, 'y': 152, 'with': [0, -11, 208]",
         OPEN, NORMAL);
    pass(50);
    shoot_down(play_actor(_i ? "eel" : "tentacle_tip"));
    int bursts = 0;
    for (int ticks = 0; ticks < 60; ticks++) {
        audit_tour(0);
        bursts += state.events[EVENT_EXPLOSION];
    }
    ck_assert_int_eq(bursts, 5); // the parts behind an eel's head, or a tip and the four below it
    ck_assert_int_eq(state.actor_count, 1);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, a_sprat_swims_a_sine_wave);
    tcase_add_loop_test(tests, a_whole_shoal_leaves_a_medal, 0, 2);
    tcase_add_test(tests, a_gull_dives_along_a_parabola);
    tcase_add_test(tests, a_gull_falls_before_it_explodes);
    tcase_add_loop_test(tests, a_jelly_splits, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, a_shell_bursts_near_the_ship, 0, DIFFICULTIES);
    tcase_add_test(tests, a_shell_that_misses_is_a_dud);
    tcase_add_loop_test(tests, a_beam_reaches_from_its_urchin_to_the_rock, 0, 2);
    tcase_add_loop_test(tests, a_wall_stops_bolts, 0, 17);
    tcase_add_loop_test(tests, a_mirror_throws_back_the_lance_alone, 0, SPECIALS + 1);
    tcase_add_test(tests, the_lance_clears_a_file_of_blowfish_twice_as_fast);
    tcase_add_loop_test(tests, only_rock_kills_a_ram, 0, 2 * DIFFICULTIES);
    tcase_add_loop_test(tests, an_eel_holds_together_with_its_head_on_top, 0, DIFFICULTIES);
    tcase_add_test(tests, a_tentacle_holds_together_with_its_tip_on_top);
    tcase_add_loop_test(tests, without_its_end_a_chain_bursts_part_by_part, 0, 2);
}
