// What levels compile to.
#include "content/fixture.h"
#include "content/linker.h"

static const void *record_at(PackRef stream, int index, uint8_t size) {
    while (index--)
        pack_advance(&stream, size);
    return fixture_at(stream);
}

static Spawn spawn_at(int index) {
    return *(const Spawn *)record_at(HEADER->spawns, index, sizeof(Spawn));
}

static TerrainColumn column_at(int index) {
    return *(const TerrainColumn *)record_at(HEADER->terrain, index, sizeof(TerrainColumn));
}

static void assert_spawn(int index, int at, int member, int x, int y) {
    Spawn spawn = spawn_at(index);
    ck_assert_int_eq(WORD(spawn.at), at);
    ck_assert_int_eq(spawn.member, member);
    ck_assert_int_eq(PLACE_UNITS(spawn.x), x);
    ck_assert_int_eq(PLACE_UNITS(spawn.y), y);
}

// A level in the plain theme, where the enemy 'e' is 20x12 units.
static const char *level_with(const char *keys) {
    fixture_write_png("s.png", 40, 24, 0xFFFFFFFF, 0);
    return fixture_level(
        fixture_format("%s, 'theme': 'plain', 'sprites': {'s': {'image': 's.png'}},"
                       "'enemies': {'e': {'script': 'e.script', 'sprite': 's'}}, %s",
                       fixture_theme(), keys));
}

static const char *reference(void) {
    static char page[1 << 16];
    FILE *file = fopen(SOURCE_DIR "/docs/levels.md", "r");
    ck_assert_ptr_nonnull(file);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    return page;
}

// Writes the reference's first block in a language.
static void copy_example(const char *fence, const char *name) {
    const char *start = strstr(reference(), fence);
    ck_assert_ptr_nonnull(start);
    start += strlen(fence);
    scratch_write_bytes(name, start, strcspn(start, "`"));
}

START_TEST(the_example_in_the_reference_loads) {
    copy_example("```json", "contact.json");
    copy_example("```asm", "darter.script");
    ASSERT_CLEAN(fixture_open("contact.json"));
    ck_assert_str_eq(fixture_stage.name, "First contact");
    ck_assert_str_eq(stage_kind_name(&fixture_stage, KIND_SHIP), "ship");
    ck_assert_str_eq(stage_kind_name(&fixture_stage, spawn_at(0).kind), "darter");
    ck_assert_int_eq(WORD(HEADER->length), 900);
    assert_spawn(4, 62, 4, 240, 60);
    ck_assert_int_eq(WORD(spawn_at(5).at), SPAWN_NEVER);
    const Kind *darter = &HEADER->kinds[spawn_at(0).kind];
    ck_assert_int_eq(WORD(darter->toughness), 2);
    ck_assert_int_eq(darter->pattern, PATTERN_SMALL_ENEMY);
    ck_assert_mem_eq(darter->award, "\0\0\0\1\0\0", AWARD_DIGITS);
}
END_TEST

START_TEST(the_reference_has_every_rule) {
    const RuleRange *rule = &definitions_rule_ranges[_i];
    double unit = rule->unit == RULE_SPEED ? 1.0 / SPEED_ONE : 1;
    ASSERT_SAYS(reference(), fixture_format("| `%s` | %g to %g |", rule->key, rule->least * unit,
                                            rule->most * unit));
}
END_TEST

START_TEST(an_empty_level_has_defaults) {
    ASSERT_CLEAN(fixture_level(""));
    ck_assert_int_eq(WORD(HEADER->length), 300);
    ck_assert_int_eq(WORD(HEADER->columns), 1);
    ck_assert_int_eq(column_at(0).open_height, FIELD_HEIGHT);
    ck_assert_int_eq(HEADER->art_bank, fixture_stage.banks);
    ck_assert_str_eq(stage_kind_name(&fixture_stage, 255), "?");
}
END_TEST

START_TEST(spawns_are_sorted_stably) {
    ASSERT_CLEAN(level_with("'WAVES': [{'At': 8, 'enemy': 'E', 'with': [-1, 200]},"
                            "{'at': 0, 'enemy': 'e', 'count': 2, 'x': -64, 'dx': 3, 'dy': -90},"
                            "{'at': 8, 'enemy': 'e', 'count': 2, 'every': 0, 'x': 319, 'y': 5}]"));
    assert_spawn(0, 0, 0, -64, 88);
    assert_spawn(1, 8, 0, 266, 88);
    assert_spawn(2, 8, 1, -61, -2);
    assert_spawn(3, 8, 0, 319, 5);
    assert_spawn(4, 8, 1, 319, 5);
    Spawn first = spawn_at(1);
    ck_assert_mem_eq(first.arguments, "\xFF\xC8\0\0", SPAWN_ARGUMENTS);
    ck_assert_int_eq(WORD(HEADER->length), 308);
}
END_TEST

