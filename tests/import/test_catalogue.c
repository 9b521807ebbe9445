// What a gallery lists, and each enemy tried alone.
#include "content/catalogue.h"
#include "content/fixture.h"
#include "core/game.h"

static Catalogue catalogue;

static const Exhibit *find(const Exhibits *shelf, const char *name) {
    for (int i = 0; i < shelf->count; i++)
        if (strcmp(shelf->items[i].name, name) == 0)
            return &shelf->items[i];
    return NULL;
}

static void open_mod(void) {
    fixture_write_png("own.png", 48, 16, 0xFFFF0000, 0);
    ASSERT_CLEAN(fixture_level("'sprites': {'own': {'image': 'own.png', 'frames': 3}},"
                               "'enemies': {'mine': {'behaviour': 'diver', 'sprite': 'own'}}"));
    catalogue_read(&catalogue, fixture_mod);
}

START_TEST(it_lists_the_mods_things_and_then_the_base_games) {
    open_mod();
    const Exhibit *mine = &catalogue.enemies.items[0], *swift = find(&catalogue.enemies, "swift");
    ck_assert_str_eq(mine->name, "mine");
    ck_assert(mine->own && !swift->own);
    ck_assert_str_eq(mine->sprite->name, "own");
    ck_assert_int_eq(mine->view, VIEW_SIDE);
    ck_assert_int_eq(swift->view, VIEW_DEPTH);
    ck_assert_str_eq(swift->sprite->name, "far_dart");
    ck_assert_ptr_nonnull(swift->wave);
    ck_assert_ptr_null(find(&catalogue.enemies, "spoke")->wave);
    ck_assert_ptr_null(find(&catalogue.enemies, "ship"));
    ck_assert_ptr_nonnull(find(&catalogue.tunes, "game_over"));

    Drawing strip;
    Palette palette;
    ck_assert(catalogue_load_sprite(fixture_mod, mine->sprite, &strip, &palette, &fixture_report));
    ck_assert_int_eq(mine->sprite->frames, 3);
    ck_assert_int_eq(strip.pc98.width, 48);
    ck_assert_int_eq(strip.msx.width, 24);
    picture_free(&strip.pc98);
    picture_free(&strip.msx);
    catalogue_free(&catalogue);
}
END_TEST

START_TEST(every_enemy_can_be_tried_alone) {
    open_mod();
    for (int i = 0; i < catalogue.enemies.count; i++) {
        const Exhibit *enemy = &catalogue.enemies.items[i];
        Stage stage;
        ck_assert_msg(catalogue_load_trial(&stage, fixture_mod, enemy, &fixture_report), "%s",
                      fixture_report.text);
        ck_assert(i > 1 || stage_load_art(&stage, fixture_mod, &fixture_report));
        pack_insert(stage.pack, stage.banks);
        game_start(&(Start){.difficulty = NORMAL, .lives = 9});
        for (int tick = 0; tick < 400; tick++)
            game_tick(0, 0);
        ck_assert_msg(!state.fault.cause, "%s faults", enemy->name);
        ck_assert_str_eq(stage_kind_name(&stage, 1), enemy->name);
        ck_assert_msg(state.actors[1].generation, "%s never comes", enemy->name);
        stage_free(&stage);
    }
    catalogue_free(&catalogue);
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_test(tests, it_lists_the_mods_things_and_then_the_base_games);
    tcase_add_test(tests, every_enemy_can_be_tried_alone);
}
