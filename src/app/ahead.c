#include "app/ahead.h"

#include "core/readout.h"

// Turning round is the one thing that overrules what was shown.
static Buttons merge(Buttons shown, Buttons live) {
    if (live & BUTTONS_UPRIGHT)
        shown &= (Buttons)~BUTTONS_UPRIGHT;
    if (live & BUTTONS_LEVEL)
        shown &= (Buttons)~BUTTONS_LEVEL;
    return shown | live;
}

// The autopilot is too dear to ask twice, and mostly does as it did.
static Input foresee(const Session *session, Buttons buttons) {
    if (session->setup.replay)
        return session->playback.inputs[readout_tick()];
    picker_step((uint8_t)buttons, (uint8_t)(buttons >> 8));
    return session->setup.autopilot ? state.input : (Input){(uint8_t)buttons, picker.choice};
}

void ahead_show(Ahead *ahead, const Flow *flow, Buttons live, float phase) {
    const Session *session = flow->session;
    Buttons buttons = merge(ahead->shown, live);
    ahead->shown = 0;
    if (flow->phase != FLOW_PLAYING || flow->winding || picker.open || !session_is_running(session))
        return;
    State present = state;
    Picker present_picker = picker;
    Input input = foresee(session, buttons);
    if (!picker.open) {
        game_tick(input.pad, input.weapon);
        session->display->glide(phase);
        ahead->shown = phase > 0 ? (uint8_t)buttons : 0;
    }
    state = present;
    picker = present_picker;
}

Buttons ahead_settle(Ahead *ahead, Buttons live) {
    Buttons buttons = merge(ahead->shown, live);
    ahead->shown = 0;
    return buttons;
}
