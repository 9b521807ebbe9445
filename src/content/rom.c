#include "content/rom.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "cart/mapper.h"
#include "content/mod.h"
#include "content/msx/shelf.h"
#include "content/music/builder.h"
#include "content/notes.h"
#include "content/rom_title.h"
#include "content/vfs.h"

enum { SMALLEST_BANKS = 16, BANK_KB = PACK_BANK_SIZE / 1024 };

// What does not fit is counted and not written, so that the message can say by how much.
typedef struct {
    uint8_t *bytes;
    size_t used;
    size_t album_banks;
} Cartridge;

static size_t banks_of(size_t size) {
    return (size + PACK_BANK_SIZE - 1) / PACK_BANK_SIZE;
}

static void put(Cartridge *rom, const void *bytes, size_t size) {
    if (banks_of(rom->used + size) <= CARTRIDGE_BANKS)
        memcpy(rom->bytes + rom->used, bytes, size);
    rom->used += size;
}

// Moves on to the next bank unless `size` bytes fit in this one, as pack_advance does.
static void make_room(Cartridge *rom, size_t size) {
    if (rom->used % PACK_BANK_SIZE + size > PACK_BANK_SIZE)
        rom->used = banks_of(rom->used) * PACK_BANK_SIZE;
}

// Returns the first one's number.
static uint8_t put_banks(Cartridge *rom, const uint8_t *bytes, int banks) {
    make_room(rom, PACK_BANK_SIZE);
    size_t first = banks_of(rom->used);
    put(rom, bytes, (size_t)banks * PACK_BANK_SIZE);
    return (uint8_t)first;
}

static void put_demo(Cartridge *rom, Demo *entry, const RomDemo *demo) {
    make_room(rom, sizeof(InputRun));
    *entry = (Demo){.stage = (uint8_t)demo->stage, .start = demo->start};
    entry->runs.bank = (uint8_t)(rom->used / PACK_BANK_SIZE - ENGINE_BANKS);
    SET_WORD(entry->runs.offset, rom->used % PACK_BANK_SIZE);
    InputRun run;
    uint32_t tick = 0;
    do {
        run = (InputRun){0};
        for (; tick < demo->ticks && run.ticks < UINT8_MAX; tick++, run.ticks++) {
            if (run.ticks && memcmp(&run.input, &demo->inputs[tick], sizeof run.input) != 0)
                break;
            run.input = demo->inputs[tick];
        }
        make_room(rom, sizeof run);
        put(rom, &run, sizeof run);
    } while (run.ticks);
}

static void copy_name(char to[CONTENTS_NAME_SIZE], const char *name) {
    SDL_strlcpy(to, name, CONTENTS_NAME_SIZE);
    SDL_strupr(to);
}

// An emulator guesses the mapper by counting, in all of the bytes, what look like writes to each
// one's registers. A wave at (100, 128) looks like Konami's, so the spare room votes for ours.
static void fill_with_votes(uint8_t *bytes, size_t size) {
    static const uint8_t vote[] = {0x32, PACK_SELECT & 0xFF, PACK_SELECT >> 8}; // LD (nn),A
    for (size_t at = 0; at < size; at++)
        bytes[at] = vote[at % sizeof vote];
}

static void report_size(const Cartridge *rom, const RomPlan *plan, Report *report) {
    size_t banks = banks_of(rom->used), own = banks - rom->album_banks;
    for (int n = 0; n < plan->stage_count; n++)
        own -= plan->stages[n].banks;
    const char *file = plan->replay ? plan->replay : plan->mod->file;
    report_add(report,
               "%s: needs %zu banks of %d KB, and a cartridge has %d: %zu too many. The engine, "
               "the title and the recorded input take %zu, and the sound %zu",
               file, banks, BANK_KB, CARTRIDGE_BANKS, banks - CARTRIDGE_BANKS, own,
               rom->album_banks);
    for (const Stage *stage = plan->stages; stage < plan->stages + plan->stage_count; stage++) {
        int rules = ((const PackHeader *)stage->pack)->art_bank;
        report_add(report,
                   "%s: level %d (%s) takes %d: %d for scripts and waves, %d for art and map", file,
                   stage->number, stage->name, stage->banks, rules, stage->banks - rules);
    }
}

#define LIMIT_ROW(constant, most, what) {most, what},
static const struct {
    int most;
    const char *what;
} limits[] = {MSX_LIMITS(LIMIT_ROW)};

