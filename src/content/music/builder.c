#include "content/music/builder.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "content/import/recording.h"
#include "content/mod.h"
#include "content/notes.h"

static AlbumHeader *header_of(const Album *album) {
    return (AlbumHeader *)album->plates.items[0].bytes;
}

static void clear_plate(Plate *plate, size_t reserved) {
    *plate = (Plate){.first = (int)reserved, .used = (int)reserved};
    for (int pitch = 0; pitch < PITCHES; pitch++)
        SET_WORD(((AlbumBank *)plate->bytes)->periods[pitch], sounds_period(pitch) - BEND_ZERO);
}

static void add_plate(Album *album, size_t reserved) {
    clear_plate(&LIST_ADD(&album->arena, album->plates), reserved);
}

bool builder_fits(Patches *patches, const Score *score, const char *file, Report *report) {
    Plate trial;
    clear_plate(&trial, sizeof(AlbumBank));
    const char *cause = engraver_score(&trial, patches, score, &(Word){0});
    if (cause)
        report_add(report, "%s: %s", file, cause);
    else if (trial.used > PACK_BANK_SIZE)
        report_add(report, "%s: is %d bytes too large for a bank of %d", file,
                   trial.used - PACK_BANK_SIZE, PACK_BANK_SIZE);
    return !cause && trial.used <= PACK_BANK_SIZE;
}

// It goes where it adds least, so a tune that the album has already adds nothing.
static bool add_score(Album *album, const Score *score, int number, const char *file,
                      Report *report) {
    if (!builder_fits(&album->patches, score, file, report))
        return false;
    Plate trial;
    Word address;
    int best = album->plates.count, least = INT_MAX;
    for (int bank = 0; bank < album->plates.count; bank++) {
        trial = album->plates.items[bank];
        engraver_score(&trial, &album->patches, score, &address);
        int growth = trial.used - album->plates.items[bank].used;
        if (trial.used <= PACK_BANK_SIZE && growth < least) {
            best = bank;
            least = growth;
        }
    }
    if (best == album->plates.count)
        add_plate(album, sizeof(AlbumBank));
    engraver_score(&album->plates.items[best], &album->patches, score, &address);
    header_of(album)->tunes[number] = (TuneRef){(uint8_t)best, address};
    return true;
}

static uint32_t print_of(const Score *score) {
    struct {
        Plate plate;
        Patches patches;
    } *alone = arena_must(calloc(1, sizeof *alone));
    engraver_score(&alone->plate, &alone->patches, score, &(Word){0});
    uint32_t print = (uint32_t)crc32(0, (const Bytef *)alone, sizeof *alone);
    free(alone);
    return print;
}

// With no name, or that of silence, it is silence. The default stands in for a tune with no score.
static bool add_tune(Album *album, const Definitions *definitions, const char *name, int number,
                     Report *report) {
    const TuneDefinition *own = name ? definitions_find(definitions, TUNES, name) : NULL;
    const TuneDefinition *tune = name ? sounds_scored_tune(definitions, name) : NULL;
    if (!tune && number >= TUNE_FIRST_LEVEL && name && !sounds_is_silence(name))
        tune = sounds_scored_tune(definitions, sounds_default_tune(definitions));
    Cue unheard, *cue = number < LENGTH_OF(album->cues) ? &album->cues[number] : &unheard;
    *cue = (Cue){.has_score = own == tune};
    bool good = true;
    if (own && own->is.sound && own->recording) {
        good = recording_check(own->recording, report);
        cue->recording = arena_format(&album->cue_arena, "%s", own->recording);
        cue->loops = own->loop;
    }
    if (!tune || !tune->is.sound) {
        header_of(album)->tunes[number] = header_of(album)->tunes[TUNE_NONE];
        return good;
    }
    Arena arena = {0};
    Score score;
    bool added = score_read(&score, &arena, tune->score, definitions, report) &&
                 add_score(album, &score, number, vfs_show(&arena, tune->score), report);
    cue->print = added ? print_of(&score) : 0;
    arena_free(&arena);
    return added && good;
}

