// The pack: a level compiled to bytes, in 8 KB banks, of which one at a time shows in a window.
// The cartridge switches its mapper and the desktop moves a pointer; the core cannot tell which.
//
// The rules come first. Bank 0 opens with a PackHeader; scripts, spawns and terrain columns lie
// wherever it says. The MSX's art (msx/art.h) follows the last bank of rules.
#ifndef CORE_PACK_H
#define CORE_PACK_H

#include "core/arsenal.h"

enum {
    PACK_BANK_SIZE = 0x2000, // the ASCII8 mapper's
    PACK_BANK_LIMIT = 255,   // a bank's number is a byte

    PATTERN_LIMIT = 256,
    PATTERN_NONE = 255, // draws nothing
    PATTERN_FIXED = 32, // the patterns below this have the same number in every level
    PATTERN_BULLET = 5, // and the next two, by size
    PATTERN_EXPLOSION = 11,
    EXPLOSION_FRAMES = 6,
    PATTERN_SMALL_ENEMY = 31,

    DEPTH_SIZES = 4, // frames of a picture that looms, nearest first

    KIND_LIMIT = 256, // a kind's number is a byte
    KIND_SHIP = 0,

    SPAWN_ARGUMENTS = 4,
    SPAWN_NEVER = 0xFFFF, // the clock stops at a level's length, so it never gets here

    TERRAIN_AHEAD = 40, // columns known from the left edge on: as far as an actor can be
    TERRAIN_BYTES = 3,  // of one column: a bit a row
};

enum { VIEW_SIDE, VIEW_DEPTH };

enum { EASY, NORMAL, HARD, EXPERT, DIFFICULTIES };

// How an actor meets the world. X(constant, bit, name in scripts and JSON, meaning)
#define TRAITS(X)                                                                  \
    X(TRAIT_GROUND, 0x01, "ground", "Stands on the terrain and scrolls with it")   \
    X(TRAIT_WALLS, 0x02, "walls", "Is killed when its centre meets terrain")       \
    X(TRAIT_HEAVY, 0x04, "heavy", "Survives touching the ship")                    \
    X(TRAIT_GHOST, 0x08, "ghost", "The player's fire passes through it")           \
    X(TRAIT_ARMOUR, 0x10, "armour", "Stops the player's fire and takes no damage") \
    X(TRAIT_STAY, 0x20, "stay", "Is not removed for leaving the field")            \
    X(TRAIT_SHINY, 0x40, "shiny", "Stops beams and takes no damage from them")     \
    X(TRAIT_BOSS, 0x80, "boss", "Is heavy, and takes another's slot when the pool is full")

#define TRAIT_CONSTANT(constant, bit, name, meaning) constant = (bit),
enum { TRAITS(TRAIT_CONSTANT) };

// The tuning numbers, one byte each. X(field and JSON key, least, most, unit, meaning)
// A RULE_SPEED is written in units a tick and stored in eighths.
enum { RULE_COUNT, RULE_SPEED };
#define RULES(X)                                                                                  \
    X(lives, 1, 9, RULE_COUNT, "Ships at the start")                                              \
    X(shield, 1, 255, RULE_COUNT, "A full shield")                                                \
    X(energy, 1, 255, RULE_COUNT, "A full energy gauge")                                          \
    X(terrain_damage, 0, 255, RULE_COUNT, "Shield lost to terrain")                               \
    X(hit_grace, 1, 255, RULE_COUNT, "Ticks of safety after a hit")                               \
    X(revive_grace, 1, 255, RULE_COUNT, "Ticks of safety for a new ship")                         \
    X(bullet_limit, 1, 40, RULE_COUNT, "Enemy bullets at once")                                   \
    X(bullet_speed, 1, 63, RULE_SPEED, "Of a bullet fired by SHOT")                               \
    X(scroll_speed, 0, 64, RULE_SPEED, "At the start")                                            \
    X(vulcan_every, 1, 255, RULE_COUNT, "Ticks between shots")                                    \
    X(vulcan_speed, 1, 32, RULE_COUNT, "Units a tick")                                            \
    X(vulcan_damage, 1, 255, RULE_COUNT, "Toughness taken by a shot")                             \
    X(vulcan_margin, 0, 8, RULE_COUNT, "Units above or below a box at which a shot still hits")   \
    X(energy_refill, 0, 255, RULE_COUNT, "Energy regained in a tick while no special fires")      \
    X(depth_target, 0, 63, RULE_COUNT, "Least reach of a box against fire in the depth view")     \
    X(depth_blast, 1, 63, RULE_COUNT, "How near the ship enemy fire must land there to hurt")     \
    X(extra_lives, 0, 9, RULE_COUNT, "Each 100,000 points bring a ship, until there are so many") \
    X(unhurt_bonus, 0, 9, RULE_COUNT, "Tens of thousands of points for clearing the level unhurt")

