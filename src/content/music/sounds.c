#include "content/music/sounds.h"

#include <SDL_stdinc.h>
#include <math.h>

#include "chips/ay38910.h"
#include "content/import/recording.h"
#include "content/music/part.h"
#include "content/utf8.h"

enum { CONCERT_A = 45 }; // the pitch of o4a

// Two operators at 2:1, which is near to a square wave.
const Instrument sounds_plain_instrument = {
    .patch = {.algorithm = 4,
              .operators = {{31, 0, 0, 10, 0, 30, 0, 2, 0},
                            {31, 0, 0, 10, 0, 8, 0, 1, 0},
                            {.level = 127},
                            {.level = 127}}},
};

#define EFFECT_NAME(constant, name) name,
#define WEAPON_EFFECT_NAME(name, ...) #name "_sound",
const char *const sounds_effect_names[EFFECT_COUNT] = {EVENTS(EFFECT_NAME)
                                                           WEAPONS(WEAPON_EFFECT_NAME)};

double sounds_frequency(double pitch) {
    return 440 * exp2((pitch - CONCERT_A) / 12);
}

int sounds_period(int pitch) {
    return (int)lround(AY38910_MSX_CLOCK / 16 / sounds_frequency(pitch));
}

bool sounds_is_silence(const char *name) {
    return utf8_same(name, "none");
}

const char *sounds_default_tune(const Definitions *definitions) {
    while (definitions->under)
        definitions = definitions->under;
    const Names *tunes = &definitions->families[TUNES];
    return tunes->all.count ? tunes->all.items[0].name : "none";
}

const TuneDefinition *sounds_scored_tune(const Definitions *definitions, const char *name) {
    for (; definitions; definitions = definitions->under) {
        const TuneDefinition *tune = names_find(&definitions->families[TUNES], name);
        if (tune && tune->score)
            return tune;
    }
    return NULL;
}

const Clip *sounds_scored_effect(const Definitions *definitions, const char *name) {
    for (; definitions; definitions = definitions->under) {
        const Clip *clip = names_find(&definitions->families[EFFECTS], name);
        if (clip && clip->frames.count)
            return clip;
    }
    return NULL;
}

static void read_score(const Json *json, const JsonField *field, void *member) {
    (void)field;
    *(const char **)member = json_file(json, VFS_HERE);
}

// Reads something that needs `key`, a recording, or both.
static bool read_sound(const Json *json, const JsonField *fields, int count, void *target,
                       const char *key) {
    bool good = json_read_object(json, fields, count, target);
    if (cJSON_IsObject(json->item) && !definitions_has_key(json, key) &&
        !definitions_has_key(json, "recording"))
        return json_fail(json, "the key \"%s\" is missing; give it, a \"recording\" or both", key);
    return good;
}

bool sounds_read_tune(const Json *json, void *tune) {
    static const JsonField fields[] = {
        {"score", read_score, .offset = offsetof(TuneDefinition, score)},
        {"recording", recording_read_tune, .offset = offsetof(TuneDefinition, recording)},
        {"loop", definitions_read_bool, .offset = offsetof(TuneDefinition, loop)},
    };
    ((TuneDefinition *)tune)->loop = true;
    bool good = read_sound(json, fields, LENGTH_OF(fields), tune, "score");
    if (definitions_has_key(json, "loop") && !definitions_has_key(json, "recording"))
        good = json_fail(json, "\"loop\" is for a \"recording\"; a score loops at its *");
    if (sounds_is_silence(json->item->string))
        good = json_fail(json, "\"none\" means silence, so it cannot name a tune");
    return good;
}

static void read_envelope(const Json *json, const JsonField *field, void *member) {
    (void)field;
    int volumes[LENGTH_MAX];
    if (json_is_array(json, 1, LENGTH_MAX) && json_ints(json, 0, VOLUME_MAX, volumes))
        for (Json item = json_first(json); item.item; json_next(&item))
            LIST_ADD(json->arena, ((Instrument *)member)->envelope) = (uint8_t)volumes[item.index];
}

static void read_vibrato(const Json *json, const JsonField *field, void *member) {
    static const JsonField fields[] = {
        {"delay", json_read_int, offsetof(struct Vibrato, delay), 0, .most = LENGTH_MAX},
        {"period", json_read_int, offsetof(struct Vibrato, period), 3, .most = LENGTH_MAX},
        {"depth", json_read_int, offsetof(struct Vibrato, depth), 0, .most = BEND_ZERO - 1},
    };
    (void)field;
    *(struct Vibrato *)member = (struct Vibrato){.period = 6, .depth = 1};
    json_read_object(json, fields, LENGTH_OF(fields), member);
}

