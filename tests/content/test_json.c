// What authors are told about their JSON.
#include "content/fixture.h"
#include "content/json_syntax.h"
#include "content/names.h"

#define ENEMY(keys) "'enemies': {'e': {'script': 'e.script', " keys "}}"
#define WAVE(keys) "'waves': [{'at': 0, 'enemy': 'ship', " keys "}]"

static const struct {
    const char *keys, *message;
} cases[] = {
    {"\r\n'name': '敵' // why\n", "level.json:2:13: JSON has no comments"},
    {"/* 'a', */", "level.json:1:2: JSON has no comments"},
    {"'length': 1,\n", "level.json:1:13: a trailing comma"},
    {"\n'length':　1", "level.json:2:10: a full-width space"},
    {"“length”: 1", "a curly quotation mark"},
    {"'name': 'a\n", "level.json:1:12: a string has no closing quotation mark"},
    {"'name': '\x93\x47'", "this is not UTF-8"},
    {"'name': '\xC0\xAF'", "this is not UTF-8"},
    {"'name': 'a\\u0000b'", "cannot hold \\u0000"},
    {"'name': 'art\\ship'", "a lone backslash"},
    {"'length': 1\n  'name': 'a'", "level.json:2:3: a comma is missing before `\"name\""},
    {"'length' 1", "level.json:1:11: a colon is missing before `1}`"},
    {"length: 1", "level.json:1:2: a key needs double quotation marks"},
    {"'view': side", "level.json:1:10: a string needs double quotation marks"},
    {"'length': 0x10", "level.json:1:12: write a number like 12"},
    {"'length': １２", "with plain digits"},
    {"'length'： 1", "full-width punctuation"},
    {"'length': 1,, 'name': 'a'", "level.json:1:14: one comma too many"},
    {"'name: 'a', 'length': 1", "a colon or a quotation mark is missing before `a"},
    {"'name': 'a”,\n'length': 1", "level.json:1:12: a curly quotation mark"},
    {"'name': '\\ud83d'", "half of a surrogate pair"},
    {"'waves': [{'at': 1, {'at': 2}]", "expected a key in quotation marks, or a closing }"},
    {"'waves': [1}", "expected a comma or ], at `}}`"},
    {"'$schema': 1", "must be a string"},
    {"} {", "level.json:1:4: more follows the end"},
    {"'lenght': 1", "level.json:lenght: unknown key; did you mean \"length\"?"},
    {"'zzz\\u001b': 1", "zzz\\x1B: unknown key; the keys here are format, name, view"},
    {"'length': 1, 'LENGTH': 1", "level.json:LENGTH: duplicate key"},
    {"'length': 1.9", "length: must be a whole number, not 1.9"},
    {"'length': '5'", "length: must be a number, not a string"},
    {"'length': null", "must be a number, not null"},
    {"'length': 65535", "must be 1 to 65534, not 65535"},
    {"'length': 4294967297", "must be 1 to 65534, not 4294967297"},
    {"'length': 1e999", "must be 1 to 65534"},
    {"'format': 2", "reads format 1, not 2"},
    {"'name': 'a\\u009b'", "a name cannot hold a control character"},
    {"'view': 'Depth', 'theme': 'foundry'", "is a theme for the side view"},
    {"'view': 'ｓｉｄｅ'", "did you mean \"side\"?"},
    {"'view': 'sied'", "\"sied\" is not one of side, depth; did you mean \"side\"?"},
    {"'theme': 'foundy'", "level.json:theme: there is no theme \"foundy\"; did you mean"},
    {"'terrain': ['']", "level.json:terrain: must have 22 items, not 1"},
    {"'waves': {}", "waves: must be an array, not an object"},
    {"'waves': [{'at': 1}]", "waves[0]: the key \"enemy\" is missing"},
    {"'waves': [{'at': 1, 'enemy': 'shp'}]", "waves[0].enemy: there is no enemy \"shp\"; did"},
    {"'length': 5, 'waves': [{'at': 5, 'enemy': 'ship'}]", "waves[0].at: 5 is never reached"},
    {WAVE("'x': 320"), "waves[0].x: must be -64 to 319, not 320"},
    {WAVE("'y': 1, 'on': 'floor'"), "give \"y\" or \"on\", not both"},
    {WAVE("'y': 300, 'dy': 10, 'count': 3"), "waves[0].dy: takes member 3 to y = 320"},
    {WAVE("'with': [1, 256]"), "waves[0].with[1]: must be -128 to 255"},
    {WAVE("'with': [1, 2, 3, 4, 5]"), "must have 0 to 4 items, not 5"},
    {WAVE("'count': 2, 'every': 65235"), "would make the level 65535 ticks long"},
    {ENEMY("'hp': 0"), "enemies.e.hp: must be 1 to 65535, not 0"},
    {ENEMY("'size': [64, 1]"), "enemies.e.size[0]: must be 0 to 63"},
    {ENEMY("'traits': ['armor']"), "did you mean \"armour\"?"},
    {ENEMY("'sprite': 32"), "enemies.e.sprite: must be 0 to 31"},
    {ENEMY("'sprite': 'shi'"), "enemies.e.sprite: there is no sprite \"shi\"; did you mean"},
    {ENEMY("'entry': 'go'"), "enemies.e.entry: there is no label \"go\""},
    {"'enemies': {'é': {'script': 'e.script'}, 'É': {}}", "enemies.É: duplicate name"},
    {"'enemies': {'': {}}", "a name must have 1 to 255 bytes"},
    {"'rules': {'live': 1}", "rules.live: unknown key; did you mean \"lives\"?"},
    {"'rules': {'lives': [1, 2, 3]}", "rules.lives: must have 4 items, not 3"},
    {"'rules': {'bullet_limit': [1, 2, 3, 41]}", "rules.bullet_limit[3]: must be 1 to 40"},
    {"'rules': {'scroll_speed': 0.3}", "the nearest to 0.3 are 0.25 and 0.375"},
};

