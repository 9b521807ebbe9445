#include "content/catalogue.h"

#include "content/cast.h"
#include "content/mod.h"
#include "content/stage_parts.h"
#include "core/opcodes.h"

enum {
    TRIAL_WAVES = 200,
    TRIAL_REST = 4 * TICKS_PER_SECOND, // between waves
    TRIAL_MEMBERS = 8,                 // the most that one has
};

typedef struct {
    Catalogue *catalogue;
    const Mod *mod;
    Names index; // from a Definition's `where` to its Exhibit
} Curator;

static Exhibits *shelf_of(Catalogue *catalogue, Family family) {
    return family == ENEMIES   ? &catalogue->enemies
           : family == SPRITES ? &catalogue->sprites
                               : &catalogue->tunes;
}

// Lists what the layer defines, unless a layer from `top` down to it replaces that.
static void list_layer(Curator *curator, Family family, const Definitions *top,
                       const Definitions *layer, const Level *level, int number) {
    const Names *names = &layer->families[family];
    for (int i = 0; i < names->all.count; i++) {
        const Definition *thing = names->all.items[i].value;
        if (!thing->sound || definitions_find(top, family, thing->name) != thing ||
            (family == ENEMIES && cast_is_ship(thing->name)))
            continue;
        bool own = curator->mod->played != &curator->mod->base && layer->under;
        LIST_ADD(&curator->catalogue->arena, *shelf_of(curator->catalogue, family)) = (Exhibit){
            .name = thing->name,
            .own = own,
            .view = level ? level->view : family == ENEMIES && ((const Enemy *)thing)->depth > 0,
            .frames = family == SPRITES ? ((const Sprite *)thing)->frames : 0,
            .definition = thing,
            .number = number,
        };
    }
}

static void list_family(Curator *curator, Family family, const Level *levels) {
    const Definitions *top = &curator->mod->played->definitions;
    int count = mod_level_count(curator->mod);
    for (int i = 0; i < count; i++)
        list_layer(curator, family, &levels[i].definitions, &levels[i].definitions, &levels[i],
                   i + 1);
    for (const Definitions *layer = top; layer; layer = layer->under)
        list_layer(curator, family, top, layer, NULL, count + 1);
    const Exhibits *shelf = shelf_of(curator->catalogue, family);
    for (int i = 0; i < shelf->count; i++) {
        const char *where = ((const Definition *)shelf->items[i].definition)->where;
        if (!names_find(&curator->index, where))
            names_add(&curator->index, &curator->catalogue->arena, where, &shelf->items[i]);
    }
}

static Exhibit *exhibit_of(const Curator *curator, const void *definition) {
    return definition ? names_find(&curator->index, ((const Definition *)definition)->where) : NULL;
}

// Returns the exhibit if this is the first level to use it.
static Exhibit *place(const Curator *curator, const void *definition, const Level *level,
                      int number) {
    Exhibit *exhibit = exhibit_of(curator, definition);
    if (!exhibit || exhibit->level)
        return NULL;
    exhibit->level = level;
    exhibit->view = level->view;
    exhibit->number = number;
    return exhibit;
}

// One that starts unseen is known by the first picture that its script shows.
static int first_pattern(const Role *role) {
    const Script *script = role->script;
    int pattern = role->kind.pattern;
    for (int i = 0; script && pattern == PATTERN_NONE && i < script->listing.statements.count;
         i++) {
        int at = script->offsets[i];
        if (at < role->entry || at + 1 >= script->code.count ||
            script->listing.statements.items[i].is_data)
            continue;
        const uint8_t *code = &script->code.items[at];
        if ((*code == OP_loom || *code == OP_anim || *code == OP_ptnset) && code[1] != VALUE_ESCAPE)
            pattern = code[1];
        else if (*code == OP_vanish)
            break;
    }
    return pattern;
}

static void study(const Curator *curator, const Level *level, int number) {
    Arena arena = {0};
    Report unheard = {0};
    Cast *cast = arena_alloc(&arena, sizeof *cast);
    const Roster *roster = &cast->roster;
    cast_call(cast, level, &arena, &unheard);
    for (int kind = 0; kind < roster->kind_count; kind++) {
        Exhibit *enemy = place(curator, roster->enemies[kind], level, number);
        if (enemy)
            enemy->sprite =
                exhibit_of(curator, roster->patterns[first_pattern(&cast->roles[kind])].sprite);
    }
    for (int i = 0; i < level->waves.count; i++) {
        const Wave *wave = &level->waves.items[i];
        Exhibit *enemy =
            exhibit_of(curator, definitions_find(&level->definitions, ENEMIES, wave->enemy));
        if (enemy && !enemy->wave && enemy->view == level->view)
            enemy->wave = wave;
    }
    for (int pattern = 0; pattern < roster->pattern_count; pattern++)
        if (roster->patterns[pattern].named)
            place(curator, roster->patterns[pattern].sprite, level, number);
    report_free(&unheard);
    arena_free(&arena);
}

