#include "core/waves.h"

#include "core/actor.h"

void waves_spawn(void) {
    for (;;) {
        pack_select(state.next_spawn.bank);
        const Spawn *next = (const Spawn *)PACK_AT(WORD(state.next_spawn.offset));
        if (WORD(next->at) != WORD(state.clock) || state.next_spawn.bank == PACK_BANK_LIMIT)
            return;
        actor_enter(next);
        pack_advance(&state.next_spawn, sizeof(Spawn));
    }
}
