// The slow eye and the clumsy thumb of the human-like pilot.
#ifndef PILOT_HUMAN_H
#define PILOT_HUMAN_H

#include "pilot/forecast.h"

// It sees the field as it was this many ticks ago: about 250 ms, with the wait for its next
// thought.
enum { HUMAN_DELAY = 7, HUMAN_MEMORY = HUMAN_DELAY + 1 };

typedef struct {
    State memory[HUMAN_MEMORY]; // a ring: each state holds the input that led to it
    uint32_t seen;              // states so far
    uint32_t dice;
    uint32_t glance; // seeds its mistakes about bullets, so that they last a while
    int fumble;      // ticks for which the thumb stays where it is
} Human;

// Begins from `state`.
void human_start(Human *human);

// Remembers `state`. Call it before every tick.
void human_watch(Human *human);

// Fills in what it takes the present to be. This overwrites `state`.
void human_imagine(Human *human, Outlook *outlook);

// What its thumb does when it means to do `input`.
Input human_press(Human *human, Input input);

#endif
