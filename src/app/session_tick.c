// A session from tick to tick. session.c loads what it plays.
#include "app/session.h"

#include <inttypes.h>

#include "core/readout.h"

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
    seek_follow(&session->moment);

    uint32_t hash = setup->record || setup->replay ? replay_hash() : 0;
    if (setup->record && !session->sealed)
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
    if (session->sealed)
        report_add(session->report, "%s: the recording ends where the level was changed", path);
    else if (readout_tick() > session->recording.ticks)
        report_add(session->report, "%s: a replay holds an hour, so the rest is not recorded",
                   path);
    return replay_save(&session->recording, path, session->report);
}