static void report_excess(const RomPlan *plan, const Stage *stage, MsxLimit limit, Report *report) {
    Arena arena = {0};
    const MsxExcess *excess = &stage->excess[limit];
    const PatternNote *first = &stage->notes->patterns[excess->pattern];
    const char *file = plan->replay
                           ? plan->replay
                           : vfs_show(&arena, plan->mod->played->levels.items[stage->number - 1]);
    const char *where = excess->pattern == PATTERN_NONE
                            ? arena_format(&arena, "in the theme \"%s\"", stage->notes->theme)
                            : arena_format(&arena, "from frame %d of the sprite \"%s\" on",
                                           first->frame, first->sprite);
    report_add(report, "%s: needs %s%d %s, and an MSX has room for %d: %d too many, %s", file,
               excess->amount == SHELF_SPILL ? "at least " : "",
               limits[limit].most + excess->amount, limits[limit].what, limits[limit].most,
               excess->amount, where);
    arena_free(&arena);
}

static bool art_fits(const RomPlan *plan, Report *report) {
    int before = report->count;
    for (int n = 0; n < plan->stage_count; n++) {
        for (MsxLimit limit = 0; limit < MSX_LIMIT_COUNT; limit++) {
            if (plan->stages[n].excess[limit].amount)
                report_excess(plan, &plan->stages[n], limit, report);
        }
    }
    return report->count == before;
}

bool rom_can_list(const Mod *mod, Report *report) {
    int levels = mod_level_count(mod);
    if (levels > CONTENTS_STAGES)
        report_add(report, "%s: has %d levels, and a cartridge holds %d: %d too many", mod->file,
                   levels, CONTENTS_STAGES, levels - CONTENTS_STAGES);
    return levels <= CONTENTS_STAGES;
}

_Static_assert((int)CONTENTS_STAGES <= ALBUM_LEVEL_LIMIT, "every stage has its music");

static bool put_album(Cartridge *rom, Contents *contents, const RomPlan *plan, Report *report) {
    Album album = {0};
    bool built = builder_start(&album, plan->mod, plan->stage_count, report);
    for (int n = 0; built && n < plan->stage_count; n++)
        built = builder_add(&album, plan->mod, &plan->stages[n], report);
    if (built)
        contents->album_bank = put_banks(rom, album.bytes, album.banks);
    rom->album_banks = (size_t)album.banks;
    builder_free(&album);
    return built;
}

static bool fill(Cartridge *rom, const RomPlan *plan, Report *report) {
    put(rom, plan->engine, plan->engine_size);
    Contents *contents = memset(rom->bytes + rom->used, 0, sizeof *contents);
    size_t title_end = rom_title_write(contents, &plan->stages[0].hud.msx_font, report);
    rom->used += title_end;
    if (plan->mod->played != &plan->mod->base && plan->mod->played->name)
        copy_name(contents->mod_name, plan->mod->played->name);

    contents->only_replay = plan->replay != NULL;
    contents->demo_count = (uint8_t)plan->demo_count;
    for (int n = 0; n < plan->demo_count; n++)
        put_demo(rom, &contents->demos[n], &plan->demos[n]);

    if (!put_album(rom, contents, plan, report))
        return false;

    contents->stage_count = (uint8_t)plan->stage_count;
    for (int n = 0; n < plan->stage_count; n++) {
        const Stage *stage = &plan->stages[n];
        contents->stages[n].bank = put_banks(rom, stage->pack, stage->banks);
        copy_name(contents->stages[n].name, stage->name);
    }
    if (banks_of(rom->used) <= CARTRIDGE_BANKS)
        return title_end > 0;
    report_size(rom, plan, report);
    return false;
}

uint8_t *rom_build(const RomPlan *plan, size_t *size, Report *report) {
    size_t room = (size_t)CARTRIDGE_BANKS * PACK_BANK_SIZE;
    Cartridge rom = {.bytes = arena_must(malloc(room))};
    fill_with_votes(rom.bytes, room);
    bool fits = art_fits(plan, report);
    if (!fill(&rom, plan, report) || !fits) {
        free(rom.bytes);
        return NULL;
    }
    // ROM chips, and the flash cartridges that stand in for them, come in powers of two.
    for (*size = (size_t)SMALLEST_BANKS * PACK_BANK_SIZE; *size < rom.used;)
        *size *= 2;
    return rom.bytes;
}
