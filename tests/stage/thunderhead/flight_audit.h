// What the later depth stages keep to, besides the tests of every stage.
#ifndef STAGE_FLIGHT_AUDIT_H
#define STAGE_FLIGHT_AUDIT_H

#include "stage/audit.h"

typedef struct {
    Audit stage;
    const char *mid_boss, *boss; // enemies
    int capsule;                 // the weapon that it gives
} FlightAudit;

// Adds audit_add_tests' too. `flight` must outlive them.
void flight_audit_add_tests(TCase *tests, const FlightAudit *flight);

// Starts a depth level of the base game's enemies, from waves written as PlayLevel's are.
void flight_audit_stage(const char *waves, int difficulty);

// Plays until this enemy is there and armed, and returns it.
Actor *flight_audit_await(const char *enemy);

// Plays a tick of fire with the reticle on the actor.
void flight_audit_shoot(const Actor *actor, uint8_t weapon);

#endif