// For an enemy that no level uses.
static void find_sprite(const Curator *curator, Exhibit *enemy, const Level *levels) {
    const Mod *mod = curator->mod;
    Wave wave = {.where = "", .enemy = enemy->name};
    Level level = {.definitions.under = enemy->number > mod_level_count(mod)
                                            ? &mod->played->definitions
                                            : &levels[enemy->number - 1].definitions,
                   .file = "",
                   .view = enemy->view,
                   .waves = {&wave, 1}};
    Arena arena = {0};
    Report unheard = {0};
    Cast *cast = arena_alloc(&arena, sizeof *cast);
    cast_call(cast, &level, &arena, &unheard);
    if (cast->roster.kind_count > 1)
        enemy->sprite =
            exhibit_of(curator, cast->roster.patterns[first_pattern(&cast->roles[1])].sprite);
    report_free(&unheard);
    arena_free(&arena);
}

void catalogue_read(Catalogue *catalogue, const Mod *mod) {
    *catalogue = (Catalogue){0};
    Curator curator = {catalogue, mod, {.exact = true}};
    int own = mod_level_count(mod);
    int count = own + (mod->played == &mod->base ? 0 : mod->base.levels.count);
    Level *levels = arena_alloc(&catalogue->arena, (size_t)count * sizeof *levels);
    Report unheard = {0};
    for (int i = 0; i < count; i++)
        level_read(&levels[i], &catalogue->arena,
                   i < own ? mod->played->levels.items[i] : mod->base.levels.items[i - own],
                   &mod->played->definitions, &unheard);
    report_free(&unheard);
    list_family(&curator, ENEMIES, levels);
    list_family(&curator, SPRITES, levels);
    list_family(&curator, TUNES, levels);
    for (int i = 0; i < count; i++)
        study(&curator, &levels[i], i < own ? i + 1 : own + 1);
    for (int i = 0; i < catalogue->enemies.count; i++)
        if (!catalogue->enemies.items[i].level)
            find_sprite(&curator, &catalogue->enemies.items[i], levels);
}

void catalogue_free(Catalogue *catalogue) {
    arena_free(&catalogue->arena);
    *catalogue = (Catalogue){0};
}

// An empty level with the exhibit's definitions, and its level's theme if those have it.
static Level setting_of(const Mod *mod, const Exhibit *exhibit, Arena *arena) {
    const Definitions *definitions = mod_level_definitions(mod, exhibit->number, arena);
    const char *theme = exhibit->level ? exhibit->level->theme : NULL;
    return (Level){.definitions.under = definitions,
                   .file = mod->file,
                   .name = exhibit->name,
                   .theme = theme && definitions_find(definitions, THEMES, theme) ? theme : NULL,
                   .music = "none",
                   .length = UNSET,
                   .view = exhibit->view,
                   .weapons = WEAPONS_ALL};
}

bool catalogue_load_sprite(const Mod *mod, const Exhibit *sprite, Drawing *strip, Palette *palette,
                           Report *report) {
    Arena arena = {0};
    Level level = setting_of(mod, sprite, &arena);
    bool loaded = stage_art_load_alone(&level, sprite->definition, strip, palette, report);
    arena_free(&arena);
    return loaded;
}

static Wave trial_wave(const Exhibit *exhibit) {
    const Enemy *enemy = exhibit->definition;
    Wave wave = level_new_wave();
    if (exhibit->wave)
        wave = *exhibit->wave;
    else if (exhibit->view == VIEW_DEPTH)
        wave.x = FIELD_WIDTH / 2;
    else if (!enemy->behaviour) // it may be a part, which does not move by itself
        wave.x = FIELD_WIDTH * 7 / 8;
    wave.along = UNSET;
    wave.where = enemy->is.where;
    wave.enemy = exhibit->name;
    wave.count = wave.count > TRIAL_MEMBERS ? TRIAL_MEMBERS : wave.count;
    wave.every = wave.every > TICKS_PER_SECOND ? TICKS_PER_SECOND : wave.every;
    return wave;
}

bool catalogue_load_trial(Stage *stage, const Mod *mod, const Exhibit *enemy, Report *report) {
    Arena arena = {0};
    Level level = setting_of(mod, enemy, &arena);
    Wave wave = trial_wave(enemy);
    int period = TRIAL_REST + (wave.count - 1) * wave.every;
    for (int i = 0; i < TRIAL_WAVES && (i + 4) * period < LENGTH_LIMIT; i++) {
        wave.at = TICKS_PER_SECOND / 2 + i * period;
        LIST_ADD(&arena, level.waves) = wave;
    }
    bool loaded = stage_compile(stage, &level, enemy->number, &arena, report, report->count);
    arena_free(&arena);
    return loaded;
}
