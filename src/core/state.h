// The whole game at one moment: a block of bytes with no pointers and no padding, the same on every
// CPU. A snapshot is a copy of it. Only the core writes to it.
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/pack.h"

enum {
    // What a Z80 can move and an MSX can draw in a thirtieth of a second.
    ACTOR_LIMIT = 24,
    BULLET_LIMIT = 40,
    SHOT_LIMIT = 8,
    MARK_LIMIT = 8,
    DROP_LIMIT = TILE_COLUMNS,
    ORB_LIMIT = 4, // as many as a player can read at once

    SHIP_SLOT = 0,

    WORK_GROUP = 8,    // info bytes, counters and variables: a single digit names each
    GLOBAL_LIMIT = 16, // variables that all scripts share
    CALL_LIMIT = 3,    // nested CALLs; each costs every actor two bytes
    TERRAIN_RING = 64, // a power of two that spans PLACE_MIN to PLACE_MAX
};

// A tick's input.
enum { PAD_UP = 1, PAD_DOWN = 2, PAD_LEFT = 4, PAD_RIGHT = 8, PAD_SLOW = 16, PAD_FIRE = 32 };
typedef struct {
    uint8_t pad;
    uint8_t weapon; // a WEAPON_CHOICE
} Input;

enum {
    ACTOR_ALIVE = 0x01, // a free slot has no flags at all
    ACTOR_SHOWN = 0x02,
    ACTOR_ARMED = 0x04,    // runs its hit test every tick, even asleep
    ACTOR_FLASH = 0x08,    // was hurt this tick
    ACTOR_ARRIVING = 0x10, // has not been on the field yet
    ACTOR_CARRIED = 0x20,  // by the terrain or by its parent
    ACTOR_HOLDING = 0x40,  // stops the scroll and the level's clock
    ACTOR_SPENT = 0x80,    // goes when it next wakes
};

// Which quick look can spare an actor its hit test. None does if it is large or minds walls.
enum { WARY_FROM_SIDE, WARY_IN_DEPTH, WARY_ALWAYS };

// Where things are in an actor's work area.
enum {
    WORK_INFO = 0,
    WORK_EXPLODING = WORK_INFO + 5, // info 6: when it is 1, the actor is harmless and cannot be hit
    WORK_COUNTERS = WORK_GROUP,
    WORK_VARIABLES = 2 * WORK_GROUP,
    WORK_SIZE = 3 * WORK_GROUP,
};

// A straight way from one point to another, in equal shares: see course.h.
typedef struct {
    uint8_t at, share, remainder;
} CourseAxis;
typedef struct {
    CourseAxis x, y;
    uint8_t counter, mask;
    uint8_t left; // shares
} Course;

// How an actor's record begins: all that a hit test reads.
#define ACTOR_BODY                   \
    uint8_t flags;                   \
    uint8_t pattern;                 \
    Word x, y; /* places */          \
    uint8_t half_width, half_height; \
    uint8_t traits;                  \
    Word toughness;

typedef struct {
    ACTOR_BODY
    uint8_t wary; // one of the WARY_ constants
    Word last_x;  // before this tick's move
    Word vx, vy;  // added to its places each tick
    uint8_t depth_fraction;
    uint8_t depth;     // from 0, beside the ship
    uint8_t vz;        // a speed, away from the ship
    uint8_t loom;      // the nearest of the patterns that its depth chooses among, or PATTERN_NONE
    uint8_t wear;      // sixteenths of toughness that it can lose before it loses a whole one
    uint8_t damage;    // dealt by touch while armed
    uint8_t hit_by;    // the weapon that last hit it
    uint8_t explosion; // frames shown so far
    struct Test {
        uint8_t x;    // where HIT last ran, in units
        uint8_t next; // the low byte of the tick after that
    } test;
    uint8_t awarded; // its score

    struct {
        uint8_t first, last;
        uint8_t period; // 0 when it is still
        uint8_t timer;
    } animation;

    uint8_t slot, kind, member;
    uint8_t generation; // of the slot, so that a newcomer is not mistaken for the last tenant
    uint8_t lineage;    // changes when it explodes or goes, which orphans its children
    uint8_t parent, parent_lineage;
    int8_t offset_x, offset_y;
    uint8_t following;         // its parent, at that offset
    int8_t muzzle_x, muzzle_y; // where its bullets start

    Course course;

    uint8_t sleep; // ticks until the script runs
    uint8_t bank;
    Word pc, top;
    Word on_hit, on_death; // NO_LABEL if none
    uint8_t condition;
    uint8_t calls;
    Word returns[CALL_LIMIT];
    uint8_t work[WORK_SIZE];
} Actor;

