// The first stage, as it stands in data/, keeps the promises of docs/stages/foundry.md.
#include <string.h>

#include "core/terrain.h"
#include "stage/audit.h"

enum { HALF_SPRITE = 8 };

START_TEST(whatever_comes_from_behind_is_announced) {
    audit_start(_i);
    int marked[FIELD_HEIGHT] = {0}; // ticks for which a marker has stood at each height
    int ambushes = 0;
    while (audit_tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (audit_is(actor, "ambush"))
                marked[PLACE_BYTE(actor->y)]++;
            if (audit_is_new_actor(slot) && PLACE_UNITS(actor->x) < 0) {
                ambushes++;
                ck_assert_int_ge(marked[PLACE_BYTE(actor->y)], AUDIT_WARNING_TICKS);
                marked[PLACE_BYTE(actor->y)] = 0;
            }
        }
    }
    ck_assert_int_gt(ambushes, 0);
}
END_TEST

START_TEST(turrets_stand_on_decks_and_in_the_line_of_fire) {
    audit_start(NORMAL);
    int turrets = 0;
    while (audit_tour(0)) {
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot];
            if (!actor->flags || strncmp(audit_name(actor), "turret", strlen("turret")) != 0 ||
                PLACE_UNITS(actor->x) != FIELD_WIDTH / 2)
                continue;
            turrets++;
            int8_t feet = strcmp(audit_name(actor), "turret") == 0 ? HALF_SPRITE : -HALF_SPRITE - 1;
            ck_assert_msg(terrain_solid_near(actor, 0, feet), "afloat at tick %u", readout_tick());
            for (int8_t dx = -64; dx <= 0; dx++)
                PLAY_ASSERT(!terrain_solid_near(actor, dx, 0), "hidden at tick %u", readout_tick());
        }
    }
    ck_assert_int_gt(turrets, 0);
}
END_TEST

START_TEST(the_nautilus_stays_in_view_and_rests_on_whole_tiles) {
    audit_boss_rests_on_tiles("nautilus", _i);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const Audit foundry = {.level = "The Foundry", .minutes = 2, .gentle = true};
    audit_add_tests(tests, &foundry);
    tcase_add_loop_test(tests, whatever_comes_from_behind_is_announced, 0, DIFFICULTIES);
    tcase_add_test(tests, turrets_stand_on_decks_and_in_the_line_of_fire);
    tcase_add_loop_test(tests, the_nautilus_stays_in_view_and_rests_on_whole_tiles, 0, AUDIT_SEEDS);
}
