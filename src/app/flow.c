#include "app/flow.h"

#include "core/readout.h"
#include "panel/gallery.h"
#include "panel/inspector.h"
#include "present/msx.h"

// Neither a replay nor a modder needs telling about the keys.
static Phase opening_phase(const Session *session) {
    return session->setup.replay || session->enemy || session->setup.autopilot ? FLOW_PLAYING
                                                                               : FLOW_CARD;
}

static void reset_picker(const Setup *setup) {
    picker_reset();
    if (setup->armed)
        picker_choose(setup->weapon);
}

const Display *flow_display(const Flow *flow) {
    return flow->behind ? flow->behind : flow->session->display;
}

// A panel takes the place of the player's display, or for NULL gives it back.
static void show_panel(Flow *flow, const Display *panel) {
    const Display *own = flow_display(flow);
    flow->behind = panel ? own : NULL;
    session_show(flow->session, panel ? panel : own);
}

static void open_gallery(Flow *flow) {
    show_panel(flow, gallery_begin(flow->session->mod));
    flow->phase = FLOW_GALLERY;
    flow->from_gallery = true;
}

static void open_inspector(Flow *flow) {
    Session *session = flow->session;
    show_panel(flow, inspector_begin(session->display,
                                     session_has_sources(session) ? session->mod : NULL));
}

Flow flow_start(Session *session) {
    reset_picker(&session->setup);
    Flow flow = {.session = session, .phase = opening_phase(session)};
    if (session->setup.gallery)
        open_gallery(&flow);
    return flow;
}

bool flow_has_next_level(const Flow *flow) {
    const Session *session = flow->session;
    return !session->setup.replay && !session->enemy && !session->setup.practice &&
           state.outcome == OUTCOME_CLEARED &&
           session->stage.number < mod_level_count(session->mod);
}

void flow_complain(Flow *flow, const char *heading) {
    notice_complain(&flow->notice, heading, flow->session->report);
    report_free(flow->session->report);
}

bool flow_is_over(const Flow *flow) {
    return flow->phase == FLOW_QUIT || flow->phase == FLOW_FAILED;
}

// Ends an attempt. One that never began does not replace the recording of the one before.
static void finish(Flow *flow, Phase next) {
    bool unsaved = flow->phase != FLOW_ENDED && readout_tick() > 0;
    flow->phase = unsaved && !session_save(flow->session) ? FLOW_FAILED : next;
    if (flow->phase != FLOW_FAILED && state.outcome == OUTCOME_FAULT && next == FLOW_QUIT) {
        stage_report_fault(&flow->session->stage, flow->session->report);
        flow->phase = FLOW_FAILED;
    }
    flow->guard = CAMPAIGN_GUARD;
    picker_close();
}

static void go_on(Flow *flow) {
    Session *session = flow->session;
    Start start = session->setup.start;
    int level = session->stage.number;
    bool won = state.outcome == OUTCOME_CLEARED, new_game = won && !flow_has_next_level(flow);
    if (flow_has_next_level(flow)) {
        level++;
        campaign_carry(&start);
    } else if (new_game && !session->enemy) {
        level = session->setup.level;
    }
    flow->knows_depth |= won && IN_DEPTH;
    if (!session_start(session, level, &start)) {
        flow_complain(flow, "The next level has problems:");
        return;
    }
    notice_settle(&flow->notice);
    flow->phase = opening_phase(session);
    if (new_game)
        reset_picker(&session->setup);
}

// A panel holds on to the mod, so it is shut while that changes.
static bool change(Flow *flow, bool (*how)(Session *session, const char *name), const char *name) {
    bool had_panel = flow->behind;
    if (had_panel)
        show_panel(flow, NULL);
    bool changed = how(flow->session, name);
    if (changed)
        notice_settle(&flow->notice);
    if (flow->phase == FLOW_GALLERY)
        open_gallery(flow);
    else if (had_panel)
        open_inspector(flow);
    return changed;
}

bool flow_change_mod(Flow *flow, const char *path) {
    if (!change(flow, session_change_mod, path)) {
        flow_complain(flow, "That mod has problems:");
        return false;
    }
    if (flow->phase != FLOW_GALLERY) {
        flow->phase = opening_phase(flow->session);
        flow->from_gallery = false;
    }
    reset_picker(&flow->session->setup);
    return true;
}

bool flow_restart(Flow *flow, const Setup *setup) {
    if (flow->behind)
        show_panel(flow, NULL);
    if (!session_restart(flow->session, setup)) {
        flow_complain(flow,
                      setup->replay ? "That replay has problems:" : "That level has problems:");
        return false;
    }
    Flow old = *flow;
    *flow = flow_start(old.session);
    flow->by_gamepad = old.by_gamepad;
    flow->knows_depth = old.knows_depth;
    flow->notice = old.notice;
    return true;
}

void flow_retry(Flow *flow) {
    Session *session = flow->session;
    Start start = session->start;
    finish(flow, FLOW_ENDED);
    if (!flow_is_over(flow) && session_start(session, session->stage.number, &start))
        flow->phase = opening_phase(session);
}

static bool reload(Session *session, const char *unused) {
    (void)unused;
    return session_reload(session);
}

bool flow_reload(Flow *flow) {
    if (!change(flow, reload, NULL)) {
        flow_complain(flow, "That save has problems, so the last good version plays on:");
        return false;
    }
    if (flow->phase == FLOW_ENDED && session_is_running(flow->session))
        flow->phase = FLOW_PAUSED;
    flow->quiet = true;
    return true;
}

