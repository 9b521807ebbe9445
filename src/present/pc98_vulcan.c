// The vulcan, in either view.
#include "core/state.h"
#include "present/pc98_parts.h"
#include "present/pc98_sketch.h"

enum {
    DOT = 4, // pixels: a streak moves in these
    // In characters.
    HEAD_LENGTH = 2,
    STREAK_LENGTH = 4,
    SPARK_REACH = 10, // pixels from its middle
};

static const Pc98Pen white = {PC98_TEXT_WHITE, PC98_SOLID}, cyan = {PC98_TEXT_CYAN, PC98_SOLID};

static void draw_streak(int first, int end, int y) {
    static const uint8_t colours[STREAK_LENGTH] = {PC98_TEXT_WHITE, PC98_TEXT_CYAN, PC98_TEXT_CYAN,
                                                   PC98_TEXT_BLUE};
    for (int behind = 0; behind < STREAK_LENGTH; behind++) {
        int left = ((end - 1) / 8 - behind) * 8, right = left + 8 < end ? left + 8 : end;
        int thinner = behind >= HEAD_LENGTH;
        left = left > first ? left : first;
        pc98_sketch_box((Pc98Crop){left, y + thinner, right - left, DOT - 2 * thinner},
                        (Pc98Pen){colours[behind], PC98_SOLID});
    }
}

static void draw_diamond(int x, int y, float across, float down, Pc98Pen pen) {
    Pc98Point c = {(float)x, (float)y};
    const Pc98Point corners[] = {
        {c.x - across, c.y}, {c.x, c.y - down}, {c.x + across, c.y}, {c.x, c.y + down}};
    pc98_sketch_polygon(corners, 4, pen);
}

static void draw_spark(int x, int y) {
    draw_diamond(x, y, SPARK_REACH, 3, white);
    draw_diamond(x, y, 3, SPARK_REACH, white);
    for (int corner = 0; corner < 4; corner++)
        pc98_sketch_box((Pc98Crop){x - 7 + corner % 2 * 12, y - 7 + corner / 2 * 12, 2, 2}, cyan);
}

static void draw_from_the_side(const Shot *shot) {
    int first = (shot->tail * PC98_UNIT + DOT - 1) & -DOT;
    int tip = shot->x * PC98_UNIT & -DOT, y = shot->y * PC98_UNIT & -DOT;
    if (shot->phase != SHOT_SPARK)
        draw_streak(first, tip + DOT, y);
    else // one that would reach behind the muzzle moves forward, and stays whole
        draw_spark(tip > first + SPARK_REACH ? tip : first + SPARK_REACH, y + DOT / 2);
}

// A diamond that shrinks at every step.
static void draw_from_behind(const Shot *shot, const Flight *flight) {
    if (shot->phase == SHOT_SPARK) {
        draw_spark(shot->x * PC98_UNIT, shot->y * PC98_UNIT);
        return;
    }
    float size = 24 / (3 + (float)shot->tail);
    draw_diamond((shot->x + flight->lag_x) * PC98_UNIT, (shot->y + flight->lag_y) * PC98_UNIT, size,
                 size * 1.5F, shot->tail < FLIGHT_STEPS - 2 ? cyan : white);
}

void pc98_vulcan_sketch(void) {
    for (int i = 0; i < SHOT_LIMIT; i++) {
        const Shot *shot = &state.shots[i];
        if (shot->phase == SHOT_FREE || shot->y >= FIELD_HEIGHT)
            continue;
        if (IN_DEPTH)
            draw_from_behind(shot, &state.depth.flights[i]);
        else
            draw_from_the_side(shot);
    }
}
