#include "content/music/score.h"

#include <SDL_stdinc.h>
#include <string.h>

#include "content/listing.h"
#include "content/utf8.h"

enum { TEMPO_LEAST = 30, TEMPO_MOST = 450, METER_MOST = 32, MACRO_LIMIT = 256 };

typedef struct {
    Lexer lexer;
    Stave stave;
    Token line; // to blame: its first word
    double tempo;
    int beats, beat;
    int macro_tokens;
    Tokens tracks[TRACKS];
} Sheet;

#define FAIL(sheet, ...) tokens_fail(&(sheet)->line, (sheet)->lexer.report, __VA_ARGS__)

static bool read_tempo(Sheet *sheet, char *text) {
    char *end;
    if (sheet->tempo > 0)
        return FAIL(sheet, "a tune has only one");
    sheet->tempo = SDL_strtod(text, &end);
    if (!*end && sheet->tempo >= TEMPO_LEAST && sheet->tempo <= TEMPO_MOST)
        return true;
    sheet->tempo = 0;
    return FAIL(sheet, "must be %d to %d quarter notes a minute", TEMPO_LEAST, TEMPO_MOST);
}

static int meter_number(const char *text) {
    char *end;
    long number = strtol(text, &end, 10);
    return !*end && number >= 1 && number <= METER_MOST ? (int)number : 0;
}

static bool read_meter(Sheet *sheet, char *text) {
    if (sheet->beats)
        return FAIL(sheet, "a tune has only one");
    sheet->beats = meter_number(listing_cut(&text, '/'));
    sheet->beat = text ? meter_number(text) : 0;
    if (sheet->beats && sheet->beat)
        return true;
    sheet->beats = 0, sheet->beat = 1;
    return FAIL(sheet, "must be two numbers from 1 to %d, like 3/4", METER_MOST);
}

// Stands in for a drum that has been reported, so that its uses are not too.
static const Clip no_drum;

static bool read_drum(Sheet *sheet, char *name) {
    Stave *stave = &sheet->stave;
    const char *key = listing_cut(&name, '=');
    int letter = SDL_tolower((unsigned char)*key);
    if (!name || letter < 'a' || letter > 'z' || key[1] || strchr("lr", letter))
        return FAIL(sheet, "must be like \"k = kick, s = snare\", with any letters but l and r");
    if (stave->kit[letter - 'a'])
        return FAIL(sheet, "%c is already a drum", letter);
    const Clip *drum = definitions_need(stave->definitions, DRUMS, listing_cut(&name, ','),
                                        sheet->line.where, "", stave->report);
    stave->kit[letter - 'a'] = drum ? drum : &no_drum;
    return drum != NULL;
}

static bool read_kit(Sheet *sheet, char *text) {
    bool good = true;
    while (text && (good || !report_is_full(sheet->lexer.report)))
        good &= read_drum(sheet, listing_cut(&text, ','));
    return good;
}

// One that is wrong is defined all the same, so that its uses are not reported too.
static bool read_macro(Sheet *sheet, const char *text) {
    Lexer *lexer = &sheet->lexer;
    if (*text != '=' || !sheet->line.text[1])
        return FAIL(sheet, "a macro is defined like \"$riff = c d e\"");
    if (names_find(&lexer->macros, sheet->line.text))
        return FAIL(sheet, "this macro is already defined");
    if (lexer->macros.all.count == MACRO_LIMIT || sheet->macro_tokens > TOKEN_LIMIT)
        return FAIL(sheet, "this passes the limit of %d macros, with %d commands in all",
                    MACRO_LIMIT, TOKEN_LIMIT);
    Tokens *macro = arena_alloc(lexer->arena, sizeof *macro);
    bool good = tokens_read(lexer, macro, text + 1, sheet->line.where);
    names_add(&lexer->macros, lexer->arena, sheet->line.text, macro);
    sheet->macro_tokens += macro->count;
    return good;
}

