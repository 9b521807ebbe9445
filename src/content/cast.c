#include "content/cast.h"

#include "content/behaviour.h"
#include "content/music/sounds.h"
#include "content/utf8.h"
#include "core/bullets.h"

static int pattern_of(Roster *roster, const Enemy *enemy) {
    const char *name = enemy->sprite.name;
    if (!name) {
        if (!roster_pattern(roster, enemy->sprite.number))
            report_add(roster->report, "%s.sprite: there is no pattern %d", enemy->is.where,
                       enemy->sprite.number);
        return enemy->sprite.number;
    }
    if (utf8_same(name, "none"))
        return PATTERN_NONE;
    const Sprite *sprite = definitions_need(roster->definitions, SPRITES, name, enemy->is.where,
                                            ".sprite", roster->report);
    int first = sprite ? roster_sprite(roster, sprite) : ROSTER_FAILED;
    return first == ROSTER_FAILED ? PATTERN_NONE : first;
}

static const Script *shared_script(Cast *cast, const char *path, Names *scripts) {
    Script *script = names_find(&cast->scripts, path);
    if (!script)
        script = names_find(scripts, path);
    if (!script) {
        script = arena_alloc(cast->arena, sizeof *script);
        assembler_run(script, cast->arena, path, &cast->roster);
        names_add(scripts, cast->arena, path, script);
    }
    return script;
}

// A behaviour is assembled afresh for each enemy, with that one's parameters.
static const Script *own_script(Cast *cast, const Casting *casting, Names *scripts) {
    Roster *roster = &cast->roster;
    Script *script = arena_alloc(cast->arena, sizeof *script);
    roster->definitions = &casting->aliases;
    roster->given = &casting->given;
    assembler_run(script, cast->arena, casting->enemy.script, roster);
    roster->definitions = casting->aliases.under;
    roster->given = NULL;
    names_add(scripts, cast->arena, arena_format(cast->arena, "%d", scripts->all.count), script);
    return script;
}

// A new script goes in `scripts`, which is the cast's own unless this is a rehearsal.
static Role prepare(Cast *cast, int view, const Enemy *written, Names *scripts) {
    Roster *roster = &cast->roster;
    Casting casting;
    bool has_script = behaviour_cast(&casting, written, view, roster, cast->arena);
    const Enemy *enemy = &casting.enemy;
    int pattern = pattern_of(roster, enemy);
    bool sized = enemy->size[0] != UNSET;
    Kind kind = {
        .pattern = (uint8_t)pattern,
        .half_width =
            sized ? (uint8_t)(enemy->size[0] * CELL_WIDTH / 2) : roster_half_width(roster, pattern),
        .half_height = sized ? (uint8_t)(enemy->size[1] * CELL_HEIGHT / 2)
                             : roster_half_height(roster, pattern),
        .traits = (uint8_t)enemy->traits,
        .depth = (uint8_t)enemy->depth,
    };
    SET_WORD(kind.toughness, enemy->hp);
    assembler_points(kind.award, enemy->score);

    if (!has_script)
        return (Role){.kind = kind};
    const Script *script = enemy->behaviour ? own_script(cast, &casting, scripts)
                                            : shared_script(cast, enemy->script, scripts);
    int entry = enemy->entry ? assembler_entry(script, enemy->entry, enemy->is.where) : 0;
    return (Role){kind, script, entry};
}

static bool has_role(const Cast *cast, const Enemy *enemy) {
    for (int kind = 0; kind < cast->roster.kind_count; kind++)
        if (cast->roster.enemies[kind] == enemy)
            return true;
    return false;
}

// With its defaults, in each view that it has.
static void rehearse_behaviour(Cast *cast, const Behaviour *behaviour, Names *scripts) {
    for (int view = VIEW_SIDE; behaviour->is.sound && view <= VIEW_DEPTH; view++) {
        Enemy enemy = behaviour->views[view];
        enemy.behaviour = behaviour->is.name;
        if (enemy.script &&
            definitions_find(cast->roster.definitions, BEHAVIOURS, enemy.behaviour) == behaviour)
            prepare(cast, view, &enemy, scripts);
    }
}

