#include "app/loop.h"

#include <string.h>

#include "app/workshop.h"
#include "core/readout.h"
#include "panel/gallery.h"

Loop loop_start(Session *session, Audio *audio) {
    return (Loop){
        .flow = flow_start(session), .pads = gamepads_start(), .audio = audio, .stale = true};
}

Command loop_hear(Loop *loop, const SDL_Event *event) {
    Command from_keys = keys_handle(&loop->keys, event);
    Command from_pad = gamepads_handle(&loop->pads, event);
    Command command = from_pad != COMMAND_NONE ? from_pad : from_keys;
    loop->stale |= command != COMMAND_NONE || loop->flow.by_gamepad != loop->pads.in_use ||
                   event->type == SDL_WINDOWEVENT || event->type == SDL_RENDER_DEVICE_RESET;
    loop->flow.by_gamepad = loop->pads.in_use;
    return command;
}

int loop_rate(const Loop *loop, int monitor_rate) {
    return loop->flow.session->display->glide ? monitor_rate : PACE_VIDEO_RATE;
}

static void audition(Loop *loop) {
    const Session *session = loop->flow.session;
    if (loop->auditioning && loop->tune == gallery_tune() && loop->loads == session->loads)
        return;
    loop->tune = gallery_tune();
    loop->loads = session->loads;
    audio_audition(loop->audio, session->mod, loop->tune, loop->flow.behind->psg, session->report);
}

// Whether a card or a pause is all that there is to see, with nothing on it counting down.
static bool is_still(const Flow *flow) {
    return flow->phase != FLOW_PLAYING && !(flow->phase == FLOW_ENDED && flow->guard) &&
           !flow->behind && !flow->notice.ticks && !flow->bar_ticks;
}

static Buttons meant(const Loop *loop, Buttons down) {
    Buttons buttons = down & (Buttons)~loop->muffled;
    return controls.autofire && !loop->flow.behind ? buttons ^ PAD_FIRE : buttons;
}

static void rumble(const Loop *loop) {
    if (state.events[EVENT_SHIP_HIT])
        gamepads_rumble(&loop->pads, 100, state.player.shield ? 200 : 600);
    else if (state.events[EVENT_FINALE])
        gamepads_rumble(&loop->pads, 70, 1200);
    else if (state.events[EVENT_BLAST] && !state.finale)
        gamepads_rumble(&loop->pads, 35, 120);
}

static void tick(Loop *loop) {
    Flow *flow = &loop->flow;
    bool was_still = is_still(flow);
    Notice notice = flow->notice;
    uint32_t loads = flow->session->loads;
    Buttons live = keys_take_pad(&loop->keys) | gamepads_take(&loop->pads);
    workshop_tick(flow);
    const Setup *setup = &flow->session->setup;
    uint32_t before = readout_tick();
    flow_tick(flow, ahead_settle(&loop->ahead, meant(loop, live)));
    loop->muffled &= live;
    if (readout_tick() == before + 1 && !setup->replay && !setup->autopilot)
        rumble(loop);
    int problems = flow->session->report->count;
    if (flow->phase == FLOW_GALLERY) {
        audition(loop);
    } else if (!audio_follow(loop->audio, flow)) {
        flow_command(flow, COMMAND_CLOSE); // saves the recording
        flow->phase = FLOW_FAILED;
    }
    loop->auditioning = flow->phase == FLOW_GALLERY;
    if (!flow_is_over(flow) && flow->session->report->count > problems)
        flow_complain(flow, "The sound has problems:");
    loop->stale |= !was_still || flow->winding || loads != flow->session->loads ||
                   memcmp(&notice, &flow->notice, sizeof notice) != 0;
}

static void draw(Loop *loop) {
    Caption caption =
        loop->covered ? (Caption){.top_score = loop->flow.top_score} : flow_caption(&loop->flow);
    loop->flow.session->display->draw(&caption);
}

bool loop_advance(Loop *loop, Beat beat) {
    Flow *flow = &loop->flow;
    for (int left = beat.ticks; left > 0 && !flow_is_over(flow); left--) {
        tick(loop);
        // Its effects come from the events of every tick, shown or not.
        if (left > 1 && !flow_is_over(flow) && flow->session->display->glide)
            draw(loop);
    }
    if (flow_is_over(flow))
        return false;
    const Display *display = flow->session->display;
    bool drawn = loop->stale;
    loop->stale = false;
    if (drawn)
        draw(loop);
    if (!display->glide)
        return drawn || display->flickers;
    Buttons live = keys_peek_pad(&loop->keys) | gamepads_peek(&loop->pads);
    ahead_show(&loop->ahead, flow, meant(loop, live), beat.phase);
    return drawn || flow->phase == FLOW_PLAYING;
}