static bool read_line(Sheet *sheet, char *text) {
    static const struct {
        const char *word;
        bool (*read)(Sheet *sheet, char *text);
    } directives[] = {{"#tempo", read_tempo}, {"#meter", read_meter}, {"#drums", read_kit}};
    size_t size = strchr("#$", *text) ? 1 + listing_word_size(text + 1) : strcspn(text, " \t");
    const char *word = sheet->line.text = arena_format(sheet->lexer.arena, "%.*s", (int)size, text);
    if (!tokens_spend(&sheet->lexer, &sheet->line))
        return false;
    text += size + strspn(text + size, " \t");

    int track = SDL_tolower((unsigned char)*word) - 'a';
    if (size == 1 && track >= 0 && track < TRACKS)
        return tokens_read(&sheet->lexer, &sheet->tracks[track], text, sheet->line.where);
    if (*word == '$')
        return read_macro(sheet, text);
    for (int i = 0; i < LENGTH_OF(directives); i++)
        if (utf8_same(word, directives[i].word))
            return directives[i].read(sheet, text);
    return FAIL(sheet, "a line begins with A, B, C or D and a space, or with a $macro, #tempo, "
                       "#meter or #drums");
}

static const char *describe(Arena *arena, const Part *part, double bar) {
    if (part->loop == PART_NO_LOOP)
        return "has no *";
    return arena_format(arena, "loops from bar %.4g back to bar %.4g", part->length / bar + 1,
                        part->loop_tick / bar + 1);
}

// Tracks that loop differently drift apart, which may not be heard until minutes later.
static void check_loops(const Score *score, const Sheet *sheet) {
    const Stave *stave = &sheet->stave;
    const Part *first = NULL;
    for (int track = 0; track < TRACKS; track++) {
        const Part *part = &score->parts[track];
        const Tokens *tokens = &sheet->tracks[track];
        if (!part->length)
            continue;
        first = first ? first : part;
        bool loops = part->loop != PART_NO_LOOP;
        if (loops != (first->loop != PART_NO_LOOP) ||
            (loops && (part->length != first->length || part->loop_tick != first->loop_tick)))
            report_add(stave->report, "%s: track %c %s, but track %c %s",
                       tokens->items[tokens->count - 1].where, 'A' + track,
                       describe(stave->arena, part, stave->bar), 'A' + (int)(first - score->parts),
                       describe(stave->arena, first, stave->bar));
    }
}

bool score_read(Score *score, Arena *arena, const char *path, const Definitions *definitions,
                Report *report) {
    int before = report->count;
    Sheet sheet = {.lexer = {.arena = arena, .report = report},
                   .stave = {arena, report, .definitions = definitions}};
    const char *file = vfs_show(arena, path);
    char *rest = vfs_read_text(arena, path, report);
    for (int number = 1; rest && !report_is_full(report) && sheet.lexer.words <= WORD_LIMIT;
         number++) {
        char *line = listing_cut(&rest, '\n');
        int wrong = utf8_mend_code(line);
        if (wrong)
            report_add(report, "%s:%d: %s", file, number, utf8_impostor(wrong));
        line = listing_cut(&line, '\n');
        if (!*line || wrong == UTF8_INVALID)
            continue;
        sheet.line.where = arena_format(arena, "%s:%d", file, number);
        read_line(&sheet, line);
    }
    if (report_is_full(report))
        return false;

    Stave *stave = &sheet.stave;
    stave->whole = 4 * 60 * TICKS_PER_SECOND / (sheet.tempo > 0 ? sheet.tempo : 150);
    stave->bar = sheet.beat ? stave->whole * sheet.beats / sheet.beat : stave->whole;
    for (int track = 0; track < TRACKS; track++) {
        stave->kind = track == TRACK_DRUMS ? STAVE_DRUMS : STAVE_VOICE;
        part_read(&score->parts[track], &sheet.tracks[track], stave);
    }
    if (report->count == before)
        check_loops(score, &sheet);
    return report->count == before;
}