START_TEST(members_past_the_end_are_left_out) {
    ASSERT_CLEAN(level_with("'length': 9, 'waves': [{'at': 8, 'enemy': 'e', 'count': 255,"
                            "'every': 65534}]"));
    ck_assert_int_eq(WORD(spawn_at(1).at), SPAWN_NEVER);
}
END_TEST

START_TEST(a_wave_stands_on_the_terrain_that_will_be_there) {
    // At 1.5 units a tick, 15 units have gone by at clock 9, so column 2 begins at x = 1.
    const char *rows[TILE_ROWS] = {"###", "  #", [18] = "###", "  /", "  #", "###"};
    ASSERT_CLEAN(level_with(fixture_format(
        "'rules': {'scroll_speed': [8, 1.5, 8, 8]}, 'terrain': %s, 'waves': ["
        "{'at': 9, 'enemy': 'e', 'on': 'floor', 'x': 0, 'count': 2, 'every': 0, 'dx': 1},"
        "{'at': 9, 'enemy': 'e', 'on': 'Ceiling', 'x': 1}, {'at': 9, 'enemy': 'e', 'on': "
        "'floor'},"
        "{'at': 9, 'enemy': 'e', 'on': 'ceiling', 'x': -16}]",
        fixture_terrain(rows))));
    assert_spawn(0, 9, 0, 0, 168 - 6);
    assert_spawn(1, 9, 1, 1, 160 - 6);
    assert_spawn(2, 9, 0, 1, 16 + 6);
    assert_spawn(3, 9, 0, 266, 176 - 6);
    assert_spawn(4, 9, 0, -16, 6);
}
END_TEST

START_TEST(sections_stand_side_by_side) {
    const char *left = fixture_terrain((const char *[TILE_ROWS]){"岩", "/. "});
    const char *right = fixture_terrain((const char *[TILE_ROWS]){[9] = "#", [21] = "#"});
    ASSERT_CLEAN(level_with(fixture_format("'terrain': [%s, %s]", left, right)));
    ck_assert_int_eq(WORD(HEADER->columns), 4 + TERRAIN_AHEAD);
    static const struct {
        int index;
        TerrainColumn column;
    } wanted[] = {
        {0, {{1, 0, 0}, 0, 176}}, {3, {{0, 2, 0x20}, 0, 176}}, {6, {{0}, 0, 176}},
        {7, {{0}, 16, 160}},      {10, {{0}, 80, 88}},         {42, {{0}, 80, 88}},
        {43, {{0}, 0, 176}},
    };
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        TerrainColumn column = column_at(wanted[i].index);
        ck_assert_mem_eq(&column, &wanted[i].column, sizeof column);
    }
    const char *wrong = fixture_terrain((const char *[TILE_ROWS]){[5] = "#?#?"});
    ASSERT_SAYS(level_with(fixture_format("'terrain': [%s, %s]", left, wrong)),
                "terrain[1][5]: \"?\" at column 2 is not in the legend of the theme \"plain\"");
    ck_assert_int_eq(fixture_report.lines, 1);
}
END_TEST

START_TEST(the_longest_streams_cross_banks) {
    char *row = fixture_repeat(" ", LANDSCAPE_LIMIT + 1);
    uint32_t seed = 1;
    for (int i = 0; i < LANDSCAPE_LIMIT; i++)
        row[i] = suite_random(&seed, 2) ? '#' : ' ';
    const char *wave = "{'at': 0, 'enemy': 'e', 'count': 250, 'every': 1}";
    const char *waves = fixture_repeat(fixture_format(", %s", wave), SPAWN_LIMIT / 250) + 1;
    ASSERT_SAYS(level_with(fixture_format("'terrain': %s, 'waves': [%s, {'at': 0, 'enemy': 'e'}]",
                                          fixture_terrain((const char *[TILE_ROWS]){row}), waves)),
                "wider than the limit of 8192 columns");
    ASSERT_SAYS(fixture_report.text, "more than the limit of 30000 members");

    row[LANDSCAPE_LIMIT] = '\0';
    ASSERT_CLEAN(level_with(fixture_format(
        "'terrain': %s, 'waves': [%s]", fixture_terrain((const char *[TILE_ROWS]){row}), waves)));
    PackRef stream = HEADER->terrain;
    for (int i = 0; i < LANDSCAPE_LIMIT; i++, pack_advance(&stream, sizeof(TerrainColumn)))
        ck_assert_int_eq(fixture_at(stream)[0], row[i] == '#');
    stream = HEADER->spawns;
    for (int i = 0; i < SPAWN_LIMIT; i++, pack_advance(&stream, sizeof(Spawn)))
        ck_assert_int_eq(WORD(((const Spawn *)fixture_at(stream))->at), i / (SPAWN_LIMIT / 250));
    ck_assert_int_eq(WORD(spawn_at(SPAWN_LIMIT).at), SPAWN_NEVER);
}
END_TEST

