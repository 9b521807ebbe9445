// What happens round a level: its card, the picker, pausing, its ending and what comes next. It
// knows nothing of windows, devices or clocks.
#ifndef APP_FLOW_H
#define APP_FLOW_H

#include "app/command.h"
#include "app/session.h"
#include "core/campaign.h"
#include "panel/notice.h"

typedef enum {
    FLOW_CARD,
    FLOW_PLAYING,
    FLOW_PAUSED,
    FLOW_ENDED,
    FLOW_GALLERY,
    FLOW_QUIT,
    FLOW_FAILED
} Phase;

typedef struct {
    Session *session;
    Phase phase;
    int guard;
    bool by_gamepad;       // so that captions name its buttons
    bool knows_depth;      // a stage in that view has been cleared
    bool quiet;            // the pause's card would hide what the player wants to see
    bool from_gallery;     // so quitting goes back to it
    const Display *behind; // the player's display, while the inspector or the gallery has its place
    Buttons buttons;       // in the last tick
    bool demo;             // it plays behind the title, to the title's tune
    bool aloud;            // the music plays on in a pause
    bool concludes;        // fire at the end of the run is the caller's to answer
    bool rewound;          // by the player, since the caller last cleared this
    bool handed_over;      // a replay has just been, and waits for fire
    int winding;           // ticks for which time has been wound
    int bar_ticks;         // for which the place in the attempt is still shown
    Notice notice;
    uint32_t top_score;
    char title[CAPTION_WIDTH + 1],
        lines[CAPTION_LINES][CAPTION_WIDTH + 1]; // the caption's changing words
} Flow;

// The session is open, and has a display.
Flow flow_start(Session *session);

bool flow_is_over(const Flow *flow);
bool flow_has_next_level(const Flow *flow);
void flow_command(Flow *flow, Command command);

// Call it 30 times a second in every phase.
void flow_tick(Flow *flow, Buttons buttons);

// Shows what the session has reported, and forgets it.
void flow_complain(Flow *flow, const char *heading);

// Each of these changes nothing if there are problems, but to show them.
bool flow_change_mod(Flow *flow, const char *path);
bool flow_reload(Flow *flow);
bool flow_restart(Flow *flow, const Setup *setup); // even once it is over

// Gives up the attempt, and begins it again as it began.
void flow_retry(Flow *flow);

// The player's own display, even if a panel has its place.
const Display *flow_display(const Flow *flow);

// Winds time as the buttons ask, and returns whether that takes the place of this tick.
bool flow_wind(Flow *flow, Buttons buttons);

// Hands a replay to the player, unless its level is over.
void flow_take_over(Flow *flow);

// Its text is good until the next call.
Caption flow_caption(Flow *flow);

#endif
