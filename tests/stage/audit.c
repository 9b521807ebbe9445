#include "stage/audit.h"

#include <string.h>

#include "pilot/pilot.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LONGEST = 6 * MINUTE, // even if no boss is ever shot
    FIRST_TARGET = 60,
    SAFE_UNITS = 48,
    SAFE_TICKS = 15,
    SPAWNS_A_TICK = 2, // with the next, what the Z80 has time for
    BULLETS_A_TICK = 2,
    UNIT = 256, // of a bullet's velocity
};

static const Audit *audit;
State audit_before;

void audit_start(int difficulty) {
    play_open_base(audit->level, &(Start){.difficulty = (uint8_t)difficulty});
}

static bool is_playing(void) {
    PLAY_ASSERT(readout_tick() < LONGEST, "the stage does not end");
    return state.outcome == OUTCOME_PLAYING;
}

bool audit_tour(uint8_t pad) {
    state.player.shield = state.rules.shield;
    audit_before = state;
    play_ticks(1, pad);
    return is_playing();
}

bool audit_wander(int seed) {
    static uint32_t random;
    static uint8_t stick;
    if (readout_tick() == 0)
        random = (uint32_t)seed + 1;
    if (readout_tick() % 12 == 0)
        stick = (uint8_t)suite_random(&random, PAD_SLOW);
    return audit_tour((uint8_t)(stick | (seed % 2 ? PAD_FIRE : 0)));
}

static bool fly(const uint8_t *choice) {
    static Pilot pilot;
    if (readout_tick() == 0)
        pilot_start(&pilot, PILOT_BEST);
    if (readout_tick() == 0 && choice)
        pilot_keep_weapon(&pilot, *choice);
    Input input = pilot_choose(&pilot);
    audit_before = state;
    game_tick(input.pad, input.weapon);
    return is_playing();
}

bool audit_fly(void) {
    return fly(NULL);
}

bool audit_fly_with(uint8_t choice) {
    return fly(&choice);
}

const char *audit_name(const Actor *actor) {
    return stage_kind_name(&play_stage, actor->kind);
}

bool audit_is(const Actor *actor, const char *enemy) {
    return actor->flags && strcmp(audit_name(actor), enemy) == 0;
}

bool audit_is_new_actor(int slot) {
    return state.actors[slot].generation != audit_before.actors[slot].generation;
}

// A slot can be freed and filled in one tick.
bool audit_is_new_bullet(int slot) {
    const Bullet *now = &state.bullets[slot], *was = &audit_before.bullets[slot];
    return now->size && (!was->size || WORD(now->x) != (uint16_t)(WORD(was->x) + WORD(was->vx)) ||
                         WORD(now->y) != (uint16_t)(WORD(was->y) + WORD(was->vy)));
}

int audit_count(bool (*counts)(int slot), int slots) {
    int count = 0;
    for (int slot = 0; slot < slots; slot++)
        count += counts(slot);
    return count;
}

// Something worth points to shoot, unlike a pickup or a cue.
static bool is_enemy(const Actor *actor) {
    static const uint8_t nothing[AWARD_DIGITS];
    const Kind *kind = &((const PackHeader *)play_stage.pack)->kinds[actor->kind];
    return actor->flags && memcmp(kind->award, nothing, AWARD_DIGITS) != 0;
}

bool audit_is_new_enemy(int slot) {
    return audit_is_new_actor(slot) && is_enemy(&state.actors[slot]);
}

bool audit_is_target(int slot) {
    const Actor *actor = &state.actors[slot];
    return is_enemy(actor) && actor->flags & ACTOR_ARMED && PLACE_UNITS(actor->x) < FIELD_WIDTH;
}

static int square(int value) {
    return value * value;
}

static int speed_squared(const Bullet *bullet) {
    return square((int16_t)WORD(bullet->vx)) + square((int16_t)WORD(bullet->vy));
}

// A boss that strayed off the field would be removed, and its fight skipped.
void audit_boss_rests_on_tiles(const char *enemy, int seed) {
    audit_start(NORMAL);
    int rests = 0;
    while (audit_wander(seed)) {
        const Actor *boss = play_find(enemy);
        if (!boss)
            continue;
        PLAY_ASSERT(PLACE_UNITS(boss->x) >= 32, "it strays at tick %u", readout_tick());
        if (WORD(boss->vx) || WORD(boss->vy))
            continue;
        rests++;
        PLAY_ASSERT(PLACE_UNITS(boss->x) % TILE_SIZE == 0 && PLACE_UNITS(boss->y) % TILE_SIZE == 0,
                    "it rests between tiles at tick %u", readout_tick());
    }
    ck_assert_int_gt(rests, 0);
}

START_TEST(hands_off_loses) {
    audit_start(_i);
    while (is_playing())
        play_ticks(1, 0);
    ck_assert_int_eq(state.outcome, OUTCOME_LOST);
}
END_TEST

START_TEST(holding_fire_without_moving_loses) {
    audit_start(_i);
    while (is_playing())
        play_ticks(1, PAD_FIRE);
    ck_assert_int_eq(state.outcome, OUTCOME_LOST);
}
END_TEST

START_TEST(parking_elsewhere_loses_too) {
    audit_start(NORMAL);
    for (int x = 8; x < FIELD_WIDTH; x += 47) {
        for (int y = 24; y < FIELD_HEIGHT - 16; y += 16) {
            play_restart();
            play_put(&SHIP, x, y);
            while (is_playing())
                play_ticks(1, PAD_FIRE);
            ck_assert_msg(state.outcome == OUTCOME_LOST, "a ship at %d, %d wins", x, y);
        }
    }
}
END_TEST

