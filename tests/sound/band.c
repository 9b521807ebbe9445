#include "sound/band.h"

Album band_album;

static void tidy(void) {
    builder_free(&band_album);
}

void band_attach(TCase *tests) {
    fixture_attach(tests);
    tcase_add_checked_fixture(tests, NULL, tidy);
}

const char *band_build(const Stage *stage) {
    tidy();
    if (!builder_start(&band_album, fixture_mod, 1, &fixture_report) ||
        !builder_add(&band_album, fixture_mod, stage, &fixture_report))
        return fixture_report.text;
    album_insert(band_album.bytes);
    return "";
}

const char *band_compile(const char *keys, const char *score) {
    scratch_write("tune.mml", score);
    fixture_write_json("level.json", "{'music': 'tune'}");
    fixture_write_json("mod.json", fixture_format("{%s 'tunes': {'tune': {'score': 'tune.mml'}},"
                                                  " 'levels': ['level.json']}",
                                                  keys));
    const char *problems = fixture_open("");
    return *problems ? problems : band_build(&fixture_stage);
}

void band_base(void) {
    ASSERT_CLEAN(fixture_script("MUSIC foundry\nMUSIC causeway\nMUSIC reef\nMUSIC boss"));
    ASSERT_CLEAN(band_build(&fixture_stage));
}

const char *band_random_notes(int count) {
    static char text[8192 * 8];
    uint32_t seed = 5;
    char *out = text + sprintf(text, "A o1");
    for (int n = 0; n < count; n++)
        out += sprintf(out, " k%u c%%1", suite_random(&seed, PITCHES));
    return text;
}
