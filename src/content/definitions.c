#include "content/definitions.h"

#include <string.h>

#include "content/behaviour.h"
#include "content/instruction.h"
#include "content/music/sounds.h"
#include "content/theme.h"
#include "content/utf8.h"

bool definitions_has_key(const Json *json, const char *key) {
    return cJSON_GetObjectItem(json->item, key) != NULL;
}

void definitions_read_bool(const Json *json, const JsonField *field, void *member) {
    (void)field;
    if (!cJSON_IsBool(json->item))
        json_fail(json, "must be true or false");
    *(bool *)member = cJSON_IsTrue(json->item);
}

void definitions_read_image(const Json *json, const JsonField *field, void *member) {
    (void)field;
    const char *path = json_file(json, VFS_HERE);
    Picture size;
    if (path && picture_measure(&size, path, json->report))
        *(Image *)member = (Image){path, size.width, size.height};
}

static bool check_strip(const Json *json, const char *key, const Image *image, int frames,
                        int limit) {
    if (!image->path || !frames) // reported already
        return true;
    if (image->width % frames)
        return json_fail(json, "\"%s\" is %d pixels wide, which does not divide into %d frames",
                         key, image->width, frames);
    if (image->width / frames > limit || image->height > limit)
        return json_fail(json, "a frame of \"%s\" is %dx%d pixels; the limit is %dx%d", key,
                         image->width / frames, image->height, limit, limit);
    return true;
}

static bool read_sprite(const Json *json, void *thing) {
    static const JsonField fields[] = {
        {"image", definitions_read_image, offsetof(Sprite, image), .required = true},
        {"msx", definitions_read_image, .offset = offsetof(Sprite, msx)},
        {"frames", json_read_int, offsetof(Sprite, frames), 1,
         .most = PATTERN_NONE - PATTERN_FIXED},
        {"number", json_read_int, offsetof(Sprite, number), 0, .most = PATTERN_FIXED - 1},
    };
    Sprite *sprite = thing;
    sprite->frames = definitions_has_key(json, "frames") ? 0 : 1;
    sprite->number = UNSET;
    int before = json->report->count;
    if (utf8_same(json->item->string, "none"))
        json_fail(json, "\"none\" means no sprite, so it cannot name one");
    json_read_object(json, fields, LENGTH_OF(fields), sprite);
    if (sprite->number + sprite->frames > PATTERN_FIXED)
        json_fail(json, "%d frames from number %d run past %d", sprite->frames, sprite->number,
                  PATTERN_FIXED - 1);
    check_strip(json, "image", &sprite->image, sprite->frames, FRAME_LIMIT);
    check_strip(json, "msx", &sprite->msx, sprite->frames, FRAME_LIMIT / PICTURE_SCALE);
    return json->report->count == before;
}

static void read_script(const Json *json, const JsonField *field, void *member) {
    (void)field;
    *(const char **)member = json_file(json, VFS_HERE_OR_BASE_SCRIPTS);
}

static void read_enemy_sprite(const Json *json, const JsonField *field, void *member) {
    Enemy *enemy = member;
    if (cJSON_IsNumber(json->item))
        json_int(json, 0, PATTERN_FIXED - 1, &enemy->sprite.number);
    else
        json_read_name(json, field, (void *)&enemy->sprite.name);
}

// The same range as the instruction that changes it.
static void read_size(const Json *json, const JsonField *field, void *member) {
    (void)field;
    const Operand *sides = instruction_get(OP_sizeset)->operands;
    if (json_is_array(json, 2, 2))
        for (Json side = json_first(json); side.item; json_next(&side))
            json_int(&side, sides[side.index].least, sides[side.index].most,
                     (int *)member + side.index);
}

#define TRAIT_NAME(constant, bit, name, meaning) name,
#define TRAIT_BIT(constant, bit, name, meaning) bit,
static void read_traits(const Json *json, const JsonField *field, void *member) {
    static const char *const names[] = {TRAITS(TRAIT_NAME)};
    static const int bits[] = {TRAITS(TRAIT_BIT)};
    (void)field;
    if (!json_is_array(json, 0, LENGTH_OF(names)))
        return;
    for (Json trait = json_first(json); trait.item; json_next(&trait)) {
        int choice = json_choice(&trait, names, LENGTH_OF(names));
        if (choice >= 0)
            *(int *)member |= bits[choice];
    }
}

