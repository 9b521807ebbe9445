#include "content/music/part.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

enum {
    STEP_LIMIT = 1000000,             // commands played, so that nested repeats of nothing end
    CLIP_STEP_LIMIT = 8 * LENGTH_MAX, // eight for each tick that a clip can last
    CLIP_NOTE_LIMIT = LENGTH_MAX + 1, // each lasts a tick at least
    SHORTEST = 192,                   // note, as a share of a whole one
    GATE_MAX = 8,
    OCTAVES = 8,
};

static const double slack = 1e-6; // ticks: more than a part's worth of rounding errors

typedef struct {
    Part *part;
    const Stave *stave;
    const Token *token;
    double now, note_start, default_length;
    int octave, key, volume, gate, noise;
    int note_gate; // of the last note, for a tie; 0 for a rest
    const Instrument *instrument;
    struct {
        int start, left;
    } repeats[REPEAT_DEPTH_LIMIT];
    int depth;
    bool adrift;  // since a mistake, the time in the bar is not known
    bool stopped; // at a limit
} Reader;

#define FAIL(reader, ...) tokens_fail((reader)->token, (reader)->stave->report, __VA_ARGS__)

static bool pass_limit(Reader *reader, int limit, const char *what) {
    reader->stopped = true;
    return FAIL(reader, "this passes the limit of %d %s", limit, what);
}

static bool is_bare(const Token *token) {
    return !token->sharps && !token->in_ticks && token->number == NO_NUMBER && !token->dots;
}

static bool read_number(Reader *reader, int least, int most, int *number) {
    const Token *token = reader->token;
    int value = token->sharps < 0 ? -token->number : token->number;
    if (token->number == NO_NUMBER || token->in_ticks || token->dots || abs(token->sharps) > 1 ||
        value < least || value > most)
        return FAIL(reader, "this needs a number from %d to %d", least, most);
    *number = value;
    return true;
}

static bool nudge(Reader *reader, int *value, int by, int least, int most, const char *what) {
    if (*value + by < least || *value + by > most)
        return FAIL(reader, "the %s leaves its range of %d to %d", what, least, most);
    *value += by;
    return true;
}

static bool read_length(Reader *reader, double *length) {
    const Token *token = reader->token;
    bool in_ticks = token->in_ticks || reader->stave->kind == STAVE_CLIP;
    int most = in_ticks ? LENGTH_MAX : SHORTEST;
    double plain = reader->default_length;
    if (token->number != NO_NUMBER || token->in_ticks || token->kind == 'l') {
        if (token->number < 1 || token->number > most)
            return FAIL(reader, "a length must be 1 to %d", most);
        plain = in_ticks ? token->number : reader->stave->whole / token->number;
    }
    *length = plain * (2 - ldexp(1, -token->dots));
    return true;
}

// Each note starts on the tick nearest its true time, so errors never add up.
static int tick_at(double time) {
    return (int)lround(time + slack);
}

static bool lengthen(Reader *reader) {
    double length = 0;
    if (!read_length(reader, &length))
        return false;
    reader->now += length;
    Part *part = reader->part;
    part->length = tick_at(reader->now);
    PartNote *note = &part->notes.items[part->notes.count - 1];
    note->length = part->length - tick_at(reader->note_start);
    if (note->drum)
        note->sounding = SDL_min(note->length, note->drum->frames.count);
    else if (reader->note_gate)
        note->sounding = SDL_max((note->length * reader->note_gate + GATE_MAX / 2) / GATE_MAX, 1);
    if (part->length > PART_LENGTH_LIMIT)
        return pass_limit(reader, PART_LENGTH_LIMIT, "ticks");
    if (length < 1 - slack && reader->token->kind != '^')
        return FAIL(reader, "this lasts %.2g of a tick; the shortest note is one", length);
    if (note->sounding && note->length > LENGTH_MAX)
        return FAIL(reader, "this note lasts %d ticks; the limit is %d", note->length, LENGTH_MAX);
    return true;
}

