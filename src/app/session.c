#include "app/session.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "app/file.h"
#include "content/catalogue.h"
#include "content/music/builder.h"
#include "core/readout.h"

void session_show(Session *session, const Display *display) {
    if (session->display)
        session->display->close();
    session->display = display;
    if (display)
        display->open(&session->stage);
}

static bool load_trial(Stage *stage, const Mod *mod, const char *name, Report *report) {
    Catalogue catalogue;
    catalogue_read(&catalogue, mod);
    Names names = {0};
    for (int n = 0; n < catalogue.enemies.count; n++)
        names_add(&names, &catalogue.arena, catalogue.enemies.items[n].name,
                  &catalogue.enemies.items[n]);
    const Exhibit *enemy = names_find(&names, name);
    bool loaded = enemy && catalogue_load_trial(stage, mod, enemy, report);
    if (!enemy) {
        Hint hint = {.word = name};
        names_offer_all(&hint, &names);
        report_add(report, "there is no enemy \"%s\"%s", name, hint.text);
    }
    catalogue_free(&catalogue);
    return loaded;
}

// The first stage's sound is left to whoever plays it. A later one must not be taken up and then
// found mute.
static bool sounds_well(const Session *session, const Stage *stage, const Mod *mod) {
    if (!session->loads)
        return true;
    Album *album = arena_must(calloc(1, sizeof *album));
    bool well = builder_start(album, mod, 1, session->report) &&
                builder_add(album, mod, stage, session->report);
    builder_free(album);
    free(album);
    return well;
}

// Loads the replay's own level, or that enemy's, or else that level of the mod.
static bool load(const Session *session, Stage *stage, Mod *mod, const char *enemy, int level) {
    const Setup *setup = &session->setup;
    Report *report = session->report;
    *stage = (Stage){0};
    bool loaded = setup->replay ? stage_import(stage, session->playback.stage,
                                               session->playback.stage_size, setup->replay, report)
                  : enemy       ? load_trial(stage, mod, enemy, report)
                                : stage_load(stage, mod, level, report);
    if (loaded && (!setup->display || stage_load_art(stage, mod, report)) &&
        sounds_well(session, stage, mod))
        return true;
    stage_free(stage);
    return false;
}

static void rename_to(char **name, const char *text) {
    char *copy = text ? arena_must(SDL_strdup(text)) : NULL;
    SDL_free(*name);
    *name = copy;
}

// Takes over the stage and the mod that it is from. No display may be open.
static void adopt(Session *session, const Stage *stage, Mod *mod, const char *enemy) {
    stage_free(&session->stage);
    session->stage = *stage;
    if (mod != session->mod)
        mod_close(session->mod);
    session->mod = mod;
    rename_to(&session->enemy, enemy);
    pack_insert(stage->pack, stage->banks);
    session->loads++;
}

static void begin_attempt(Session *session, const Start *start) {
    const Setup *setup = &session->setup;
    session->start = session->recording.start = setup->replay ? session->playback.start : *start;
    session->recording.ticks = 0;
    if (session->recording.inputs) {
        free(session->recording.stage);
        session->recording.stage = stage_export(&session->stage, &session->recording.stage_size);
    }
    game_start(&session->start);
    int from = session->stage.number == setup->level ? setup->from : 0;
    if (from == FROM_BOSS) {
        from = seek_boss();
        game_start(&session->start);
    }
    session->moment = seek_to((Moment){from, 0});
    session->sealed = from > 0;
    pilot_start(&session->pilot, setup->skill);
    if (setup->armed)
        pilot_keep_weapon(&session->pilot, setup->weapon);
    session->damage = session->deaths = 0;
    session_begin_history(session);
}

static bool switch_to(Session *session, Mod *mod, const char *enemy, int level,
                      const Start *start) {
    Stage stage;
    if (!load(session, &stage, mod, enemy, level))
        return false;
    const Display *display = session->display ? session->display : session->setup.display;
    session_show(session, NULL);
    adopt(session, &stage, mod, enemy);
    begin_attempt(session, start);
    session_show(session, display);
    return true;
}

bool session_start(Session *session, int level, const Start *start) {
    if (!session->setup.replay && level != session->stage.number)
        return switch_to(session, session->mod, NULL, level, start);
    const Display *display = session->display;
    session_show(session, NULL);
    begin_attempt(session, start);
    session_show(session, display);
    return true;
}

