// A stage as bytes. A number is stored seven bits to a byte, lowest first, with bit 7 set on all
// but the last; a string or a list is its length and then its contents. In order:
//
//   version, level's number, name, theme
//   list of kinds: name
//   list of tunes: name
//   PATTERN_LIMIT patterns: sprite's name, frame, named
//   list of columns: TILE_ROWS of twice the character, plus 1 if it is solid
//   list of files: path
//   list of instructions: address less the one before, file, line
//   list of banks: PACK_BANK_SIZE bytes
#include <stdlib.h>
#include <string.h>

#include "content/linker.h"
#include "content/mod.h"
#include "content/utf8.h"

enum {
    VERSION = 1,
    PACK_LIMIT = RULE_BANK_LIMIT * PACK_BANK_SIZE,
    HALF_LIMIT = FRAME_LIMIT / PICTURE_SCALE / 2,
};

// With no `bytes`, it only counts.
typedef struct {
    uint8_t *bytes;
    size_t size;
} Writer;

static void put_bytes(Writer *writer, const void *bytes, size_t size) {
    if (writer->bytes)
        memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
}

static void put(Writer *writer, int number) {
    do {
        uint8_t byte = (uint8_t)((number & 0x7F) | (number > 0x7F) << 7);
        put_bytes(writer, &byte, 1);
        number >>= 7;
    } while (number);
}

static void put_string(Writer *writer, const char *text) {
    put(writer, (int)strlen(text));
    put_bytes(writer, text, strlen(text));
}

static void put_stage(Writer *writer, const Stage *stage) {
    const Notes *notes = stage->notes;
    put(writer, VERSION);
    put(writer, stage->number);
    put_string(writer, stage->name);
    put_string(writer, notes->theme);
    put(writer, notes->kinds.count);
    for (int i = 0; i < notes->kinds.count; i++)
        put_string(writer, notes->kinds.items[i]);
    put(writer, notes->tunes.count);
    for (int i = 0; i < notes->tunes.count; i++)
        put_string(writer, notes->tunes.items[i]);
    for (int i = 0; i < PATTERN_LIMIT; i++) {
        put_string(writer, notes->patterns[i].sprite);
        put(writer, notes->patterns[i].frame);
        put(writer, notes->patterns[i].named);
    }
    put(writer, notes->landscape.columns.count);
    for (int i = 0; i < notes->landscape.columns.count; i++) {
        const LandscapeCell *cells = notes->landscape.columns.items[i].rows;
        for (int row = 0; row < TILE_ROWS; row++)
            put(writer, 2 * cells[row].character + cells[row].solid);
    }
    put(writer, notes->files.count);
    for (int i = 0; i < notes->files.count; i++)
        put_string(writer, notes->files.items[i].inner);
    put(writer, notes->lines.count);
    for (int i = 0, address = 0; i < notes->lines.count; i++) {
        const LineNote *line = &notes->lines.items[i];
        put(writer, line->address - address);
        put(writer, line->file);
        put(writer, line->line);
        address = line->address;
    }
    uint8_t banks = ((const PackHeader *)stage->pack)->art_bank;
    put(writer, banks);
    put_bytes(writer, stage->pack, (size_t)banks * PACK_BANK_SIZE);
}

uint8_t *stage_export(const Stage *stage, size_t *size) {
    Writer counter = {0};
    put_stage(&counter, stage);
    Writer writer = {arena_must(malloc(counter.size)), 0};
    put_stage(&writer, stage);
    *size = writer.size;
    return writer.bytes;
}

typedef struct {
    const uint8_t *bytes;
    size_t left;
    Arena *arena;
    const char *damaged; // the first part that made no sense; from then on nothing is read
} Reader;

static bool require(Reader *reader, bool met, const char *part) {
    if (!met && !reader->damaged)
        reader->damaged = part;
    return !reader->damaged;
}

