#include "content/linker.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Stage *stage;
    Arena *arena;
    int used;    // bytes
    Names files; // the index of each in the notes
} Linker;

void linker_resize(Stage *stage, int kept, int banks) {
    size_t size = ((size_t)banks + 1) * PACK_BANK_SIZE, kept_size = (size_t)kept * PACK_BANK_SIZE;
    stage->pack = arena_must(realloc(stage->pack, size));
    memset(stage->pack + kept_size, 0, size - kept_size);
    stage->banks = (uint8_t)banks;
}

// Returns the address of `size` new bytes that lie within one bank.
static int reserve(Linker *linker, int size) {
    int room = (PACK_BANK_SIZE - linker->used % PACK_BANK_SIZE) % PACK_BANK_SIZE;
    if (size > room) {
        linker->used += room;
        int banks = linker->used / PACK_BANK_SIZE;
        linker_resize(linker->stage, banks, banks + 1);
    }
    linker->used += size;
    return linker->used - size;
}

static PackRef reference_to(int address) {
    PackRef reference = {.bank = (uint8_t)(address / PACK_BANK_SIZE)};
    SET_WORD(reference.offset, address % PACK_BANK_SIZE);
    return reference;
}

// Adds a record to a stream, and points `start` at it if it is the first.
static void append(Linker *linker, PackRef *start, int index, const void *record, size_t size) {
    int address = reserve(linker, (int)size);
    memcpy(linker->stage->pack + address, record, size);
    if (index == 0)
        *start = reference_to(address);
}

static int note_file(Linker *linker, const SourceFile *file) {
    Notes *notes = linker->stage->notes;
    int *index = names_find(&linker->files, file->path);
    if (!index) {
        index = arena_alloc(linker->arena, sizeof *index);
        *index = notes->files.count;
        names_add(&linker->files, linker->arena, file->path, index);
        FileNote note = {arena_format(&notes->arena, "%s", vfs_inner(file->path)),
                         arena_format(&notes->arena, "%s", file->shown)};
        LIST_ADD(&notes->arena, notes->files) = note;
    }
    return *index;
}

static void link_script(Linker *linker, PackHeader *header, const Cast *cast,
                        const Script *script) {
    Notes *notes = linker->stage->notes;
    int address = reserve(linker, script->code.count);
    assembler_place(script, linker->stage->pack + address, address % PACK_BANK_SIZE);
    for (int kind = 0; kind < cast->roster.kind_count; kind++) {
        if (cast->roles[kind].script == script) {
            header->kinds[kind] = cast->roles[kind].kind;
            header->kinds[kind].script = reference_to(address + cast->roles[kind].entry);
        }
    }
    for (int i = 0; i < script->listing.statements.count; i++) {
        const Statement *statement = &script->listing.statements.items[i];
        if (statement->is_data)
            continue;
        LineNote note = {address + script->offsets[i], note_file(linker, statement->at.file),
                         statement->at.line};
        LIST_ADD(&notes->arena, notes->lines) = note;
    }
}

static void note_names(Notes *notes, const Level *level, const Roster *roster) {
    Arena *arena = &notes->arena;
    notes->theme = arena_format(arena, "%s", level->theme);
    for (int kind = 0; kind < roster->kind_count; kind++)
        LIST_ADD(arena, notes->kinds) = arena_format(arena, "%s", roster->enemies[kind]->is.name);
    for (int tune = 0; tune < roster->tune_count; tune++)
        LIST_ADD(arena, notes->tunes) = arena_format(arena, "%s", roster->tunes[tune]);
    for (int i = 0; i < PATTERN_LIMIT; i++) {
        const RosterPattern *pattern = &roster->patterns[i];
        const char *name =
            pattern->sprite ? arena_format(arena, "%s", pattern->sprite->is.name) : "";
        notes->patterns[i] = (PatternNote){name, pattern->frame, pattern->named};
    }
    for (int column = 0; column < level->landscape.columns.count; column++)
        LIST_ADD(arena, notes->landscape.columns) = level->landscape.columns.items[column];
}

static void link_streams(Linker *linker, PackHeader *header, const Level *level,
                         const Schedule *schedule) {
    int spawns = schedule->entrances.count, columns = landscape_record_count(&level->landscape);
    Spawn never = {0};
    SET_WORD(never.at, SPAWN_NEVER);
    for (int i = 0; i <= spawns; i++)
        append(linker, &header->spawns, i,
               i < spawns ? &schedule->entrances.items[i].spawn : &never, sizeof(Spawn));
    for (int i = 0; i < columns; i++) {
        TerrainColumn record = landscape_record(&level->landscape, i);
        append(linker, &header->terrain, i, &record, sizeof record);
    }
    SET_WORD(header->columns, columns);
}

bool linker_run(Stage *stage, const Level *level, const Cast *cast, const Schedule *schedule,
                const PackHeader *settings) {
    const Roster *roster = &cast->roster;
    Linker linker = {stage, cast->arena, 0, {.exact = true}};
    stage->notes = arena_must(calloc(1, sizeof *stage->notes));
    note_names(stage->notes, level, roster);

    PackHeader header = *settings;
    header.depth_patterns = cast->depth_patterns;
    size_t header_size = offsetof(PackHeader, kinds) + (size_t)roster->kind_count * sizeof(Kind);
    reserve(&linker, (int)header_size);
    for (int i = 0; i < cast->scripts.all.count; i++)
        link_script(&linker, &header, cast, cast->scripts.all.items[i].value);
    link_streams(&linker, &header, level, schedule);

    int banks = (linker.used + PACK_BANK_SIZE - 1) / PACK_BANK_SIZE;
    if (banks > RULE_BANK_LIMIT) {
        report_add(roster->report,
                   "%s: its scripts, waves and terrain fill %d banks; the limit is %d", level->file,
                   banks, RULE_BANK_LIMIT);
        return false;
    }
    header.art_bank = (uint8_t)banks;
    SET_WORD(header.length, schedule->length);
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
        header.half_widths[pattern] = roster_half_width(roster, pattern);
        header.half_heights[pattern] = roster_half_height(roster, pattern);
    }
    memcpy(stage->pack, &header, header_size);
    return true;
}