static bool add(Reader *reader, PartNote note, int gate) {
    int limit = reader->stave->kind == STAVE_CLIP ? CLIP_NOTE_LIMIT : PART_NOTE_LIMIT;
    if (reader->part->notes.count == limit)
        return pass_limit(reader, limit, "notes and rests");
    note.volume = reader->volume;
    LIST_ADD(reader->stave->arena, reader->part->notes) = note;
    reader->note_start = reader->now;
    reader->note_gate = gate;
    return lengthen(reader);
}

static bool add_tone(Reader *reader) {
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    const Token *token = reader->token;
    int pitch =
        12 * (reader->octave - 1) + semitones[token->kind - 'a'] + token->sharps + reader->key;
    if (pitch < 0 || pitch >= PITCHES)
        return FAIL(reader, "this is %s; notes go from o1c to o8g",
                    pitch < 0 ? "too low" : "too high");
    PartNote note = {.pitch = pitch, .noise = reader->noise, .instrument = reader->instrument};
    return add(reader, note, reader->gate);
}

static bool add_drum(Reader *reader) {
    const Clip *drum = reader->stave->kit[reader->token->kind - 'a'];
    return drum ? add(reader, (PartNote){.drum = drum}, GATE_MAX)
                : FAIL(reader, "#drums gives no drum this letter");
}

static bool add_noise(Reader *reader) {
    return reader->noise ? add(reader, (PartNote){.noise = reader->noise | FRAME_NO_TONE}, GATE_MAX)
                         : FAIL(reader, "choose a noise first, from n1 to n%d", FRAME_NOISE);
}

static bool choose_instrument(Reader *reader) {
    const Token *token = reader->token;
    const Stave *stave = reader->stave;
    reader->instrument = definitions_need(stave->definitions, INSTRUMENTS, token->text + 1,
                                          token->where, "", stave->report);
    return true;
}

// A bar line that is out of place sets the time, so that those after it are judged afresh.
static bool check_bar(Reader *reader) {
    const Stave *stave = reader->stave;
    if (stave->bar <= 0)
        return true;
    double bars = round(reader->now / stave->bar), over = reader->now - bars * stave->bar;
    if (fabs(over) >= slack && !reader->adrift)
        FAIL(reader, "this comes %.3g of a quarter note %s the end of bar %d",
             fabs(over) * 4 / stave->whole, over < 0 ? "before" : "after", (int)bars);
    if (fabs(over) >= slack) {
        reader->now -= over;
        reader->note_start -= over;
    }
    reader->adrift = false;
    return true;
}

static bool mark_loop(Reader *reader) {
    Part *part = reader->part;
    if (part->loop != PART_NO_LOOP)
        return FAIL(reader, "this track already has its loop point");
    part->loop = part->notes.count;
    part->loop_tick = part->length;
    return true;
}

static bool tie(Reader *reader) {
    const Part *part = reader->part;
    if (part->notes.count <= SDL_max(part->loop, 0))
        return reader->adrift ||
               FAIL(reader, "a tie must follow a note or a rest, with no * between");
    return lengthen(reader);
}

static bool open_repeat(Reader *reader, const Tokens *tokens) {
    const Token *open = reader->token;
    int times = 2;
    reader->token = &tokens->items[open->end];
    bool counted = is_bare(reader->token) || read_number(reader, 1, UINT8_MAX, &times);
    reader->token = open;
    reader->repeats[reader->depth].start = (int)(open - tokens->items);
    reader->repeats[reader->depth++].left = times;
    return counted;
}

// Both "]" and ":" may move on to another token.
static bool turn_repeat(Reader *reader, const Tokens *tokens) {
    if (!reader->depth) // its "[" was never closed
        return false;
    const Token *open = &tokens->items[reader->repeats[reader->depth - 1].start];
    int *left = &reader->repeats[reader->depth - 1].left;
    if (*left == 1) {
        reader->token = &tokens->items[open->end];
        reader->depth--;
    } else if (reader->token->kind == ']') {
        reader->token = open;
        --*left;
    }
    return true;
}