static void check_driver(const Json *json) {
    bool scripted = definitions_has_key(json, "script"),
         ready_made = definitions_has_key(json, "behaviour");
    if (scripted && ready_made)
        json_fail(json, "give \"script\" or \"behaviour\", not both");
    else if (!scripted && !ready_made)
        json_fail(json, "the key \"script\" is missing; give it, or a \"behaviour\"");
    else if (scripted && definitions_has_key(json, "with"))
        json_fail(json, "\"with\" is for a behaviour's parameters, and this has a \"script\"");
    else if (ready_made && definitions_has_key(json, "entry"))
        json_fail(json, "\"entry\" is for a script, and this has a \"behaviour\"");
}

bool definitions_read_enemy(const Json *json, void *enemy) {
    static const JsonField fields[] = {
        {"script", read_script, .offset = offsetof(Enemy, script)},
        {"behaviour", json_read_name, .offset = offsetof(Enemy, behaviour)},
        {"with", parameter_read_arguments, .offset = offsetof(Enemy, arguments)},
        {"entry", json_read_name, .offset = offsetof(Enemy, entry)},
        {"hp", json_read_int, offsetof(Enemy, hp), 1, .most = UINT16_MAX},
        {"score", json_read_int, offsetof(Enemy, score), 0, .most = POINTS_LIMIT},
        {"sprite", read_enemy_sprite, .offset = 0},
        {"size", read_size, .offset = offsetof(Enemy, size)},
        {"traits", read_traits, .offset = offsetof(Enemy, traits)},
        {"depth", json_read_int, offsetof(Enemy, depth), 0, .most = UINT8_MAX},
    };
    *(Enemy *)enemy = (Enemy){.hp = UNSET,
                              .score = UNSET,
                              .depth = UNSET,
                              .sprite.number = UNSET,
                              .size = {UNSET, UNSET}};
    int before = json->report->count;
    json_read_object(json, fields, LENGTH_OF(fields), enemy);
    if (cJSON_IsObject(json->item))
        check_driver(json);
    return json->report->count == before;
}

static void inherit(Enemy *enemy, const Enemy *model) {
    if (!enemy->script) {
        enemy->script = model->script;
        enemy->entry = model->entry;
    }
    enemy->hp = enemy->hp == UNSET ? model->hp : enemy->hp;
    enemy->score = enemy->score == UNSET ? model->score : enemy->score;
    enemy->depth = enemy->depth == UNSET ? model->depth : enemy->depth;
    enemy->traits |= model->traits;
    if (enemy->sprite.name || enemy->sprite.number != UNSET)
        return;
    enemy->sprite = model->sprite;
    if (enemy->size[0] == UNSET) // a box suits only the picture that it was made for
        memcpy(enemy->size, model->size, sizeof enemy->size);
}

void definitions_complete_enemy(Enemy *enemy, const Enemy *model) {
    static const Enemy standard = {
        .hp = 1, .sprite.number = PATTERN_SMALL_ENEMY, .size = {UNSET, UNSET}};
    if (model)
        inherit(enemy, model);
    inherit(enemy, &standard);
}

static const struct {
    const char *noun;
    size_t size;
    bool (*read)(const Json *json, void *thing);
} families[FAMILIES] = {
    [SPRITES] = {"sprite", sizeof(Sprite), read_sprite},
    [THEMES] = {"theme", sizeof(Theme), theme_read},
    [ENEMIES] = {"enemy", sizeof(Enemy), definitions_read_enemy},
    [BEHAVIOURS] = {"behaviour", sizeof(Behaviour), behaviour_read},
    [TUNES] = {"tune", sizeof(TuneDefinition), sounds_read_tune},
    [INSTRUMENTS] = {"instrument", sizeof(Instrument), sounds_read_instrument},
    [DRUMS] = {"drum", sizeof(Clip), sounds_read_drum},
    [EFFECTS] = {"effect", sizeof(Clip), sounds_read_effect},
};

