// The autopilot, on the first stage and on small levels that each ask one thing of it.
#include <string.h>

#include "core/readout.h"
#include "pilot/pilot.h"
#include "support/play.h"

static Pilot pilot;

// Chooses an input, which must leave the state alone, and plays it. Returns the shield lost.
static int step(void) {
    State before = state;
    Input input = pilot_choose(&pilot);
    PLAY_ASSERT(memcmp(&before, &state, sizeof state) == 0, "searching changed the state");
    game_tick(input.pad, input.weapon);
    int lost = before.player.shield - state.player.shield;
    return lost > 0 ? lost : 0;
}

static int fly(PilotSkill skill, int ticks) {
    int damage = 0;
    pilot_start(&pilot, skill);
    while (ticks-- && state.outcome == OUTCOME_PLAYING)
        damage += step();
    return damage;
}

START_TEST(it_clears_the_first_stage_unhurt) {
    play_open(NULL, &(Start){.difficulty = NORMAL});
    ck_assert_int_eq(fly(PILOT_BEST, 5 * 60 * TICKS_PER_SECOND), 0);
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
}
END_TEST

#define WALL "..................................##"
#define SNIPER "next: WAIT 20\n BULLET 1, 100, aim, 3\n JUMP next\n"

static const PlayLevel perils[] = {
    {.enemies = {{"sniper", SNIPER, NULL}},
     .waves = "{'at': 0, 'enemy': 'sniper', 'x': 200, 'y': 40}"},
    {.enemies = {{"ram", "VELOCITY -5, 0\n ARM 100\n IDLE\n",
                  "'size': [8, 40], 'traits': ['armour']"}},
     .waves = "{'at': 0, 'enemy': 'ram', 'y': 88, 'count': 4, 'every': 40}"},
    {.terrain = {WALL, WALL, WALL, "",   "",   "",   WALL, WALL, WALL, WALL, WALL,
                 WALL, WALL, WALL, WALL, WALL, WALL, WALL, WALL, WALL, WALL, WALL}},
    // Shooting this is fatal, and so is staying in its row.
    {.enemies = {{"trap",
                  "ONDEATH burst\n ARM 100\n VELOCITY -2, 0\n IDLE\n"
                  "burst: SPAWN fire, 0, 0\n VANISH\n",
                  "'score': 100"},
                 {"fire", "PLACE 128, 88\n SIZESET 63, 127\n ARM 100\n IDLE\n",
                  "'traits': ['ghost']"}},
     .waves = "{'at': 0, 'enemy': 'trap', 'y': 88}"},
};

static void open_with_one_life(PlayLevel level) {
    level.base_ship = true;
    level.rules = "'lives': 1, 'scroll_speed': 2, 'terrain_damage': 100, 'energy_refill': 1";
    level.length = 240;
    play_level(&level);
}

START_TEST(it_survives_where_standing_still_loses) {
    open_with_one_life(perils[_i]);
    for (int firing = 0; firing < 2; firing++) {
        play_ticks(300, firing ? PAD_FIRE : 0);
        ck_assert_int_eq(state.outcome, OUTCOME_LOST);
        play_restart();
    }
    ck_assert_int_eq(fly(PILOT_BEST, 300), 0);
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
}
END_TEST

START_TEST(it_hunts_enemies_and_pickups) {
    open_with_one_life(
        (PlayLevel){.enemies = {{"prey", "ARM 100\n IDLE\n", "'hp': 3, 'score': 1"},
                                {"coin", "ONDEATH paid\n ARM 0\n IDLE\npaid: SCORE 10\n VANISH\n",
                                 "'size': [4, 8], 'traits': ['ghost']"}},
                    .waves = "{'at': 0, 'enemy': 'prey', 'x': 220, 'y': 20, 'count': 2, 'dy': 130},"
                             "{'at': 0, 'enemy': 'coin', 'x': 150, 'y': 120}"});
    fly((PilotSkill)_i, 300);
    ck_assert_uint_eq(readout_score(), 12);
}
END_TEST

// Its escort is worth more than it is, and never stops coming.
START_TEST(it_finishes_a_boss_that_holds_the_clock) {
    enum { HITS = 40, SHOOTING = HITS * PLAY_VULCAN_EVERY };
    open_with_one_life((PlayLevel){
        .enemies = {{"boss", "HOLD\n ARM 100\nnext: SPAWN escort, 0, 120\n WAIT 20\n JUMP next\n",
                     play_format("'hp': %d, 'traits': ['boss']", HITS)},
                    {"escort", "VELOCITY -2, 0\n ARM 100\n IDLE\n", "'score': 9000"}},
        .waves = "{'at': 0, 'enemy': 'boss', 'x': 220, 'y': 20}"});
    fly((PilotSkill)_i, 2 * SHOOTING);
    ck_assert_ptr_null(play_find("boss"));
    ck_assert_uint_gt(WORD(state.clock), 1);
}
END_TEST

