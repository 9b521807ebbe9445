// What the cards say.
#include "app/flow.h"

#include <inttypes.h>
#include <stdarg.h>

#include "app/controls.h"
#include "core/player.h"
#include "core/readout.h"

typedef struct {
    Flow *flow;
    Caption caption;
    int count; // of lines
} Card;

__attribute__((format(printf, 2, 3))) static void say(Card *card, const char *format, ...) {
    char *line = card->flow->lines[card->count];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, CAPTION_WIDTH + 1, format, arguments);
    va_end(arguments);
    card->caption.lines[card->count++] = SDL_strupr(line);
}

#define NAME(action) controls_label_of(card->flow->by_gamepad, ACTION_##action).text
#define FIXED(key, button)                                                               \
    (card->flow->by_gamepad ? controls_label(DEVICE_PAD, SDL_CONTROLLER_BUTTON_##button) \
                            : controls_label(DEVICE_KEYS, SDL_SCANCODE_##key))           \
        .text

static void say_controls(Card *card) {
    bool arrows = memcmp(controls.codes[DEVICE_KEYS], controls_at_first.codes[DEVICE_KEYS],
                         ACTION_FIRE * sizeof(int)) == 0;
    if (card->flow->by_gamepad || arrows)
        say(card, "%s - %s IS SLOW", card->flow->by_gamepad ? "STICK MOVES" : "ARROWS MOVE",
            NAME(SLOW));
    else
        say(card, "%s %s %s %s MOVE", NAME(UP), NAME(LEFT), NAME(DOWN), NAME(RIGHT));
    say(card, "%s %s OR %s CHANGES WEAPON", NAME(PREVIOUS), NAME(NEXT), NAME(SWAP));
    say(card, "HOLD %s - WEAPONS AND POWER", NAME(SWAP));
}

static void stage_card(Card *card) {
    Flow *flow = card->flow;
    const Stage *stage = &flow->session->stage;
    snprintf(flow->title, sizeof flow->title, "STAGE %d", stage->number);
    card->caption.title = flow->title;
    say(card, "%s", stage->name);
    card->count++;
    static const char *const depth_help[] = {CAMPAIGN_DEPTH_HELP};
    if (!IN_DEPTH || flow->knows_depth)
        say_controls(card);
    else
        for (size_t line = 0; line < SDL_arraysize(depth_help); line++)
            say(card, "%s", depth_help[line]);
    say(card, "%s REWINDS - %s PAUSES", NAME(REWIND), flow->by_gamepad ? "START" : "ESC");
    say(card, "%s STARTS AND FIRES", NAME(FIRE));
}

static void ending_card(Card *card) {
    const Flow *flow = card->flow;
    bool replay = flow->session->setup.replay;
    card->caption.title = state.outcome == OUTCOME_CLEARED ? "STAGE CLEAR"
                          : state.outcome == OUTCOME_LOST  ? "GAME OVER"
                          : state.outcome == OUTCOME_FAULT ? "SCRIPT FAULT"
                                                           : "REPLAY OVER";
    say(card, "SCORE %" PRIu32, readout_score());
    if (state.outcome == OUTCOME_CLEARED && PLAYER_BONUS)
        say(card, CAMPAIGN_BONUS_WORDS "%d0000", PLAYER_BONUS);
    if (flow->guard)
        return;
    card->count++;
    say(card, flow_has_next_level(flow) ? "FIRE FOR THE NEXT STAGE"
              : replay                  ? "FIRE TO WATCH AGAIN"
              : flow->concludes         ? "FIRE TO GO ON"
                                        : "FIRE TO PLAY AGAIN");
    if (state.outcome == OUTCOME_LOST && !replay && flow->session->setup.remembers)
        say(card, "HOLD %s TO REWIND", NAME(REWIND));
    say(card, "%s TO QUIT", FIXED(Q, BACK));
}

static void pause_card(Card *card) {
    const Flow *flow = card->flow;
    if (flow->handed_over) {
        card->caption.title = "YOUR TURN";
        say(card, "FIRE TO PLAY ON");
        return;
    }
    card->caption.title = "PAUSED";
    say(card, "%s RESUME - %s QUIT", FIXED(P, START), FIXED(Q, BACK));
    say(card, "%s CHANGES THE DISPLAY", FIXED(TAB, Y));
    if (flow->session->setup.replay)
        return;
    say_controls(card);
    if (!flow->by_gamepad)
        say(card, "F1 LOOKS INSIDE THE MACHINES");
}

Caption flow_caption(Flow *flow) {
    Card card = {.flow = flow, .caption.top_score = flow->top_score};
    if (flow->phase == FLOW_CARD)
        stage_card(&card);
    else if (flow->phase == FLOW_ENDED)
        ending_card(&card);
    else if (flow->phase == FLOW_PAUSED && !flow->quiet)
        pause_card(&card);
    return card.caption;
}
