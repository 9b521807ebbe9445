// The keys of a level that concern weapons and the depth view.
#include "content/fixture.h"
#include "content/tuning.h"

static const Tuning *tuning_of(int weapon, int power) {
    return &HEADER->tunings[weapon - 1][power - 1];
}

START_TEST(tuning_goes_key_by_key_over_the_mods_and_the_base_games) {
    ASSERT_CLEAN(fixture_level("'name': 'plain'"));
    const PackHeader base = *HEADER;
    fixture_write_json("m/mod.json",
                       "{'levels': ['a.json'], 'tuning': {'fan': {'size': 2, 'damage': 9}}}");
    fixture_write_json("m/a.json", "{'tuning': {'FAN': {'Damage': [1, 2, 3, 255]}}}");
    ASSERT_CLEAN(fixture_open("m"));
    for (int power = 1; power <= POWERS; power++) {
        const Tuning *fan = tuning_of(WEAPON_fan, power);
        ck_assert_int_eq(fan->damage, power < POWERS ? power : 255);
        ck_assert_int_eq(fan->size, 2);
        ck_assert_int_eq(fan->every, base.tunings[WEAPON_fan - 1][power - 1].every);
    }
    ck_assert_mem_eq(tuning_of(WEAPON_tide, 1), base.tunings[WEAPON_tide - 1],
                     sizeof base.tunings[0]);
}
END_TEST

START_TEST(every_weapon_is_known_by_its_name) {
    const char *name = tuning_weapon_names[_i];
    ASSERT_CLEAN(
        fixture_level(fixture_format("'weapons': ['%s'], 'tuning': {'%s': {'drain': 77}},"
                                     "'waves': [{'at': 0, 'enemy': 'capsule', 'with': [3, '%s']}]",
                                     name, name, name)));
    ck_assert_int_eq(WORD(HEADER->weapons), WEAPON_BIT(_i));
    ck_assert_int_eq(((const Spawn *)fixture_at(HEADER->spawns))->arguments[1], _i);
    for (int weapon = 1; weapon <= SPECIALS; weapon++)
        ck_assert_int_eq(tuning_of(weapon, 2)->drain == 77, weapon == _i);
}
END_TEST

START_TEST(a_level_gives_the_weapons_that_a_player_would_have) {
    static const char *const levels[] = {"", "'weapons': ['fan'],", "", "", "'weapons': [],", ""};
    static const int held[] = {
        0,
        WEAPON_BIT(WEAPON_fan),
        WEAPON_BIT(WEAPON_fan) | WEAPON_BIT(WEAPON_torch),
        WEAPON_BIT(WEAPON_fan) | WEAPON_BIT(WEAPON_torch) | WEAPON_BIT(WEAPON_bulwark),
        0,
        WEAPON_BIT(WEAPON_tempest),
    };
    fixture_write_json("m/mod.json", "{'levels': ['0', '1', '2', '3', '4', '5']}");
    for (int n = 0; n < COUNT_OF(levels); n++)
        fixture_write_json(
            fixture_format("m/%d", n),
            fixture_format("{%s 'waves': [{'at': 0, 'enemy': 'capsule', 'with': ['%s']}]}",
                           levels[n], tuning_weapon_names[WEAPON_fan + n]));
    ASSERT_CLEAN(fixture_open("m"));
    for (int n = 0; n < COUNT_OF(levels); n++) {
        stage_free(&fixture_stage);
        ck_assert(stage_load(&fixture_stage, fixture_mod, n + 1, &fixture_report));
        ck_assert_int_eq(WORD(HEADER->weapons), held[n]);
    }
}
END_TEST

START_TEST(a_depth_level_has_its_own_ship_and_theme) {
    ASSERT_CLEAN(fixture_level("'view': 'Depth', 'waves': [{'at': 0, 'enemy': 'e'}],"
                               "'enemies': {'e': {'script': 'e.script', 'depth': 255}}"));
    ck_assert_int_eq(HEADER->view, VIEW_DEPTH);
    ck_assert_str_eq(stage_kind_name(&fixture_stage, KIND_SHIP), "ship_rear");
    ck_assert_int_eq(HEADER->kinds[1].depth, 255);
    ASSERT_CLEAN(fixture_art());
    ck_assert_int_eq(fixture_stage.art.backdrop.msx.width, 320);
}
END_TEST