#define RULE_FIELD(field, least, most, unit, meaning) uint8_t field;
typedef struct {
    RULES(RULE_FIELD)
} Rules;

typedef struct {
    uint8_t bank;
    Word offset;
} PackRef;

// What an enemy is before its script has run.
typedef struct {
    PackRef script; // its top; a script lies within one bank, and a label is an offset in it
    Word toughness;
    uint8_t pattern;
    uint8_t half_width, half_height;
    uint8_t traits;
    uint8_t depth;
    uint8_t award[AWARD_DIGITS]; // decimal digits, most significant first
} Kind;

// One member of a wave.
typedef struct {
    Word at; // on the level's clock
    uint8_t kind;
    uint8_t member; // counts from 0 within the wave
    Word x, y;      // places
    uint8_t arguments[SPAWN_ARGUMENTS];
} Spawn;

// One column of terrain, from the level's left end onwards.
typedef struct {
    uint8_t solid[TERRAIN_BYTES]; // row r is bit r & 7 of byte r >> 3
    // The tallest band of rows in which the field shows no tile at all, solid or not, for as long
    // as this is the last column known: that is, in the TILE_COLUMNS + 1 columns that begin
    // TERRAIN_AHEAD - 1 before this one. In units.
    uint8_t open_top, open_height;
} TerrainColumn;

// The first patterns of what the depth view shows unasked.
typedef struct {
    uint8_t reticle; // plain, and on a target
    uint8_t orb;     // at each of the DEPTH_SIZES
    uint8_t landing; // early, and late
} DepthPatterns;

typedef struct {
    Word length; // in ticks of the level's clock, below SPAWN_NEVER
    Rules rules[DIFFICULTIES];
    uint8_t view;
    DepthPatterns depth_patterns;
    Word weapons; // that the level gives at its start
    Tuning tunings[SPECIALS][POWERS];
    // Two streams. Records follow one another, and one that would not fit in its bank starts the
    // next bank instead.
    PackRef spawns;   // in order of time, ending with one at SPAWN_NEVER
    PackRef terrain;  // the last column repeats for ever, so it is empty and wholly open
    Word columns;     // in that stream, at least 1
    uint8_t art_bank; // the number of banks of rules
    // Half the size of each pattern in units, to tell when an actor has wholly left the field.
    uint8_t half_widths[PATTERN_LIMIT], half_heights[PATTERN_LIMIT];
    Kind kinds[KIND_LIMIT]; // only as many as the level has take up room
} PackHeader;

#ifdef __SDCC
#include "cart/mapper.h"
#else
extern const uint8_t *pack_window;

// Makes `bytes` the pack that the core reads. One more bank, all zeros, must follow the last: it
// stands in for banks that do not exist, and ends any read or script that runs off the pack.
void pack_insert(const uint8_t *bytes, uint8_t banks);
void pack_select(uint8_t bank);
#endif

#define PACK_AT(offset) (pack_window + ((offset) & (PACK_BANK_SIZE - 1)))
#define PACK_HEADER ((const PackHeader *)pack_window) // while bank 0 is selected

// Puts a stream at its first record, and moves it on by one of `size` bytes.
void pack_begin(PackRef *stream, const PackRef *first);
void pack_advance(PackRef *stream, uint8_t size);

#endif