void definitions_read_family(const Json *json, const JsonField *field, void *member) {
    Family family = (Family)field->least;
    Names *names = &((Definitions *)member)->families[family];
    if (!json_is_object(json))
        return;
    for (Json entry = json_first(json); entry.item; json_next(&entry)) {
        Definition *thing = json_define(&entry, names, families[family].size);
        if (!thing)
            continue;
        bool sound = families[family].read(&entry, thing);
        *thing =
            (Definition){names->all.items[names->all.count - 1].name, json_where(&entry), sound};
    }
}

#define RULE_RANGE(field, least, most, unit, meaning) {#field, least, most, unit},
const RuleRange definitions_rule_ranges[RULE_TOTAL] = {RULES(RULE_RANGE)};

static uint8_t read_rule_value(const Json *json, const RuleRange *range) {
    int value = range->least;
    char cause[INSTRUCTION_CAUSE_SIZE];
    if (range->unit == RULE_COUNT)
        json_int(json, range->least, range->most, &value);
    else if (json_is_number(json) &&
             !instruction_speed(json->item->valuedouble, range->least, range->most, &value, cause))
        json_fail(json, "%s", cause);
    return (uint8_t)value;
}

void definitions_read_rule(const Json *json, const RuleRange *range, Rule *rule) {
    if (rule->given)
        json_fail(json, "duplicate rule: another file of this mod gives it");
    rule->given = true;
    if (!cJSON_IsArray(json->item))
        memset(rule->values, read_rule_value(json, range), DIFFICULTIES);
    else if (json_is_array(json, DIFFICULTIES, DIFFICULTIES))
        for (Json value = json_first(json); value.item; json_next(&value))
            rule->values[value.index] = read_rule_value(&value, range);
}

static void read_rule(const Json *json, const JsonField *field, void *member) {
    definitions_read_rule(json, &definitions_rule_ranges[field->offset / sizeof(Rule)], member);
}

#define RULE_ROW(field, least, most, unit, meaning) \
    {#field, read_rule, .offset = offsetof(Rules, field) * sizeof(Rule)},
void definitions_read_rules(const Json *json, const JsonField *field, void *member) {
    static const JsonField fields[] = {RULES(RULE_ROW)};
    (void)field;
    json_read_object(json, fields, LENGTH_OF(fields), ((Definitions *)member)->rules);
}

void definitions_rules(const Definitions *definitions, Rules *rules, const char *file,
                       Report *report) {
    for (int i = 0; i < RULE_TOTAL; i++) {
        const Definitions *layer = definitions;
        while (layer && !layer->rules[i].given)
            layer = layer->under;
        if (!layer)
            report_add(report, "%s:rules: nothing gives \"%s\"", file,
                       definitions_rule_ranges[i].key);
        for (int difficulty = 0; layer && difficulty < DIFFICULTIES; difficulty++)
            ((uint8_t *)&rules[difficulty])[i] = layer->rules[i].values[difficulty];
    }
}

const void *definitions_find(const Definitions *definitions, Family family, const char *name) {
    const void *thing = NULL;
    for (; definitions && !thing; definitions = definitions->under)
        thing = names_find(&definitions->families[family], name);
    return thing;
}

void definitions_offer(Hint *hint, const Definitions *definitions, Family family) {
    for (; definitions; definitions = definitions->under)
        names_offer_all(hint, &definitions->families[family]);
}

const void *definitions_need(const Definitions *definitions, Family family, const char *name,
                             const char *where, const char *key, Report *report) {
    const Definition *thing = definitions_find(definitions, family, name);
    if (thing)
        return thing->sound ? thing : NULL;
    Hint hint = {.word = name};
    if (!report_is_full(report))
        definitions_offer(&hint, definitions, family);
    report_add(report, "%s%s: there is no %s \"%.*s\"%s", where, key, families[family].noun,
               NAME_LIMIT, name, hint.text);
    return NULL;
}
