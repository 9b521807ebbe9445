#include "core/waves.h"

#include "core/actor.h"

static Spawn spawn; // a copy, as making an actor moves the pack's window

void waves_spawn(void) {
    for (;;) {
        pack_select(state.next_spawn.bank);
        const Spawn *next = (const Spawn *)PACK_AT(WORD(state.next_spawn.offset));
        if (WORD(next->at) != WORD(state.clock) || state.next_spawn.bank == PACK_BANK_LIMIT)
            return;
        spawn = *next;
        pack_advance(&state.next_spawn, sizeof(Spawn));
        Actor *actor = actor_enter(spawn.kind, WORD(spawn.x), WORD(spawn.y));
        if (actor) {
            actor->member = spawn.member;
            for (uint8_t n = 0; n < SPAWN_ARGUMENTS; n++)
                actor->work[WORK_VARIABLES + n] = spawn.arguments[n];
        }
    }
}
