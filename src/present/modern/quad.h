// Four pixels at a time, in the vector types that gcc and clang have on every CPU. A pixel is
// 0xAARRGGBB with its colour premultiplied, so one with no alpha is pure light, and is added.
#ifndef PRESENT_MODERN_QUAD_H
#define PRESENT_MODERN_QUAD_H

#include <stdint.h>
#include <string.h>

enum { QUAD = 4, QUAD_WHOLE = 256 };

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef int32_t QuadInts __attribute__((vector_size(16)));
typedef float QuadFloats __attribute__((vector_size(16)));
typedef uint16_t QuadWords __attribute__((vector_size(16)));
typedef uint8_t QuadBytes __attribute__((vector_size(16)));

static inline Quad quad_load(const uint32_t *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(uint32_t *pixels, Quad quad) {
    memcpy(pixels, &quad, sizeof quad);
}

static inline Quad quad_of(uint32_t value) {
    return (Quad){value, value, value, value};
}

// A mask of the first `count` pixels, for the end of a row.
static inline Quad quad_first(int count) {
    return (Quad)((QuadInts){0, 1, 2, 3} < count);
}

// Each pixel times its own share of QUAD_WHOLE.
static inline Quad quad_scale(Quad quad, Quad shares) {
    QuadWords by = (QuadWords)(shares | shares << 16), words = (QuadWords)quad;
    return (Quad)((words & 0xFF) * by >> 8 | ((words >> 8) * by & 0xFF00));
}

static inline Quad quad_mix(Quad from, Quad to, Quad shares) {
    QuadWords by = (QuadWords)(shares | shares << 16), rest = QUAD_WHOLE - by;
    QuadWords a = (QuadWords)from, b = (QuadWords)to;
    return (Quad)(((a & 0xFF) * rest + (b & 0xFF) * by) >> 8 |
                  (((a >> 8) * rest + (b >> 8) * by) & 0xFF00));
}

// Each channel stops at 255.
static inline Quad quad_add(Quad a, Quad b) {
    QuadBytes sum = (QuadBytes)a + (QuadBytes)b;
    return (Quad)(sum | (QuadBytes)(sum < (QuadBytes)a));
}

static inline Quad quad_over(Quad under, Quad over) {
    return quad_add(quad_scale(under, QUAD_WHOLE - (over >> 24)), over);
}

static inline QuadFloats quad_positive(QuadFloats values) {
    return (QuadFloats)((QuadInts)values & (values > 0));
}

// Held between 0 and 1.
static inline QuadFloats quad_unit(QuadFloats values) {
    return 1 - quad_positive(1 - quad_positive(values));
}

// From levels that are not negative. Those above 255 count as 255.
static inline Quad quad_pack(QuadFloats red, QuadFloats green, QuadFloats blue) {
    QuadInts r = __builtin_convertvector(red, QuadInts);
    QuadInts g = __builtin_convertvector(green, QuadInts);
    QuadInts b = __builtin_convertvector(blue, QuadInts);
    return (Quad)(((r | (r > 255)) & 255) << 16 | ((g | (g > 255)) & 255) << 8 |
                  ((b | (b > 255)) & 255));
}

#endif
