// The two concessions that the rules make to the Z80.
#ifndef CORE_POOL_H
#define CORE_POOL_H

#include "core/state.h"

// FOR_EACH(visit, pool, first, count) calls visit(&pool[i]) for `count` members from `first` on.
//
// SDCC reaches a constant address in 14 T and a field behind a pointer in 40 or more, so there the
// loop is unrolled and `visit`, declared VISITOR, is inlined into every step. A visitor should hold
// only the common case, and call a function for the rest.
#ifdef __SDCC
#define VISITOR static inline
#define VISIT_1(visit, pool, i) visit(&(pool)[i]);
#define VISIT_2(visit, pool, i) VISIT_1(visit, pool, i) VISIT_1(visit, pool, (i) + 1)
#define VISIT_4(visit, pool, i) VISIT_2(visit, pool, i) VISIT_2(visit, pool, (i) + 2)
#define VISIT_8(visit, pool, i) VISIT_4(visit, pool, i) VISIT_4(visit, pool, (i) + 4)
#define VISIT_16(visit, pool, i) VISIT_8(visit, pool, i) VISIT_8(visit, pool, (i) + 8)
#define VISIT_23(visit, pool, i) \
    VISIT_16(visit, pool, i)     \
    VISIT_4(visit, pool, (i) + 16) VISIT_2(visit, pool, (i) + 20) VISIT_1(visit, pool, (i) + 22)
#define VISIT_40(visit, pool, i) \
    VISIT_16(visit, pool, i) VISIT_16(visit, pool, (i) + 16) VISIT_8(visit, pool, (i) + 32)
#define FOR_EACH(visit, pool, first, count) \
    do {                                    \
        VISIT_##count(visit, pool, first)   \
    } while (0)
#else
#define VISITOR static inline
#define FOR_EACH(visit, pool, first, count)                          \
    for (int member = (first); member < (first) + (count); member++) \
    visit(&(pool)[member])
#endif

_Static_assert(ACTOR_LIMIT == 24 && BULLET_LIMIT == 40 && SHOT_LIMIT == 8, "the counts below");
#define FOR_EACH_ENEMY(visit) FOR_EACH(visit, state.actors, 1, 23)
#define FOR_EACH_BULLET(visit) FOR_EACH(visit, state.bullets, 0, 40)
#define FOR_EACH_SHOT(visit) FOR_EACH(visit, state.shots, 0, 8)

// BANKED(bank, statement) runs a statement that calls into one of the cartridge's switched banks of
// code, which cart/mapper.h lists. Only code in the fixed banks may use it.
#ifdef __SDCC
#define BANKED(bank, statement)            \
    do {                                   \
        uint8_t caller = mapper_code_bank; \
        MAPPER_SELECT_CODE(bank);          \
        statement;                         \
        MAPPER_SELECT_CODE(caller);        \
    } while (0)
#else
#define BANKED(bank, statement) statement
#endif

#endif
