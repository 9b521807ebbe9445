#include "cli/trace.h"

#include <cJSON.h>
#include <inttypes.h>

#include "app/replay.h"
#include "content/tuning.h"
#include "core/readout.h"

static const char *quoted_name(Trace *trace, uint8_t kind) {
    if (!trace->names[kind]) {
        cJSON *name = cJSON_CreateString(stage_kind_name(trace->stage, kind));
        trace->names[kind] = cJSON_PrintUnformatted(name);
        cJSON_Delete(name);
    }
    return trace->names[kind] ? trace->names[kind] : "null";
}

// Opens an object in a list, and leaves it open.
static void open_point(int *printed, int x, int y) {
    printf("%s{\"x\":%d,\"y\":%d", (*printed)++ ? "," : "", x, y);
}

static void print_point(int *printed, int x, int y) {
    open_point(printed, x, y);
    putchar('}');
}

static void print_flight(int *printed, const Flight *flight, int step) {
    open_point(printed, flight->course.x.at, flight->course.y.at);
    printf(",\"step\":%d,\"from\":[%d,%d],\"to\":[%d,%d]}", step, flight->from_x, flight->from_y,
           flight->to_x, flight->to_y);
}

static void print_player(void) {
    printf("\"player\":{\"x\":%d,\"y\":%d,\"shield\":%d,\"energy\":%d,\"lives\":%d,"
           "\"weapon\":\"%s\",\"power\":%d}",
           PLACE_UNITS(SHIP.x), PLACE_UNITS(SHIP.y), state.player.shield, state.player.energy,
           state.player.lives,
           tuning_weapon_names[state.weapon.kind ? state.weapon.kind : WEAPON_VULCAN],
           state.weapon.power);
}

static void print_actors(Trace *trace) {
    for (int slot = 0, printed = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &state.actors[slot];
        if (slot == SHIP_SLOT || !(actor->flags & ACTOR_ALIVE))
            continue;
        printf("%s{\"enemy\":%s,\"x\":%d,\"y\":%d,\"slot\":%d", printed++ ? "," : "",
               quoted_name(trace, actor->kind), PLACE_UNITS(actor->x), PLACE_UNITS(actor->y), slot);
        if (IN_DEPTH)
            printf(",\"depth\":%d", actor->depth);
        putchar('}');
    }
}

static void print_bullets(void) {
    int printed = 0;
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        if (state.bullets[slot].size)
            print_point(&printed, state.bullets[slot].x.hi, state.bullets[slot].y.hi);
    for (const Orb *orb = state.depth.orbs; orb != state.depth.orbs + ORB_LIMIT; orb++)
        if (orb->alive)
            print_flight(&printed, &orb->flight, orb->flight.age * FLIGHT_STEPS / ORB_TICKS);
}

static void print_shots(void) {
    for (int slot = 0, printed = 0; slot < SHOT_LIMIT; slot++) {
        const Flight *flight = &state.depth.flights[slot];
        if (state.shots[slot].phase < SHOT_FLYING)
            continue;
        if (IN_DEPTH)
            print_flight(&printed, flight, FLIGHT_STEP(flight));
        else
            print_point(&printed, state.shots[slot].x, state.shots[slot].y);
    }
}

void trace_print_tick(Trace *trace) {
    printf("{\"tick\":%" PRIu32 ",\"hash\":\"%08" PRIx32 "\",", readout_tick(), replay_hash());
    print_player();
    fputs(",\"actors\":[", stdout);
    print_actors(trace);
    fputs("],\"bullets\":[", stdout);
    print_bullets();
    fputs("],\"shots\":[", stdout);
    print_shots();
    puts("]}");
}

void trace_print_result(const Session *session) {
    printf("{\"outcome\":\"%s\",\"ticks\":%" PRIu32 ",\"score\":%" PRIu32 ",\"hash\":\"%08" PRIx32
           "\",\"damage\":%" PRIu32 ",\"deaths\":%" PRIu32 "}\n",
           readout_outcome(), readout_tick(), readout_score(), replay_hash(), session->damage,
           session->deaths);
}

void trace_free(Trace *trace) {
    for (int kind = 0; kind < KIND_LIMIT; kind++)
        cJSON_free(trace->names[kind]);
}
