// One frame of play, from events to a display that is ready to be scanned. It knows nothing of
// windows or clocks.
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/ahead.h"
#include "app/audio.h"
#include "app/gamepads.h"
#include "app/keys.h"
#include "app/pace.h"

typedef struct {
    Flow flow;
    Keys keys;
    Gamepads pads;
    Ahead ahead;
    Audio *audio;
    bool auditioning; // in the gallery: this tune, of the session's load of this number
    const Exhibit *tune;
    uint32_t loads;
    Buttons muffled; // these count for nothing until they have been let go
    bool covered;    // by a menu, so there is no caption
    bool stale;      // the picture may have changed since it was drawn
} Loop;

Loop loop_start(Session *session, Audio *audio);

// Notes the event's buttons. Its command is for the caller to carry out.
Command loop_hear(Loop *loop, const SDL_Event *event);

// The frames a second that suit the display.
int loop_rate(const Loop *loop, int monitor_rate);

// Runs the beat's ticks and has the display draw. Returns whether a scan might differ from the
// last.
bool loop_advance(Loop *loop, Beat beat);

#endif
