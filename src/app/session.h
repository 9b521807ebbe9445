// A level being played, live or from a replay, with or without a display: what `sim` and the window
// have in common. There is one state, so there is one session at a time.
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/history.h"
#include "app/replay.h"
#include "pilot/pilot.h"
#include "present/display.h"

// The program's exit codes.
typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_USAGE } Status;

enum { FROM_BOSS = -1 };

typedef struct {
    const char *base;                  // the base game's folder
    const char *mod, *replay, *record; // paths, or NULL
    int level;                         // from 1
    int from;                          // the tick of that level's clock to start at, or FROM_BOSS
    const char *enemy;                 // to fight alone, in place of a level; or NULL
    bool gallery;                      // the window opens on it
    bool title;                        // or on the title
    bool practice;                     // no level follows this one
    bool remembers;                    // every attempt is recorded, and can be wound back
    Start start;
    const Display *display; // NULL loads no art
    const char *shader;     // in the window: a name or a file; NULL for each display's own
    bool whole_scaling;
    bool scaling_given, difficulty_given; // so the stored ones give way
    bool all_sprites;                     // the MSX displays drop none
    bool autopilot;
    PilotSkill skill; // of the autopilot
    bool armed;       // with this WEAPON_CHOICE, which the autopilot then keeps to:
    uint8_t weapon;
} Setup;

typedef struct {
    Setup setup;
    Report *report; // where every failure is told
    Mod *mod;
    char *path, *enemy; // the setup's, until others are chosen
    Stage stage;
    Start start; // of this attempt
    Moment moment;
    bool sealed;            // no more is recorded: the level began part-way, or has been changed
    const Display *display; // the one that is open
    Replay playback, recording;
    History history;
    Pilot pilot;
    uint32_t damage, deaths; // shield and ships lost since the level started
    uint32_t loads;          // counts each time that the stage is compiled anew
    uint32_t seeks;          // and each time that it is wound to another tick
} Session;

// Starts the setup's level or replay. Close the session whatever this returns.
Status session_open(Session *session, const Setup *setup, Report *report);
void session_close(Session *session);

// Starts a level of the mod, and a new recording, or changes nothing if that level has problems. A
// replay ignores the arguments and starts again.
bool session_start(Session *session, int level, const Start *start);

// These four change nothing if they fail.

// Starts the level or replay of another setup, in the same mod and display.
bool session_restart(Session *session, const Setup *setup);

// Starts a level in which that enemy comes alone.
bool session_try_enemy(Session *session, const char *name);

// Starts the first level of another mod, or of the base game for NULL.
bool session_change_mod(Session *session, const char *path);

// Reads the mod again. If the rules have changed, the level is played anew up to the same moment.
bool session_reload(Session *session);

// Whether the mod has the scripts that the stage was made from, as a replay's may not be.
bool session_has_sources(Session *session);

// Whether neither the level nor the replay has ended.
bool session_is_running(const Session *session);

// Simulates a tick; a replay and the autopilot ignore `live`. It fails on a script fault or if the
// replay diverges.
bool session_tick(Session *session, Input live);

// Goes to a tick that the history has.
void session_seek(Session *session, uint32_t tick);

// Makes this tick the first of the history. A replay's then has every tick up to its end, or to
// where it diverges.
void session_begin_history(Session *session);

// Hands a replay to the player, as practice.
void session_take_over(Session *session);

// Changes the display. The setup must have had one.
void session_show(Session *session, const Display *display);

// Writes the recording, if the setup asked for one.
bool session_save(Session *session);

#endif
