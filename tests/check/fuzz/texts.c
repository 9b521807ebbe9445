// The targets whose input is what an author writes. Whatever loads is played too.
#include <string.h>

#include "check/fuzz/fuzz.h"
#include "content/mod.h"
#include "msx/sound.h"
#include "present/speaker.h"

static void try_level(int number, const Display *display) {
    Stage stage;
    if (fuzz_verdict(stage_load(&stage, fuzz_mod, number, &fuzz_report)) &&
        (!display || fuzz_verdict(stage_load_art(&stage, fuzz_mod, &fuzz_report))))
        fuzz_play(&stage, &(Start){.difficulty = NORMAL}, 60, display);
    stage_free(&stage);
}

void fuzz_script(const uint8_t *bytes, size_t size) {
    fuzz_write("input.script", bytes, size);
    try_level(FUZZ_SCRIPT, NULL);
}

// Form feeds part the level from its Tiled map, and that from its tileset.
void fuzz_level(const uint8_t *bytes, size_t size) {
    static const char *const paths[] = {"input.json", "input.tmj", "input.tsj"};
    const uint8_t *at = bytes, *end = bytes + size;
    for (int i = 0; i < LENGTH_OF(paths); i++) {
        const uint8_t *feed = memchr(at, '\f', (size_t)(end - at));
        fuzz_write(paths[i], at, (size_t)((feed ? feed : end) - at));
        at = feed ? feed + 1 : end;
    }
    try_level(FUZZ_LEVEL, fuzz_display(bytes, size, 24));
}

static Stage tuneful;

void fuzz_prepare_mml(void) {
    fuzz_load(&tuneful, FUZZ_SCRIPT);
}

void fuzz_mml(const uint8_t *bytes, size_t size) {
    fuzz_write("input.mml", bytes, size);
    Album album = {0};
    if (fuzz_verdict(builder_start(&album, fuzz_mod, 1, &fuzz_report) &&
                     builder_add(&album, fuzz_mod, &tuneful, &fuzz_report))) {
        speaker_open(&album);
        sound_play(TUNE_FIRST_LEVEL);
        for (int tick = 0; tick < 600; tick++)
            sound_step();
        int16_t samples[16];
        speaker_render(SPEAKER_FM, false, samples, LENGTH_OF(samples));
    }
    builder_free(&album);
}

void fuzz_zip(const uint8_t *bytes, size_t size) {
    fuzz_write("input.zip", bytes, size);
    Mod *mod = mod_open_anyway(DATA_DIR, "input.zip", &fuzz_report);
    Arena arena = {0};
    VfsFiles files = mod ? vfs_list(&arena, mod->top) : (VfsFiles){0};
    for (int i = 0; i < files.count; i++)
        vfs_read(&arena, files.items[i].path, 1 << 20, &size, &fuzz_report);
    arena_free(&arena);
    mod_close(mod);
}