static const uint8_t *get_bytes(Reader *reader, size_t size, const char *part) {
    if (!require(reader, size <= reader->left, part))
        return NULL;
    reader->left -= size;
    reader->bytes += size;
    return reader->bytes - size;
}

// Returns `least` for a number that is missing or out of range.
static int get(Reader *reader, int least, int most, const char *part) {
    int number = 0;
    for (int shift = 0; require(reader, shift < 28, part); shift += 7) {
        const uint8_t *byte = get_bytes(reader, 1, part);
        number |= byte ? (*byte & 0x7F) << shift : 0;
        if (!byte || *byte < 0x80)
            break;
    }
    return require(reader, number >= least && number <= most, part) ? number : least;
}

static char *get_string(Reader *reader, int limit, const char *part) {
    size_t size = (size_t)get(reader, 0, limit, part);
    const uint8_t *bytes = get_bytes(reader, size, part);
    char *text = arena_alloc(reader->arena, bytes ? size + 1 : 1);
    if (bytes)
        require(reader, strlen(memcpy(text, bytes, size)) == size, part);
    return text;
}

static char *get_name(Reader *reader, const char *part) {
    char *name = get_string(reader, NAME_LIMIT, part);
    require(reader, utf8_is_printable(name), part);
    return name;
}

static void get_names(Reader *reader, Notes *notes) {
    notes->theme = get_name(reader, "theme");
    for (int left = get(reader, 1, KIND_LIMIT, "kinds"); left; left--)
        LIST_ADD(reader->arena, notes->kinds) = get_name(reader, "kinds");
    for (int left = get(reader, 1, TUNES_PER_LEVEL, "tunes"); left; left--)
        LIST_ADD(reader->arena, notes->tunes) = get_name(reader, "tunes");
    for (int i = 0; i < PATTERN_LIMIT; i++) {
        PatternNote *note = &notes->patterns[i];
        note->sprite = get_name(reader, "patterns");
        note->frame = get(reader, 0, PATTERN_LIMIT - 1, "patterns");
        note->named = get(reader, 0, *note->sprite != '\0', "patterns");
    }
    require(reader, !*notes->patterns[PATTERN_NONE].sprite, "patterns");
}

static void get_landscape(Reader *reader, Landscape *landscape) {
    for (int left = get(reader, 0, LANDSCAPE_LIMIT, "terrain"); left && !reader->damaged; left--) {
        LandscapeColumn column;
        for (int row = 0; row < TILE_ROWS; row++) {
            int cell = get(reader, 0, 2 * UTF8_LAST + 1, "terrain");
            column.rows[row] = (LandscapeCell){cell / 2, cell % 2};
        }
        LIST_ADD(reader->arena, landscape->columns) = column;
    }
}

static void get_lines(Reader *reader, Notes *notes) {
    // Every file here has an instruction, and that takes at least a byte.
    for (int left = get(reader, 0, PACK_LIMIT, "files"); left && !reader->damaged; left--) {
        const char *path = get_string(reader, (INCLUDE_DEPTH_LIMIT + 3) * VFS_PATH_LIMIT, "files");
        LIST_ADD(reader->arena, notes->files) = (FileNote){path, path};
    }
    LineNote line = {0};
    for (int left = get(reader, 0, PACK_LIMIT, "lines"); left && !reader->damaged; left--) {
        line.address += get(reader, 0, PACK_LIMIT - line.address, "lines");
        line.file = get(reader, 0, notes->files.count - 1, "lines");
        line.line = get(reader, 1, VFS_TEXT_LIMIT, "lines");
        LIST_ADD(reader->arena, notes->lines) = line;
    }
}

