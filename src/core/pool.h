// Loops over the pools, in the form that a Z80 needs.
//
// SDCC reaches a constant address in 14 T and a field behind a pointer in 40 or more. So there a
// loop is unrolled, with its body, an INLINE function of the slot's number, copied into every step.
// The body should hold only the common case, and call a function for the rest. Steps are compiled a
// few to a function, as SDCC's time grows far faster than a function's length.
//
//   BULLET_LOOP(name, body)        defines name(), which calls body(slot) for every slot
//   BULLET_RANGE_LOOP(name, body)  defines name(first, size), which calls body(slot, first, size):
//                                  two bytes for WITHIN that stay in registers throughout
//   SPARSE_ACTOR_LOOP(name, body)  may leave out free slots: 600 T less if the upper half is empty
#ifndef CORE_POOL_H
#define CORE_POOL_H

#include "core/state.h"

#define POOL_PLAIN(body, slot) body(slot);
#define POOL_RANGE(body, slot) body(slot, first, size);

#ifdef __SDCC
#pragma disable_warning 110 // that a test of the slot's number is constant,
#pragma disable_warning 126 // and leaves code unreachable
#define POOL_STEPS_2(step, body, at) step(body, at) step(body, at + 1)
#define POOL_STEPS_8(step, body, at) \
    POOL_STEPS_2(step, body, at)     \
    POOL_STEPS_2(step, body, at + 2) \
    POOL_STEPS_2(step, body, at + 4) POOL_STEPS_2(step, body, at + 6)
#define POOL_PART(at, steps, name, parameters, arguments, step, body) \
    static void name##_##at parameters {                              \
        POOL_STEPS_##steps(step, body, at)                            \
    }
#define POOL_CALL(at, steps, name, parameters, arguments, step, body) name##_##at arguments;
#define POOL_PARTS_24(part, ...)                                                       \
    part(0, 2, __VA_ARGS__) part(2, 2, __VA_ARGS__) part(4, 2, __VA_ARGS__)            \
        part(6, 2, __VA_ARGS__) part(8, 2, __VA_ARGS__) part(10, 2, __VA_ARGS__)       \
            part(12, 2, __VA_ARGS__) part(14, 2, __VA_ARGS__) part(16, 2, __VA_ARGS__) \
                part(18, 2, __VA_ARGS__) part(20, 2, __VA_ARGS__) part(22, 2, __VA_ARGS__)
#define POOL_PARTS_40(part, ...)                                             \
    part(0, 8, __VA_ARGS__) part(8, 8, __VA_ARGS__) part(16, 8, __VA_ARGS__) \
        part(24, 8, __VA_ARGS__) part(32, 8, __VA_ARGS__)
#define POOL_PARTS_32(part, ...)                                             \
    part(0, 8, __VA_ARGS__) part(8, 8, __VA_ARGS__) part(16, 8, __VA_ARGS__) \
        part(24, 8, __VA_ARGS__)
#define POOL_IN_PARTS(parts, name, parameters, ...)                               \
    parts(POOL_PART, name, parameters, __VA_ARGS__) static void name parameters { \
        parts(POOL_CALL, name, parameters, __VA_ARGS__)                           \
    }
#define POOL_OF_4(name, parameters, arguments, step, body)      \
    static void name parameters {                               \
        POOL_STEPS_2(step, body, 0) POOL_STEPS_2(step, body, 2) \
    }
#define POOL_OF_8(name, parameters, arguments, step, body) \
    static void name parameters {                          \
        POOL_STEPS_8(step, body, 0)                        \
    }
#define POOL_OF_24(...) POOL_IN_PARTS(POOL_PARTS_24, __VA_ARGS__)
#define POOL_CALL_SPARSE(at, steps, name, ...) \
    if (at == 12 && !state.upper_count)        \
        return;                                \
    name##_##at();
#define SPARSE_ACTOR_LOOP(name, body)                                                     \
    POOL_PARTS_24(POOL_PART, name, (void), (), POOL_PLAIN, body) static void name(void) { \
        POOL_PARTS_24(POOL_CALL_SPARSE, name, body)                                       \
    }
#define POOL_OF_32(...) POOL_IN_PARTS(POOL_PARTS_32, __VA_ARGS__)
#define POOL_OF_40(...) POOL_IN_PARTS(POOL_PARTS_40, __VA_ARGS__)
#define POOL_DEFINE(count, ...) POOL_OF_##count(__VA_ARGS__)
#else
#define SPARSE_ACTOR_LOOP(name, body) ACTOR_LOOP(name, body)
#define POOL_DEFINE(count, name, parameters, arguments, step, body)                              \
    static void name parameters {                                                                \
        _Pragma("GCC unroll 40") for (uint8_t slot = 0; slot < (count); slot++) step(body, slot) \
    }
#endif

#define POOL_LOOP(name, body, count) POOL_DEFINE(count, name, (void), (), POOL_PLAIN, body)
#define POOL_RANGE_LOOP(name, body, count) \
    POOL_DEFINE(count, name, (uint8_t first, uint8_t size), (first, size), POOL_RANGE, body)

_Static_assert(ACTOR_LIMIT == 24 && BULLET_LIMIT == 40 && SHOT_LIMIT == 8 && MARK_LIMIT == 8 &&
                   DROP_LIMIT == 32 && ORB_LIMIT == 4,
               "the counts below");
#define ACTOR_LOOP(name, body) POOL_LOOP(name, body, 24)
#define BULLET_LOOP(name, body) POOL_LOOP(name, body, 40)
#define BULLET_RANGE_LOOP(name, body) POOL_RANGE_LOOP(name, body, 40)
#define MARK_LOOP(name, body) POOL_LOOP(name, body, 8)
#define MARK_RANGE_LOOP(name, body) POOL_RANGE_LOOP(name, body, 8)
#define ORB_LOOP(name, body) POOL_LOOP(name, body, 4)
#define DROP_LOOP(name, body) POOL_LOOP(name, body, 32)
#define SHOT_LOOP(name, body) POOL_LOOP(name, body, 8)
#define SHOT_RANGE_LOOP(name, body) POOL_RANGE_LOOP(name, body, 8)

#endif
