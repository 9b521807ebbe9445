#include "content/behaviour.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/utf8.h"

static void read_view(const Json *json, const JsonField *field, void *member) {
    (void)field;
    Enemy *enemy = member;
    if (definitions_read_enemy(json, enemy) && enemy->behaviour)
        json_fail(json, "a behaviour needs a \"script\", and cannot use another behaviour");
    enemy->is.where = json_where(json);
}

bool behaviour_read(const Json *json, void *behaviour) {
    static const JsonField fields[] = {
        {"side", read_view, .offset = offsetof(Behaviour, views[VIEW_SIDE])},
        {"depth", read_view, .offset = offsetof(Behaviour, views[VIEW_DEPTH])},
        {"parameters", parameter_read_all, .offset = offsetof(Behaviour, parameters)},
    };
    const Enemy *views = ((Behaviour *)behaviour)->views;
    return json_read_object(json, fields, LENGTH_OF(fields), behaviour) &&
           (views[VIEW_SIDE].script || views[VIEW_DEPTH].script ||
            json_fail(json, "give \"side\", \"depth\" or both"));
}

typedef struct {
    Casting *casting;
    const Roster *roster;
    Arena *arena;
} Caster;

// With a `part`, the constant is called "name.part".
static void give(const Caster *caster, const char *name, const char *part, const char *text) {
    Arena *arena = caster->arena;
    names_add(&caster->casting->given, arena,
              part ? arena_format(arena, "%s.%s", name, part) : name,
              arena_format(arena, "%s", text));
}

static void give_int(const Caster *caster, const char *name, const char *part, int number) {
    give(caster, name, part, arena_format(caster->arena, "%d", number));
}

static void alias(const Caster *caster, Family family, const char *name, const void *thing) {
    names_add(&caster->casting->aliases.families[family], caster->arena, name, (void *)thing);
}

// Without %f, whose decimal mark is the locale's.
static const char *numbers_text(Arena *arena, const double *numbers, int scale) {
    bool varies = false;
    for (int i = 1; i < DIFFICULTIES; i++)
        varies |= numbers[i] != numbers[0];
    const char *text = "";
    for (int i = 0; i < (varies ? DIFFICULTIES : 1); i++) {
        long thousandths = labs(lround(numbers[i] * scale * 1000));
        text = arena_format(arena, "%s%s%s%ld", text, i ? "/" : "", numbers[i] < 0 ? "-" : "",
                            thousandths / 1000);
        if (thousandths % 1000)
            text = arena_format(arena, "%s.%03ld", text, thousandths % 1000);
    }
    return text;
}

// The constant leads to an alias, as a sprite's own name may be one that no script can write.
static void give_sprite(const Caster *caster, const char *name, const Sprite *sprite) {
    const char *picture = arena_format(caster->arena, "%s.picture", name);
    int frames = sprite ? sprite->frames : 1;
    if (sprite)
        alias(caster, SPRITES, picture, sprite);
    give(caster, name, NULL, sprite ? picture : "none");
    give_int(caster, name, "frames", frames);
    give_int(caster, name, "looms", frames == DEPTH_SIZES);
    give_int(caster, name, "width", sprite ? sprite->image.width / frames / PICTURE_SCALE : 0);
    give_int(caster, name, "half_width",
             sprite ? sprite->image.width / frames / PICTURE_SCALE / 2 : 0);
}

static void give_named(const Caster *caster, const char *name, Family family,
                       const Argument *argument) {
    const void *thing = utf8_same(argument->word, "none")
                            ? NULL
                            : definitions_need(caster->roster->definitions, family, argument->word,
                                               argument->where, "", caster->roster->report);
    if (family == SPRITES) {
        give_sprite(caster, name, thing);
        return;
    }
    if (thing)
        alias(caster, family, name, thing);
    give_int(caster, name, NULL, thing != NULL);
}

