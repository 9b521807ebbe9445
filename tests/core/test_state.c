// The state as a whole: it is all there is, and no bytecode can break it.
#include <string.h>

#include "core/opcodes.h"
#include "support/play.h"

static void load_skirmish(uint8_t seed) {
    play_level(&(PlayLevel){
        .base_ship = true,
        .start = {.seed = {seed, 0}, .lives = 200},
        .enemies = {{"e",
                     "      RANDOM y, 176\n VELOCITY -1.5, 0\n ARM 30\n ONHIT hurt\n"
                     "next: CALL shoot\n JUMP next\n"
                     "shoot: WAIT 9\n BULLET 1, 20, aim, 3\n RET\n"
                     "hurt: SPAWNB f, 8, 0\n JUMP next",
                     "'hp': 3, 'score': 10, 'traits': ['walls']"},
                    {"f", "I6J1 die\n XDEC\n HIT 9\n JLB die\n CPUT\n CEND\n die: BOMB 11, 6",
                     NULL}},
        .waves = "{'at': 0, 'enemy': 'e', 'count': 200, 'every': 5}",
        .rules = "'scroll_speed': 0.625",
        .terrain = {[3] = "..........#####.......................######..........####",
                    [21] = "################################################################"}});
}

static void play_at_random(uint32_t seed, int ticks) {
    for (int tick = 0; tick < ticks; tick += 4)
        play_ticks(4, (uint8_t)suite_random(&seed, 2 * PAD_FIRE));
}

START_TEST(a_snapshot_has_the_same_future_whatever_was_played_meanwhile) {
    load_skirmish(1);
    for (uint32_t round = 0; round < 40; round++) {
        const State snapshot = state;
        play_at_random(round, 24);
        const State future = state;
        play_restart();
        play_at_random(round + 1000, 100);
        state = snapshot;
        play_at_random(round, 24);
        ck_assert(memcmp(&state, &future, sizeof state) == 0);
    }
    ck_assert(state.outcome == OUTCOME_PLAYING && state.player.lives < 200);
}
END_TEST

START_TEST(a_start_depends_on_its_seed_and_on_nothing_before_it) {
    load_skirmish(1);
    play_at_random(0, 100);
    const State first = state;
    load_skirmish(2);
    play_at_random(0, 100);
    ck_assert(memcmp(state.actors, first.actors, sizeof state.actors) != 0);
    load_skirmish(1);
    play_at_random(0, 100);
    ck_assert(memcmp(&state, &first, sizeof state) == 0);
}
END_TEST

START_TEST(no_seed_stops_chance_and_random_covers_its_range) {
    play_level(&(PlayLevel){.enemies = {{"e", "RANDOM g1, 6\n CEND", NULL}},
                            .waves = "{'at': 0, 'enemy': 'e'}"});
    int counts[256] = {0};
    for (int seed = 0; seed < 65536; seed++) {
        Start start = {0};
        SET_WORD(start.seed, seed);
        game_start(&start);
        play_ticks(1, 0);
        PLAY_ASSERT(WORD(state.random), "seed %d", seed);
        counts[state.globals[0]]++;
    }
    for (int value = 0; value < 256; value++)
        ck_assert(value < 6 ? counts[value] > 10500 : !counts[value]);
}
END_TEST

#define INVARIANT(condition) PLAY_ASSERT(condition, "trial %d breaks %s", trial, #condition)

static void assert_actors_sound(int trial) {
    int ranks[256] = {0}, holds = 0;
    INVARIANT(state.actor_count <= ACTOR_LIMIT);
    for (int rank = 0; rank < state.actor_count; rank++) {
        INVARIANT(state.order[rank] < ACTOR_LIMIT);
        ranks[state.order[rank]]++;
    }
    for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &state.actors[slot];
        INVARIANT(ranks[slot] == (actor->flags != 0));
        if (!actor->flags)
            continue;
        INVARIANT(actor->flags & ACTOR_ALIVE && actor->slot == slot && actor->calls <= CALL_LIMIT);
        INVARIANT(actor->parent < ACTOR_LIMIT || actor->parent == NO_PARENT);
        holds += (actor->flags & ACTOR_HOLDING) != 0;
    }
    INVARIANT(state.terrain.holds == holds);
}

