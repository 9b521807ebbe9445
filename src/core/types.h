// The numbers that the core is made of. Everything is stored as bytes, so that the state and the
// pack have no padding and no byte order.
#ifndef CORE_TYPES_H
#define CORE_TYPES_H

#include <stdbool.h>
#include <stdint.h>

// Sixteen bits, low byte first. The Z80 moves both at once.
#ifdef __SDCC
typedef union {
    uint16_t whole;
    struct {
        uint8_t lo, hi;
    };
} Word;
#define WORD(word) ((word).whole)
#define SET_WORD(word, value) ((word).whole = (uint16_t)(value))
#else
typedef struct {
    uint8_t lo, hi;
} Word;
static inline void word_store(Word *word, uint16_t value) {
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    __builtin_memcpy(word, &value, sizeof value); // gcc does not see that the two stores are one
#else
    *word = (Word){(uint8_t)value, (uint8_t)(value >> 8)};
#endif
}
#define WORD(word) ((uint16_t)((word).lo | (word).hi << 8))
#define SET_WORD(word, value) word_store(&(word), (uint16_t)(value))
#endif

#define ADD_WORD(word, amount) SET_WORD(word, WORD(word) + (uint16_t)(amount))

// Both compilers turn these into a few instructions (LDIR on the Z80), with no library behind them.
#define bytes_copy(to, from, count) __builtin_memcpy(to, from, count)
#define bytes_fill(to, byte, count) __builtin_memset(to, byte, count)
#define bytes_clear(to, count) bytes_fill(to, 0, count)

// A function that is copied into its callers. SDCC keeps a spare copy of any that is static.
#ifdef __SDCC
#define INLINE inline
#else
#define INLINE static inline
#endif

// Written so, each is one instruction. Never give one a constant: SDCC 4.2 folds it the wrong way.
#define ROTATED_LEFT(byte) ((uint8_t)((byte) << 1 | (byte) >> 7))
#define ROTATED_RIGHT(byte) ((uint8_t)((byte) >> 1 | (byte) << 7))

// The bits of `a` that are in the mask, and the rest of `b`.
#define BLEND(a, b, mask) ((uint8_t)((uint8_t)((uint8_t)((a) ^ (b)) & (mask)) ^ (b)))

// Whether `value` is one of the `size` bytes that start at `first`, in a single comparison.
#define WITHIN(value, first, size) ((uint8_t)((value) - (first)) < (uint8_t)(size))

enum {
    TICKS_PER_SECOND = 30,

    FIELD_WIDTH = 256,
    FIELD_HEIGHT = 176,
    CELL_WIDTH = 4,
    CELL_HEIGHT = 2,
    TILE_SIZE = 8,
    TILE_ROWS = FIELD_HEIGHT / TILE_SIZE,
    TILE_COLUMNS = FIELD_WIDTH / TILE_SIZE,

    // Room for the largest picture to slide wholly off any edge.
    PLACE_MIN = -64,
    PLACE_MAX = 319,

    // Speeds are bytes, in eighths of a unit a tick.
    SPEED_ONE = 8,

    // Angles are bytes, clockwise on the screen.
    ANGLE_RIGHT = 0,
    ANGLE_DOWN = 64,
    ANGLE_LEFT = 128,
    ANGLE_UP = 192,

    SCORE_DIGITS = 8,
    AWARD_DIGITS = 6, // of one enemy's worth
};

// A place is an actor's coordinate: nine bits of units and seven of fraction, modulo 512. Its high
// byte counts pairs of units, so that coarse tests need no shifting.
#define PLACE(units) ((uint16_t)((uint16_t)(units) << 7))
#define PLACE_BYTE(place) ((uint8_t)((uint16_t)(WORD(place) << 1) >> 8)) // units, modulo 256
#define PLACE_UNITS(place) ((int16_t)((((WORD(place) >> 7) + 128) & 511) - 128))

// Between a speed, as a signed byte, and a velocity, which is added to a place.
#define SPEED_VELOCITY(speed) ((int16_t)((int8_t)(speed)*16))
#define VELOCITY_SPEED(velocity) ((uint8_t)(WORD(velocity) >> 4))

#endif
