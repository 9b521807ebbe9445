// A stage as a replay carries it.
#include <stdlib.h>

#include "content/fixture.h"
#include "core/game.h"

static uint8_t *bytes;
static size_t size;

static void export_a_stage(void) {
    fixture_write_png("s.png", 40, 24, 0xFFFFFFFF, 0);
    scratch_write("e.script", "WAIT 3\nRET");
    ASSERT_CLEAN(fixture_level(fixture_format(
        "%s, 'name': '洞窟', 'theme': 'plain', 'terrain': %s, 'sprites': {'s': {'image': 's.png'}},"
        "'enemies': {'e': {'script': 'e.script', 'sprite': 's'}}, 'waves': [{'at': 0, 'enemy': "
        "'e'}]",
        fixture_theme(), fixture_terrain((const char *[TILE_ROWS]){"岩#"}))));
    ASSERT_CLEAN(fixture_art());
    bytes = stage_export(&fixture_stage, &size);
}

static void free_bytes(void) {
    free(bytes);
}

static bool import(size_t length) {
    stage_free(&fixture_stage);
    report_free(&fixture_report);
    bool imported = stage_import(&fixture_stage, bytes, length, "run.replay", &fixture_report);
    if (!imported)
        ASSERT_SAYS(fixture_report.text, "run.replay: the level in it ");
    return imported;
}

static void play(void) {
    pack_insert(fixture_stage.pack, fixture_stage.banks);
    game_start(&(Start){.difficulty = NORMAL});
    for (int tick = 0; tick < 10; tick++)
        game_tick(PAD_FIRE, 0);
    stage_report_fault(&fixture_stage, &fixture_report);
}

START_TEST(an_import_is_the_same_stage) {
    size_t pack_size = fixture_stage.banks * (size_t)PACK_BANK_SIZE;
    Stage original = fixture_stage;
    fixture_stage = (Stage){0};
    ck_assert(import(size));
    ck_assert_int_eq(fixture_stage.banks, HEADER->art_bank);
    ck_assert_str_eq(fixture_stage.name, "洞窟");
    ck_assert_str_eq(stage_kind_name(&fixture_stage, 1), "e");
    ASSERT_CLEAN(fixture_art());
    ck_assert_int_eq(fixture_stage.banks, original.banks);
    ck_assert(memcmp(fixture_stage.pack, original.pack, pack_size) == 0);
    stage_free(&original);

    play(); // the author's folder is nobody else's business
    ck_assert_str_eq(fixture_report.text, "e.script:2: RET without a CALL\n");
}
END_TEST

START_TEST(lost_art_has_stand_ins) {
    ASSERT_SAYS(fixture_level("broken"), "level.json:1:");
    ck_assert(import(size));
    ASSERT_CLEAN(fixture_art());
    const Art *art = &fixture_stage.art;
    const Drawing *drawing = &art->patterns[HEADER->kinds[1].pattern];
    ck_assert_int_eq(drawing->pc98.width, 40);
    ck_assert_int_eq(drawing->msx.height, 12);
    ck_assert_int_ne(drawing->pc98.pixels[0], PICTURE_CLEAR);
    ck_assert(art->map[0] && art->map[1] && !art->map[2]);
}
END_TEST

START_TEST(a_cut_is_refused) {
    for (size_t length = 0; length < size; length += length < 1200 ? 1 : 499)
        ck_assert(!import(length));
    bytes = realloc(bytes, size + 1);
    ck_assert(!import(size + 1));
}
END_TEST

START_TEST(what_the_host_trusts_is_checked) {
    const size_t places[] = {
        offsetof(PackHeader, rules[EXPERT].bullet_limit),
        offsetof(PackHeader, tunings[3][1].size),
        offsetof(PackHeader, art_bank),
        offsetof(PackHeader, columns),
        offsetof(PackHeader, terrain),
        offsetof(PackHeader, half_heights[7]),
        offsetof(PackHeader, kinds[1].award[5]),
        WORD(HEADER->terrain.offset) + offsetof(TerrainColumn, open_top),
    };
    uint8_t *pack = bytes + size - PACK_BANK_SIZE;
    for (int i = 0; i < COUNT_OF(places); i++) {
        pack[places[i]] ^= 0xC0;
        ck_assert(!import(size));
        pack[places[i]] ^= 0xC0;
    }
    ck_assert(import(size));
    bytes[0] = 2;
    ck_assert(!import(size));
    ASSERT_SAYS(fixture_report.text, "has version 2");
}
END_TEST

START_TEST(damage_is_refused_or_harmless) {
    uint32_t seed = 1;
    int imported = 0;
    for (int round = 0; round < 600; round++) {
        uint8_t *byte = &bytes[suite_random(&seed, (uint32_t)size - PACK_BANK_SIZE + 1000)];
        uint8_t sound = *byte;
        *byte = (uint8_t)suite_random(&seed, 256);
        if (import(size)) {
            if (imported++ % 8 == 0)
                ASSERT_CLEAN(fixture_art());
            play();
        }
        *byte = sound;
    }
    ck_assert(imported > 0 && imported < 600);
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_checked_fixture(tests, export_a_stage, free_bytes);
    tcase_add_test(tests, an_import_is_the_same_stage);
    tcase_add_test(tests, lost_art_has_stand_ins);
    tcase_add_test(tests, a_cut_is_refused);
    tcase_add_test(tests, what_the_host_trusts_is_checked);
    tcase_add_test(tests, damage_is_refused_or_harmless);
}