// Each appears at AMBUSH and makes for the ship.
enum { AMBUSH = 20, NEVER = 1000 };
static const struct {
    const char *script;
    bool depth;
} ambushes[] = {
    {"BULLET 1, 100, aim, 4\n VANISH\n", false},
    {"HEAD aim, 4\n ARM 100\n IDLE\n", false},
    {"LOB 100, 0, 0\n VANISH\n", true},
};

// The ticks from the ambush to the first input that it changes, or NEVER.
static int reaction(int ambush, uint8_t seed) {
    enum { TICKS = AMBUSH + 30 };
    Input calm[TICKS];
    for (int sprung = 0; sprung < 2; sprung++) {
        open_with_one_life(
            (PlayLevel){.enemies = {{"foe", ambushes[ambush].script, "'traits': ['armour']"}},
                        .waves = play_format("{'at': %d, 'enemy': 'foe', 'x': 140, 'y': 88}",
                                             sprung ? AMBUSH : TICKS),
                        .depth = ambushes[ambush].depth,
                        .start.seed = {seed, 0}});
        pilot_start(&pilot, PILOT_HUMAN);
        for (int tick = 0; tick < TICKS; tick++) {
            step();
            if (!sprung)
                calm[tick] = state.input;
            else if (calm[tick].pad != state.input.pad)
                return tick - AMBUSH;
        }
    }
    return NEVER;
}

START_TEST(the_human_reacts_but_only_after_its_delay) {
    enum { SEEDS = 8 };
    int noticed = 0; // now and then it misjudges a bullet, and never moves
    for (int seed = 0; seed < SEEDS; seed++) {
        int ticks = reaction(_i, (uint8_t)seed);
        ck_assert_int_gt(ticks, HUMAN_DELAY);
        noticed += ticks != NEVER;
    }
    ck_assert_int_gt(noticed, SEEDS / 2);
}
END_TEST

START_TEST(the_human_suffers_more_as_fire_gets_faster_and_thicker) {
    int damage[DIFFICULTIES] = {0};
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        play_level(&(PlayLevel){
            .enemies = {{"gun", "next: WAIT 40/24/14/8\n BULLET 1, 1, aim, 1.5/2/3/4\n JUMP next\n",
                         NULL}},
            .waves = "{'at': 0, 'enemy': 'gun', 'x': 160, 'y': 20, 'count': 3, 'every': 3, "
                     "'dy': 68}",
            .base_ship = true,
            .start.difficulty = (uint8_t)difficulty});
        damage[difficulty] = fly(PILOT_HUMAN, 1500);
    }
    ck_assert_int_lt(damage[EASY], damage[HARD]);
    ck_assert_int_lt(damage[NORMAL], damage[EXPERT]);
}
END_TEST

#define FAR "SET depth, 200\n"

static void open_in_depth(PlayLevel level) {
    level.depth = true;
    open_with_one_life(level);
}

START_TEST(it_aims_the_reticle_and_collects_with_the_hull) {
    open_in_depth((PlayLevel){
        .enemies = {{"prey", FAR "ARM 100\n IDLE\n", "'hp': 3, 'score': 1"},
                    {"gift",
                     FAR "SET vz, -10\n ONDEATH given\n ARM 0\n IDLE\ngiven: GIVE moon\n VANISH\n",
                     "'size': [4, 8], 'traits': ['ghost']"}},
        .waves = "{'at': 0, 'enemy': 'prey', 'x': 220, 'y': 30, 'count': 2, 'dy': 100},"
                 "{'at': 0, 'enemy': 'gift', 'x': 50, 'y': 120}"});
    fly((PilotSkill)_i, 300);
    ck_assert_uint_eq(readout_score(), 2);
    ck_assert_int_eq(WORD(state.weapon.held), WEAPON_BIT(WEAPON_moon));
}
END_TEST

// To stay on the target is to stay under its fire.
START_TEST(it_dodges_orbs_and_comes_back_to_the_target) {
    open_in_depth(
        (PlayLevel){.enemies = {{"gun", FAR "ARM 100\nnext: LOB 100, 0, 0\n WAIT 35\n JUMP next\n",
                                 "'hp': 25, 'score': 1"}},
                    .waves = "{'at': 0, 'enemy': 'gun', 'x': 128, 'y': 88}"});
    play_ticks(300, PAD_FIRE);
    ck_assert_int_eq(state.outcome, OUTCOME_LOST);
    play_restart();
    ck_assert_int_eq(fly((PilotSkill)_i, 300), 0);
    ck_assert_uint_eq(readout_score(), 1);
}
END_TEST

