// How actors come and go: edges, slots, drawing order, families, waves and holds.
#include "core/readout.h"
#include "support/play.h"

static const struct {
    int dx, dy;
    int x, y; // wholly off the field, for a box of 32 by 32, with the field ahead
} ways[] = {{1, 0, -40, 20}, {-1, 0, 296, 20}, {0, 1, 150, -40}, {0, -1, 150, 216}};

static void load_traveller(int way, bool classic, int speed, const char *keys) {
    int dx = ways[way].dx * speed, dy = ways[way].dy * speed;
    const char *script = classic ? play_format("MOVE %d, %d\n CPUT\n CEND", dx, dy)
                                 : play_format("VELOCITY %d, %d\n IDLE", dx, dy);
    play_level(&(PlayLevel){.enemies = {{"e", script, keys}},
                            .waves = play_format("{'at': 0, 'enemy': 'e', 'x': %d, 'y': %d}",
                                                 ways[way].x, ways[way].y)});
    play_ticks(1, 0);
}

static int progress(int way, const Actor *actor) {
    return (PLACE_UNITS(actor->x) - ways[way].x) * ways[way].dx +
           (PLACE_UNITS(actor->y) - ways[way].y) * ways[way].dy;
}

START_TEST(an_actor_goes_without_score_once_it_has_entered_and_wholly_left) {
    int way = _i % 4;
    bool classic = _i / 4 % 2, by_sprite = _i / 8;
    load_traveller(way, classic, 1,
                   by_sprite ? "'score': 5, 'size': [1, 1]" : "'score': 5, 'size': [8, 16]");
    play_load_art();
    const Picture *sprite = &play_stage.art.patterns[PATTERN_SMALL_ENEMY].pc98;
    int half = by_sprite ? (ways[way].dx ? sprite->width : sprite->height) / 4 : 16;
    int gone = 40 + (ways[way].dx ? FIELD_WIDTH : FIELD_HEIGHT) + half;
    // A script's own move is judged in the next turn.
    for (int travelled = classic; travelled < gone + classic; travelled++) {
        PLAY_ASSERT(progress(way, play_actor("e")) == travelled, "after %d", travelled);
        play_ticks(1, 0);
    }
    ck_assert(!play_find("e") && !readout_score() && !state.events[EVENT_EXPLOSION]);
}
END_TEST

START_TEST(one_that_stays_stops_at_the_limit_and_never_wraps_round) {
    static const int speeds[] = {1, 15, 1, 127};
    int way = _i % 4;
    load_traveller(way, _i >= 8, speeds[_i / 4], "'traits': ['stay']");
    const Actor *actor = play_actor("e");
    for (int tick = 0; tick < 600; tick++) {
        int before = progress(way, actor);
        play_ticks(1, 0);
        PLAY_ASSERT(actor->flags && progress(way, actor) >= before, "in tick %d", tick);
    }
    ck_assert_int_eq(ways[way].dx ? PLACE_UNITS(actor->x) : PLACE_UNITS(actor->y),
                     ways[way].dx + ways[way].dy > 0 ? PLACE_MAX : PLACE_MIN);
}
END_TEST

START_TEST(the_largest_box_can_leave_by_every_edge) {
    load_traveller(_i % 4, _i / 4, 4, "'size': [63, 127]");
    play_ticks(60, 0);
    ck_assert(play_find("e"));
    play_ticks(60, 0);
    ck_assert(!play_find("e"));
}
END_TEST

START_TEST(an_actor_may_wait_outside_but_goes_if_it_flies_away) {
    load_traveller(_i % 4, _i / 4, 0, NULL);
    play_ticks(600, 0);
    ck_assert(play_find("e"));
    load_traveller(_i % 4, _i / 4, -2, NULL);
    play_ticks(60, 0);
    ck_assert(!play_find("e"));
}
END_TEST

#define CROWD "{'at': 0, 'enemy': 'e', 'x': 200, 'count': 30, 'every': 0}"