bool session_restart(Session *session, const Setup *setup) {
    Setup kept = session->setup;
    Replay watched = session->playback;
    session->setup = *setup;
    session->playback = (Replay){0};
    bool started =
        (!setup->replay || replay_load(&session->playback, setup->replay, session->report)) &&
        switch_to(session, session->mod, NULL, setup->level, &setup->start);
    replay_free(started ? &watched : &session->playback);
    if (!started) {
        session->setup = kept;
        session->playback = watched;
    }
    return started;
}

bool session_try_enemy(Session *session, const char *name) {
    return switch_to(session, session->mod, name, 0, &session->setup.start);
}

bool session_change_mod(Session *session, const char *path) {
    Setup kept = session->setup;
    session->setup.level = 1;
    session->setup.from = 0;
    session->setup.replay = NULL;
    session->setup.practice = false;
    Mod *mod = mod_open(kept.base, path, session->report);
    if (mod && switch_to(session, mod, NULL, 1, &kept.start)) {
        rename_to(&session->path, path);
        return true;
    }
    if (mod)
        mod_close(mod);
    session->setup = kept;
    return false;
}

static bool same_rules(const Stage *a, const Stage *b) {
    uint8_t banks = ((const PackHeader *)a->pack)->art_bank;
    return banks == ((const PackHeader *)b->pack)->art_bank &&
           memcmp(a->pack, b->pack, (size_t)banks * PACK_BANK_SIZE) == 0;
}

// Plays a new version of the stage up to where the old one is, unless a script faults on the way.
static bool catch_up(Session *session, const Stage *stage) {
    State before = state;
    pack_insert(stage->pack, stage->banks);
    game_start(&session->start);
    Moment reached = seek_to(session->moment);
    if (state.outcome == OUTCOME_FAULT) {
        stage_report_fault(stage, session->report);
        pack_insert(session->stage.pack, session->stage.banks);
        state = before;
        return false;
    }
    if (readout_tick()) {
        seek_restore_player(&before);
        session->moment = reached;
        session->sealed = true;
        session_begin_history(session);
    }
    return true;
}

bool session_reload(Session *session) {
    Mod *mod = mod_open(session->setup.base, session->path, session->report);
    if (!mod)
        return false;
    Stage stage;
    int level = SDL_min(session->stage.number, mod_level_count(mod));
    if (!load(session, &stage, mod, session->enemy, level) ||
        !(same_rules(&stage, &session->stage) || catch_up(session, &stage))) {
        stage_free(&stage);
        mod_close(mod);
        return false;
    }
    const Display *display = session->display;
    session_show(session, NULL);
    adopt(session, &stage, mod, session->enemy);
    if (!readout_tick())
        begin_attempt(session, &session->start);
    session_show(session, display);
    return true;
}

bool session_has_sources(Session *session) {
    if (!session->setup.replay)
        return true;
    Stage own;
    Report unseen = {0};
    bool same = stage_load(&own, session->mod, session->stage.number, &unseen) &&
                same_rules(&own, &session->stage);
    stage_free(&own);
    report_free(&unseen);
    return same;
}

Status session_open(Session *session, const Setup *setup, Report *report) {
    *session = (Session){.setup = *setup, .report = report};
    if (setup->replay && !replay_load(&session->playback, setup->replay, report))
        return STATUS_FAILED;
    rename_to(&session->path, setup->mod);
    session->mod = mod_open(setup->base, setup->mod, report);
    if (!session->mod)
        return STATUS_FAILED;
    int levels = mod_level_count(session->mod);
    if (!setup->replay && setup->level > levels) {
        report_add(report, "--level: there is no level %d: %s has %d", setup->level,
                   setup->mod ? setup->mod : "the game", levels);
        return STATUS_BAD_USAGE;
    }
    if (setup->record && !file_check_writable(setup->record, report))
        return STATUS_FAILED;
    if ((setup->record || setup->remembers) && !replay_reserve(&session->recording, report))
        return STATUS_FAILED;
    if (setup->remembers)
        history_reserve(&session->history);
    if (!switch_to(session, session->mod, setup->enemy, setup->level, &setup->start))
        return STATUS_FAILED;
    if (setup->from >= WORD(state.length) && setup->from) {
        report_add(report, "--from: the level's last tick is %d, not %d", WORD(state.length) - 1,
                   setup->from);
        return STATUS_BAD_USAGE;
    }
    if (setup->from && state.outcome == OUTCOME_FAULT) {
        stage_report_fault(&session->stage, report);
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}

void session_close(Session *session) {
    session_show(session, NULL);
    stage_free(&session->stage);
    if (session->mod)
        mod_close(session->mod);
    SDL_free(session->path);
    SDL_free(session->enemy);
    replay_free(&session->playback);
    replay_free(&session->recording);
    history_free(&session->history);
}