START_TEST(layers_override_by_name_and_rules_by_key) {
    scratch_write("e.script", "CPUT\ngo: IDLE");
    fixture_write_json("mod.json", "{'format': 1, 'name': 'M', 'levels': ['a.json'], 'include': "
                                   "['more/b.json'], 'rules': {'lives': 7, 'shield': 9}}");
    fixture_write_json("more/b.json", "{'enemies': {'ship': {'script': '../e.script', 'hp': 5},"
                                      "'敵': {'script': '../e.script', 'hp': 6}}}");
    fixture_write_json("a.json", "{'rules': {'shield': [1, 2, 3, 4]}, 'enemies': {'敵': {'script':"
                                 "'e.script', 'entry': 'GO', 'sprite': 'None', 'size': [3, 5],"
                                 "'traits': ['ground', 'BOSS'], 'depth': 9}},"
                                 "'waves': [{'at': 0, 'enemy': '敵'}]}");
    ASSERT_CLEAN(fixture_open(""));
    ck_assert_int_eq(HEADER->rules[HARD].lives, 7);
    ck_assert_int_eq(HEADER->rules[HARD].shield, 3);
    ck_assert_int_gt(HEADER->rules[HARD].vulcan_every, 0);
    ck_assert_int_eq(WORD(HEADER->kinds[KIND_SHIP].toughness), 5);
    Kind wanted = {HEADER->kinds[KIND_SHIP].script, {1, 0}, PATTERN_NONE, 6, 5,
                   TRAIT_GROUND | TRAIT_BOSS,       9,      {0}};
    ADD_WORD(wanted.script.offset, 1); // the same copy of the script
    ck_assert_mem_eq(&HEADER->kinds[1], &wanted, sizeof wanted);

    fixture_write_json("more/b.json", "{'rules': {'lives': 1}, 'waves': []}");
    ASSERT_SAYS(fixture_open(""), "more/b.json:rules.lives: duplicate rule");
    ASSERT_SAYS(fixture_report.text, "more/b.json:waves: unknown key");
}
END_TEST

// A chain of enemies, each spawning the next, with scripts padded by `padding` bytes.
static const char *chain_of(int count, int padding) {
    const char *enemies = "'unused': {'script': 'e.script'}";
    scratch_write("pad", fixture_repeat("SCORE 1\n", padding / (1 + AWARD_DIGITS)));
    for (int i = 1; i <= count; i++) {
        scratch_write(fixture_format("%d", i),
                      fixture_format("SPAWN e%d, 0, 0\nINCLUDE \"pad\"", i % count + 1));
        enemies = fixture_format("%s, 'e%d': {'script': '%d'}", enemies, i, i);
    }
    return fixture_level(
        fixture_format("'enemies': {%s}, 'waves': [{'at': 0, 'enemy': 'e1'}]", enemies));
}

START_TEST(only_reachable_kinds_join_but_all_are_checked) {
    ASSERT_CLEAN(chain_of(3, 0));
    ck_assert_str_eq(stage_kind_name(&fixture_stage, 3), "e3");
    ck_assert_str_eq(stage_kind_name(&fixture_stage, 4), "?");
    scratch_write("e.script", "SPAWN nobody, 0, 0");
    ASSERT_SAYS(chain_of(3, 0), "e.script:1: SPAWN enemy: there is no enemy \"nobody\"");
}
END_TEST

START_TEST(kinds_and_banks_are_limited) {
    ASSERT_CLEAN(chain_of(KIND_LIMIT - 1, 0));
    ASSERT_SAYS(chain_of(KIND_LIMIT, 0), "at most 256 kinds of enemy");
    ASSERT_CLEAN(chain_of(RULE_BANK_LIMIT - 1, 6000));
    ASSERT_CLEAN(fixture_art());
    ASSERT_SAYS(chain_of(RULE_BANK_LIMIT, 6000), "fill 193 banks; the limit is 192");
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_test(tests, the_example_in_the_reference_loads);
    tcase_add_loop_test(tests, the_reference_has_every_rule, 0, RULE_TOTAL);
    tcase_add_test(tests, an_empty_level_has_defaults);
    tcase_add_test(tests, spawns_are_sorted_stably);
    tcase_add_test(tests, members_past_the_end_are_left_out);
    tcase_add_test(tests, a_wave_stands_on_the_terrain_that_will_be_there);
    tcase_add_test(tests, sections_stand_side_by_side);
    tcase_add_test(tests, the_longest_streams_cross_banks);
    tcase_add_test(tests, layers_override_by_name_and_rules_by_key);
    tcase_add_test(tests, only_reachable_kinds_join_but_all_are_checked);
    tcase_add_test(tests, kinds_and_banks_are_limited);
}
