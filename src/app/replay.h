// One attempt at one level, and its file. docs/replays.md lists the format.
#ifndef APP_REPLAY_H
#define APP_REPLAY_H

#include <stddef.h>

#include "content/report.h"
#include "core/game.h"

enum {
    // Raised when the file's layout, the state's layout or the rules of the core change.
    REPLAY_VERSION = 1,
    // An hour: twenty times a stage, and little enough to reserve before play.
    REPLAY_TICK_LIMIT = 60 * 60 * TICKS_PER_SECOND,
    // Sixteen times the largest pack, which leaves room for its notes.
    REPLAY_STAGE_LIMIT = 32 << 20,
};

// Starts as {0}.
typedef struct {
    Start start;
    uint8_t *stage; // from stage_export
    size_t stage_size;
    uint32_t ticks;
    Input *inputs;
    uint32_t *hashes; // of the state after each tick
} Replay;

// The CRC-32 of the state's bytes.
uint32_t replay_hash(void);

// Makes room for REPLAY_TICK_LIMIT ticks.
bool replay_reserve(Replay *replay, Report *report);

// Adds a tick, unless the replay is full.
void replay_add(Replay *replay, Input input, uint32_t hash);

bool replay_save(const Replay *replay, const char *path, Report *report);
bool replay_load(Replay *replay, const char *path, Report *report);

// Safe on a replay that failed to load.
void replay_free(Replay *replay);

#endif