START_TEST(a_mistake_is_named_once) {
    ASSERT_SAYS(fixture_level(cases[_i].keys), cases[_i].message);
    ck_assert_int_eq(fixture_report.lines, 1);
}
END_TEST

START_TEST(a_file_that_is_no_object_says_so) {
    static const char *const texts[][2] = {
        {" \n", "the file is empty"},
        {"[]", "must be an object, not an array"},
        {"{\"waves\": [", "ends too soon"},
        {"```json\n{}\n```", "1:1: nothing may stand before the opening {"},
        {"Dear reader", "1:1: this is not JSON"},
        {"{'a': 1}", "a single quotation mark"},
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        scratch_write("level.json", texts[i][0]);
        ASSERT_SAYS(fixture_open("level.json"), texts[i][1]);
    }
}
END_TEST

START_TEST(all_mistakes_come_in_one_run) {
    scratch_write("e.script", "WAIT 0");
    fixture_level("'nme': 1, 'length': 0, 'waves': [{'at': -1, 'enemy': 'e'}, "
                  "{'at': 1, 'enemy': 'f'}], " ENEMY("'hp': 1"));
    ck_assert_int_eq(fixture_report.lines, 5);
}
END_TEST

static const char *nested(int depth) {
    return fixture_level(fixture_format("'name': %s%s", fixture_repeat("[", depth - 1),
                                        fixture_repeat("]", depth - 1)));
}

START_TEST(nesting_and_names_are_limited) {
    ASSERT_SAYS(nested(JSON_DEPTH_LIMIT), "must be a string");
    ASSERT_SAYS(nested(JSON_DEPTH_LIMIT + 1), "nested more than 32 deep");
    const char *name = fixture_repeat("n", NAME_LIMIT);
    ASSERT_CLEAN(fixture_level(fixture_format("'name': '%s'", name)));
    ASSERT_SAYS(fixture_level(fixture_format("'name': 'n%s'", name)), "1 to 255 bytes");
}
END_TEST

START_TEST(values_are_limited) {
    const char *zeros = fixture_repeat("0,", JSON_VALUE_LIMIT - 3);
    ASSERT_SAYS(fixture_level(fixture_format("'name': [%s0]", zeros)), "must be a string");
    ASSERT_SAYS(fixture_level(fixture_format("'name': [%s0,0]", zeros)),
                "more than 2000000 values");
}
END_TEST

START_TEST(a_slip_of_punctuation_is_read_as_it_was_meant) {
    static const char sound[] = "{ \"a\" : [ 1 , -2.5e3 , true , { } , [ ] , \"敵,\\n\" ] ,"
                                " \"b\" : { \"c\" : null , \"d\" : \"x\" } }";
    static const char *const slips[][2] = {
        {" ,", " "},      {" ,", " ,,"},    {" ,", " ，"},    {" :", " "},         {" :", " ："},
        {" ", "　"},      {" ", " /*]*/ "}, {" ", " // }\n"}, {"\" }", "\" , }"},  {"\"x\"", "'x'"},
        {"\"x\"", "“x”"}, {"\"x\"", "x"},   {"\"b\"", "b"},   {"-2.5e3", "-.25e4"}};
    cJSON *meant = cJSON_Parse(sound);
    for (int i = 0; i < COUNT_OF(slips); i++) {
        const char *at = strstr(sound, slips[i][0]);
        ck_assert_ptr_nonnull(at);
        for (; at; at = strstr(at + 1, slips[i][0])) {
            const char *text = fixture_format("%.*s%s%s", (int)(at - sound), sound, slips[i][1],
                                              at + strlen(slips[i][0]));
            report_free(&fixture_report);
            cJSON *read = json_syntax_parse(text, "", &fixture_report);
            ck_assert_msg(fixture_report.count == 1 && cJSON_Compare(read, meant, true), "%s: %s",
                          text, fixture_report.text);
            cJSON_Delete(read);
        }
    }
    cJSON_Delete(meant);
}
END_TEST

START_TEST(any_slip_loads_or_names_the_file) {
    const char *sound = fixture_format(
        "%s, 'theme': 'plain', 'terrain': %s, 'rules': {'lives': [1, 2, 3, 4]}, " ENEMY(
            "'size': [1, 2], 'traits': ['boss']") ", " WAVE("'on': 'floor', 'with': [1]"),
        fixture_theme(), fixture_terrain((const char *[TILE_ROWS]){"#/#"}));
    ASSERT_CLEAN(fixture_level(sound));
    uint32_t seed = 1;
    for (int round = 0; round < 400; round++) {
        static const char slips[] = "019-.e'[]{},: \\#\xE3";
        char *keys = fixture_format("%s", sound);
        keys[suite_random(&seed, (uint32_t)strlen(keys))] =
            slips[suite_random(&seed, sizeof slips - 1)];
        const char *problems = fixture_level(keys);
        if (*problems)
            ASSERT_SAYS(problems, "level.json:");
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, a_mistake_is_named_once, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_file_that_is_no_object_says_so);
    tcase_add_test(tests, all_mistakes_come_in_one_run);
    tcase_add_test(tests, nesting_and_names_are_limited);
    tcase_add_test(tests, values_are_limited);
    tcase_add_test(tests, a_slip_of_punctuation_is_read_as_it_was_meant);
    tcase_add_test(tests, any_slip_loads_or_names_the_file);
}
