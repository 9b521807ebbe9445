// The first stage, as it stands in data/, keeps the promises of docs/stages.md.
#include <string.h>

#include "core/readout.h"
#include "core/terrain.h"
#include "support/play.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LONGEST = 5 * MINUTE, // even if neither boss is ever shot
    FIRST_TARGET = 60,
    SAFE_UNITS = 48,
    SAFE_TICKS = 15,
    WARNING_TICKS = 20,
    SPAWNS_A_TICK = 2, // with the next, what the Z80 has time for
    BULLETS_A_TICK = 6,
    UNIT = 256, // of a bullet's velocity
    HALF_SPRITE = 8,
    SEEDS = 16,
};

static State before; // the last tick

static void start(int difficulty) {
    play_open(NULL, &(Start){.difficulty = (uint8_t)difficulty});
}

static bool is_playing(void) {
    PLAY_ASSERT(readout_tick() < LONGEST, "the stage does not end");
    return state.outcome == OUTCOME_PLAYING;
}

// A tick with a ship that cannot die, so as to see the whole stage. Returns false after the last.
static bool tour(uint8_t pad) {
    state.player.shield = state.rules.shield;
    before = state;
    play_ticks(1, pad);
    return is_playing();
}

// Blunders over the whole field. Odd seeds fire; even ones leave everything alive.
static bool wander(int seed) {
    static uint32_t random;
    static uint8_t stick;
    if (readout_tick() == 0)
        random = (uint32_t)seed + 1;
    if (readout_tick() % 12 == 0)
        stick = (uint8_t)suite_random(&random, PAD_SLOW);
    return tour((uint8_t)(stick | (seed % 2 ? PAD_FIRE : 0)));
}

static const char *name_of(const Actor *actor) {
    return stage_kind_name(&play_stage, actor->kind);
}

static bool is_new_actor(int slot) {
    return state.actors[slot].generation != before.actors[slot].generation;
}

// A slot can be freed and filled in one tick.
static bool is_new_bullet(int slot) {
    const Bullet *now = &state.bullets[slot], *was = &before.bullets[slot];
    return now->size && (!was->size || WORD(now->x) != (uint16_t)(WORD(was->x) + WORD(was->vx)) ||
                         WORD(now->y) != (uint16_t)(WORD(was->y) + WORD(was->vy)));
}