START_TEST(a_full_pool_drops_newcomers_for_good) {
    play_level(&(PlayLevel){
        .enemies = {{"e", "WAIT 5\n SPAWN e, 0, 0\n JNLB full\n ADD g1, 1\n full: WAIT 1\n VANISH",
                     NULL}},
        .waves = CROWD});
    play_ticks(6, 0);
    ck_assert(state.actor_count == 24 && play_count("ship") == 1 && !state.globals[0]);
    for (int slot = 1; slot < ACTOR_LIMIT; slot++)
        ck_assert_int_eq(state.actors[slot].member, slot - 1);
    play_ticks(5, 0);
    ck_assert_int_eq(state.actor_count, 1);
}
END_TEST

START_TEST(a_boss_takes_the_slot_of_the_hindmost_ordinary_actor) {
    play_level(
        &(PlayLevel){.enemies = {{"e", "IDLE", "'score': 9"},
                                 {"boss", "WAIT 1\n SPAWNB arm, 0, 0\n IDLE", "'traits': ['boss']"},
                                 {"arm", "IDLE", "'traits': ['boss']"}},
                     .waves = CROWD ", {'at': 1, 'enemy': 'boss', 'x': 200}"});
    play_ticks(5, 0);
    ck_assert(play_count("boss") == 1 && play_count("arm") == 1 && play_count("ship") == 1);
    ck_assert(play_count("e") == 21 && !readout_score());
    for (int slot = 1; slot <= 21; slot++)
        ck_assert_int_eq(state.actors[slot].member, slot - 1);
}
END_TEST

START_TEST(a_ship_that_vanishes_from_a_full_pool_loses_the_level) {
    play_level(&(PlayLevel){
        .enemies = {{"ship", "WAIT 3\n VANISH", NULL}, {"e", "SPAWN e, 0, 0\n CEND", NULL}},
        .waves = CROWD});
    play_ticks(3, 0);
    ck_assert_int_eq(state.outcome, OUTCOME_LOST);
}
END_TEST

// The actors from front to back, by the first letters of their names.
static const char *order(void) {
    static char letters[ACTOR_LIMIT + 1];
    for (int rank = 0; rank < state.actor_count; rank++)
        letters[rank] = *stage_kind_name(&play_stage, state.actors[state.order[rank]].kind);
    letters[state.actor_count] = '\0';
    return letters;
}

START_TEST(the_drawing_order_is_kept_as_actors_come_and_go) {
    play_level(
        &(PlayLevel){.enemies = {{"a", "WAIT 4\n VANISH", NULL},
                                 {"m",
                                  "WAIT 1\n SPAWN f, 0, 0\n WAIT 1\n SPAWNB b, 0, 0\n WAIT 1\n"
                                  "SPAWN g, 0, 0\n SPAWNB c, 0, 0\n WAIT 3\n VANISH",
                                  NULL},
                                 {"f", "IDLE", NULL},
                                 {"g", "IDLE", NULL},
                                 {"b", "IDLE", NULL},
                                 {"c", "IDLE", NULL},
                                 {"z", "IDLE", NULL}},
                     .waves = "{'at': 0, 'enemy': 'a'}, {'at': 0, 'enemy': 'm'},"
                              "{'at': 0, 'enemy': 'z', 'count': 2, 'every': 5}"});
    static const char *const orders[] = {"samz",    "safmz",    "safmbz", "safgmcbz",
                                         "sfgmcbz", "sfgmcbzz", "sfgcbzz"};
    for (int tick = 0; tick < COUNT_OF(orders); tick++) {
        play_ticks(1, 0);
        ck_assert_str_eq(order(), orders[tick]);
    }
}
END_TEST

