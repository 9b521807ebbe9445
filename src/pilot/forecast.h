// Plays a plan in `state` and says what it is worth. The caller puts the real state back.
#ifndef PILOT_FORECAST_H
#define PILOT_FORECAST_H

#include "core/state.h"

// Long enough to cross the field's height and then see a shot cross its width.
enum { PLAN_TICKS = 64 };

typedef struct {
    uint8_t pads[PLAN_TICKS];
    uint8_t weapon; // a WEAPON_CHOICE, throughout
} Plan;

// What the pilot takes the world to be.
typedef struct {
    State now;
    bool blind;         // to what has yet to appear
    int lateness;       // ticks by which a plan may be carried out late
    int home_x, home_y; // where to wait when there is nothing to do
} Outlook;

// Steers for an actor, from some tick of the plan to its last.
typedef struct {
    uint8_t slot;
    uint8_t first;      // the tick
    uint8_t directions; // the PAD_ bits that it may use
    uint8_t lead;       // ticks of the actor's motion to aim ahead by
    uint8_t rise;       // units to stay above it by, as the reticle must to bring the hull onto it
} Chase;

typedef struct {
    int64_t worth;
    bool hurt;
} Forecast;

// With a chase, it writes the plan's directions as it goes.
Forecast forecast_plan(const Outlook *outlook, Plan *plan, const Chase *chase);

// Makes the outlook `state`, and blind to every actor, bullet and orb that is not in it.
void forecast_blinker(Outlook *outlook);

// One tick of `state`, as the outlook imagines it.
void forecast_tick(const Outlook *outlook, Input input);

enum {
    PAD_VERTICAL = PAD_UP | PAD_DOWN,
    PAD_DIRECTIONS = PAD_VERTICAL | PAD_LEFT | PAD_RIGHT,
    PAD_STICK = PAD_DIRECTIONS | PAD_SLOW,
};

#endif
