// The special weapons. One row here, one file in weapons/ and one entry in data/weapons.json make a
// weapon; the displays draw whatever marks it leaves in the state.
#ifndef CORE_ARSENAL_H
#define CORE_ARSENAL_H

#include "core/types.h"

enum {
    WEAPON_BEAM = 1,    // a shiny actor takes no harm from it
    WEAPON_CONTACT = 2, // it hurts for every tick of contact, and is not used up
    WEAPON_SHORT = 4,   // in the depth view it reaches only the nearer half
    WEAPON_GUARD = 8,   // its first mark stops enemy fire
};

// X(name, name on the HUD, traits, how it finds what it touches)
#define WEAPONS(X)                                                                   \
    X(lance, "LANCE", WEAPON_CONTACT | WEAPON_BEAM, marks_touch)                     \
    X(fan, "FAN", 0, marks_touch)                                                    \
    X(torch, "TORCH", WEAPON_CONTACT | WEAPON_SHORT, marks_touch)                    \
    X(bulwark, "BULWARK", WEAPON_CONTACT | WEAPON_SHORT | WEAPON_GUARD, marks_touch) \
    X(moon, "MOON", WEAPON_CONTACT, marks_touch)                                     \
    X(tempest, "TEMPEST", WEAPON_CONTACT, marks_touch)                               \
    X(hail, "HAIL", 0, hail_touch)                                                   \
    X(wake, "WAKE", WEAPON_SHORT, marks_touch)                                       \
    X(pillar, "PILLAR", WEAPON_CONTACT | WEAPON_BEAM | WEAPON_SHORT, marks_touch)    \
    X(hound, "HOUND", 0, marks_touch)                                                \
    X(roller, "ROLLER", WEAPON_CONTACT, marks_touch)                                 \
    X(tide, "TIDE", WEAPON_CONTACT, marks_touch)

#define WEAPON_CONSTANT(name, title, traits, touch) WEAPON_##name,
enum { WEAPON_NONE, WEAPONS(WEAPON_CONSTANT) WEAPON_VULCAN, SPECIALS = WEAPON_VULCAN - 1 };

enum { POWERS = 4 };

// The second byte of a tick's input: a special, or WEAPON_NONE, and a power from 1.
#define WEAPON_CHOICE(weapon, power) ((uint8_t)((weapon) | ((power)-1) << 4))
#define CHOICE_WEAPON(choice) ((uint8_t)((choice)&15))
#define CHOICE_POWER(choice) ((uint8_t)(((choice) >> 4 & (POWERS - 1)) + 1))

// A set of specials is a Word with these bits.
#define WEAPON_BIT(weapon) ((uint16_t)(1U << (weapon)))
enum { WEAPONS_ALL = (2 << SPECIALS) - 2 };

// The most that each weapon's `size` can be.
enum {
    MOST_lance = 4,
    MOST_fan = 8,
    MOST_torch = 4,
    MOST_bulwark = 12,
    MOST_moon = 4,
    MOST_tempest = 3,
    MOST_hail = 32,
    MOST_wake = 6,
    MOST_pillar = 4,
    MOST_hound = 8,
    MOST_roller = 8,
    MOST_tide = 12,
};

// A weapon's numbers at one power. X(field and JSON key, least, most)
#define TUNING(X)                                                                   \
    X(damage, 1, 255) /* sixteenths of toughness, for a hit or a tick of contact */ \
    X(drain, 0, 255)  /* 64ths of energy a tick */                                  \
    X(size, 1, 32)    /* this and the next mean what the weapon's file says */      \
    X(every, 1, 255)

#define TUNING_FIELD(field, least, most) uint8_t field;
typedef struct {
    TUNING(TUNING_FIELD)
} Tuning;

#endif
