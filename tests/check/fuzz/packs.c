// The targets whose input is compiled: what a stranger's replay can bring.
#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "app/replay.h"
#include "check/fuzz/fuzz.h"
#include "content/arena.h"

enum { VIEWS = 2, HEADER_SIZE = 22, CODE_SIZE = 6000 }; // filler.script has more bytes

// Gives a body the header and the checksum that mutation would never find.
static void write_wrapped(const uint8_t *body, size_t size) {
    uLong packed_size = compressBound(size);
    uint8_t *file = arena_must(malloc(HEADER_SIZE + packed_size));
    compress2(file + HEADER_SIZE, &packed_size, body, size, Z_NO_COMPRESSION);
    const uint32_t numbers[] = {
        SDL_SwapLE32((uint32_t)packed_size), SDL_SwapLE32((uint32_t)size),
        SDL_SwapLE32((uint32_t)crc32(0, file + HEADER_SIZE, (uInt)packed_size))};
    memcpy(file, (const uint8_t[]){'F', 'S', 'R', 'E', 'P', 'L', 'A', 'Y', REPLAY_VERSION, 0}, 10);
    memcpy(file + 10, numbers, sizeof numbers);
    fuzz_write("input.replay", file, HEADER_SIZE + packed_size);
    free(file);
}

// The input is a whole file if it opens like one, and otherwise a body.
void fuzz_replay(const uint8_t *bytes, size_t size) {
    if (size && *bytes == 'F')
        fuzz_write("input.replay", bytes, size);
    else
        write_wrapped(bytes, size);
    Replay replay = {0};
    Stage stage = {0};
    const Display *display = fuzz_display(bytes, size, 64);
    if (fuzz_verdict(replay_load(&replay, "input.replay", &fuzz_report) &&
                     stage_import(&stage, replay.stage, replay.stage_size, "", &fuzz_report) &&
                     (!display || stage_load_art(&stage, fuzz_mod, &fuzz_report))))
        fuzz_play(&stage, &replay.start, 60, display);
    stage_free(&stage);
    replay_free(&replay);
}

static void write_seeds(const Stage *stage, const char *whole, const char *bare) {
    static uint8_t file[1 << 16], body[1 << 16];
    Replay replay = {0};
    replay.stage = stage_export(stage, &replay.stage_size);
    replay_reserve(&replay, &fuzz_report);
    replay_add(&replay, (Input){PAD_FIRE, 0}, 0);
    fuzz_verdict(replay_save(&replay, whole, &fuzz_report));
    replay_free(&replay);
    FILE *saved = arena_must(fopen(whole, "rb"));
    uLong size = fread(file, 1, sizeof file, saved), body_size = sizeof body;
    fclose(saved);
    if (uncompress(body, &body_size, file + HEADER_SIZE, size - HEADER_SIZE) != Z_OK)
        abort();
    fuzz_write(bare, body, body_size);
}

static Stage stages[VIEWS];
static uint8_t *packs[VIEWS]; // as they were loaded

void fuzz_prepare_vm(void) {
    for (int view = 0; view < VIEWS; view++) {
        fuzz_load(&stages[view], FUZZ_SIDE + view);
        size_t size = (size_t)stages[view].banks * PACK_BANK_SIZE;
        packs[view] = memcpy(arena_must(malloc(size)), stages[view].pack, size);
    }
}

void fuzz_prepare_replay(void) {
    fuzz_prepare_vm();
    write_seeds(&stages[0], "seeds/side.replay", "seeds/side");
    write_seeds(&stages[1], "seeds/depth.replay", "seeds/depth");
}

static bool a_replay_could_carry(const Stage *stage) {
    size_t size;
    uint8_t *bytes = stage_export(stage, &size);
    Stage copy;
    bool could = stage_import(&copy, bytes, size, "", &fuzz_report);
    stage_free(&copy);
    free(bytes);
    return could;
}

// The input is the view and the difficulty, a seed, a number of patches, those patches, and then
// bytecode, which is repeated so that any jump lands in it. A patch is an offset in the header or
// in the spawns, and a byte.
void fuzz_vm(const uint8_t *bytes, size_t size) {
    enum { OPENING = 4, PATCH_SIZE = 3 };
    size_t patches = size > OPENING ? bytes[3] % 16U : 0, code = OPENING + patches * PATCH_SIZE;
    if (size <= code)
        return;
    Stage *stage = &stages[bytes[0] & 1];
    PackHeader *header = memcpy(stage->pack, packs[bytes[0] & 1], stage->banks * PACK_BANK_SIZE);
    PackRef script = header->kinds[1].script, spawns = header->spawns;
    for (size_t at = 0; at < CODE_SIZE; at += size - code)
        memcpy(stage->pack + script.bank * PACK_BANK_SIZE + WORD(script.offset) + at, bytes + code,
               SDL_min(size - code, CODE_SIZE - at));
    for (const uint8_t *patch = bytes + OPENING; patch < bytes + code; patch += PATCH_SIZE) {
        int offset = (patch[0] | patch[1] << 8) % 0x800;
        if (patch[1] & 0x80)
            offset = spawns.bank * PACK_BANK_SIZE + WORD(spawns.offset) + patch[0];
        if (offset != offsetof(PackHeader, art_bank))
            stage->pack[offset] = patch[2];
    }
    Start start = {.difficulty = (bytes[0] >> 1) % DIFFICULTIES, .seed = {bytes[1], bytes[2]}};
    SET_WORD(start.weapons, WEAPONS_ALL);
    if (!patches || a_replay_could_carry(stage))
        fuzz_play(stage, &start, 90, fuzz_display(bytes, size, 24));
}
