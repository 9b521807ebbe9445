#include "app/flow.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "core/readout.h"

// A replay needs no telling about the keys.
static Phase opening_phase(const Session *session) {
    return session->setup.replay ? FLOW_PLAYING : FLOW_CARD;
}

static void reset_picker(const Setup *setup) {
    picker_reset();
    if (setup->armed)
        picker_choose(setup->weapon);
}

Flow flow_start(Session *session) {
    reset_picker(&session->setup);
    return (Flow){.session = session, .phase = opening_phase(session)};
}

bool flow_is_over(const Flow *flow) {
    return flow->phase == FLOW_QUIT || flow->phase == FLOW_FAILED;
}

// Ends an attempt. One that never began does not replace the recording of the one before.
static void finish(Flow *flow, Phase next) {
    bool unsaved = flow->phase != FLOW_ENDED && readout_tick() > 0;
    flow->phase = unsaved && !session_save(flow->session) ? FLOW_FAILED : next;
    flow->guard = CAMPAIGN_GUARD;
    picker_close();
}

static bool has_next_level(const Session *session) {
    return !session->setup.replay && state.outcome == OUTCOME_CLEARED &&
           session->stage.number < mod_level_count(session->mod);
}

static void go_on(Flow *flow) {
    Session *session = flow->session;
    Start start = session->setup.start;
    int level = session->stage.number;
    bool won = state.outcome == OUTCOME_CLEARED, new_game = won && !has_next_level(session);
    if (has_next_level(session)) {
        level++;
        campaign_carry(&start);
    } else if (new_game) {
        level = session->setup.level;
    }
    flow->knows_depth |= won && IN_DEPTH;
    flow->phase = session_start(session, level, &start) ? opening_phase(session) : FLOW_FAILED;
    if (new_game)
        reset_picker(&session->setup);
}

static void show_next_display(Session *session) {
    int current = 0;
    while (displays[current] != session->display)
        current++;
    session_show(session, displays[(current + 1) % DISPLAY_COUNT]);
}

static void pause_play(Flow *flow) {
    flow->phase = FLOW_PAUSED;
    picker_close();
}

void flow_command(Flow *flow, Command command) {
    Phase phase = flow->phase;
    if (flow_is_over(flow))
        return;
    if (command == COMMAND_START)
        command = phase == FLOW_CARD || phase == FLOW_ENDED ? COMMAND_FIRE : COMMAND_PAUSE;
    if (command == COMMAND_CLOSE || (command == COMMAND_QUIT && phase != FLOW_PLAYING))
        finish(flow, FLOW_QUIT);
    else if (command == COMMAND_NEXT_DISPLAY)
        show_next_display(flow->session);
    else if (phase == FLOW_PLAYING && (command == COMMAND_PAUSE || command == COMMAND_AWAY))
        pause_play(flow);
    else if ((phase == FLOW_PAUSED && command == COMMAND_PAUSE) ||
             (phase == FLOW_CARD && command == COMMAND_FIRE))
        flow->phase = FLOW_PLAYING;
    else if (phase == FLOW_ENDED && command == COMMAND_FIRE && flow->guard == 0)
        go_on(flow);
}

void flow_tick(Flow *flow, Buttons buttons) {
    if (flow->phase == FLOW_ENDED && flow->guard > 0)
        flow->guard--;
    if (flow->phase != FLOW_PLAYING)
        return;
    uint8_t pad = (uint8_t)buttons;
    if (!flow->session->setup.replay)
        picker_step(pad, (uint8_t)(buttons >> 8));
    if (picker.open)
        return;
    if (session_is_running(flow->session) &&
        !session_tick(flow->session, (Input){pad, picker.choice}))
        finish(flow, FLOW_FAILED);
    else if (!session_is_running(flow->session))
        finish(flow, FLOW_ENDED);
    if (readout_score() > flow->top_score)
        flow->top_score = readout_score();
}

typedef struct {
    const char *move, *change, *pick, *help, *fire;
    const char *resume, *display, *quit;
} Wording;

// A pad's buttons go by their places, as makers disagree about their letters.
static const Wording *wording(const Flow *flow) {
    static const Wording keys = {
        "ARROWS MOVE - SHIFT IS SLOW",  "A S OR X CHANGES WEAPON",
        "HOLD X FOR WEAPONS AND POWER", "P PAUSES AND LISTS THE KEYS",
        "Z OR SPACE STARTS AND FIRES",  "P RESUME - Q QUIT",
        "TAB CHANGES THE DISPLAY",      "Q TO QUIT",
    };
    static const Wording gamepad = {
        "STICK MOVES - WEST IS SLOW",    "L R OR EAST CHANGES WEAPON",
        "HOLD EAST - WEAPONS AND POWER", "START PAUSES AND LISTS BUTTONS",
        "SOUTH BUTTON STARTS AND FIRES", "START RESUME - BACK QUIT",
        "NORTH CHANGES THE DISPLAY",     "BACK TO QUIT",
    };
    return flow->by_gamepad ? &gamepad : &keys;
}

static Caption stage_card(Flow *flow) {
    const Stage *stage = &flow->session->stage;
    snprintf(flow->title, sizeof flow->title, "STAGE %d", stage->number);
    snprintf(flow->line, sizeof flow->line, "%.*s", CAPTION_WIDTH, stage->name);
    for (char *letter = flow->line; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    const Wording *words = wording(flow);
    if (IN_DEPTH && !flow->knows_depth)
        return (Caption){
            .title = flow->title,
            .lines = {flow->line, NULL, CAMPAIGN_DEPTH_HELP, words->help, words->fire}};
    return (Caption){.title = flow->title,
                     .lines = {flow->line, NULL, words->move, words->change, words->pick,
                               words->help, words->fire}};
}

static Caption ending_card(Flow *flow) {
    snprintf(flow->line, sizeof flow->line, "SCORE %" PRIu32, readout_score());
    Caption caption = {.title = state.outcome == OUTCOME_CLEARED ? "STAGE CLEAR"
                                : state.outcome == OUTCOME_LOST  ? "GAME OVER"
                                                                 : "REPLAY OVER",
                       .lines = {flow->line}};
    if (flow->guard == 0) {
        caption.lines[2] = has_next_level(flow->session) ? "FIRE FOR THE NEXT STAGE"
                           : flow->session->setup.replay ? "FIRE TO WATCH AGAIN"
                                                         : "FIRE TO PLAY AGAIN";
        caption.lines[3] = wording(flow)->quit;
    }
    return caption;
}

static Caption pause_card(const Flow *flow) {
    const Wording *words = wording(flow);
    if (flow->session->setup.replay)
        return (Caption){.title = "PAUSED", .lines = {words->resume, words->display}};
    return (Caption){
        .title = "PAUSED",
        .lines = {words->resume, words->display, words->move, words->change, words->pick}};
}

Caption flow_caption(Flow *flow) {
    Caption caption = {0};
    if (flow->phase == FLOW_CARD)
        caption = stage_card(flow);
    else if (flow->phase == FLOW_ENDED)
        caption = ending_card(flow);
    else if (flow->phase == FLOW_PAUSED)
        caption = pause_card(flow);
    caption.top_score = flow->top_score;
    return caption;
}