static int count_slots(bool (*counts)(int slot), int slots) {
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

static bool is_new_enemy(int slot) {
    return is_new_actor(slot) && is_enemy(&state.actors[slot]);
}

static bool is_target(int slot) {
    const Actor *actor = &state.actors[slot];
    return is_enemy(actor) && actor->flags & ACTOR_ARMED && PLACE_UNITS(actor->x) < FIELD_WIDTH;
}

static int square(int value) {
    return value * value;
}

static int speed_squared(const Bullet *bullet) {
    return square((int16_t)WORD(bullet->vx)) + square((int16_t)WORD(bullet->vy));
}

START_TEST(hands_off_loses) {
    start(_i);
    while (is_playing())
        play_ticks(1, 0);
    ck_assert_int_eq(state.outcome, OUTCOME_LOST);
}
END_TEST

START_TEST(holding_fire_without_moving_loses) {
    start(_i);
    while (is_playing())
        play_ticks(1, PAD_FIRE);
    ck_assert_int_eq(state.outcome, OUTCOME_LOST);
}
END_TEST

START_TEST(parking_elsewhere_loses_too) {
    start(NORMAL);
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

START_TEST(a_target_comes_at_once) {
    start(_i);
    while (!count_slots(is_target, ACTOR_LIMIT) && readout_tick() <= FIRST_TARGET)
        play_ticks(1, 0);
    ck_assert_uint_le(readout_tick(), FIRST_TARGET);
}
END_TEST

START_TEST(each_minute_brings_60_to_120_enemies) {
    start(NORMAL);
    int enemies[LONGEST / MINUTE] = {0};
    while (tour(PAD_FIRE))
        enemies[readout_tick() / MINUTE] += count_slots(is_new_enemy, ACTOR_LIMIT);
    for (int minute = 0; minute < 2; minute++) {
        ck_assert_int_ge(enemies[minute], 60);
        ck_assert_int_le(enemies[minute], 120);
    }
}
END_TEST

// A pool that would hold a tick's newcomers even if nothing left it has dropped none.
START_TEST(no_pool_fills) {
    start(_i % DIFFICULTIES);
    while (wander(_i / DIFFICULTIES)) {
        PLAY_ASSERT(before.actor_count + count_slots(is_new_actor, ACTOR_LIMIT) < ACTOR_LIMIT,
                    "the actors fill at tick %u", readout_tick());
        PLAY_ASSERT(count_slots(is_new_bullet, BULLET_LIMIT) < before.free_bullet_count,
                    "the bullets fill at tick %u", readout_tick());
    }
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
}
END_TEST

START_TEST(bullets_are_slow_and_start_far_away) {
    // The sine table rounds, so speeds get a sixteenth of a unit of slack.
    static const int slowest[DIFFICULTIES] = {23, 31, 39, 47}, fastest[] = {37, 49, 51, 53};
    start(_i % DIFFICULTIES);
    int fired = 0;
    while (wander(_i / DIFFICULTIES)) {
        for (int slot = 0; slot < BULLET_LIMIT; slot++) {
            if (!is_new_bullet(slot))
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
    start(_i);
    while (tour(0)) {
        PLAY_ASSERT(count_slots(is_new_actor, ACTOR_LIMIT) <= SPAWNS_A_TICK,
                    "too many spawns at tick %u", readout_tick());
        PLAY_ASSERT(count_slots(is_new_bullet, BULLET_LIMIT) <= BULLETS_A_TICK,
                    "too many bullets at tick %u", readout_tick());
    }
}
END_TEST

START_TEST(whatever_comes_from_behind_is_announced) {
    start(_i);
    int marked[FIELD_HEIGHT] = {0}; // ticks for which a marker has stood at each height
    int ambushes = 0;
    while (tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (actor->flags && strcmp(name_of(actor), "ambush") == 0)
                marked[PLACE_BYTE(actor->y)]++;
            if (is_new_enemy(slot) && PLACE_UNITS(actor->x) < 0) {
                ambushes++;
                ck_assert_int_ge(marked[PLACE_BYTE(actor->y)], WARNING_TICKS);
                marked[PLACE_BYTE(actor->y)] = 0;
            }
        }
    }
    ck_assert_int_gt(ambushes, 0);
}
END_TEST

START_TEST(turrets_stand_on_decks_and_in_the_line_of_fire) {
    start(NORMAL);
    int turrets = 0;
    while (tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (!actor->flags || strncmp(name_of(actor), "turret", strlen("turret")) != 0 ||
                PLACE_UNITS(actor->x) != FIELD_WIDTH / 2)
                continue;
            turrets++;
            int8_t feet = strcmp(name_of(actor), "turret") == 0 ? HALF_SPRITE : -HALF_SPRITE - 1;
            ck_assert_msg(terrain_solid_near(actor, 0, feet), "afloat at tick %u", readout_tick());
            for (int8_t dx = -64; dx <= 0; dx++)
                PLAY_ASSERT(!terrain_solid_near(actor, dx, 0), "hidden at tick %u", readout_tick());
        }
    }
    ck_assert_int_gt(turrets, 0);
}
END_TEST

// A boss that strayed off the field would be removed, and its fight skipped.
START_TEST(the_nautilus_stays_in_view_and_rests_on_whole_tiles) {
    start(NORMAL);
    int rests = 0;
    while (wander(_i)) {
        const Actor *boss = play_find("nautilus");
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
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, hands_off_loses, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, holding_fire_without_moving_loses, 0, DIFFICULTIES);
    tcase_add_test(tests, parking_elsewhere_loses_too);
    tcase_add_loop_test(tests, a_target_comes_at_once, 0, DIFFICULTIES);
    tcase_add_test(tests, each_minute_brings_60_to_120_enemies);
    tcase_add_loop_test(tests, no_pool_fills, 0, SEEDS * DIFFICULTIES);
    tcase_add_loop_test(tests, bullets_are_slow_and_start_far_away, 0, SEEDS * DIFFICULTIES);
    tcase_add_loop_test(tests, the_stage_spreads_its_work_over_ticks, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, whatever_comes_from_behind_is_announced, 0, DIFFICULTIES);
    tcase_add_test(tests, turrets_stand_on_decks_and_in_the_line_of_fire);
    tcase_add_loop_test(tests, the_nautilus_stays_in_view_and_rests_on_whole_tiles, 0, SEEDS);
}