static void try_enemy(Flow *flow) {
    char name[NAME_LIMIT + 1];
    snprintf(name, sizeof name, "%s", gallery_enemy()->name);
    if (!change(flow, session_try_enemy, name)) {
        flow_complain(flow, "That enemy has problems:");
        return;
    }
    show_panel(flow, NULL);
    reset_picker(&flow->session->setup);
    flow->phase = FLOW_PLAYING;
    notice_tell(&flow->notice, "\"%s\", alone. Q goes back to the gallery", name);
}

static void show_next_display(Session *session) {
    int current = 0;
    while (displays[current] != session->display)
        current++;
    session_show(session, displays[(current + 1) % DISPLAY_COUNT]);
}

static void pause_play(Flow *flow) {
    flow->phase = FLOW_PAUSED;
    flow->quiet = flow->handed_over = false;
    picker_close();
}

static void play_tick(Flow *flow, Buttons buttons) {
    Session *session = flow->session;
    uint8_t pad = (uint8_t)buttons;
    if (!session->setup.replay)
        picker_step(pad, (uint8_t)(buttons >> 8));
    if (picker.open)
        return;
    bool sound = !session_is_running(session) || session_tick(session, (Input){pad, picker.choice});
    if (!sound && !session->setup.replay) // a fault, which its author can mend as the game waits
        flow_complain(flow, "A script was stopped:");
    if (!sound || !session_is_running(session))
        finish(flow, sound || !session->setup.replay ? FLOW_ENDED : FLOW_FAILED);
    if (readout_score() > flow->top_score && !flow->demo)
        flow->top_score = readout_score();
}

static void step(Flow *flow) {
    if (flow->phase == FLOW_PAUSED) // in the inspector the directions are busy
        play_tick(flow, flow->buttons & (flow->behind ? PAD_FIRE : UINT8_MAX));
    else if (flow->phase == FLOW_PLAYING)
        pause_play(flow);
    flow->quiet = true;
}

static void toggle_inspector(Flow *flow) {
    if (flow->behind) {
        show_panel(flow, NULL);
        return;
    }
    if (flow->phase == FLOW_PLAYING || flow->phase == FLOW_CARD)
        pause_play(flow);
    open_inspector(flow);
}

static void toggle_sprite_limit(Flow *flow) {
    msx_lift_sprite_limit(!msx_sprite_limit_is_lifted());
    notice_tell(&flow->notice, msx_sprite_limit_is_lifted()
                                   ? "The MSX displays show every sprite: nothing flickers"
                                   : "The MSX displays keep to their chips' sprite limits");
}

static void obey_in_gallery(Flow *flow, Command command) {
    if (command == COMMAND_CLOSE || command == COMMAND_QUIT)
        flow->phase = FLOW_QUIT;
    else if (command == COMMAND_NEXT_DISPLAY)
        gallery_turn_page();
    else if (command == COMMAND_FIRE && gallery_enemy())
        try_enemy(flow);
}

void flow_command(Flow *flow, Command command) {
    Phase phase = flow->phase;
    if (flow_is_over(flow))
        return;
    bool watching = flow->session->setup.replay && phase != FLOW_ENDED && !flow->behind;
    if (command == COMMAND_MENU ||
        (command == COMMAND_FIRE && (watching || (phase == FLOW_PAUSED && flow->handed_over))))
        command = COMMAND_PAUSE;
    if (command == COMMAND_START)
        command = phase == FLOW_PLAYING || phase == FLOW_PAUSED ? COMMAND_PAUSE : COMMAND_FIRE;
    if (phase == FLOW_GALLERY)
        obey_in_gallery(flow, command);
    else if (command == COMMAND_QUIT && flow->from_gallery)
        open_gallery(flow);
    else if (command == COMMAND_CLOSE || (command == COMMAND_QUIT && phase != FLOW_PLAYING))
        finish(flow, FLOW_QUIT);
    else if (command == COMMAND_NEXT_DISPLAY && flow->behind)
        inspector_turn_page(1);
    else if (command == COMMAND_NEXT_DISPLAY)
        show_next_display(flow->session);
    else if (command == COMMAND_INSPECT)
        toggle_inspector(flow);
    else if (command == COMMAND_STEP)
        step(flow);
    else if (command == COMMAND_SPRITE_LIMIT)
        toggle_sprite_limit(flow);
    else if (phase == FLOW_PLAYING && (command == COMMAND_PAUSE || command == COMMAND_AWAY))
        pause_play(flow);
    else if ((phase == FLOW_PAUSED && command == COMMAND_PAUSE) ||
             (phase == FLOW_CARD && command == COMMAND_FIRE))
        flow->phase = FLOW_PLAYING;
    else if (phase == FLOW_ENDED && command == COMMAND_FIRE && flow->guard == 0)
        go_on(flow);
}

void flow_tick(Flow *flow, Buttons buttons) {
    bool wound = flow_wind(flow, buttons);
    flow->buttons = buttons;
    notice_tick(&flow->notice);
    if (flow->phase == FLOW_GALLERY)
        gallery_steer((uint8_t)buttons);
    else if (flow->behind)
        inspector_steer((uint8_t)buttons, flow->phase != FLOW_PLAYING);
    if (flow->phase == FLOW_ENDED && flow->guard > 0)
        flow->guard--;
    if (flow->phase == FLOW_PLAYING && !wound)
        play_tick(flow, buttons);
}
