// A session from tick to tick. session.c loads what it plays.
#include "app/session.h"

#include <inttypes.h>
#include <string.h>

#include "core/readout.h"

bool session_is_running(const Session *session) {
    return state.outcome == OUTCOME_PLAYING &&
           (!session->setup.replay || readout_tick() < session->playback.ticks);
}

static Tally tally_of(const Session *session) {
    return (Tally){session->moment, session->damage, session->deaths};
}

static void tick_and_tally(Session *session, Input input) {
    uint8_t shield = state.player.shield;
    game_tick(input.pad, input.weapon);
    if (state.player.shield < shield) {
        session->damage += (uint32_t)(shield - state.player.shield);
        session->deaths += !state.player.shield;
    }
    seek_follow(&session->moment);
}

bool session_tick(Session *session, Input live) {
    const Setup *setup = &session->setup;
    uint32_t index = readout_tick();
    Input input = setup->replay      ? session->playback.inputs[index]
                  : setup->autopilot ? pilot_choose(&session->pilot)
                                     : live;
    tick_and_tally(session, input);
    history_add(&session->history, input, tally_of(session));

    bool records = session->recording.inputs && !session->sealed;
    uint32_t hash = records || setup->replay ? replay_hash() : 0;
    if (records)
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

void session_seek(Session *session, uint32_t tick) {
    Tally tally = history_restore(&session->history, tick);
    session->moment = tally.moment;
    session->damage = tally.damage;
    session->deaths = tally.deaths;
    while (readout_tick() < tick)
        tick_and_tally(session, history_input(&session->history));
    session->seeks++;

    Replay *recording = &session->recording;
    if (session->setup.replay) {
        memcpy(recording->inputs, session->playback.inputs, tick * sizeof *recording->inputs);
        memcpy(recording->hashes, session->playback.hashes, tick * sizeof *recording->hashes);
    }
    if (session->setup.replay || tick < recording->ticks)
        recording->ticks = tick;
}

void session_begin_history(Session *session) {
    history_begin(&session->history, tally_of(session));
    if (!session->setup.replay || !session->history.keyframes)
        return;
    for (bool same = true; same && session_is_running(session);) {
        uint32_t index = readout_tick();
        tick_and_tally(session, session->playback.inputs[index]);
        history_add(&session->history, session->playback.inputs[index], tally_of(session));
        same = replay_hash() == session->playback.hashes[index];
    }
    uint32_t seeks = session->seeks;
    session_seek(session, session->history.first);
    session->seeks = seeks;
}

void session_take_over(Session *session) {
    session->setup.replay = NULL;
    session->setup.practice = true;
    session->setup.level = session->stage.number;
    session->setup.start = session->start;
}

bool session_save(Session *session) {
    const char *path = session->setup.record;
    if (!path)
        return true;
    if (session->sealed)
        report_add(session->report, "%s: the recording ends where the level was changed", path);
    else if (readout_tick() > session->recording.ticks)
        report_add(session->report, "%s: a replay holds an hour, so the rest is not recorded",
                   path);
    return replay_save(&session->recording, path, session->report);
}
