// What happens round a level: its card, the picker, pausing, its ending and what comes next. It
// knows nothing of windows, devices or clocks.
#ifndef APP_FLOW_H
#define APP_FLOW_H

#include "app/command.h"
#include "app/session.h"
#include "core/campaign.h"

typedef enum { FLOW_CARD, FLOW_PLAYING, FLOW_PAUSED, FLOW_ENDED, FLOW_QUIT, FLOW_FAILED } Phase;

typedef struct {
    Session *session;
    Phase phase;
    int guard;
    bool by_gamepad;  // so that captions name its buttons
    bool knows_depth; // a stage in that view has been cleared
    uint32_t top_score;
    char title[CAPTION_WIDTH + 1], line[CAPTION_WIDTH + 1]; // the caption's changing words
} Flow;

// The session is open, and has a display.
Flow flow_start(Session *session);

bool flow_is_over(const Flow *flow);
void flow_command(Flow *flow, Command command);

// Call it 30 times a second in every phase.
void flow_tick(Flow *flow, Buttons buttons);

// Its text is good until the next call.
Caption flow_caption(Flow *flow);

#endif
