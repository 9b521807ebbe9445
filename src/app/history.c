#include "app/history.h"

#include <stdlib.h>

#include "app/replay.h"
#include "content/arena.h"
#include "core/readout.h"

enum { PERIOD = 128 }; // ticks between copies: a stage takes 200 KB, and a seek well under a frame

struct Keyframe {
    State game;
    Tally tally;
};

void history_reserve(History *history) {
    history->keyframes =
        arena_must(malloc((REPLAY_TICK_LIMIT / PERIOD + 1) * sizeof *history->keyframes));
    history->inputs = arena_must(malloc(REPLAY_TICK_LIMIT * sizeof *history->inputs));
}

void history_free(History *history) {
    free(history->keyframes);
    free(history->inputs);
    *history = (History){0};
}

void history_begin(History *history, Tally tally) {
    history->first = history->last = readout_tick();
    if (history->keyframes)
        history->keyframes[0] = (struct Keyframe){state, tally};
}

void history_add(History *history, Input input, Tally tally) {
    uint32_t tick = readout_tick(), count = tick - history->first;
    if (!history->keyframes || count > REPLAY_TICK_LIMIT) {
        history_begin(history, tally);
        return;
    }
    Input *kept = &history->inputs[count - 1];
    if (tick > history->last || kept->pad != input.pad || kept->weapon != input.weapon)
        history->last = tick;
    *kept = input;
    if (count % PERIOD == 0)
        history->keyframes[count / PERIOD] = (struct Keyframe){state, tally};
}

Tally history_restore(const History *history, uint32_t tick) {
    const struct Keyframe *keyframe = &history->keyframes[(tick - history->first) / PERIOD];
    state = keyframe->game;
    return keyframe->tally;
}

Input history_input(const History *history) {
    return history->inputs[readout_tick() - history->first];
}
