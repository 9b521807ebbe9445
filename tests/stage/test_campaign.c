// The base game from its first stage to its last, as one player would meet it.
#include "core/campaign.h"
#include "stage/audit.h"

// A stage on its own must start with the weapons that the stages before it gave.
START_TEST(the_autopilot_finishes_normal_in_one_run_unhurt_and_with_every_weapon) {
    Start start = {.difficulty = NORMAL};
    uint32_t score = 0;
    play_open(NULL, &start);
    for (int level = 1, levels = mod_level_count(play_mod); level <= levels; level++) {
        play_open_level(NULL, level, &(Start){.difficulty = NORMAL});
        ck_assert_msg(WORD(state.weapon.held) == WORD(start.weapons),
                      "%s declares weapons %#x, and the player has %#x", play_stage.name,
                      WORD(state.weapon.held), WORD(start.weapons));
        game_start(&start);
        ck_assert_uint_eq(readout_score(), score);
        while (audit_fly())
            PLAY_ASSERT(!state.events[EVENT_SHIP_HIT], "%s hurts at tick %u", play_stage.name,
                        readout_tick());
        ck_assert_msg(state.outcome == OUTCOME_CLEARED, "%s is lost", play_stage.name);
        ck_assert_uint_gt(readout_score(), score);
        score = readout_score();
        campaign_carry(&start);
    }
    ck_assert_uint_eq(WORD(start.weapons), WEAPONS_ALL);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_autopilot_finishes_normal_in_one_run_unhurt_and_with_every_weapon);
}
