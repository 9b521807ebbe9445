#include "check/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "content/arena.h"
#include "core/readout.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

Mod *fuzz_mod;
Report fuzz_report;
static FuzzTarget *target;

static void require(bool met, const char *what) {
    if (met)
        return;
    fprintf(stderr, "%s\n%s", what, fuzz_report.text ? fuzz_report.text : "");
    abort();
}

void fuzz_write(const char *path, const void *bytes, size_t size) {
    remove(path); // a file that is cut short and rewritten is flushed to the disk
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
}

bool fuzz_verdict(bool loaded) {
    require(loaded == !fuzz_report.text, "a load's result and its report disagree");
    return loaded;
}

void fuzz_load(Stage *stage, int level) {
    require(stage_load(stage, fuzz_mod, level, &fuzz_report) &&
                stage_load_art(stage, fuzz_mod, &fuzz_report),
            "a level of the fuzzer's own is broken");
}

const Display *fuzz_display(const uint8_t *bytes, size_t size, unsigned rarity) {
    uLong choice = crc32(0, bytes, (uInt)size) % (rarity * DISPLAY_COUNT);
    return choice < DISPLAY_COUNT ? displays[choice] : NULL;
}

static void scan(const Display *display, int frame) {
    size_t count = (size_t)display->width * (size_t)display->height;
    uint32_t *pixels = arena_must(malloc(count * sizeof *pixels));
    display->scan(frame, pixels, display->width);
    free(pixels);
}

void fuzz_play(const Stage *stage, const Start *start, int ticks, const Display *display) {
    pack_insert(stage->pack, stage->banks);
    game_start(start);
    if (display)
        display->open(stage);
    uint32_t dice = WORD(start->seed);
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 16 == 0)
            dice = dice * 1664525U + 1013904223U;
        game_tick((uint8_t)(dice >> 24), (uint8_t)(dice >> 16)); // a replay can hold any bytes
        bool last = state.outcome != OUTCOME_PLAYING || tick == ticks - 1;
        if (display && (last || tick % 8 == 0))
            display->draw(&(Caption){.top_score = readout_score()});
        if (last)
            break;
    }
    if (display) {
        scan(display, ticks & 1);
        display->close();
    }
    if (state.outcome == OUTCOME_FAULT)
        stage_report_fault(stage, &fuzz_report);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    static const struct {
        const char *name;
        FuzzTarget *run;
        void (*prepare)(void);
    } targets[] = {
        {"script", fuzz_script, NULL},
        {"mml", fuzz_mml, fuzz_prepare_mml},
        {"level", fuzz_level, NULL},
        {"zip", fuzz_zip, NULL},
        {"replay", fuzz_replay, fuzz_prepare_replay},
        {"vm", fuzz_vm, fuzz_prepare_vm},
    };
    (void)argc, (void)argv;
    const char *name = getenv("FUZZ_TARGET");
    fuzz_mod = mod_open(DATA_DIR, ".", &fuzz_report);
    require(fuzz_mod, "run this by way of tests/check/fuzz/run");
    for (int i = 0; name && i < LENGTH_OF(targets); i++) {
        if (strcmp(name, targets[i].name) != 0)
            continue;
        target = targets[i].run;
        if (targets[i].prepare)
            targets[i].prepare();
    }
    require(target, "FUZZ_TARGET names no target");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    target(bytes, size);
    report_free(&fuzz_report);
    return 0;
}
