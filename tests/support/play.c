#include "support/play.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "core/motion.h"
#include "core/readout.h"
#include "support/scratch.h"

Mod *play_mod;
Stage play_stage;
static Start first_start;
static Report report;
static Arena texts;

const char *play_format(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = SDL_vasprintf(&text, format, arguments);
    va_end(arguments);
    ck_assert_int_ge(size, 0);
    const char *kept = arena_format(&texts, "%s", text);
    SDL_free(text);
    return kept;
}

static const char *or_else(const char *text, const char *otherwise) {
    return text ? text : otherwise;
}

static const char *write_json(const char *name, const char *json) {
    char *text = arena_format(&texts, "%s", json);
    for (char *at = strchr(text, '\''); at; at = strchr(at, '\''))
        *at = '"';
    return scratch_write(name, text);
}

// The mod holds the defaults, so that the level can replace any of them.
static void write_mod(bool base_ship) {
    scratch_write("play/stand-in.script", play_format("      PLACE %d, %d\n"
                                                      "next: WAIT 1\n"
                                                      "      MOVE g15, g16\n"
                                                      "      JEQ pad, stick, look\n"
                                                      "      FIRE\n"
                                                      "look: GUARD\n"
                                                      "      JNLB next\n"
                                                      "      IDLE\n",
                                                      PLAY_SHIP_X, PLAY_SHIP_Y));
    const char *ship = "'ship': {'script': 'stand-in.script', 'sprite': 'ship', 'size': [1, 2]},"
                       "'ship_rear': {'script': 'stand-in.script', 'sprite': 'ship_rear'}";
    write_json(
        "play/mod.json",
        play_format(
            "{'levels': ['level.json'], 'enemies': {%s}, 'rules': {'lives': %d,"
            "'shield': %d, 'energy': %d, 'terrain_damage': %d, 'hit_grace': %d,"
            "'revive_grace': %d, 'bullet_limit': 40, 'bullet_speed': 2,"
            "'scroll_speed': 0, 'vulcan_every': %d, 'vulcan_speed': %d,"
            "'extra_lives': 0, 'vulcan_damage': 1, 'energy_refill': 0, 'vulcan_margin': %d}}",
            base_ship ? "" : ship, PLAY_LIVES, PLAY_SHIELD, PLAY_ENERGY, PLAY_TERRAIN_DAMAGE,
            PLAY_HIT_GRACE, PLAY_REVIVE_GRACE, PLAY_VULCAN_EVERY, PLAY_VULCAN_SPEED,
            PLAY_VULCAN_MARGIN));
}

static const char *write_enemies(const PlayEnemy *enemies) {
    const char *json = "";
    for (int i = 0; i < PLAY_ENEMY_LIMIT && enemies[i].name; i++) {
        const PlayEnemy *enemy = &enemies[i];
        scratch_write(play_format("play/%s.script", enemy->name), enemy->script);
        json = play_format("%s%s'%s': {'script': '%s.script'%s%s}", json, i ? "," : "", enemy->name,
                           enemy->name, enemy->keys ? "," : "", or_else(enemy->keys, ""));
    }
    return json;
}

void play_level(const PlayLevel *level) {
    const char *rows = "";
    for (int row = 0; row < TILE_ROWS; row++)
        rows = play_format("%s%s'%s'", rows, row ? "," : "", or_else(level->terrain[row], ""));
    write_mod(level->base_ship);
    write_json("play/level.json",
               play_format("{'view': '%s', 'length': %d, 'enemies': {%s}, 'waves': [%s],"
                           "'rules': {%s}, 'tuning': {%s}, 'terrain': [%s]}",
                           level->depth ? "depth" : "side",
                           level->length ? level->length : SPAWN_NEVER - 1,
                           write_enemies(level->enemies), or_else(level->waves, ""),
                           or_else(level->rules, ""), or_else(level->tuning, ""), rows));
    play_open(scratch_path("play"), &level->start);
}

static void unload(void) {
    stage_free(&play_stage);
    mod_close(play_mod);
    play_mod = NULL;
    report_free(&report);
}

void play_free(void) {
    unload();
    arena_free(&texts);
}

void play_open(const char *path, const Start *start) {
    play_open_level(path, 1, start);
}

void play_open_level(const char *path, int number, const Start *start) {
    static bool registered;
    if (!registered)
        registered = atexit(play_free) == 0;
    unload();
    play_mod = mod_open(DATA_DIR, path, &report);
    bool loaded = play_mod && stage_load(&play_stage, play_mod, number, &report);
    ck_assert_msg(loaded, "%.1500s", report.text);
    first_start = *start;
    play_restart();
}

void play_open_base(const char *name, const Start *start) {
    play_open(NULL, start);
    for (int number = 2; strcmp(play_stage.name, name) != 0; number++) {
        ck_assert_msg(number <= mod_level_count(play_mod), "there is no level %s", name);
        stage_free(&play_stage);
        bool loaded = stage_load(&play_stage, play_mod, number, &report);
        ck_assert_msg(loaded, "%.1500s", report.text);
    }
    play_restart();
}

void play_load_art(void) {
    bool loaded = stage_load_art(&play_stage, play_mod, &report);
    ck_assert_msg(loaded, "%.1500s", report.text);
    pack_insert(play_stage.pack, play_stage.banks);
}

void play_restart(void) {
    pack_insert(play_stage.pack, play_stage.banks);
    game_start(&first_start);
}

void play_ticks(int count, uint8_t pad) {
    for (int i = 0; i < count; i++)
        game_tick(pad, 0);
    if (state.outcome == OUTCOME_FAULT) {
        stage_report_fault(&play_stage, &report);
        ck_abort_msg("%s", report.text);
    }
}

void play_steer(int dx, int dy) {
    state.globals[14] = (uint8_t)dx;
    state.globals[15] = (uint8_t)dy;
}

static bool is(const Actor *actor, const char *enemy) {
    return actor->flags && strcmp(stage_kind_name(&play_stage, actor->kind), enemy) == 0;
}

int play_count(const char *enemy) {
    int count = 0;
    for (int slot = 0; slot < ACTOR_LIMIT; slot++)
        count += is(&state.actors[slot], enemy);
    return count;
}

Actor *play_find(const char *enemy) {
    for (int slot = 0; slot < ACTOR_LIMIT; slot++)
        if (is(&state.actors[slot], enemy))
            return &state.actors[slot];
    return NULL;
}

Actor *play_actor(const char *enemy) {
    Actor *actor = play_find(enemy);
    PLAY_ASSERT(actor, "there is no %s after %u ticks", enemy, readout_tick());
    return actor;
}

void play_put(Actor *actor, int x, int y) {
    motion_actor = actor;
    motion_leap_x(PLACE(x));
    SET_WORD(actor->y, PLACE(y));
}

int play_bullet_count(void) {
    int count = 0;
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        count += state.bullets[slot].size != 0;
    return count;
}
