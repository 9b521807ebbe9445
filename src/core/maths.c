#include "core/maths.h"

#include "core/state.h"

// n * n / 4, worked out by the compiler: a * b is the difference of two of these.
#define SQUARE(n) (uint16_t)((uint32_t)(n) * (n) / 4),
#define SQUARES_8(n) \
    SQUARE(n)        \
    SQUARE((n) + 1)  \
    SQUARE((n) + 2) SQUARE((n) + 3) SQUARE((n) + 4) SQUARE((n) + 5) SQUARE((n) + 6) SQUARE((n) + 7)
#define SQUARES_32(n) SQUARES_8(n) SQUARES_8((n) + 8) SQUARES_8((n) + 16) SQUARES_8((n) + 24)
#define SQUARES_128(n) SQUARES_32(n) SQUARES_32((n) + 32) SQUARES_32((n) + 64) SQUARES_32((n) + 96)
static const uint16_t quarter_squares[] = {SQUARES_128(0) SQUARES_128(128) SQUARES_128(256)};

// 128 sin(n / 256 of a turn)
static const uint8_t sines[128] = {
    0,   3,   6,   9,   13,  16,  19,  22,  25,  28,  31,  34,  37,  40,  43,  46,  49,  52,  55,
    58,  60,  63,  66,  68,  71,  74,  76,  79,  81,  84,  86,  88,  91,  93,  95,  97,  99,  101,
    103, 105, 106, 108, 110, 111, 113, 114, 116, 117, 118, 119, 121, 122, 122, 123, 124, 125, 126,
    126, 127, 127, 127, 128, 128, 128, 128, 128, 128, 128, 127, 127, 127, 126, 126, 125, 124, 123,
    122, 122, 121, 119, 118, 117, 116, 114, 113, 111, 110, 108, 106, 105, 103, 101, 99,  97,  95,
    93,  91,  88,  86,  84,  81,  79,  76,  74,  71,  68,  66,  63,  60,  58,  55,  52,  49,  46,
    43,  40,  37,  34,  31,  28,  25,  22,  19,  16,  13,  9,   6,   3,
};

// 32 log2(n): a ratio is the difference of two of these.
static const uint8_t logarithms[256] = {
    0,   0,   32,  51,  64,  74,  83,  90,  96,  101, 106, 111, 115, 118, 122, 125, 128, 131, 133,
    136, 138, 141, 143, 145, 147, 149, 150, 152, 154, 155, 157, 159, 160, 161, 163, 164, 165, 167,
    168, 169, 170, 171, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 182, 183, 184, 185, 186,
    187, 187, 188, 189, 190, 191, 191, 192, 193, 193, 194, 195, 195, 196, 197, 197, 198, 199, 199,
    200, 201, 201, 202, 202, 203, 203, 204, 205, 205, 206, 206, 207, 207, 208, 208, 209, 209, 210,
    210, 211, 211, 212, 212, 213, 213, 214, 214, 214, 215, 215, 216, 216, 217, 217, 217, 218, 218,
    219, 219, 219, 220, 220, 221, 221, 221, 222, 222, 223, 223, 223, 224, 224, 224, 225, 225, 225,
    226, 226, 226, 227, 227, 227, 228, 228, 228, 229, 229, 229, 230, 230, 230, 231, 231, 231, 232,
    232, 232, 233, 233, 233, 233, 234, 234, 234, 235, 235, 235, 235, 236, 236, 236, 237, 237, 237,
    237, 238, 238, 238, 238, 239, 239, 239, 239, 240, 240, 240, 241, 241, 241, 241, 242, 242, 242,
    242, 242, 243, 243, 243, 243, 244, 244, 244, 244, 245, 245, 245, 245, 246, 246, 246, 246, 246,
    247, 247, 247, 247, 248, 248, 248, 248, 248, 249, 249, 249, 249, 249, 250, 250, 250, 250, 250,
    251, 251, 251, 251, 251, 252, 252, 252, 252, 252, 253, 253, 253, 253, 253, 254, 254, 254, 254,
    254, 255, 255, 255, 255, 255, 255, 255, 255,
};