static void rehearse_the_rest(Cast *cast, const Level *level) {
    Names scripts = {.exact = true};
    cast->roster.rehearsing = true;
    for (const Definitions *layer = &level->definitions; layer->under; layer = layer->under) {
        const Names *enemies = &layer->families[ENEMIES];
        for (int i = 0; i < enemies->all.count; i++) {
            const Enemy *enemy = enemies->all.items[i].value;
            if (!has_role(cast, enemy)) // even an unsound one, as one problem must not hide another
                prepare(cast, level->view, enemy, &scripts);
        }
        const Names *behaviours = &layer->families[BEHAVIOURS];
        for (int i = 0; i < behaviours->all.count; i++)
            rehearse_behaviour(cast, behaviours->all.items[i].value, &scripts);
    }
    cast->roster.rehearsing = false;
}

static void call_for(Roster *roster, const char *name, const char *where, const char *key) {
    const Enemy *enemy =
        definitions_need(roster->definitions, ENEMIES, name, where, key, roster->report);
    if (enemy)
        roster_kind(roster, enemy);
}

static uint8_t call_for_prop(Roster *roster, const char *name, int frames, const char *file) {
    const Sprite *sprite =
        definitions_need(roster->definitions, SPRITES, name, file, "", roster->report);
    if (sprite && sprite->frames != frames)
        report_add(roster->report, "%s: must have %d frames", sprite->is.where, frames);
    return sprite ? (uint8_t)roster_sprite(roster, sprite) : PATTERN_NONE;
}

// What the core shows unasked.
static void call_for_props(Cast *cast, const Level *level) {
    Roster *roster = &cast->roster;
    for (int frame = 0; frame < EXPLOSION_FRAMES; frame++)
        roster_pattern(roster, PATTERN_EXPLOSION + frame);
    if (level->view == VIEW_SIDE) {
        for (int size = 0; size < BULLET_SIZES; size++)
            roster_pattern(roster, PATTERN_BULLET + size);
        return;
    }
    cast->depth_patterns.reticle = call_for_prop(roster, "reticle", 2, level->file);
    cast->depth_patterns.orb = call_for_prop(roster, "orb", DEPTH_SIZES, level->file);
    cast->depth_patterns.landing = call_for_prop(roster, "landing", 2, level->file);
}

static const char *const ships[] = {[VIEW_SIDE] = "ship", [VIEW_DEPTH] = "ship_rear"};

bool cast_is_ship(const char *name) {
    return utf8_same(name, ships[VIEW_SIDE]) || utf8_same(name, ships[VIEW_DEPTH]);
}

void cast_call(Cast *cast, const Level *level, Arena *arena, Report *report) {
    *cast = (Cast){.arena = arena, .scripts.exact = true};
    Roster *roster = &cast->roster;
    roster_start(roster, &level->definitions, report);
    roster_tune(roster, level->music ? level->music : sounds_default_tune(&level->definitions),
                level->file, ":music");
    call_for_props(cast, level);
    call_for(roster, ships[level->view], level->file, "");
    for (int i = 0; i < level->waves.count; i++) {
        const Wave *wave = &level->waves.items[i];
        call_for(roster, wave->enemy, wave->where, wave->along == UNSET ? ".enemy" : "");
    }
    // The roster grows as scripts name more enemies.
    for (int kind = 0; kind < roster->kind_count; kind++)
        cast->roles[kind] = prepare(cast, level->view, roster->enemies[kind], &cast->scripts);
}

void cast_gather(Cast *cast, const Level *level, Arena *arena, Report *report) {
    cast_call(cast, level, arena, report);
    rehearse_the_rest(cast, level);
}
