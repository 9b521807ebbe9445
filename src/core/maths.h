// Products, angles and chance, from additions, shifts and tables alone.
#ifndef CORE_MATHS_H
#define CORE_MATHS_H

#include "core/types.h"

// The two add up to less than 384.
uint16_t maths_product(uint8_t a, uint8_t b);

// radius * sin(angle) as a place: with seven bits of fraction. The radius is at most 127.
int16_t maths_sine(uint8_t angle, uint8_t radius);
#define MATHS_COSINE(angle, radius) maths_sine((uint8_t)((angle) + 64), radius)
int8_t maths_round(int16_t place); // to the nearest unit

// Of a vector whose legs are shorter than 512.
uint8_t maths_angle(int16_t dx, int16_t dy);
uint8_t maths_distance(int16_t dx, int16_t dy); // the longer leg plus half the shorter

uint8_t maths_held(int16_t value); // within 0 to 255

// a + b, held at 255.
uint8_t maths_add_held(uint8_t a, uint8_t b);

// PLACE of a signed byte, which SDCC 4.2 gets wrong.
#define MATHS_STRIDE(units) ((uint16_t)((int16_t)((uint16_t)(uint8_t)(units) << 8) >> 1))

// PLACE_UNITS without the seven shifts that it costs a Z80.
int16_t maths_units(uint16_t place);

uint8_t maths_random(void);

#endif
