// Plays small levels, written in a test and compiled like any mod. In JSON given here, a single
// quotation mark stands for a double one. Any problem in loading fails the test.
#ifndef SUPPORT_PLAY_H
#define SUPPORT_PLAY_H

#include "content/stage.h"
#include "core/game.h"
#include "support/suite.h"

// The rules of every such level unless it says otherwise, whatever the base game's are. Besides
// these, nothing scrolls, 40 bullets fly at 2 units a tick, and a shot takes 1 toughness.
enum {
    PLAY_LIVES = 3,
    PLAY_SHIELD = 100,
    PLAY_ENERGY = 200,
    PLAY_TERRAIN_DAMAGE = 30,
    PLAY_HIT_GRACE = 10,
    PLAY_REVIVE_GRACE = 20,
    PLAY_VULCAN_EVERY = 4,
    PLAY_VULCAN_SPEED = 16,
    PLAY_VULCAN_MARGIN = 3,
};

// The stand-in ship starts here, with a box of 4 by 4. Each tick it moves as play_steer says, fires
// if PAD_FIRE is held, and does GUARD. When its shield is gone it does nothing more.
enum { PLAY_SHIP_X = 40, PLAY_SHIP_Y = 88 };

enum { PLAY_ENEMY_LIMIT = 8 };

typedef struct {
    const char *name;   // "ship" replaces the stand-in
    const char *script; // its text, written to NAME.script
    const char *keys;   // besides 'script', such as "'hp': 3, 'size': [4, 8]"
} PlayEnemy;

// Any member may be left out.
typedef struct {
    PlayEnemy enemies[PLAY_ENEMY_LIMIT];
    const char *waves;              // "{'at': 0, 'enemy': 'e'}, {...}"
    const char *rules;              // "'scroll_speed': 1, 'lives': 2"
    const char *tuning;             // "'lance': {'size': 2}"
    const char *terrain[TILE_ROWS]; // '#' is solid
    int length;                     // 0 for the longest there can be
    bool base_ship;                 // the base game's ship, in place of the stand-in
    bool depth;                     // the view
    Start start;
} PlayLevel;

extern Mod *play_mod;
extern Stage play_stage;

// Each frees the last level, loads one, inserts its pack and starts it. play_open takes what
// mod_open does, and plays its first level.
void play_level(const PlayLevel *level);
void play_open(const char *path, const Start *start);
void play_open_level(const char *path, int number, const Start *start);

// The same for the base game's level of this name.
void play_open_base(const char *name, const Start *start);

// Adds the art to play_stage, and inserts the pack again.
void play_load_art(void);

// Starts the level again as it was first started, which is far quicker than loading it.
void play_restart(void);

// Runs when the test ends, too.
void play_free(void);

// A script's fault fails the test.
void play_ticks(int count, uint8_t pad);

// The units that the stand-in ship moves each tick from now on. It keeps them in g15 and g16.
void play_steer(int dx, int dy);

// Of the actors that are this enemy. play_find gives the one in the lowest slot, or NULL;
// play_actor fails the test if there is none.
int play_count(const char *enemy);
Actor *play_find(const char *enemy);
Actor *play_actor(const char *enemy);

// Moves an actor between ticks.
void play_put(Actor *actor, int x, int y);

int play_bullet_count(void);

// Text that lasts until the test ends.
const char *play_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

// ck_assert_msg, for long loops: that writes to a file every time it passes.
#define PLAY_ASSERT(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))

#endif
