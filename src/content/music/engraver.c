#include "content/music/engraver.h"

#include <SDL_stdinc.h>
#include <string.h>

enum {
    POOL_LIMIT = PACK_BANK_SIZE / sizeof(Note),
    LEAST_MATCH = 6, // notes that are worth sharing: this makes the base game's album smallest
};

// A run whose `notes` is an index in the pool.
typedef struct {
    int count, transpose, notes;
} Draft;

typedef struct {
    Plate *plate;
    Patches *patches;
    const Score *score;
    Arena arena;
    const char *cause;
    LIST(PartNote) styles;
    LIST(Note) pool;
    LIST(Draft) runs[TRACKS];
    int loops[TRACKS]; // indices of runs
} Engraver;

uint16_t engraver_store(Plate *plate, const void *bytes, int size) {
    int at = plate->first, end = SDL_min(plate->used, PACK_BANK_SIZE);
    while (size && at + size <= end && memcmp(plate->bytes + at, bytes, (size_t)size) != 0) {
        const uint8_t *next = memchr(plate->bytes + at + size, ((const uint8_t *)bytes)[size - 1],
                                     (size_t)(end - at - size));
        at = next ? (int)(next - plate->bytes) - (size - 1) : end;
    }
    if (at + size > end) {
        at = plate->used;
        plate->used += size;
        if (plate->used <= PACK_BANK_SIZE)
            memcpy(plate->bytes + at, bytes, (size_t)size);
    }
    return (uint16_t)(PACK_WINDOW + (unsigned)at);
}

static bool same_envelope(const PartNote *a, const PartNote *b) {
    return a->instrument == b->instrument && a->drum == b->drum &&
           (!a->instrument || a->volume == b->volume);
}

static uint8_t style_of(Engraver *engraver, const PartNote *note) {
    int n = 0;
    for (; n < engraver->styles.count; n++) {
        const PartNote *style = &engraver->styles.items[n];
        if (same_envelope(style, note) && style->length == note->length &&
            style->sounding == note->sounding)
            return (uint8_t)n;
    }
    if (n < STYLE_LIMIT)
        LIST_ADD(&engraver->arena, engraver->styles) = *note;
    else
        engraver->cause = "has over 256 mixtures of length, gate, volume and instrument";
    return (uint8_t)n;
}

// The longest stretch of the pool that the notes begin with, in any key.
static Draft longest_match(const Engraver *engraver, const Note *notes, int count) {
    Draft best = {0};
    for (int at = 0; at + best.count < engraver->pool.count; at++) {
        const Note *old = &engraver->pool.items[at];
        // Most places fail at the note that would make them the longest.
        if (best.count == count || old[best.count].style != notes[best.count].style)
            continue;
        int most = SDL_min(SDL_min(count, UINT8_MAX), engraver->pool.count - at);
        int transpose = notes->pitch - old->pitch, n = 0;
        while (n < most && notes[n].style == old[n].style &&
               notes[n].pitch - old[n].pitch == transpose)
            n++;
        if (n > best.count)
            best = (Draft){n, transpose, at};
    }
    return best;
}

static void add_runs(Engraver *engraver, int track, const Note *notes, int count) {
    Arena *arena = &engraver->arena;
    Draft *fresh = NULL; // the run that ends the pool, while it is this track's last
    for (int at = 0; at < count && !engraver->cause;) {
        Draft match = longest_match(engraver, notes + at, count - at);
        if (match.count >= (fresh ? LEAST_MATCH : SDL_min(LEAST_MATCH, count - at))) {
            LIST_ADD(arena, engraver->runs[track]) = match;
            at += match.count;
            fresh = NULL;
            continue;
        }
        if (!fresh || fresh->count == UINT8_MAX) {
            fresh = &LIST_ADD(arena, engraver->runs[track]);
            fresh->notes = engraver->pool.count;
        }
        fresh->count++;
        LIST_ADD(arena, engraver->pool) = notes[at++];
        if (engraver->pool.count > POOL_LIMIT)
            engraver->cause = "has more notes than a bank of 8192 bytes holds";
    }
}

// Rests join the note before them, as far as it has room.
static void add_stretch(Engraver *engraver, int track, const PartNote *written, int count) {
    LIST(Note) notes = {0};
    for (int at = 0, pitch = 0; at < count;) {
        PartNote note = written[at++];
        pitch = note.instrument ? note.pitch : pitch;
        int left = note.length;
        while (at < count && !written[at].sounding)
            left += written[at++].length;
        for (; left; left -= note.length, note = (PartNote){0}) {
            note.length = SDL_min(left, LENGTH_MAX);
            LIST_ADD(&engraver->arena, notes) = (Note){(uint8_t)pitch, style_of(engraver, &note)};
        }
    }
    add_runs(engraver, track, notes.items, notes.count);
}