START_TEST(a_child_first_runs_in_the_next_tick_from_a_slot_on_either_side) {
    play_level(&(PlayLevel){
        .enemies = {{"e",
                     play_format("JNE member, %d, go\n WAIT 2\n SPAWN child, 0, 0\n IDLE\n"
                                 "go: VANISH",
                                 _i ? 22 : 0),
                     NULL},
                    {"child", "ADD g1, 1\n CEND", NULL}},
        .waves = "{'at': 0, 'enemy': 'e', 'x': 200, 'count': 23, 'every': 0}"});
    play_ticks(3, 0);
    ck_assert_int_eq(play_actor("child") < play_actor("e"), _i);
    ck_assert_int_eq(state.globals[0], 0);
    play_ticks(1, 0);
    ck_assert_int_eq(state.globals[0], 1);
}
END_TEST

START_TEST(the_next_tenant_of_a_slot_is_not_taken_for_the_parent) {
    play_level(&(PlayLevel){
        .enemies = {{"parent", "SPAWN child, 0, 0\n WAIT 1\n VANISH", NULL},
                    {"child", "WAIT 4\n SET v1, p1\n SET p2, 5\n ORPHAN\n IDLE", NULL},
                    {"tenant", "SET v1, 9\n IDLE", NULL}},
        .waves = "{'at': 0, 'enemy': 'parent', 'with': [9]}, {'at': 2, 'enemy': 'tenant'}"});
    play_ticks(1, 0);
    const Actor parent = *play_actor("parent");
    play_ticks(6, 0);
    const Actor *tenant = play_actor("tenant"), *child = play_actor("child");
    ck_assert(tenant->slot == parent.slot && tenant->generation != parent.generation);
    ck_assert(child->condition && !child->work[WORK_VARIABLES]);
    ck_assert_int_eq(tenant->work[WORK_VARIABLES + 1], 0);
}
END_TEST

START_TEST(a_chain_follows_its_head_off_the_field_without_lag_and_dies_with_it) {
    play_level(&(PlayLevel){
        .enemies = {{"head",
                     "SPAWN link, 0, 0\n WAIT 8\n VELOCITY 2, 1\n WAIT 10\n"
                     "VELOCITY -4, 0\n WAIT 30\n EXPLODE explosion, 6",
                     NULL},
                    {"link", "FOLLOW 16, 0\n JEQ member, 4, end\n SPAWN link, 0, 0\n end: IDLE",
                     "'score': 10"}},
        .waves = "{'at': 0, 'enemy': 'head', 'x': 200, 'y': 40}"});
    play_ticks(6, 0);
    for (int tick = 6; tick < 48; tick++) {
        play_ticks(1, 0);
        for (int link = 1; link <= 4; link++) {
            const Actor *actor = &state.actors[1 + link];
            ck_assert_int_eq(PLACE_UNITS(actor->x), PLACE_UNITS(state.actors[1].x) + 16 * link);
            ck_assert(actor->flags && WORD(actor->y) == WORD(state.actors[1].y));
        }
    }
    play_ticks(1, 0);
    ck_assert_int_eq(state.actors[5].work[WORK_EXPLODING], 1);
    play_ticks(12, 0);
    ck_assert(state.actor_count == 1 && !readout_score());
}
END_TEST

START_TEST(waves_come_on_time_and_the_level_ends_at_its_length) {
    play_level(&(PlayLevel){
        .length = 300,
        .enemies = {{"e", "IDLE", NULL}},
        .waves = "{'at': 299, 'enemy': 'e'}, {'at': 250, 'enemy': 'e', 'x': 240, 'y': 60,"
                 "'count': 3, 'every': 6, 'dy': 10, 'with': [1, 2, 3, -4]}"});
    for (int clock = 0; clock < 300; clock++) {
        ck_assert_int_eq(state.outcome, OUTCOME_PLAYING);
        play_ticks(1, 0);
        ck_assert_int_eq(play_count("e"),
                         (clock >= 250) + (clock >= 256) + (clock >= 262) + (clock >= 299));
    }
    ck_assert(state.outcome == OUTCOME_CLEARED && readout_tick() == 300);
    const Actor *third = &state.actors[3];
    ck_assert(third->member == 2 && PLACE_UNITS(third->x) == 240 && PLACE_UNITS(third->y) == 80);
    ck_assert_mem_eq(&third->work[WORK_VARIABLES], "\1\2\3\374\0", 5);
}
END_TEST