// The angle whose tangent is 2 to the power of -n / 32.
static const uint8_t arctangents[256] = {
    32, 32, 31, 31, 30, 30, 29, 29, 28, 28, 28, 27, 27, 26, 26, 25, 25, 25, 24, 24, 23, 23, 23, 22,
    22, 21, 21, 21, 20, 20, 20, 19, 19, 19, 18, 18, 18, 17, 17, 17, 16, 16, 16, 15, 15, 15, 14, 14,
    14, 14, 13, 13, 13, 13, 12, 12, 12, 12, 11, 11, 11, 11, 10, 10, 10, 10, 10, 9,  9,  9,  9,  9,
    8,  8,  8,  8,  8,  8,  7,  7,  7,  7,  7,  7,  7,  6,  6,  6,  6,  6,  6,  6,  6,  5,  5,  5,
    5,  5,  5,  5,  5,  5,  4,  4,  4,  4,  4,  4,  4,  4,  4,  4,  4,  4,  3,  3,  3,  3,  3,  3,
    3,  3,  3,  3,  3,  3,  3,  3,  3,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,
    2,  2,  2,  2,  2,  2,  2,  2,  2,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,
    1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,
    1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
    0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
    0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
};

uint16_t maths_product(uint8_t a, uint8_t b) {
    static uint8_t difference;
    difference = (uint8_t)(a - b);
    if (a < b)
        difference = (uint8_t)-difference;
    return (uint16_t)(quarter_squares[a + b] - quarter_squares[difference]);
}

int16_t maths_sine(uint8_t angle, uint8_t radius) {
    if (angle < 128)
        return (int16_t)maths_product(sines[angle], radius & 127);
    return (int16_t)-maths_product(sines[angle & 127], radius & 127);
}

int8_t maths_round(int16_t place) {
    return (int8_t)((uint16_t)((uint16_t)(place + 64) << 1) >> 8);
}

// The angle of a vector in the first quadrant.
static uint8_t slope(uint8_t across, uint8_t down) {
    if (!down)
        return 0;
    if (!across)
        return 64;
    across = logarithms[across];
    down = logarithms[down];
    if (down <= across)
        return arctangents[(uint8_t)(across - down)];
    return (uint8_t)(64 - arctangents[(uint8_t)(down - across)]);
}

// Both legs as bytes, halved together if either is too long.
static uint8_t leg_x, leg_y;
static bool measure_legs(int16_t dx, int16_t dy) {
    uint16_t across = (uint16_t)(dx < 0 ? -dx : dx);
    uint16_t down = (uint16_t)(dy < 0 ? -dy : dy);
    bool halved = (across | down) > 255;
    if (halved) {
        across >>= 1;
        down >>= 1;
    }
    leg_x = (uint8_t)across;
    leg_y = (uint8_t)down;
    return halved;
}

uint8_t maths_angle(int16_t dx, int16_t dy) {
    measure_legs(dx, dy);
    uint8_t angle = slope(leg_x, leg_y);
    if (dx < 0)
        angle = (uint8_t)(128 - angle);
    return dy < 0 ? (uint8_t)-angle : angle;
}

uint8_t maths_distance(int16_t dx, int16_t dy) {
    if (measure_legs(dx, dy))
        return 255;
    return leg_x < leg_y ? maths_add_held(leg_y, leg_x >> 1) : maths_add_held(leg_x, leg_y >> 1);
}

uint8_t maths_held(int16_t value) {
    if ((uint16_t)value < 256)
        return (uint8_t)value;
    return value < 0 ? 0 : 255;
}

uint8_t maths_add_held(uint8_t a, uint8_t b) {
    uint8_t sum = (uint8_t)(a + b);
    return sum < a ? 255 : sum;
}

int16_t maths_units(uint16_t place) {
    if (place < PLACE(256))
        return (uint8_t)((uint16_t)(place << 1) >> 8);
    return (int16_t)((place >> 7) - (place < PLACE(384) ? 0 : 512));
}

// A xorshift generator, which visits all 65,535 states but zero.
uint8_t maths_random(void) {
    uint16_t bits = WORD(state.random);
    bits ^= (uint16_t)(bits << 7);
    bits ^= bits >> 9;
    bits ^= (uint16_t)(bits << 8);
    SET_WORD(state.random, bits);
    return (uint8_t)bits;
}