static void assert_sound(int trial) {
    assert_actors_sound(trial);
    INVARIANT(play_bullet_count() + state.free_bullet_count == state.rules.bullet_limit);
    for (int slot = 0; slot < BULLET_LIMIT; slot++) {
        const Bullet *bullet = &state.bullets[slot];
        INVARIANT(bullet->size <= 3 && (!bullet->size || bullet->y.hi < FIELD_HEIGHT));
    }
    for (int place = 0; place < SCORE_DIGITS; place++)
        INVARIANT(state.player.score[place] <= 9);
    INVARIANT(state.player.shield <= PLAY_SHIELD && state.player.energy <= PLAY_ENERGY);
    INVARIANT(state.player.lives <= PLAY_LIVES && SCROLL_FINE < TILE_SIZE);
    if (state.outcome == OUTCOME_PLAYING)
        INVARIANT(SHIP.flags && PLACE_UNITS(SHIP.x) == SHIP_X && PLACE_UNITS(SHIP.y) == SHIP_Y &&
                  SHIP_Y < FIELD_HEIGHT);
}

// Wholly random bytes end a level at once, so most are valid opcodes that let it go on.
static uint8_t random_code(uint32_t *seed, uint32_t wildness) {
    if (suite_random(seed, 100) < wildness)
        return (uint8_t)suite_random(seed, 256);
    if (!suite_random(seed, 12))
        return suite_random(seed, 2) ? VALUE_ESCAPE : OP_wait;
    uint8_t opcode = (uint8_t)suite_random(seed, OPCODE_COUNT);
    return opcode == OP_win || opcode == OP_ret ? OP_spawn : opcode;
}

START_TEST(random_bytecode_leaves_the_state_sound) {
    play_level(&(PlayLevel){.enemies = {{"e", "IDLE", NULL}},
                            .waves = "{'at': 0, 'enemy': 'e', 'x': 60, 'count': 60, 'every': 1}",
                            .rules = "'scroll_speed': 3, 'bullet_limit': 32",
                            .terrain = {[9] = "......######......######......######"}});
    // The level's one bank, then the noise, then the empty bank that ends every pack.
    static uint8_t pack[3][PACK_BANK_SIZE];
    ck_assert_int_eq(play_stage.banks, 1);
    memcpy(pack[0], play_stage.pack, PACK_BANK_SIZE);
    pack_insert((const uint8_t *)pack, 2);
    PackHeader *header = (PackHeader *)pack[0];
    header->kinds[1].script.bank = 1;
    const PackRef ship = header->kinds[KIND_SHIP].script;

    uint32_t seed = (uint32_t)_i;
    int played = 0;
    for (int trial = 0; trial < 400; trial++) {
        for (int at = 0; at < PACK_BANK_SIZE; at++)
            pack[1][at] = random_code(&seed, _i ? 1 : 100);
        PackRef anywhere = {.bank = 1};
        SET_WORD(anywhere.offset, suite_random(&seed, 65536));
        header->kinds[KIND_SHIP].script = trial % 4 ? ship : anywhere;
        game_start(&(Start){0});
        for (int tick = 0; tick < 100 && state.outcome == OUTCOME_PLAYING; tick++, played++) {
            SET_WORD(header->kinds[1].script.offset, suite_random(&seed, PACK_BANK_SIZE));
            game_tick((uint8_t)suite_random(&seed, 256), (uint8_t)suite_random(&seed, 256));
            assert_sound(trial);
            if (state.outcome == OUTCOME_FAULT && SHIP.flags) // go on, to reach a crowded field
                state.outcome = OUTCOME_PLAYING;
        }
    }
    ck_assert_int_gt(played, 10000);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, a_snapshot_has_the_same_future_whatever_was_played_meanwhile);
    tcase_add_test(tests, a_start_depends_on_its_seed_and_on_nothing_before_it);
    tcase_add_test(tests, no_seed_stops_chance_and_random_covers_its_range);
    tcase_add_loop_test(tests, random_bytecode_leaves_the_state_sound, 0, 6);
}
