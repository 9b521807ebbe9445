// Points on the screen, in pixels, and the small sums that every part of this display needs.
#ifndef PRESENT_MODERN_PLANE_H
#define PRESENT_MODERN_PLANE_H

#include <math.h>
#include <stdint.h>

#define TURN 6.2831853F // radians

typedef struct {
    float x, y;
} Point;

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

static inline float unit(float value) {
    return most(0, least(1, value));
}

// From 0 to 1, fast and then slow.
static inline float ease_out(float time) {
    float left = 1 - unit(time);
    return 1 - left * left * left;
}

static inline int round_down(float value) {
    return (int)value - (value < (float)(int)value);
}

static inline int nearest(float value) {
    return round_down(value + 0.5F);
}

static inline float fraction(float value) {
    return value - (float)round_down(value);
}

static inline Point point_mix(Point from, Point to, float share) {
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static inline Point point_along(Point from, Point way, float times) {
    return (Point){from.x + way.x * times, from.y + way.y * times};
}

static inline Point point_bearing(float angle) {
    return (Point){cosf(angle), sinf(angle)};
}

// From 0 to less than 1, and always the same for the same two numbers.
static inline float chance(int a, int b) {
    uint32_t hash = (uint32_t)a * 0x9E3779B1U ^ ((uint32_t)b + 0x7F4A7C15U) * 0x85EBCA6BU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 13) * 0x297A2D39U;
    return (float)(hash >> 8) / (1 << 24);
}

#endif