_Static_assert(sizeof(Actor) == 96, "a size that a Z80 multiplies by in six additions");

enum { NO_LABEL = 0xFFFF, NO_PARENT = 0xFF };

typedef struct {
    uint8_t size; // 1 to 3, or 0 for a free slot
    Word x, y;    // units in the high byte, a fraction in the low
    Word vx, vy;
    uint8_t damage;
    uint8_t slot;
} Bullet;

enum {
    SHOT_FREE,
    SHOT_SPARK,  // struck something this tick: only to be seen
    SHOT_FLYING, // this and the next can hit
    SHOT_ENDING, // reached terrain or the edge this tick
};
typedef struct {
    uint8_t phase;
    uint8_t x, y; // of its tip
    uint8_t tail; // where the tip was a tick ago: everything between is hit
} Shot;

// In the depth view, what lies behind each of the shots, and each orb of enemy fire. Points are the
// world's.
typedef struct {
    uint8_t age; // ticks since it was fired
    uint8_t from_x, from_y, to_x, to_y;
    Course course;
    int8_t lag_x, lag_y; // from there to where it is drawn: halfway back, in the tick of a step
} Flight;

enum {
    FLIGHT_STEPS = 7,
    FLIGHT_TICKS = 2 * FLIGHT_STEPS,
    ORB_TICKS = 4 * FLIGHT_STEPS,
};
#define FLIGHT_STEP(flight) ((uint8_t)((flight)->age >> 1))

typedef struct {
    uint8_t alive, damage;
    Flight flight;
} Orb;

// A piece of a special weapon: a rectangle of whole tiles, anywhere inside the field. It is both
// what hits and what is drawn. In the depth view it lies on the screen, not in the world.
typedef struct {
    uint8_t top, bottom, left, right; // all within it; a free mark's top is MARK_FREE
    uint8_t look;                     // its first tile, among the weapon's own, and MARK_FRAGILE
    int8_t vx, vy;
    uint8_t life; // ticks
} Mark;

enum {
    MARK_FREE = 255,
    MARK_TILES = 8,      // two blocks of 2 by 2: the next tile across is this one ^ 1, and down ^ 2
    MARK_FRAGILE = 0x80, // it ends at terrain
    DROP_GONE = TILE_ROWS,
    SWITCH_TICKS = 4, // before a weapon that is newly chosen fires: the MSX loads its tiles
};

// What happened this tick, for sound and effects. X(constant, name in scripts)
#define EVENTS(X)                         \
    X(EVENT_VULCAN, "vulcan_sound")       \
    X(EVENT_HIT, "hit_sound")             \
    X(EVENT_ARMOUR, "armour_sound")       \
    X(EVENT_EXPLOSION, "explosion_sound") \
    X(EVENT_BLAST, "blast_sound")         \
    X(EVENT_SHIP_HIT, "ship_hit_sound")   \
    X(EVENT_PICKUP, "pickup_sound")       \
    X(EVENT_WARNING, "warning_sound")     \
    X(EVENT_SPECIAL, "special_sound")     \
    X(EVENT_SWITCH, "switch_sound")       \
    X(EVENT_REFLECT, "reflect_sound")     \
    X(EVENT_LOB, "lob_sound")             \
    X(EVENT_FINALE, "finale_sound")       \
    X(EVENT_CAPSULE, "capsule_sound")     \
    X(EVENT_CELL, "cell_sound")           \
    X(EVENT_REPAIR, "repair_sound")       \
    X(EVENT_LIFE, "life_sound")           \
    X(EVENT_MARKER, "marker_sound")

#define EVENT_CONSTANT(constant, name) constant,
enum { EVENTS(EVENT_CONSTANT) EVENT_COUNT };

enum { FINALE_TICKS = 48 };

enum { OUTCOME_PLAYING, OUTCOME_CLEARED, OUTCOME_LOST, OUTCOME_FAULT };

// Why a script was stopped.
enum { FAULT_NONE, FAULT_RUNAWAY, FAULT_CALL_DEPTH, FAULT_RETURN, FAULT_OPCODE };