// A track that ends loops on a rest.
static void add_track(Engraver *engraver, int track) {
    static const PartNote rest = {.length = LENGTH_MAX};
    const Part *part = &engraver->score->parts[track];
    bool loops = part->loop != PART_NO_LOOP;
    add_stretch(engraver, track, part->notes.items, loops ? part->loop : part->notes.count);
    engraver->loops[track] = engraver->runs[track].count;
    add_stretch(engraver, track, loops ? part->notes.items + part->loop : &rest,
                loops ? part->notes.count - part->loop : 1);
}

static uint8_t number_patch(Engraver *engraver, const Patch *patch) {
    Patches *patches = engraver->patches;
    int n = 0;
    while (n < patches->count && memcmp(&patches->items[n], patch, sizeof *patch) != 0)
        n++;
    if (n == PATCH_LIMIT)
        engraver->cause = "passes the limit of 256 FM sounds for all tunes together";
    else if (n == patches->count)
        patches->items[patches->count++] = *patch;
    return (uint8_t)n;
}

// An envelope is stored once, as long as its longest note.
static uint16_t store_ticks(Engraver *engraver, const PartNote *style) {
    int length = 0;
    for (int n = 0; n < engraver->styles.count; n++)
        if (same_envelope(&engraver->styles.items[n], style))
            length = SDL_max(length, engraver->styles.items[n].sounding);
    if (style->drum)
        return engraver_store(engraver->plate, style->drum->frames.items,
                              style->drum->frames.count * (int)sizeof(Frame));
    if (!style->instrument)
        return PACK_WINDOW; // a rest reads nothing
    int size = (int)sizeof(Envelope) + length;
    Envelope *envelope = arena_alloc(&engraver->arena, (size_t)size);
    envelope->patch = number_patch(engraver, &style->instrument->patch);
    envelope->volume = (uint8_t)style->volume;
    for (int tick = 0; tick < length; tick++)
        envelope->ticks[tick] = sounds_envelope_tick(style->instrument, style->volume, tick);
    return (uint16_t)(engraver_store(engraver->plate, envelope, size) + sizeof(Envelope));
}

static uint16_t store_styles(Engraver *engraver) {
    Style styles[STYLE_LIMIT];
    for (int n = 0; n < engraver->styles.count; n++) {
        const PartNote *style = &engraver->styles.items[n];
        styles[n].length = (uint8_t)style->length;
        styles[n].quiet = (uint8_t)(style->length - style->sounding);
        uint16_t ticks = store_ticks(engraver, style);
        SET_WORD(styles[n].ticks, ticks);
    }
    return engraver_store(engraver->plate, styles, engraver->styles.count * (int)sizeof(Style));
}

static Route store_runs(Engraver *engraver, int track, int pool) {
    int count = engraver->runs[track].count, size = count * (int)sizeof(NoteRun) + 1;
    NoteRun *runs = arena_alloc(&engraver->arena, (size_t)size);
    for (int n = 0; n < count; n++) {
        const Draft *draft = &engraver->runs[track].items[n];
        runs[n] = (NoteRun){.count = (uint8_t)draft->count, .transpose = (uint8_t)draft->transpose};
        SET_WORD(runs[n].notes, pool + draft->notes * (int)sizeof(Note));
    }
    Route route;
    SET_WORD(route.next, engraver_store(engraver->plate, runs, size));
    SET_WORD(route.loop, WORD(route.next) + engraver->loops[track] * (int)sizeof(NoteRun));
    return route;
}

const char *engraver_score(Plate *plate, Patches *patches, const Score *score, Word *address) {
    Engraver engraver = {.plate = plate, .patches = patches, .score = score};
    for (int track = 0; track < TRACKS; track++)
        add_track(&engraver, track);
    if (!engraver.cause) {
        Tune tune;
        SET_WORD(tune.styles, store_styles(&engraver));
        int pool =
            engraver_store(plate, engraver.pool.items, engraver.pool.count * (int)sizeof(Note));
        for (int track = 0; track < TRACKS; track++)
            tune.routes[track] = store_runs(&engraver, track, pool);
        SET_WORD(*address, engraver_store(plate, &tune, sizeof tune));
    }
    arena_free(&engraver.arena);
    return engraver.cause;
}