static void read_operators(const Json *json, const JsonField *field, void *member) {
    static const PatchOperator least = {.detune = -3}, most = {31, 31, 31, 15, 15, 127, 3, 15, 3};
    (void)field;
    if (!json_is_array(json, PATCH_OPERATORS, PATCH_OPERATORS))
        return;
    for (Json row = json_first(json); row.item; json_next(&row)) {
        if (!json_is_array(&row, sizeof most, sizeof most))
            continue;
        for (Json item = json_first(&row); item.item; json_next(&item)) {
            int value = 0;
            json_int(&item, ((const int8_t *)&least)[item.index],
                     ((const int8_t *)&most)[item.index], &value);
            ((int8_t *)((PatchOperator *)member + row.index))[item.index] = (int8_t)value;
        }
    }
}

static void read_patch(const Json *json, const JsonField *field, void *member) {
    static const JsonField fields[] = {
        {"algorithm", json_read_int, offsetof(Patch, algorithm), 0, 7, .required = true},
        {"feedback", json_read_int, offsetof(Patch, feedback), 0, .most = 7},
        {"operators", read_operators, offsetof(Patch, operators), .required = true},
    };
    (void)field;
    json_read_object(json, fields, LENGTH_OF(fields), member);
}

bool sounds_read_instrument(const Json *json, void *instrument) {
    static const JsonField fields[] = {
        {"envelope", read_envelope, .offset = 0},
        {"fade", json_read_int, offsetof(Instrument, fade), 0, .most = LENGTH_MAX},
        {"vibrato", read_vibrato, .offset = offsetof(Instrument, vibrato)},
        {"fm", read_patch, .offset = offsetof(Instrument, patch)},
    };
    *(Instrument *)instrument = sounds_plain_instrument;
    return json_read_object(json, fields, LENGTH_OF(fields), instrument);
}

uint8_t sounds_envelope_tick(const Instrument *instrument, int volume, int tick) {
    int last = SDL_max(instrument->envelope.count - 1, 0);
    int level =
        instrument->envelope.count ? instrument->envelope.items[SDL_min(tick, last)] : VOLUME_MAX;
    if (instrument->fade && tick > last)
        level -= (tick - last) / instrument->fade;
    level -= VOLUME_MAX - volume;

    const struct Vibrato *vibrato = &instrument->vibrato;
    long bend = 0;
    if (vibrato->depth && tick > vibrato->delay)
        bend = lround(vibrato->depth * sin(2 * M_PI * (tick - vibrato->delay) / vibrato->period));
    return (uint8_t)((BEND_ZERO + bend) << 4 | SDL_max(level, 0));
}

static void read_frames(const Json *json, const JsonField *field, void *member) {
    (void)field;
    Clip *clip = member;
    const char *text = json_string(json);
    Lexer lexer = {.arena = json->arena, .report = json->report};
    Tokens tokens = {0};
    Stave stave = {json->arena, json->report, .kind = STAVE_CLIP};
    Part part;
    if (!text || !tokens_read(&lexer, &tokens, text, json_where(json)) ||
        !part_read(&part, &tokens, &stave))
        return;
    if (!part.length || part.length > LENGTH_MAX) {
        json_fail(json, "must last 1 to %d ticks, not %d", LENGTH_MAX, part.length);
        return;
    }
    for (const PartNote *note = part.notes.items; note < part.notes.items + part.notes.count;
         note++) {
        Frame frame = {.volume = (uint8_t)(note->sounding ? note->volume : 0),
                       .noise = (uint8_t)note->noise};
        SET_WORD(frame.period, sounds_period(note->pitch));
        for (int tick = 0; tick < note->length; tick++)
            LIST_ADD(json->arena, clip->frames) = frame;
    }
}

bool sounds_read_drum(const Json *json, void *clip) {
    static const JsonField fields[] = {{"mml", read_frames, 0, .required = true}};
    return json_read_object(json, fields, LENGTH_OF(fields), clip);
}

bool sounds_read_effect(const Json *json, void *clip) {
    static const JsonField fields[] = {
        {"mml", read_frames, .offset = 0},
        {"recording", recording_read_effect, .offset = offsetof(Clip, recording)},
        {"priority", json_read_int, offsetof(Clip, priority), 1, .most = UINT8_MAX - 1},
        {"restart", definitions_read_bool, .offset = offsetof(Clip, restart)},
    };
    cJSON key = {.type = cJSON_String, .valuestring = json->item->string};
    key.string = key.valuestring;
    Json name = *json;
    name.item = &key;
    *(Clip *)clip = (Clip){.priority = 1, .restart = true};
    bool known = json_choice(&name, sounds_effect_names, EFFECT_COUNT) >= 0;
    return read_sound(json, fields, LENGTH_OF(fields), clip, "mml") && known;
}