// From edge to edge, or over part of the field, holding fire.
START_TEST(sweeping_blindly_loses) {
    audit_start(NORMAL);
    for (unsigned stroke = 10; stroke <= 45; stroke += 5) {
        play_restart();
        while (is_playing())
            play_ticks(1,
                       PAD_FIRE | ((readout_tick() + stroke / 2) / stroke % 2 ? PAD_UP : PAD_DOWN));
        ck_assert_msg(state.outcome == OUTCOME_LOST, "strokes of %u ticks win", stroke);
    }
}
END_TEST

// test_campaign.c flies normal.
START_TEST(the_autopilot_clears_it) {
    audit_start(_i < NORMAL ? _i : _i + 1);
    while (audit_fly())
        continue;
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
}
END_TEST

START_TEST(a_target_comes_at_once) {
    audit_start(_i);
    while (!audit_count(audit_is_target, ACTOR_LIMIT) && readout_tick() <= FIRST_TARGET)
        play_ticks(1, 0);
    ck_assert_uint_le(readout_tick(), FIRST_TARGET);
}
END_TEST

START_TEST(each_minute_brings_60_to_120_enemies) {
    audit_start(NORMAL);
    int enemies[LONGEST / MINUTE] = {0};
    while (audit_tour(PAD_FIRE))
        enemies[readout_tick() / MINUTE] += audit_count(audit_is_new_enemy, ACTOR_LIMIT);
    for (int minute = 0; minute < audit->minutes; minute++)
        ck_assert_msg(enemies[minute] >= 60 && enemies[minute] <= 120, "minute %d brings %d",
                      minute + 1, enemies[minute]);
}
END_TEST

// A pool that would hold a tick's newcomers even if nothing left it has dropped none.
START_TEST(no_pool_fills) {
    audit_start(_i % DIFFICULTIES);
    while (audit_wander(_i / DIFFICULTIES)) {
        PLAY_ASSERT(audit_before.actor_count + audit_count(audit_is_new_actor, ACTOR_LIMIT) <
                        ACTOR_LIMIT,
                    "the actors fill at tick %u", readout_tick());
        PLAY_ASSERT(audit_count(audit_is_new_bullet, BULLET_LIMIT) < audit_before.free_bullet_count,
                    "the bullets fill at tick %u", readout_tick());
    }
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
}
END_TEST

START_TEST(bullets_are_slow_and_start_far_away) {
    // The sine table rounds, so speeds get a sixteenth of a unit of slack.
    static const int slowest[DIFFICULTIES] = {23, 31, 39, 47}, fastest[] = {37, 49, 51, 53};
    audit_start(_i % DIFFICULTIES);
    int fired = 0;
    while (audit_wander(_i / DIFFICULTIES)) {
        for (int slot = 0; slot < BULLET_LIMIT; slot++) {
            if (!audit_is_new_bullet(slot))
                continue;
            fired++;
            const Bullet *bullet = &state.bullets[slot];
            int speed = speed_squared(bullet);
            int range = square(bullet->x.hi - SHIP_X) + square(bullet->y.hi - SHIP_Y);
            PLAY_ASSERT(speed >= square(slowest[state.difficulty] * UNIT / 16) &&
                            speed <= square(fastest[state.difficulty] * UNIT / 16),
                        "a bullet's speed is out of range at tick %u", readout_tick());
            PLAY_ASSERT(range >= square(SAFE_UNITS) &&
                            range >= square(SAFE_TICKS) * speed / square(UNIT),
                        "a bullet starts too close at tick %u", readout_tick());
        }
    }
    ck_assert_int_gt(fired, 0);
}
END_TEST

START_TEST(the_stage_spreads_its_work_over_ticks) {
    audit_start(_i);
    while (audit_tour(0)) {
        PLAY_ASSERT(audit_count(audit_is_new_actor, ACTOR_LIMIT) <= SPAWNS_A_TICK,
                    "too many spawns at clock %u", WORD(state.clock));
        PLAY_ASSERT(audit_count(audit_is_new_bullet, BULLET_LIMIT) <= BULLETS_A_TICK,
                    "too many bullets at clock %u", WORD(state.clock));
    }
}
END_TEST

void audit_add_tests(TCase *tests, const Audit *stage) {
    audit = stage;
    tcase_add_loop_test(tests, hands_off_loses, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, holding_fire_without_moving_loses, 0, DIFFICULTIES);
    tcase_add_test(tests, parking_elsewhere_loses_too);
    if (!stage->gentle)
        tcase_add_test(tests, sweeping_blindly_loses);
    tcase_add_loop_test(tests, the_autopilot_clears_it, 0, DIFFICULTIES - 1);
    tcase_add_loop_test(tests, a_target_comes_at_once, 0, DIFFICULTIES);
    tcase_add_test(tests, each_minute_brings_60_to_120_enemies);
    tcase_add_loop_test(tests, no_pool_fills, 0, AUDIT_SEEDS * DIFFICULTIES);
    if (!stage->depth)
        tcase_add_loop_test(tests, bullets_are_slow_and_start_far_away, 0,
                            AUDIT_SEEDS * DIFFICULTIES);
    tcase_add_loop_test(tests, the_stage_spreads_its_work_over_ticks, 0, DIFFICULTIES);
}
