#include "app/flow.h"

#include <ctype.h>
#include <inttypes.h>

#include "core/readout.h"

// A replay needs no telling about the keys.
static Phase opening_phase(const Session *session) {
    return session->setup.replay ? FLOW_PLAYING : FLOW_CARD;
}

Flow flow_start(Session *session) {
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
}

static bool has_next_level(const Session *session) {
    return !session->setup.replay && state.outcome == OUTCOME_CLEARED &&
           session->stage.number < mod_level_count(session->mod);
}

static void go_on(Flow *flow) {
    Session *session = flow->session;
    Start start = session->setup.start;
    int level = session->stage.number;
    if (has_next_level(session)) {
        level++;
        campaign_carry(&start);
    } else if (state.outcome == OUTCOME_CLEARED) {
        level = session->setup.level;
    }
    flow->phase = session_start(session, level, &start) ? opening_phase(session) : FLOW_FAILED;
}

static void show_next_display(Session *session) {
    int current = 0;
    while (displays[current] != session->display)
        current++;
    session_show(session, displays[(current + 1) % DISPLAY_COUNT]);
}

void flow_command(Flow *flow, Command command) {
    Phase phase = flow->phase;
    if (flow_is_over(flow))
        return;
    if (command == COMMAND_CLOSE || (command == COMMAND_QUIT && phase != FLOW_PLAYING))
        finish(flow, FLOW_QUIT);
    else if (command == COMMAND_NEXT_DISPLAY)
        show_next_display(flow->session);
    else if (phase == FLOW_PLAYING && (command == COMMAND_PAUSE || command == COMMAND_AWAY))
        flow->phase = FLOW_PAUSED;
    else if ((phase == FLOW_PAUSED && command == COMMAND_PAUSE) ||
             (phase == FLOW_CARD && command == COMMAND_FIRE))
        flow->phase = FLOW_PLAYING;
    else if (phase == FLOW_ENDED && command == COMMAND_FIRE && flow->guard == 0)
        go_on(flow);
}

void flow_tick(Flow *flow, uint8_t pad) {
    if (flow->phase == FLOW_ENDED && flow->guard > 0)
        flow->guard--;
    if (flow->phase != FLOW_PLAYING)
        return;
    if (session_is_running(flow->session) &&
        !session_tick(flow->session, (Input){pad, flow->session->setup.weapon}))
        finish(flow, FLOW_FAILED);
    else if (!session_is_running(flow->session))
        finish(flow, FLOW_ENDED);
    if (readout_score() > flow->top_score)
        flow->top_score = readout_score();
}

static Caption stage_card(Flow *flow) {
    const Stage *stage = &flow->session->stage;
    snprintf(flow->title, sizeof flow->title, "STAGE %d", stage->number);
    snprintf(flow->line, sizeof flow->line, "%.*s", CAPTION_WIDTH, stage->name);
    for (char *letter = flow->line; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return (Caption){.title = flow->title,
                     .lines = {flow->line, NULL, "ARROWS MOVE - SHIFT IS SLOW",
                               "TAB DISPLAY - P PAUSE - Q QUIT", "Z OR SPACE STARTS AND FIRES"}};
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
        caption.lines[3] = "Q TO QUIT";
    }
    return caption;
}

Caption flow_caption(Flow *flow) {
    Caption caption = {0};
    if (flow->phase == FLOW_CARD)
        caption = stage_card(flow);
    else if (flow->phase == FLOW_ENDED)
        caption = ending_card(flow);
    else if (flow->phase == FLOW_PAUSED)
        caption = (Caption){.title = "PAUSED", .lines = {"P RESUME - Q QUIT", "TAB DISPLAY"}};
    caption.top_score = flow->top_score;
    return caption;
}