static bool check_form(Reader *reader) {
    static const char *const known[] = {
        [STAVE_VOICE] = "abcdefgrlovqk_@<>()[]:*|^",
        [STAVE_DRUMS] = "abcdefghijklmnopqrstuvwxyz[]:*|^",
        [STAVE_CLIP] = "abcdefgrxlovnk_<>()[]:^",
    };
    static const char *const places[] = {"tracks A to C", "track D", "a drum or an effect"};
    const Token *token = reader->token;
    int kind = (int)reader->stave->kind;
    if (!strchr(known[kind], token->kind))
        return FAIL(reader, "this means nothing in %s", places[kind]);
    if (strchr("<>()[:*|", token->kind) && !is_bare(token))
        return FAIL(reader, "nothing can follow %c", token->kind);
    bool signs = token->kind == '_' || (kind != STAVE_DRUMS && strchr("abcdefgk", token->kind));
    return !token->sharps || signs || FAIL(reader, "this takes no +, # or -");
}

static bool obey(Reader *reader, const Tokens *tokens) {
    char kind = reader->token->kind;
    if (reader->stave->kind == STAVE_DRUMS && SDL_isalpha(kind) && !strchr("lr", kind))
        return add_drum(reader);
    int by = 0;
    switch (kind) {
    case 'r':
        return add(reader, (PartNote){0}, 0);
    case 'x':
        return add_noise(reader);
    case '^':
        return tie(reader);
    case 'l':
        return read_length(reader, &reader->default_length);
    case 'o':
        return read_number(reader, 1, OCTAVES, &reader->octave);
    case '<':
    case '>':
        return nudge(reader, &reader->octave, kind == '>' ? 1 : -1, 1, OCTAVES, "octave");
    case 'v':
        return read_number(reader, 0, VOLUME_MAX, &reader->volume);
    case '(':
    case ')':
        return nudge(reader, &reader->volume, kind == ')' ? 1 : -1, 0, VOLUME_MAX, "volume");
    case 'k':
        return read_number(reader, -PITCHES, PITCHES, &reader->key);
    case '_':
        return read_number(reader, -PITCHES, PITCHES, &by) &&
               nudge(reader, &reader->key, by, -PITCHES, PITCHES, "transposition");
    case 'q':
        return read_number(reader, 1, GATE_MAX, &reader->gate);
    case 'n':
        return read_number(reader, 0, FRAME_NOISE, &reader->noise);
    case '@':
        return choose_instrument(reader);
    case '|':
        return check_bar(reader);
    case '*':
        return mark_loop(reader);
    case '[':
        return open_repeat(reader, tokens);
    case ']':
    case ':':
        return turn_repeat(reader, tokens);
    default:
        return add_tone(reader);
    }
}

// A bracket is obeyed even if it is wrongly written, so that its partner is not left over.
static bool take(Reader *reader, const Tokens *tokens) {
    char kind = reader->token->kind;
    if (kind != TOKEN_WRONG && check_form(reader))
        return obey(reader, tokens);
    if (kind == '[')
        open_repeat(reader, tokens);
    else if (kind == ']')
        turn_repeat(reader, tokens);
    return false;
}

bool part_read(Part *part, Tokens *tokens, const Stave *stave) {
    *part = (Part){.loop = PART_NO_LOOP};
    Reader reader = {
        .part = part,
        .stave = stave,
        .default_length = stave->kind == STAVE_CLIP ? 1 : stave->whole / 4,
        .octave = 4,
        .volume = VOLUME_MAX,
        .gate = GATE_MAX,
        .instrument = &sounds_plain_instrument,
    };
    Report *report = stave->report;
    int before = report->count, limit = stave->kind == STAVE_CLIP ? CLIP_STEP_LIMIT : STEP_LIMIT;
    if (!tokens_pair(tokens, report))
        return false;
    for (int at = 0, steps = 0; at < tokens->count; at = (int)(reader.token - tokens->items) + 1) {
        reader.token = &tokens->items[at];
        if (++steps > limit)
            return pass_limit(&reader, limit, "commands, with its repeats");
        if (!take(&reader, tokens))
            reader.adrift = true;
        if (reader.stopped || (report->count > before && report_is_full(report)))
            return false;
    }
    if (part->loop == part->notes.count && !reader.adrift)
        FAIL(&reader, "no note or rest follows the *");
    return report->count == before;
}
