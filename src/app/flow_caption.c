// What the cards say.
#include "app/flow.h"

#include <ctype.h>
#include <inttypes.h>

#include "core/readout.h"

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
                                : state.outcome == OUTCOME_FAULT ? "SCRIPT FAULT"
                                                                 : "REPLAY OVER",
                       .lines = {flow->line}};
    if (flow->guard == 0) {
        caption.lines[2] = flow_has_next_level(flow)     ? "FIRE FOR THE NEXT STAGE"
                           : flow->session->setup.replay ? "FIRE TO WATCH AGAIN"
                                                         : "FIRE TO PLAY AGAIN";
        caption.lines[3] = wording(flow)->quit;
    }
    return caption;
}

static Caption pause_card(const Flow *flow) {
    if (flow->quiet)
        return (Caption){0};
    const Wording *words = wording(flow);
    if (flow->session->setup.replay)
        return (Caption){.title = "PAUSED", .lines = {words->resume, words->display}};
    return (Caption){.title = "PAUSED",
                     .lines = {words->resume, words->display, words->move, words->change,
                               words->pick,
                               flow->by_gamepad ? NULL : "F1 LOOKS INSIDE THE MACHINES"}};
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
