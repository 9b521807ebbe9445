// The gallery, and fighting one enemy alone.
#include <string.h>

#include "panel/desk.h"
#include "panel/gallery.h"

START_TEST(it_shows_every_exhibit_by_name) {
    desk_open((Setup){.mod = "mod", .gallery = true});
    Catalogue catalogue;
    catalogue_read(&catalogue, session.mod);
    Exhibits list = _i == 0 ? catalogue.enemies : _i == 1 ? catalogue.sprites : catalogue.tunes;
    for (int page = 0; page < _i; page++)
        flow_command(&flow, COMMAND_NEXT_DISPLAY);
    ck_assert_int_gt(list.count, 7);
    for (int n = 0; n < list.count; n++) {
        const char *name = list.items[n].name;
        ck_assert_msg(n % 7 || desk_says(name), "no %s", name);
        ck_assert_pstr_eq(gallery_tune() ? gallery_tune()->name : NULL, _i == 2 ? name : NULL);
        desk_push(PAD_RIGHT);
    }
    ck_assert(desk_says("1 of "));
    catalogue_free(&catalogue);
}
END_TEST

START_TEST(fire_tries_an_enemy_and_quit_comes_back) {
    desk_open((Setup){.gallery = true});
    for (int n = 0; n < 500 && strcmp(gallery_enemy()->name, "moth") != 0; n++)
        desk_push(PAD_RIGHT);
    flow_command(&flow, COMMAND_FIRE);
    ck_assert_ptr_eq(session.display, &display_pc98);
    desk_run(60, 0);
    ck_assert_str_eq(stage_kind_name(&session.stage, state.actors[1].kind), "moth");
    flow_command(&flow, COMMAND_QUIT);
    ck_assert_str_eq(gallery_enemy()->name, "moth");
    flow_command(&flow, COMMAND_QUIT);
    ck_assert_int_eq(flow.phase, FLOW_QUIT);
}
END_TEST

START_TEST(the_command_line_tries_one_too) {
    cJSON *lines = program_sim("--enemy MOTH --ticks 60 --trace");
    const cJSON *actors = cJSON_GetObjectItem(cJSON_GetArrayItem(lines, 59), "actors");
    ck_assert_str_eq(json_text(actors->child, "enemy"), "moth");
    cJSON_Delete(lines);
    program_expect_failure("fifthsprite sim --enemy motth", 1, "did you mean \"moth\"?");
    program_expect_failure("fifthsprite sim --enemy moth --level 2", 2, "--enemy cannot go with");
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, program_write_mod, desk_close);
    tcase_add_loop_test(tests, it_shows_every_exhibit_by_name, 0, 3);
    tcase_add_test(tests, fire_tries_an_enemy_and_quit_comes_back);
    tcase_add_test(tests, the_command_line_tries_one_too);
}
