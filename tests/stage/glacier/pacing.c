#include "stage/glacier/pacing.h"

#include "core/actor.h"

enum { SECOND = TICKS_PER_SECOND, LULL = 2 * SECOND, REST = 5 * SECOND, PATIENCE = 20 * SECOND };

static const Pacing *pacing;

void pacing_cave(const char *waves, bool pillar) {
    PlayLevel level = {.waves = waves, .start = {.difficulty = NORMAL}};
    for (int y = 0; y < FIELD_HEIGHT; y += TILE_SIZE) {
        if (y < PACING_ROOF || y >= PACING_FLOOR)
            level.terrain[y / TILE_SIZE] = "##################################";
        else if (pillar && y >= PACING_PILLAR)
            level.terrain[y / TILE_SIZE] = "............####";
    }
    play_level(&level);
}

Actor *pacing_await(const char *enemy, uint8_t pad) {
    for (int ticks = 0; !play_find(enemy); ticks++) {
        PLAY_ASSERT(ticks < PATIENCE, "no %s comes", enemy);
        audit_tour(pad);
    }
    return play_actor(enemy);
}

// One flight, by the autopilot with the lance at power 1, as flying is what takes the time.
START_TEST(the_stage_keeps_its_pace) {
    int mid_boss = 0, boss = 0, idle = 0, rests = 0, enemies = 0, small = 0, capsules = 0;
    audit_start(NORMAL);
    while (audit_fly_with(WEAPON_CHOICE(WEAPON_lance, 1))) {
        mid_boss += play_count(pacing->mid_boss);
        boss += play_count(pacing->boss);
        bool busy = state.terrain.holds || state.events[EVENT_HIT] ||
                    audit_count(audit_is_target, ACTOR_LIMIT);
        idle = busy ? 0 : idle + 1;
        rests += idle == LULL;
        PLAY_ASSERT(idle < REST && rests <= 2, "it drags at clock %u", WORD(state.clock));
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            enemies += audit_is_new_enemy(slot);
            small += audit_is_new_enemy(slot) && WORD(actor->toughness) == 1;
            if (audit_is_new_actor(slot) && audit_is(actor, "capsule"))
                capsules += actor->work[WORK_VARIABLES] == pacing->capsule;
        }
    }
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
    ck_assert_int_eq(capsules, 1);
    ck_assert_int_ge(100 * small, 70 * enemies);
    ck_assert_msg(mid_boss >= 10 * SECOND && mid_boss <= 15 * SECOND, "mid-boss: %d", mid_boss);
    ck_assert_msg(boss >= 30 * SECOND && boss <= 50 * SECOND, "boss: %d", boss);
    ck_assert_uint_ge(readout_tick(), 150 * SECOND);

    uint32_t attacking = readout_score();
    play_restart();
    while (audit_tour(0))
        ;
    ck_assert_uint_le(2 * readout_score(), attacking);
}
END_TEST

START_TEST(the_boss_rests_on_whole_tiles) {
    audit_boss_rests_on_tiles(pacing->boss, _i);
}
END_TEST

START_TEST(the_stage_keeps_to_its_share_of_the_cartridge) {
    audit_start(NORMAL);
    play_load_art();
    ck_assert_int_le(play_stage.banks, 7);
}
END_TEST

void pacing_add_tests(TCase *tests, const Pacing *stage) {
    pacing = stage;
    tcase_add_test(tests, the_stage_keeps_its_pace);
    tcase_add_test(tests, the_stage_keeps_to_its_share_of_the_cartridge);
    tcase_add_loop_test(tests, the_boss_rests_on_whole_tiles, 0, AUDIT_SEEDS);
}
