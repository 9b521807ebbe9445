// A level being played, live or from a replay, with or without a display: what `sim` and the window
// have in common. There is one state, so there is one session at a time.
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/replay.h"
#include "pilot/pilot.h"
#include "present/display.h"

// The program's exit codes.
typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_USAGE } Status;

typedef struct {
    const char *base;                  // the base game's folder
    const char *mod, *replay, *record; // paths, or NULL
    int level;                         // from 1
    Start start;
    const Display *display; // NULL loads no art
    const char *shader;     // in the window: a name or a file; NULL for each display's own
    bool whole_scaling;
    bool all_sprites; // the MSX displays drop none
    bool autopilot;
    PilotSkill skill; // of the autopilot
    bool armed;       // with this WEAPON_CHOICE, which the autopilot then keeps to:
    uint8_t weapon;
} Setup;

typedef struct {
    Setup setup;
    Report *report; // where every failure is told
    Mod *mod;
    Stage stage;
    const Display *display; // the one that is open
    Replay playback, recording;
    Pilot pilot;
    uint32_t damage, deaths; // shield and ships lost since the level started
    uint32_t loads;          // counts each time that the stage is compiled anew
} Session;

// Starts the setup's level or replay. Close the session whatever this returns.
Status session_open(Session *session, const Setup *setup, Report *report);
void session_close(Session *session);

// Starts a level of the mod, and a new recording. A replay ignores the arguments and starts again.
bool session_start(Session *session, int level, const Start *start);

// Whether neither the level nor the replay has ended.
bool session_is_running(const Session *session);

// Simulates a tick; a replay and the autopilot ignore `live`. It fails on a script fault or if the
// replay diverges.
bool session_tick(Session *session, Input live);

// Changes the display. The setup must have had one.
void session_show(Session *session, const Display *display);

// Writes the recording, if the setup asked for one.
bool session_save(Session *session);

#endif
