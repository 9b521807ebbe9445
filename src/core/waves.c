#include "core/waves.h"

#include "core/actor.h"

static Spawn spawn; // a copy, as making an actor moves the pack's window

void waves_spawn(void) {
    for (;;) {
        pack_select(state.next_spawn.bank);
        const Spawn *next = (const Spawn *)PACK_AT(WORD(state.next_spawn.offset));
        if (WORD(next->at) != WORD(state.clock) || state.next_spawn.bank == PACK_BANK_LIMIT)
            return;
        bytes_copy(&spawn, next, sizeof spawn);
        pack_advance(&state.next_spawn, sizeof(Spawn));
        Actor *actor = actor_enter(spawn.kind, WORD(spawn.x), WORD(spawn.y));
        if (actor) {
            actor->member = spawn.member;
            bytes_copy(&actor->work[WORK_VARIABLES], spawn.arguments, SPAWN_ARGUMENTS);
        }
    }
}