START_TEST(waves_that_fill_several_banks_all_come) {
    const char *waves = "{'at': 0, 'enemy': 'e', 'count': 250, 'every': 1}";
    for (int at = 250; at < 2000; at += 250)
        waves = play_format("%s, {'at': %d, 'enemy': 'e', 'count': 250, 'every': 1}", waves, at);
    play_level(&(PlayLevel){.enemies = {{"e", "SCORE 1\n VANISH", NULL}}, .waves = waves});
    for (uint32_t tick = 1; tick <= 2100; tick++) {
        play_ticks(1, 0);
        PLAY_ASSERT(readout_score() == (tick < 2000 ? tick : 2000), "in tick %u", tick);
    }
}
END_TEST

START_TEST(the_clock_and_the_scroll_wait_for_the_last_holder_however_it_goes) {
    static const char *const ends[] = {"RELEASE\n RELEASE\n IDLE", "VANISH", "EXPLODE explosion, 1",
                                       "MOVE 0, -128\n IDLE"};
    static const int lingers[] = {0, 0, 2, 1};
    play_level(&(PlayLevel){
        .enemies = {{"e", play_format("HOLD\n HOLD\n WAIT v1\n %s", ends[_i]), NULL},
                    {"late", "IDLE", NULL}},
        .waves = "{'at': 2, 'enemy': 'e', 'x': 200, 'with': [5]},"
                 "{'at': 2, 'enemy': 'e', 'x': 200, 'with': [10]}, {'at': 3, 'enemy': 'late'}",
        .rules = "'scroll_speed': 1"});
    play_ticks(12 + lingers[_i], 0);
    ck_assert(WORD(state.clock) == 2 && SCROLL_FINE == 3);
    play_ticks(1, 0);
    ck_assert(WORD(state.clock) == 3 && SCROLL_FINE == 3 && !play_find("late"));
    play_ticks(1, 0);
    ck_assert(WORD(state.clock) == 4 && SCROLL_FINE == 4 && play_count("late") == 1);
}
END_TEST

START_TEST(ticks_are_counted_past_sixteen_bits) {
    play_level(
        &(PlayLevel){.enemies = {{"e", "HOLD\n IDLE", NULL}}, .waves = "{'at': 0, 'enemy': 'e'}"});
    play_ticks(70000, 0);
    ck_assert(readout_tick() == 70000 && state.outcome == OUTCOME_PLAYING);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_actor_goes_without_score_once_it_has_entered_and_wholly_left, 0,
                        16);
    tcase_add_loop_test(tests, one_that_stays_stops_at_the_limit_and_never_wraps_round, 0, 16);
    tcase_add_loop_test(tests, the_largest_box_can_leave_by_every_edge, 0, 8);
    tcase_add_loop_test(tests, an_actor_may_wait_outside_but_goes_if_it_flies_away, 0, 8);
    tcase_add_test(tests, a_full_pool_drops_newcomers_for_good);
    tcase_add_test(tests, a_boss_takes_the_slot_of_the_hindmost_ordinary_actor);
    tcase_add_test(tests, a_ship_that_vanishes_from_a_full_pool_loses_the_level);
    tcase_add_test(tests, the_drawing_order_is_kept_as_actors_come_and_go);
    tcase_add_loop_test(tests, a_child_first_runs_in_the_next_tick_from_a_slot_on_either_side, 0,
                        2);
    tcase_add_test(tests, the_next_tenant_of_a_slot_is_not_taken_for_the_parent);
    tcase_add_test(tests, a_chain_follows_its_head_off_the_field_without_lag_and_dies_with_it);
    tcase_add_test(tests, waves_come_on_time_and_the_level_ends_at_its_length);
    tcase_add_test(tests, waves_that_fill_several_banks_all_come);
    tcase_add_loop_test(tests, the_clock_and_the_scroll_wait_for_the_last_holder_however_it_goes, 0,
                        4);
    tcase_add_test(tests, ticks_are_counted_past_sixteen_bits);
}
