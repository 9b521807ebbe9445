#include "app/session.h"

#include <inttypes.h>
#include <stdlib.h>

#include "app/file.h"
#include "core/readout.h"

void session_show(Session *session, const Display *display) {
    if (session->display)
        session->display->close();
    session->display = display;
    if (display)
        display->open(&session->stage);
}

// Loads a level of the mod, or the replay's own.
static bool load_stage(Session *session, int level) {
    const Setup *setup = &session->setup;
    Stage *stage = &session->stage;
    Report *report = session->report;
    stage_free(stage);
    *stage = (Stage){0};
    bool loaded = setup->replay ? stage_import(stage, session->playback.stage,
                                               session->playback.stage_size, setup->replay, report)
                                : stage_load(stage, session->mod, level, report);
    if (!loaded || (setup->display && !stage_load_art(stage, session->mod, report)))
        return false;
    pack_insert(stage->pack, stage->banks);
    if (setup->record) {
        free(session->recording.stage);
        session->recording.stage = stage_export(stage, &session->recording.stage_size);
    }
    return true;
}

bool session_start(Session *session, int level, const Start *start) {
    const Display *display = session->display ? session->display : session->setup.display;
    session_show(session, NULL);
    bool loaded = session->stage.pack && (session->setup.replay || session->stage.number == level);
    if (!loaded && !load_stage(session, level))
        return false;
    session->recording.start = session->setup.replay ? session->playback.start : *start;
    session->recording.ticks = 0;
    game_start(&session->recording.start);
    pilot_start(&session->pilot, session->setup.skill);
    if (session->setup.armed)
        pilot_keep_weapon(&session->pilot, session->setup.weapon);
    session->damage = session->deaths = 0;
    session_show(session, display);
    return true;
}

Status session_open(Session *session, const Setup *setup, Report *report) {
    *session = (Session){.setup = *setup, .report = report};
    if (setup->replay && !replay_load(&session->playback, setup->replay, report))
        return STATUS_FAILED;
    session->mod = mod_open(setup->base, setup->mod, report);
    if (!session->mod)
        return STATUS_FAILED;
    int levels = mod_level_count(session->mod);
    if (!setup->replay && setup->level > levels) {
        report_add(report, "--level: there is no level %d: %s has %d", setup->level,
                   setup->mod ? setup->mod : "the game", levels);
        return STATUS_BAD_USAGE;
    }
    if (setup->record && !(file_check_writable(setup->record, report) &&
                           replay_reserve(&session->recording, report)))
        return STATUS_FAILED;
    return session_start(session, setup->level, &setup->start) ? STATUS_DONE : STATUS_FAILED;
}

void session_close(Session *session) {
    session_show(session, NULL);
    stage_free(&session->stage);
    if (session->mod)
        mod_close(session->mod);
    replay_free(&session->playback);
    replay_free(&session->recording);
}

bool session_is_running(const Session *session) {
    return state.outcome == OUTCOME_PLAYING &&
           (!session->setup.replay || readout_tick() < session->playback.ticks);
}

static void tick_and_tally(Session *session, Input input) {
    uint8_t shield = state.player.shield;
    game_tick(input.pad, input.weapon);
    if (state.player.shield < shield) {
        session->damage += (uint32_t)(shield - state.player.shield);
        session->deaths += !state.player.shield;
    }
}

bool session_tick(Session *session, Input live) {
    const Setup *setup = &session->setup;
    uint32_t index = readout_tick();
    Input input = setup->replay      ? session->playback.inputs[index]
                  : setup->autopilot ? pilot_choose(&session->pilot)
                                     : live;
    tick_and_tally(session, input);

    uint32_t hash = setup->record || setup->replay ? replay_hash() : 0;
    if (setup->record)
        replay_add(&session->recording, input, hash);
    if (setup->replay && hash != session->playback.hashes[index]) {
        report_add(session->report,
                   "%s: the replay diverges at tick %" PRIu32 ": the hash is %08" PRIx32
                   " and was %08" PRIx32 " when it was recorded",
                   setup->replay, index + 1, hash, session->playback.hashes[index]);
        return false;
    }
    if (state.outcome == OUTCOME_FAULT) {
        stage_report_fault(&session->stage, session->report);
        return false;
    }
    return true;
}

bool session_save(Session *session) {
    const char *path = session->setup.record;
    if (!path)
        return true;
    if (readout_tick() > session->recording.ticks)
        report_add(session->report, "%s: a replay holds an hour, so the rest is not recorded",
                   path);
    return replay_save(&session->recording, path, session->report);
}
