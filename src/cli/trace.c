#include "cli/trace.h"

#include <cJSON.h>
#include <inttypes.h>

#include "app/replay.h"
#include "core/readout.h"

static const char *quoted_name(Trace *trace, uint8_t kind) {
    if (!trace->names[kind]) {
        cJSON *name = cJSON_CreateString(stage_kind_name(trace->stage, kind));
        trace->names[kind] = cJSON_PrintUnformatted(name);
        cJSON_Delete(name);
    }
    return trace->names[kind] ? trace->names[kind] : "null";
}

static void print_point(int *printed, int x, int y) {
    printf("%s{\"x\":%d,\"y\":%d}", (*printed)++ ? "," : "", x, y);
}

void trace_print_tick(Trace *trace) {
    printf("{\"tick\":%" PRIu32 ",\"hash\":\"%08" PRIx32 "\",", readout_tick(), replay_hash());
    printf("\"player\":{\"x\":%d,\"y\":%d,\"shield\":%d,\"energy\":%d,\"lives\":%d},\"actors\":[",
           PLACE_UNITS(SHIP.x), PLACE_UNITS(SHIP.y), state.player.shield, state.player.energy,
           state.player.lives);
    for (int slot = 0, printed = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &state.actors[slot];
        if (slot != SHIP_SLOT && actor->flags & ACTOR_ALIVE)
            printf("%s{\"enemy\":%s,\"x\":%d,\"y\":%d,\"slot\":%d}", printed++ ? "," : "",
                   quoted_name(trace, actor->kind), PLACE_UNITS(actor->x), PLACE_UNITS(actor->y),
                   slot);
    }
    fputs("],\"bullets\":[", stdout);
    for (int slot = 0, printed = 0; slot < BULLET_LIMIT; slot++)
        if (state.bullets[slot].size)
            print_point(&printed, state.bullets[slot].x.hi, state.bullets[slot].y.hi);
    fputs("],\"shots\":[", stdout);
    for (int slot = 0, printed = 0; slot < SHOT_LIMIT; slot++)
        if (state.shots[slot].phase >= SHOT_FLYING)
            print_point(&printed, state.shots[slot].x, state.shots[slot].y);
    puts("]}");
}

void trace_print_result(const Session *session) {
    const char *outcome = state.outcome == OUTCOME_CLEARED ? "cleared"
                          : state.outcome == OUTCOME_LOST  ? "lost"
                                                           : "stopped";
    printf("{\"outcome\":\"%s\",\"ticks\":%" PRIu32 ",\"score\":%" PRIu32 ",\"hash\":\"%08" PRIx32
           "\",\"damage\":%" PRIu32 ",\"deaths\":%" PRIu32 "}\n",
           outcome, readout_tick(), readout_score(), replay_hash(), session->damage,
           session->deaths);
}

void trace_free(Trace *trace) {
    for (int kind = 0; kind < KIND_LIMIT; kind++)
        cJSON_free(trace->names[kind]);
}