static bool add_effects(Album *album, const Definitions *definitions, Report *report) {
    AlbumHeader *header = header_of(album);
    Plate *plate = &album->plates.items[0];
    for (int n = 0; n < EFFECT_COUNT; n++) {
        const Clip *clip = sounds_scored_effect(definitions, sounds_effect_names[n]);
        if (!clip)
            continue;
        header->priorities[n] = (uint8_t)clip->priority;
        Effect *effect = &header->effects[n];
        effect->guard = (uint8_t)(clip->priority + !clip->restart);
        effect->length = (uint8_t)clip->frames.count;
        SET_WORD(effect->frames, engraver_store(plate, clip->frames.items,
                                                clip->frames.count * (int)sizeof(Frame)));
        if (plate->used > PACK_BANK_SIZE) {
            report_add(report, "%s: the effects so far are %d bytes too large for their bank",
                       clip->is.where, plate->used - PACK_BANK_SIZE);
            return false;
        }
    }
    return true;
}

static void bind(Album *album) {
    album->banks = album->plates.count;
    album->bytes = arena_must(realloc(album->bytes, (size_t)album->banks * PACK_BANK_SIZE));
    album->size = 0;
    for (int bank = 0; bank < album->banks; bank++) {
        const Plate *plate = &album->plates.items[bank];
        memcpy(album->bytes + bank * PACK_BANK_SIZE, plate->bytes, PACK_BANK_SIZE);
        album->size += plate->used;
    }
}

#define TUNE_NAME(constant, name) name,
bool builder_start(Album *album, const Mod *mod, int levels, Report *report) {
    static const char *const names[] = {COMMON_TUNES(TUNE_NAME)};
    if (levels > ALBUM_LEVEL_LIMIT) {
        report_add(report, "%s: an album holds the music of %d levels, not %d", mod->file,
                   ALBUM_LEVEL_LIMIT, levels);
        return false;
    }
    int tunes = TUNE_FIRST_LEVEL + levels * TUNES_PER_LEVEL;
    add_plate(album, offsetof(AlbumHeader, tunes) + (size_t)tunes * sizeof(TuneRef));
    Score silence;
    for (int track = 0; track < TRACKS; track++)
        silence.parts[track] = (Part){.loop = PART_NO_LOOP};
    add_score(album, &silence, TUNE_NONE, mod->file, report);

    const Definitions *definitions = &mod->played->definitions;
    bool good = add_effects(album, definitions, report);
    for (int n = TUNE_NONE + 1; n < tunes; n++)
        good &= add_tune(album, definitions, n < TUNE_FIRST_LEVEL ? names[n] : NULL, n, report);
    bind(album);
    return good;
}

bool builder_add(Album *album, const Mod *mod, const Stage *stage, Report *report) {
    Arena arena = {0};
    const Definitions *definitions = mod_level_definitions(mod, stage->number, &arena);
    int first = TUNE_FIRST_LEVEL + album->levels++ * TUNES_PER_LEVEL;
    bool good = true;
    for (int n = 0; n < stage->notes->tunes.count; n++)
        good &= add_tune(album, definitions, stage->notes->tunes.items[n], first + n, report);
    arena_free(&arena);
    bind(album);
    return good;
}

bool builder_same_sound(const Album *a, const Album *b) {
    return a->banks == b->banks &&
           memcmp(a->bytes, b->bytes, (size_t)a->banks * PACK_BANK_SIZE) == 0 &&
           memcmp(&a->patches, &b->patches, sizeof a->patches) == 0;
}

void builder_swap_cues(Album *a, Album *b) {
    Cue cues[LENGTH_OF(a->cues)];
    Arena arena = a->cue_arena;
    memcpy(cues, a->cues, sizeof cues);
    memcpy(a->cues, b->cues, sizeof cues);
    memcpy(b->cues, cues, sizeof cues);
    a->cue_arena = b->cue_arena;
    b->cue_arena = arena;
}

void builder_free(Album *album) {
    arena_free(&album->cue_arena);
    free(album->bytes);
    arena_free(&album->arena);
    *album = (Album){0};
}