static void give_parameter(const Caster *caster, const char *name, const Parameter *parameter,
                           const Argument *argument) {
    static const Family families[] = {
        [PARAMETER_ENEMY] = ENEMIES, [PARAMETER_SPRITE] = SPRITES, [PARAMETER_TUNE] = TUNES};
    if (!argument || !parameter_accepts(parameter, argument, caster->arena, caster->roster->report))
        argument = &parameter->standard;
    if (parameter->type >= PARAMETER_ENEMY)
        give_named(caster, name, families[parameter->type], argument);
    else if (!argument->word)
        give(caster, name, NULL, numbers_text(caster->arena, argument->numbers, 1));
    if (parameter->type == PARAMETER_SPEED)
        give(caster, name, "eighths", numbers_text(caster->arena, argument->numbers, SPEED_ONE));
    for (int i = 0; i < parameter->choices.count; i++) {
        bool chosen = utf8_same(argument->word, parameter->choices.items[i]);
        give_int(caster, name, parameter->choices.items[i], chosen);
        if (chosen)
            give_int(caster, name, NULL, i);
    }
}

static void refuse_strays(const Caster *caster, const Enemy *enemy, const Behaviour *behaviour) {
    const Names *parameters = &behaviour->parameters;
    Report *report = caster->roster->report;
    for (int i = 0; i < enemy->arguments.all.count; i++) {
        const Named *stray = &enemy->arguments.all.items[i];
        if (names_find(parameters, stray->name))
            continue;
        Hint hint = {.word = stray->name};
        names_offer_all(&hint, parameters);
        const char *rest = hint.text;
        for (int n = 0; !*hint.text && n < parameters->all.count && !report_is_full(report); n++)
            rest = arena_format(caster->arena, "%s%s %s", rest, n ? "," : "; it has",
                                parameters->all.items[n].name);
        report_add(report, "%s: the behaviour \"%s\" has no such parameter%s",
                   ((const Argument *)stray->value)->where, behaviour->is.name, rest);
    }
}

// A missing sprite is reported when the enemy's kind is made.
static const Sprite *sprite_of(const Roster *roster, const Enemy *enemy) {
    if (!enemy->sprite.name)
        return roster->patterns[enemy->sprite.number].sprite;
    const Sprite *sprite = definitions_find(roster->definitions, SPRITES, enemy->sprite.name);
    return sprite && sprite->is.sound ? sprite : NULL;
}

static void give_the_rest(const Caster *caster, int view) {
    const Roster *roster = caster->roster;
    give_sprite(caster, "sprite", sprite_of(roster, &caster->casting->enemy));
    give_int(caster, "hp", NULL, caster->casting->enemy.hp);
    give_int(caster, "view", "side", view == VIEW_SIDE);
    give_int(caster, "view", "depth", view == VIEW_DEPTH);
    const void *tune =
        roster->tune_count ? definitions_find(roster->definitions, TUNES, roster->tunes[0]) : NULL;
    if (tune)
        alias(caster, TUNES, "level.music", tune);
    give_int(caster, "level", "music", tune != NULL);
}

bool behaviour_cast(Casting *casting, const Enemy *enemy, int view, const Roster *roster,
                    Arena *arena) {
    *casting = (Casting){.enemy = *enemy, .aliases.under = roster->definitions};
    const Behaviour *behaviour = NULL;
    if (enemy->behaviour)
        behaviour = definitions_need(roster->definitions, BEHAVIOURS, enemy->behaviour,
                                     enemy->is.where, ".behaviour", roster->report);
    if (!behaviour) {
        definitions_complete_enemy(&casting->enemy, NULL);
        return !enemy->behaviour && enemy->script;
    }
    if (!behaviour->views[view].script) {
        view = !view;
        if (!roster->rehearsing)
            report_add(roster->report, "%s.behaviour: \"%s\" is only for the %s view",
                       enemy->is.where, behaviour->is.name, view == VIEW_SIDE ? "side" : "depth");
    }
    definitions_complete_enemy(&casting->enemy, &behaviour->views[view]);

    Caster caster = {casting, roster, arena};
    refuse_strays(&caster, enemy, behaviour);
    for (int i = 0; i < behaviour->parameters.all.count; i++) {
        const Named *parameter = &behaviour->parameters.all.items[i];
        give_parameter(&caster, parameter->name, parameter->value,
                       names_find(&enemy->arguments, parameter->name));
    }
    give_the_rest(&caster, view);
    return true;
}