// The displays go by the notes and the core by the pack, so the two must tell of one terrain.
static bool terrain_agrees(const Stage *stage) {
    const PackHeader *header = (const PackHeader *)stage->pack;
    const Landscape *landscape = &stage->notes->landscape;
    int bank = header->terrain.bank, offset = WORD(header->terrain.offset);
    if (WORD(header->columns) != landscape_record_count(landscape))
        return false;
    for (int column = 0; column < WORD(header->columns); column++) {
        TerrainColumn record = landscape_record(landscape, column);
        if (column && offset + (int)sizeof record > PACK_BANK_SIZE) {
            bank++;
            offset = 0;
        }
        if (bank >= stage->banks || offset + (int)sizeof record > PACK_BANK_SIZE ||
            memcmp(stage->pack + bank * PACK_BANK_SIZE + offset, &record, sizeof record) != 0)
            return false;
        offset += (int)sizeof record;
    }
    return true;
}

#define TUNING_RANGE(field, least, most) {#field, least, most, RULE_COUNT},
static const RuleRange tuning_ranges[TUNING_TOTAL] = {TUNING(TUNING_RANGE)};

// The bytes are records of `count` numbers each.
static bool are_in_range(const void *bytes, size_t size, const RuleRange *ranges, size_t count) {
    for (size_t i = 0; i < size; i++) {
        int value = ((const uint8_t *)bytes)[i];
        if (value < ranges[i % count].least || value > ranges[i % count].most)
            return false;
    }
    return true;
}

// The core makes any bytecode safe, but it and the displays take these on trust.
static void check_header(Reader *reader, const Stage *stage) {
    const PackHeader *header = (const PackHeader *)stage->pack;
    require(reader, header->art_bank == stage->banks, "banks");
    require(reader, header->view <= VIEW_DEPTH, "view");
    require(reader, WORD(header->length) >= 1 && WORD(header->length) <= LENGTH_LIMIT, "length");
    require(reader,
            are_in_range(header->rules, sizeof header->rules, definitions_rule_ranges, RULE_TOTAL),
            "rules");
    require(reader,
            are_in_range(header->tunings, sizeof header->tunings, tuning_ranges, TUNING_TOTAL),
            "tuning");
    for (int i = 0; i < PATTERN_LIMIT; i++)
        require(reader,
                header->half_widths[i] <= HALF_LIMIT && header->half_heights[i] <= HALF_LIMIT,
                "patterns");
    for (int i = 0; i < stage->notes->kinds.count * AWARD_DIGITS; i++)
        require(reader, header->kinds[i / AWARD_DIGITS].award[i % AWARD_DIGITS] <= 9, "kinds");
    require(reader, terrain_agrees(stage), "terrain");
}

static void get_stage(Reader *reader, Stage *stage) {
    stage->number = get(reader, 1, MOD_FILE_LIMIT, "number");
    stage->name = get_name(reader, "name");
    get_names(reader, stage->notes);
    get_landscape(reader, &stage->notes->landscape);
    get_lines(reader, stage->notes);
    int banks = get(reader, 1, RULE_BANK_LIMIT, "banks");
    size_t size = (size_t)banks * PACK_BANK_SIZE;
    const uint8_t *bytes = get_bytes(reader, size, "banks");
    if (!bytes || !require(reader, !reader->left, "end"))
        return;
    linker_resize(stage, 0, banks);
    memcpy(stage->pack, bytes, size);
    check_header(reader, stage);
}

bool stage_import(Stage *stage, const uint8_t *bytes, size_t size, const char *file,
                  Report *report) {
    *stage = (Stage){.notes = arena_must(calloc(1, sizeof *stage->notes))};
    Reader reader = {bytes, size, &stage->notes->arena, NULL};
    int version = get(&reader, 0, UINT16_MAX, "version");
    if (version == VERSION)
        get_stage(&reader, stage);
    if (version == VERSION && !reader.damaged)
        return true;
    if (reader.damaged)
        report_add(report, "%s: the level in it is damaged, at its %s", file, reader.damaged);
    else
        report_add(report, "%s: the level in it has version %d; this game reads version %d", file,
                   version, VERSION);
    stage_free(stage);
    return false;
}
