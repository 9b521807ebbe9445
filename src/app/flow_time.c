// Going back and forth: the player's rewind, and the controls of a replay.
#include <SDL_stdinc.h>

#include "app/flow.h"
#include "core/readout.h"

enum {
    SPEED_UP = TICKS_PER_SECOND, // ticks of holding a button, after which it goes twice as fast
    REWIND_DOUBLINGS = 3,
    WIND_DOUBLINGS = 4,
    JUMPS = 10, // from one end of a replay to the other
    BAR_TICKS = 2 * TICKS_PER_SECOND,
};

static void go_by(Flow *flow, int ticks) {
    const History *history = &flow->session->history;
    // The last tick is left to be played, as that is what ends the attempt.
    int64_t last = SDL_max((int64_t)history->last - 1, history->first);
    int64_t goal = SDL_clamp((int64_t)readout_tick() + ticks, history->first, last);
    if (flow->phase == FLOW_ENDED && (ticks > 0 || goal == readout_tick()))
        return;
    session_seek(flow->session, (uint32_t)goal);
    picker_close();
    flow->bar_ticks = BAR_TICKS;
    flow->quiet = true;
    if (flow->phase == FLOW_ENDED)
        flow->phase = FLOW_PLAYING;
}

static int speed(const Flow *flow, int first, int doublings) {
    return first << SDL_min(flow->winding / SPEED_UP, doublings);
}

static bool rewind_play(Flow *flow, Buttons buttons) {
    bool lost = flow->phase == FLOW_ENDED && state.outcome == OUTCOME_LOST;
    if (!(buttons & BUTTON_REWIND) || !(flow->phase == FLOW_PLAYING || lost))
        return false;
    flow->rewound |= readout_tick() > flow->session->history.first;
    go_by(flow, -speed(flow, 2, REWIND_DOUBLINGS));
    return true;
}

static void take_over(Flow *flow) {
    session_take_over(flow->session);
    picker_reset();
    if (readout_tick())
        picker_choose(state.input.weapon);
    flow->phase = FLOW_PAUSED;
    flow->handed_over = true;
    flow->quiet = false;
    flow->bar_ticks = 0;
}

void flow_take_over(Flow *flow) {
    if (flow->session->setup.replay && state.outcome == OUTCOME_PLAYING)
        take_over(flow);
}

static bool steer_replay(Flow *flow, Buttons buttons, Buttons pressed) {
    int way = buttons & (PAD_LEFT | BUTTON_REWIND) ? -1 : buttons & PAD_RIGHT ? 1 : 0;
    int jump = (int)(flow->session->playback.ticks / JUMPS) + 1;
    if (pressed & BUTTON_SWAP)
        flow_take_over(flow);
    else if (pressed & (BUTTON_PREVIOUS | PAD_DOWN))
        go_by(flow, -jump);
    else if (pressed & (BUTTON_NEXT | PAD_UP))
        go_by(flow, jump);
    else if (!way)
        return false;
    else if (flow->phase != FLOW_PAUSED)
        go_by(flow, way * speed(flow, 4, WIND_DOUBLINGS));
    else if (!flow->winding || flow->winding >= PICKER_DELAY)
        go_by(flow, way);
    return true;
}

bool flow_wind(Flow *flow, Buttons buttons) {
    Buttons pressed = buttons & (Buttons)~flow->buttons;
    flow->bar_ticks -= flow->bar_ticks > 0;
    bool wound = flow->session->history.keyframes && !flow->behind && !flow_is_over(flow) &&
                 (flow->session->setup.replay ? steer_replay(flow, buttons, pressed)
                                              : rewind_play(flow, buttons));
    flow->winding = wound ? flow->winding + 1 : 0;
    return wound;
}
