// The last stage, as it stands in data/, keeps the promises of docs/stages/engine.md.
#include <stdlib.h>

#include "core/actor.h"
#include "stage/audit.h"

enum {
    SECOND = TICKS_PER_SECOND,
    LENGTH = 16, // of scan
    DECK = 16,
    PLAIN = WEAPON_CHOICE(WEAPON_lance, 1),
};

static int row_of(const Actor *actor) {
    return PLACE_UNITS(actor->y);
}

static bool fills_lines(const Actor *actor) {
    return audit_is(actor, "bit_asleep") || audit_is(actor, "bit_decoy") ||
           audit_is(actor, "thrall") || audit_is(actor, "ally");
}

// Those that wait there, and cannot hurt a ship that joins them.
static int count_on_line(int row) {
    int count = 0;
    for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &state.actors[slot];
        count +=
            fills_lines(actor) && !(actor->flags & ACTOR_ARMED) && abs(row_of(actor) - row) <= 2;
    }
    return count;
}

static bool is_scanned(int row) {
    for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *bar = &state.actors[slot];
        if (audit_is(bar, "scan_bar") && WITHIN(row, row_of(bar) - LENGTH / 2, LENGTH))
            return true;
    }
    return false;
}

START_TEST(a_scan_skips_only_the_line_that_holds_four) {
    audit_start(_i);
    int scans = 0, decoys = 0;
    bool crossing = false;
    while (audit_tour(0)) {
        const Actor *bar = play_find("scan_bar");
        bool began = bar && !crossing && PLACE_UNITS(bar->x) < 224;
        crossing = bar && (crossing || began);
        if (!began)
            continue;
        scans++;
        decoys += play_count("bit_decoy") == 3;
        int line = DECK + LENGTH;
        while (line < FIELD_HEIGHT && count_on_line(line) != 4)
            line += LENGTH;
        for (int row = DECK; row < FIELD_HEIGHT - DECK; row++)
            PLAY_ASSERT(is_scanned(row) != WITHIN(row, line - LENGTH, 2 * LENGTH),
                        "row %d is wrong at tick %u", row, readout_tick());
    }
    ck_assert_int_ge(scans, 20);
    ck_assert_int_ge(decoys, 3);
}
END_TEST

START_TEST(lasers_and_jumps_are_announced) {
    int marked[FIELD_HEIGHT] = {0}, lasers = 0, jumps = 0; // when a marker last came to each row
    audit_start(_i % DIFFICULTIES);
    while (audit_wander(_i / DIFFICULTIES)) {
        int now = (int)readout_tick();
        for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
            const Actor *actor = &state.actors[slot], *was = &audit_before.actors[slot];
            if (audit_is(actor, "alarm") && audit_is_new_actor(slot))
                marked[row_of(actor)] = now;
            bool laser = audit_is(actor, "scan_ray") && audit_is_new_actor(slot);
            bool joust = audit_is(actor, "trey") && actor->flags & ACTOR_ARMED && WORD(actor->vx) &&
                         !WORD(was->vx) && abs((int16_t)WORD(actor->vx)) >= PLACE(6);
            if (laser || joust)
                PLAY_ASSERT(WITHIN(now - marked[row_of(actor)], AUDIT_WARNING_TICKS, SECOND),
                            "a %s surprises at tick %d", audit_name(actor), now);
            lasers += laser;
            jumps += joust;
        }
    }
    ck_assert_int_gt(lasers, 0);
    ck_assert_int_gt(jumps, 0);
}
END_TEST

START_TEST(the_four_fight_two_at_a_time) {
    audit_start(NORMAL);
    while (!play_find("the_four"))
        ck_assert(audit_fly_with(PLAIN));
    int ticks = 0;
    for (; play_find("the_four"); ticks++) {
        ck_assert_int_le(audit_count(audit_is_target, ACTOR_LIMIT) - play_count("fork_hound") -
                             play_count("blinker"),
                         2);
        ck_assert(audit_fly_with(PLAIN));
    }
    ck_assert_int_ge(ticks, 10 * SECOND);
    ck_assert_int_le(ticks, 20 * SECOND);
}
END_TEST

// Whether the boss is beaten or outlasted.
START_TEST(it_ends_with_five_on_a_line) {
    audit_start(NORMAL);
    int ticks = 0, wins = 0, finales = 0, rescued = 0, escorted = 0;
    while (_i ? audit_fly_with(PLAIN) : audit_tour(0)) {
        const Actor *boss = play_find("raster_engine");
        wins += boss && ACTOR_EXPLODING(boss) && !ACTOR_EXPLODING(&audit_before.actors[boss->slot]);
        ticks += boss && finales < 2;
        finales += state.events[EVENT_FINALE];
        bool five = count_on_line(SHIP_Y) == 4;
        rescued += five && play_find("last_bar");
        escorted += five && play_find("last_word");
        if (play_find("last_bar") && play_find("ally"))
            PLAY_ASSERT(!state.events[EVENT_SHIP_HIT], "the rescue hurts at tick %u",
                        readout_tick());
    }
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
    ck_assert_int_eq(wins, _i ? 3 : 0); // the cages are the fourth
    ck_assert_int_eq(finales, 2);       // the casing's and the heart's
    ck_assert_int_ge(rescued, SECOND);
    ck_assert_int_ge(escorted, 2 * SECOND);
    ck_assert_int_ge(ticks, 50 * SECOND);
    ck_assert_int_le(ticks, (_i ? 80 : 120) * SECOND);
}
END_TEST

START_TEST(the_engine_rests_on_whole_tiles) {
    audit_boss_rests_on_tiles("raster_engine", _i);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const Audit engine = {.level = "The Engine", .minutes = 2};
    audit_add_tests(tests, &engine);
    tcase_add_loop_test(tests, a_scan_skips_only_the_line_that_holds_four, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, lasers_and_jumps_are_announced, 0, 2 * DIFFICULTIES);
    tcase_add_test(tests, the_four_fight_two_at_a_time);
    tcase_add_loop_test(tests, it_ends_with_five_on_a_line, 0, 2);
    tcase_add_loop_test(tests, the_engine_rests_on_whole_tiles, 0, 2);
}