#define DEEP_THEME(keys)                                                                        \
    "'view': 'depth', 'theme': 't', 'themes': {'t': {'palette': ['000', '000', '000', '000',"   \
    "'000', '000', '000', '000', '000', '000', '000', '000', '000', '000', '000', 'fff']," keys \
    "}}"

static const struct {
    const char *keys, *problem;
} mistakes[] = {
    {"'weapons': ['lanse']", "level.json:weapons[0]: "},
    {"'weapons': ['vulcan']", "level.json:weapons[0]: "},
    {"'weapons': [1]", "level.json:weapons[0]: "},
    {"'weapons': 'fan'", "level.json:weapons: "},
    {"'waves': [{'at': 0, 'enemy': 'capsule', 'with': ['fun']}]", "waves[0].with[0]: "},
    {"'tuning': []", "level.json:tuning: "},
    {"'tuning': {'lanse': {}}", "did you mean \"lance\""},
    {"'tuning': {'fan': {'sise': 1}}", "did you mean \"size\""},
    {"'tuning': {'fan': {'size': 0}}", "tuning.fan.size: "},
    {"'tuning': {'fan': {'size': 33}}", "tuning.fan.size: "},
    {"'tuning': {'fan': {'damage': 1.5}}", "tuning.fan.damage: "},
    {"'tuning': {'fan': {'drain': 256}}", "tuning.fan.drain: "},
    {"'tuning': {'fan': {'every': [1, 2, 3]}}", "tuning.fan.every: "},
    {"'tuning': {'fan': {'every': [1, 2, 0, 4]}}", "tuning.fan.every[2]: "},
    {"'tuning': {'fan': {'size': 1, 'size': 2}}", "duplicate"},
    {"'rules': {'depth_target': 64}", "rules.depth_target: "},
    {"'rules': {'depth_blast': 0}", "rules.depth_blast: "},
    {"'view': 'deep'", "level.json:view: "},
    {"'view': 'depth', 'theme': 'foundry'", "\"foundry\" is a theme for the side view"},
    {"'theme': 'causeway'", "\"causeway\" is a theme for the depth view"},
    {"'view': 'depth', 'waves': [{'at': 0, 'enemy': 'gnat', 'on': 'floor'}]",
     "waves[0].on: the depth view has no terrain"},
    {"'view': 'depth', 'sprites': {'orb': {'image': 'small.png'}}", "must have 4 frames"},
    {"'view': 'depth', 'sprites': {'reticle': {'image': 'small.png'}}", "must have 2 frames"},
    {DEEP_THEME("'panorama': 'small.png'"), "\"panorama\" is 8x8 pixels; it must be 1, 2, 4 or 8"},
    {DEEP_THEME("'panorama': 'wide.png', 'panorama_msx': 'small.png'"), "\"panorama_msx\" is 8x8"},
    {DEEP_THEME("'panorama': 'wide.png', 'tiles': 'small.png'"), "themes.t"},
};

START_TEST(a_mistake_is_named_with_its_place) {
    fixture_write_png("small.png", 8, 8, 0xFFFFFFFF, 0);
    fixture_write_png("wide.png", 640, 448, 0xFFFFFFFF, 0);
    const char *problems = fixture_level(mistakes[_i].keys);
    ASSERT_SAYS(problems, mistakes[_i].problem);
    ck_assert_msg(fixture_report.count == 1, "%s", problems);
}
END_TEST

START_TEST(the_depth_view_refuses_terrain) {
    const char *rows[TILE_ROWS] = {"#"};
    ASSERT_SAYS(
        fixture_level(fixture_format("'view': 'depth', 'terrain': %s", fixture_terrain(rows))),
        "terrain: the depth view has no terrain");
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_test(tests, tuning_goes_key_by_key_over_the_mods_and_the_base_games);
    tcase_add_loop_test(tests, every_weapon_is_known_by_its_name, 1, SPECIALS + 1);
    tcase_add_test(tests, a_level_gives_the_weapons_that_a_player_would_have);
    tcase_add_test(tests, a_depth_level_has_its_own_ship_and_theme);
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_place, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, the_depth_view_refuses_terrain);
}
