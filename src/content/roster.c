#include "content/roster.h"

#include "content/music/sounds.h"
#include "content/utf8.h"

// A sprite that replaces a numbered one takes its number, as the core and old scripts go by that.
static const Sprite *numbered_namesake(const Definitions *layer, const char *name) {
    for (; layer; layer = layer->under) {
        const Sprite *sprite = names_find(&layer->families[SPRITES], name);
        if (sprite && sprite->is.sound && sprite->number != UNSET)
            return sprite;
    }
    return NULL;
}

static void lay(Roster *roster, const Sprite *sprite, int first) {
    for (int frame = 0; frame < sprite->frames; frame++)
        roster->patterns[first + frame] = (RosterPattern){sprite, frame, false};
}

static void lay_fixed(Roster *roster, const Definitions *layer) {
    if (layer->under)
        lay_fixed(roster, layer->under);
    const Names *sprites = &layer->families[SPRITES];
    for (int i = 0; i < sprites->all.count; i++) {
        const Sprite *sprite = sprites->all.items[i].value;
        const Sprite *old = numbered_namesake(layer->under, sprite->is.name);
        int first = old ? old->number : sprite->number;
        if (!sprite->is.sound || first == UNSET)
            continue;
        if (old && (sprite->frames != old->frames ||
                    (sprite->number != UNSET && sprite->number != first))) {
            report_add(roster->report, "%s: must keep \"frames\": %d and \"number\": %d from %s",
                       sprite->is.where, old->frames, first, old->is.where);
            continue;
        }
        for (int pattern = first; pattern < first + sprite->frames; pattern++) {
            const Sprite *rival = roster->patterns[pattern].sprite;
            if (rival && names_find(sprites, rival->is.name) == rival) {
                report_add(roster->report, "%s: pattern %d is already \"%s\"", sprite->is.where,
                           pattern, rival->is.name);
                break;
            }
        }
        lay(roster, sprite, first);
    }
}

void roster_start(Roster *roster, const Definitions *definitions, Report *report) {
    *roster =
        (Roster){.definitions = definitions, .report = report, .pattern_count = PATTERN_FIXED};
    lay_fixed(roster, definitions);
}

int roster_kind(Roster *roster, const Enemy *enemy) {
    if (roster->rehearsing)
        return KIND_SHIP;
    for (int kind = 0; kind < roster->kind_count; kind++)
        if (roster->enemies[kind] == enemy)
            return kind;
    if (roster->kind_count == KIND_LIMIT) {
        report_add(roster->report, "%s: one level can use at most %d kinds of enemy",
                   enemy->is.where, KIND_LIMIT);
        return ROSTER_FAILED;
    }
    roster->enemies[roster->kind_count] = enemy;
    return roster->kind_count++;
}

int roster_tune(Roster *roster, const char *name, const char *where, const char *key) {
    if (!sounds_is_silence(name)) {
        const Definition *tune =
            definitions_need(roster->definitions, TUNES, name, where, key, roster->report);
        if (!tune)
            return 0;
        name = tune->name; // it may have been a behaviour's parameter
    }
    if (roster->rehearsing)
        return 0;
    for (int tune = 0; tune < roster->tune_count; tune++)
        if (utf8_same(roster->tunes[tune], name))
            return tune;
    if (roster->tune_count == TUNES_PER_LEVEL) {
        report_add(roster->report, "%s%s: one level can use at most %d tunes", where, key,
                   TUNES_PER_LEVEL);
        return 0;
    }
    roster->tunes[roster->tune_count] = name;
    return roster->tune_count++;
}

bool roster_pattern(Roster *roster, int pattern) {
    const Sprite *sprite =
        pattern >= 0 && pattern < PATTERN_FIXED ? roster->patterns[pattern].sprite : NULL;
    for (int i = 0; sprite && !roster->rehearsing && i < PATTERN_FIXED; i++)
        roster->patterns[i].named |= roster->patterns[i].sprite == sprite;
    return sprite != NULL;
}

int roster_sprite(Roster *roster, const Sprite *sprite) {
    const Sprite *fixed = numbered_namesake(roster->definitions, sprite->is.name);
    if (fixed) {
        for (int frame = 0; frame < fixed->frames; frame++)
            roster_pattern(roster, fixed->number + frame);
        return fixed->number;
    }
    if (roster->rehearsing)
        return PATTERN_FIXED;
    for (int pattern = PATTERN_FIXED; pattern < roster->pattern_count; pattern++)
        if (roster->patterns[pattern].sprite == sprite)
            return pattern;
    int first = roster->pattern_count;
    if (first + sprite->frames > PATTERN_NONE) {
        report_add(roster->report, "%s: one level can use at most %d frames of unnumbered sprites",
                   sprite->is.where, PATTERN_NONE - PATTERN_FIXED);
        return ROSTER_FAILED;
    }
    lay(roster, sprite, first);
    while (roster->pattern_count < first + sprite->frames)
        roster->patterns[roster->pattern_count++].named = true;
    return first;
}

static uint8_t half_in_units(int pixels) {
    return (uint8_t)((pixels + 2 * PICTURE_SCALE - 1) / (2 * PICTURE_SCALE));
}

uint8_t roster_half_width(const Roster *roster, int pattern) {
    const Sprite *sprite = roster->patterns[pattern].sprite;
    return sprite ? half_in_units(sprite->image.width / sprite->frames) : 0;
}

uint8_t roster_half_height(const Roster *roster, int pattern) {
    const Sprite *sprite = roster->patterns[pattern].sprite;
    return sprite ? half_in_units(sprite->image.height) : 0;
}
