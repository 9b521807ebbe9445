// The sprites, themes, enemies, sounds and rules that JSON defines, in layers: a level's lie over
// its mod's, and those over the base game's.
#ifndef CONTENT_DEFINITIONS_H
#define CONTENT_DEFINITIONS_H

#include "content/json.h"
#include "content/picture.h"
#include "core/pack.h"

enum {
    UNSET = -0x10000,  // a number left out, where its default depends on others
    FRAME_LIMIT = 256, // pixels each way: what can slide wholly off the field before PLACE_MIN
    RULE_TOTAL = sizeof(Rules),
    TUNING_TOTAL = sizeof(Tuning),
};

// What every definition opens with.
typedef struct {
    const char *name, *where;
    bool sound; // otherwise it has been reported, and is only good for finding more problems
} Definition;

typedef struct {
    const char *path; // NULL if it is left out
    int width, height;
} Image;

typedef struct {
    Definition is;
    Image image, msx;
    int frames;
    int number; // of its first frame, or UNSET
} Sprite;

// What is left out is UNSET or NULL, until definitions_complete_enemy.
typedef struct {
    Definition is;
    const char *script, *entry;
    const char *behaviour; // in place of those, with
    Names arguments;       // an Argument for some of its parameters
    int hp, score, traits, depth;
    struct {
        const char *name; // or else
        int number;
    } sprite;
    int size[2]; // in cells
} Enemy;

typedef struct {
    bool given;
    uint8_t values[DIFFICULTIES]; // or for a weapon, by power
} Rule;
_Static_assert((int)POWERS == DIFFICULTIES, "a Rule holds either");

typedef struct {
    const char *key;
    int least, most, unit;
} RuleRange;

// In the order of the bytes of Rules.
extern const RuleRange definitions_rule_ranges[RULE_TOTAL];

typedef enum {
    SPRITES,
    THEMES,
    ENEMIES,
    BEHAVIOURS,
    TUNES,
    INSTRUMENTS,
    DRUMS,
    EFFECTS,
    FAMILIES
} Family;

typedef struct Definitions {
    const struct Definitions *under;
    Names families[FAMILIES];
    Rule rules[RULE_TOTAL];
    Rule tunings[SPECIALS][TUNING_TOTAL];
} Definitions;

// The rows that let a file hold definitions, for a `type` whose `definitions` they go in.
#define DEFINITION_FIELD(key, read, type) \
    { key, read, .offset = offsetof(type, definitions) }
#define FAMILY_FIELD(key, family, type) \
    { key, definitions_read_family, offsetof(type, definitions), .least = (family) }
#define DEFINITION_FIELDS(type)                                                               \
    FAMILY_FIELD("sprites", SPRITES, type), FAMILY_FIELD("themes", THEMES, type),             \
        FAMILY_FIELD("enemies", ENEMIES, type), FAMILY_FIELD("behaviours", BEHAVIOURS, type), \
        FAMILY_FIELD("tunes", TUNES, type), FAMILY_FIELD("instruments", INSTRUMENTS, type),   \
        FAMILY_FIELD("drums", DRUMS, type),                                                   \
        DEFINITION_FIELD("rules", definitions_read_rules, type),                              \
        DEFINITION_FIELD("tuning", definitions_read_tuning, type)

JsonReader definitions_read_family, definitions_read_rules, definitions_read_tuning;
void definitions_read_rule(const Json *json, const RuleRange *range, Rule *rule);
JsonReader definitions_read_image; // Image
JsonReader definitions_read_bool;  // bool
bool definitions_has_key(const Json *json, const char *key);

bool definitions_read_enemy(const Json *json, void *enemy);

// Fills in what the enemy leaves out from `model`, if there is one, and then from the defaults. Its
// size may stay UNSET.
void definitions_complete_enemy(Enemy *enemy, const Enemy *model);

// Returns the uppermost definition of that name, or NULL.
const void *definitions_find(const Definitions *definitions, Family family, const char *name);
void definitions_offer(Hint *hint, const Definitions *definitions, Family family);

// Like definitions_find, but it reports a missing one at `where` and `key`, and returns only what
// is sound.
const void *definitions_need(const Definitions *definitions, Family family, const char *name,
                             const char *where, const char *key, Report *report);

// Fills in the rules for each difficulty. `file` takes the blame for one that no layer gives.
void definitions_rules(const Definitions *definitions, Rules *rules, const char *file,
                       Report *report);

#endif
