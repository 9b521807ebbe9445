// The fourth stage, as it stands in data/, keeps the promises of docs/stages/glacier.md.
#include "core/actor.h"
#include "core/terrain.h"
#include "stage/glacier/pacing.h"

#define WALRUS "{'at': 0, 'enemy': 'walrus', 'x': 168, 'y': 144, 'with': [-112]}"

enum { ICICLE_ROW = 32, LONG = 200 };

START_TEST(an_icicle_shivers_before_it_falls_on_a_ship) {
    pacing_cave("{'at': 0, 'enemy': 'icicle', 'x': 160, 'y': 32}", false);
    play_ticks(LONG, 0);
    const Actor *icicle = play_actor("icicle");
    ck_assert_int_eq(icicle->animation.period, 0);
    play_put(&SHIP, 156, 120);
    int shivering = 0;
    for (int ticks = 0; ticks < LONG && !WORD(icicle->vy); ticks++) {
        play_ticks(1, 0);
        shivering += icicle->animation.period != 0;
    }
    ck_assert_int_ge(shivering, AUDIT_WARNING_TICKS);
    play_ticks(LONG, 0);
    ck_assert_int_lt(state.player.shield, PLAY_SHIELD);
}
END_TEST

START_TEST(a_shot_icicle_crushes_the_walrus_beneath) {
    pacing_cave(WALRUS, false);
    play_put(&SHIP, PLAY_SHIP_X, ICICLE_ROW);
    pacing_await("medal", PAD_FIRE);
    play_ticks(2, 0);
    ck_assert(ACTOR_EXPLODING(play_actor("walrus")));
}
END_TEST

START_TEST(a_narwhal_lured_into_ice_shakes_the_icicles_down) {
    pacing_cave(WALRUS ", {'at': 0, 'enemy': 'narwhal', 'y': 56}", true);
    play_put(&SHIP, PLAY_SHIP_X, _i ? PACING_PILLAR + 16 : PACING_PILLAR - 24);
    play_ticks(LONG, 0);
    ck_assert_int_eq(play_count("narwhal"), _i);
    ck_assert_int_eq(play_count("walrus"), !_i);
    ck_assert(!_i || !(play_actor("narwhal")->traits & TRAIT_ARMOUR));
}
END_TEST

START_TEST(every_narwhal_has_ice_to_be_lured_into) {
    audit_start(_i);
    int charges = 0;
    while (audit_tour(0)) {
        Actor *narwhal = play_find("narwhal");
        if (!narwhal || WORD(audit_before.actors[narwhal->slot].vx) >> 15 ||
            !(WORD(narwhal->vx) >> 15) || PLACE_UNITS(narwhal->x) >= FIELD_WIDTH)
            continue;
        charges++;
        ck_assert(!terrain_solid_near(narwhal, 0, 0));
        Actor probe = {0};
        play_put(&probe, 120, 88);
        bool ice = false;
        for (int dx = -48; dx <= 48; dx += TILE_SIZE)
            ice |= terrain_solid_near(&probe, (int8_t)dx, -20) ||
                   terrain_solid_near(&probe, (int8_t)dx, 20);
        ck_assert_msg(ice, "open water at clock %u", WORD(state.clock));
    }
    ck_assert_int_eq(charges, 4);
}
END_TEST

START_TEST(a_block_holds_what_it_shows) {
    static const char *const blocks[] = {"ice_block_rich", "ice_block_tenanted"},
                             *const held[] = {"medal", "penguin_thawed"};
    pacing_cave(play_format("{'at': 0, 'enemy': '%s', 'x': 160}", blocks[_i]), false);
    pacing_await(held[_i], PAD_FIRE);
}
END_TEST

START_TEST(only_icicles_break_the_mammoths_ice) {
    enum { SHORT_OF_TIRING = 500 };
    pacing_cave("{'at': 0, 'enemy': 'mammoth'}", false);
    play_put(&SHIP, PLAY_SHIP_X, _i ? ICICLE_ROW : 128);
    for (int ticks = 0; ticks < SHORT_OF_TIRING; ticks++)
        audit_tour(PAD_FIRE);
    ck_assert_int_eq(!(play_actor("mammoth")->traits & TRAIT_ARMOUR), _i);
}
END_TEST

void suite_add_tests(TCase *tests) {
    static const Audit glacier = {.level = "The Glacier", .minutes = 2};
    static const Pacing pacing = {
        .mid_boss = "snowy_owl", .boss = "mammoth", .capsule = WEAPON_tide};
    audit_add_tests(tests, &glacier);
    pacing_add_tests(tests, &pacing);
    tcase_add_test(tests, an_icicle_shivers_before_it_falls_on_a_ship);
    tcase_add_test(tests, a_shot_icicle_crushes_the_walrus_beneath);
    tcase_add_loop_test(tests, a_narwhal_lured_into_ice_shakes_the_icicles_down, 0, 2);
    tcase_add_loop_test(tests, every_narwhal_has_ice_to_be_lured_into, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, a_block_holds_what_it_shows, 0, 2);
    tcase_add_loop_test(tests, only_icicles_break_the_mammoths_ice, 0, 2);
}