// The lance is much the stronger, unless it is thrown back.
static void open_duel(bool shiny) {
    PlayLevel level = {
        .enemies = {{"boss", "HOLD\n ARM 100\n IDLE\n",
                     play_format("'hp': 600, 'size': [8, 24], 'traits': ['boss'%s]",
                                 shiny ? ", 'shiny'" : "")}},
        .waves = "{'at': 0, 'enemy': 'boss', 'x': 200, 'y': 88}",
        .tuning = "'lance': {'damage': [32, 40, 48, 64]}, 'fan': {'damage': 32, 'size': 3}"};
    SET_WORD(level.start.weapons, WEAPON_BIT(WEAPON_lance) | WEAPON_BIT(WEAPON_fan));
    open_with_one_life(level);
}

START_TEST(it_finds_the_weapon_that_works_and_keeps_it) {
    bool shiny = _i & 1;
    open_duel(shiny);
    pilot_start(&pilot, (PilotSkill)(_i >> 1));
    int ticks = 0, right = 0, changes = 0;
    do {
        uint8_t before = state.weapon.kind;
        step();
        changes += state.weapon.kind != before;
        right += state.weapon.kind == (shiny ? WEAPON_fan : WEAPON_lance);
    } while (++ticks < 2000 && state.terrain.holds);
    ck_assert_int_lt(ticks, 2000);
    ck_assert_int_gt(right, ticks / 2);
    ck_assert_int_le(changes, 2);
}
END_TEST

START_TEST(it_spends_energy_on_a_boss_and_refills_afterwards) {
    open_duel(false);
    pilot_start(&pilot, (PilotSkill)_i);
    int least = PLAY_ENERGY;
    while (state.outcome == OUTCOME_PLAYING) {
        step();
        least = state.player.energy < least ? state.player.energy : least;
    }
    ck_assert_int_lt(least, PLAY_ENERGY / 2);
    ck_assert_int_gt(state.player.energy, least + PLAY_ENERGY / 2);
}
END_TEST

START_TEST(it_keeps_to_a_weapon_when_told_to) {
    const uint8_t poor = WEAPON_CHOICE(WEAPON_fan, 2);
    open_duel(false);
    pilot_start(&pilot, (PilotSkill)_i);
    pilot_keep_weapon(&pilot, poor);
    for (int tick = 0; tick < 200; tick++) {
        step();
        PLAY_ASSERT(state.input.weapon == poor, "it changed weapon in tick %d", tick);
    }
    ck_assert_int_lt(state.player.energy, PLAY_ENERGY);
}
END_TEST

static State end_of_run(PilotSkill skill, uint8_t seed) {
    PlayLevel level = perils[0];
    level.start.seed.lo = seed;
    open_with_one_life(level);
    fly(skill, 120);
    return state;
}

START_TEST(the_seed_settles_the_run) {
    PilotSkill skill = (PilotSkill)_i;
    State first = end_of_run(skill, 1), other = end_of_run(skill, 2), again = end_of_run(skill, 1);
    ck_assert_mem_eq(&first, &again, sizeof first);
    ck_assert_mem_ne(first.bullets, other.bullets, sizeof first.bullets);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, it_clears_the_first_stage_unhurt);
    tcase_add_loop_test(tests, it_survives_where_standing_still_loses, 0, COUNT_OF(perils));
    tcase_add_loop_test(tests, it_hunts_enemies_and_pickups, 0, PILOT_BLIND);
    tcase_add_loop_test(tests, it_finishes_a_boss_that_holds_the_clock, 0, PILOT_BLIND);
    tcase_add_loop_test(tests, the_human_reacts_but_only_after_its_delay, 0, COUNT_OF(ambushes));
    tcase_add_test(tests, the_human_suffers_more_as_fire_gets_faster_and_thicker);
    tcase_add_loop_test(tests, it_aims_the_reticle_and_collects_with_the_hull, 0, PILOT_BLIND);
    tcase_add_loop_test(tests, it_dodges_orbs_and_comes_back_to_the_target, 0, PILOT_BLIND);
    tcase_add_loop_test(tests, it_finds_the_weapon_that_works_and_keeps_it, 0, 2 * PILOT_BLIND);
    tcase_add_loop_test(tests, it_spends_energy_on_a_boss_and_refills_afterwards, 0, PILOT_BLIND);
    tcase_add_loop_test(tests, it_keeps_to_a_weapon_when_told_to, 0, PILOT_BLIND);
    tcase_add_loop_test(tests, the_seed_settles_the_run, 0, PILOT_SKILLS);
}