typedef struct {
    Word tick, tick_high; // ticks simulated
    Word clock;           // the level's, which waits while the scroll is held
    Word length;
    uint8_t outcome;
    uint8_t difficulty;
    uint8_t view;
    uint8_t finale; // ticks left of a boss's last explosion
    uint8_t finale_x, finale_y;
    Rules rules;
    Input input;
    Word random;
    uint8_t events[EVENT_COUNT]; // 1 if it happened
    uint8_t music;               // which of the level's tunes should play; 0 is its own

    struct {
        uint8_t cause;
        PackRef at; // the last byte read of the instruction at fault
    } fault;

    struct {
        uint8_t shield; // 0 while the ship is destroyed
        uint8_t energy;
        uint8_t lives;          // counting the one in play
        uint8_t grace;          // ticks of invulnerability left
        uint8_t reload;         // ticks until the vulcan can fire
        uint8_t from_x, from_y; // where the ship began this tick
        uint8_t score[SCORE_DIGITS];
        uint8_t hurt; // at any time in this level
    } player;

    struct {
        Word column;   // of the level, at the field's left edge
        uint8_t fine;  // eighths of a unit scrolled into that column
        uint8_t units; // the same, in whole units
        uint8_t speed;
        uint8_t step;                  // whole units scrolled this tick
        uint8_t holds;                 // actors that are holding it
        uint8_t open_top, open_height; // rows with no terrain in view, in units
        PackRef next;
        Word left; // columns after `next`
        uint8_t solid[TERRAIN_BYTES][TERRAIN_RING];
    } terrain;

    PackRef next_spawn;
    uint8_t globals[GLOBAL_LIMIT];

    uint8_t actor_count;
    uint8_t upper_count;        // of those in the upper half of the slots
    uint8_t order[ACTOR_LIMIT]; // the slots in use, front to back
    Actor actors[ACTOR_LIMIT];

    uint8_t free_bullet_count;
    uint8_t free_bullets[BULLET_LIMIT];
    Bullet bullets[BULLET_LIMIT];

    Shot shots[SHOT_LIMIT];

    struct {
        Word held;
        uint8_t choice;      // the input's, if it names a weapon that is held
        uint8_t kind, power; // as granted
        uint8_t traits;
        Tuning tuning;
        uint8_t switching; // ticks left
        uint8_t trigger;   // the ship's script did FIRE in this tick
        uint8_t debt;      // 256ths of energy spent
        uint8_t reload;    // ticks
        uint8_t gust;      // the hail's own, which a change of weapon does not shorten
        uint8_t phase;     // for the weapon's own use
        uint8_t target;    // a slot
        uint8_t stop;      // the column at which something stopped the lance, or 0
        uint8_t out;       // there is a mark or a drop, within these edges:
        uint8_t top, bottom, left, right;
        Mark marks[MARK_LIMIT];
        uint8_t drops[DROP_LIMIT]; // the row of each column's hailstone, if less than DROP_GONE
    } weapon;

    struct {
        Word camera_x, camera_y; // added to a place in the world, for its place on the screen
        uint8_t locked;          // a shot fired now would land on a target
        uint8_t travel;          // over the ground, in 128ths of its loop. No HOLD stops it
        uint8_t left_gun;        // fired last
        Flight flights[SHOT_LIMIT];
        Orb orbs[ORB_LIMIT];
    } depth;
} State;

_Static_assert(sizeof(State) < 4096, "the state must fit its place in the cartridge's RAM");

// SDCC makes shorter code for an address that is a number than for one that the linker supplies.
#ifdef __SDCC
#define state (*(State *)STATE_ADDRESS)
#else
extern State state;
#endif

#define BULLETS_FLYING (state.free_bullet_count != state.rules.bullet_limit)

#define STICK ((uint8_t)(state.input.pad & (PAD_FIRE - 1))) // the directions and PAD_SLOW

#define SHIP (state.actors[SHIP_SLOT])
#define SHIP_X PLACE_BYTE(SHIP.x) // it never leaves the field
#define SHIP_Y PLACE_BYTE(SHIP.y)

// In the depth view the ship's actor is the reticle, which stays at one point of the screen. The
// hull, which is what gets hit, flies beneath it.
#define IN_DEPTH (state.view == VIEW_DEPTH)
enum { SIGHT_X = FIELD_WIDTH / 2, SIGHT_Y = 76, HULL_DROP = 64, HULL_Y = SIGHT_Y + HULL_DROP };

// Whole units scrolled into the leftmost column, 0 to 7.
#define SCROLL_FINE (state.terrain.units)

#endif
