// The vulcan, on the text plane: it needs no mask and no background put back. Block graphics have
// dots of 4x4 pixels, two across and four down a character, which has a single colour.
#include <stdlib.h>

#include "core/state.h"
#include "present/pc98_parts.h"

enum {
    DOT_UNITS = 4 / PC98_UNIT,
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4,
    // In characters. Text hides bullets, so a streak is short, and thin behind its head.
    HEAD_LENGTH = 2,
    STREAK_LENGTH = 4,
    SPARK_REACH = 2, // dots from its middle
};

static const uint8_t streak_colours[STREAK_LENGTH] = {PC98_TEXT_WHITE, PC98_TEXT_CYAN,
                                                      PC98_TEXT_CYAN, PC98_TEXT_BLUE};

// In dots from its middle.
static const struct {
    int8_t x, y;
    uint8_t colour;
} spark[] = {
    {0, 0, PC98_TEXT_WHITE},  {-1, 0, PC98_TEXT_WHITE}, {1, 0, PC98_TEXT_WHITE},
    {0, -1, PC98_TEXT_WHITE}, {0, 1, PC98_TEXT_WHITE},  {-2, -2, PC98_TEXT_CYAN},
    {2, -2, PC98_TEXT_CYAN},  {-2, 2, PC98_TEXT_CYAN},  {2, 2, PC98_TEXT_CYAN},
};

// Dots that share a character take the brighter colour.
static void plot(Pc98Video *video, int x, int y, uint8_t colour) {
    if (x < 0 || x >= FIELD_WIDTH / DOT_UNITS || y < 0 || y >= FIELD_HEIGHT / DOT_UNITS)
        return;
    Pc98Character *character = &video->text[y / DOTS_DOWN][x / DOTS_ACROSS];
    if (!(character->attribute & PC98_TEXT_BLOCKS))
        *character = (Pc98Character){0, PC98_TEXT_BLOCKS | PC98_TEXT_SHOWN};
    character->code |= (uint8_t)(1 << (x % DOTS_ACROSS * DOTS_DOWN + y % DOTS_DOWN));
    character->attribute |= colour;
}

static void draw_streak(Pc98Video *video, int first, int tip, int y) {
    for (int behind = 0; behind < STREAK_LENGTH; behind++) {
        int left = (tip / DOTS_ACROSS - behind) * DOTS_ACROSS;
        uint8_t colour = streak_colours[behind];
        if (behind < HEAD_LENGTH) {
            for (int x = left; x < left + DOTS_ACROSS; x++)
                if (x >= first && x <= tip)
                    plot(video, x, y, colour);
        } else if (left >= first) {
            Pc98Character *character = &video->text[y / DOTS_DOWN][left / DOTS_ACROSS];
            if (!character->attribute)
                *character = (Pc98Character){(uint8_t)(HUD_ROM_TRAILS + y % DOTS_DOWN),
                                             colour | PC98_TEXT_SHOWN};
        }
    }
}

// One that would reach behind `first` moves forward, and stays whole.
static void draw_spark(Pc98Video *video, int first, int tip, int y) {
    int x = tip > first + SPARK_REACH ? tip : first + SPARK_REACH;
    for (size_t i = 0; i < sizeof spark / sizeof *spark; i++)
        plot(video, x + spark[i].x, y + spark[i].y, spark[i].colour);
}

// A diamond that shrinks as it goes.
static void draw_flight(Pc98Video *video, const Shot *shot, const Flight *flight) {
    int x = (shot->x + flight->lag_x) / DOT_UNITS, y = (shot->y + flight->lag_y) / DOT_UNITS;
    int reach = shot->tail < 2 ? 2 : shot->tail < 4;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = abs(dy) - reach; dx <= reach - abs(dy); dx++)
            plot(video, x + dx, y + dy, PC98_TEXT_CYAN);
}

void pc98_vulcan_draw(Pc98Video *video) {
    for (const Shot *shot = state.shots; shot < state.shots + SHOT_LIMIT; shot++) {
        if (shot->phase == SHOT_FREE || shot->y >= FIELD_HEIGHT)
            continue;
        int first = (shot->tail + DOT_UNITS - 1) / DOT_UNITS;
        int tip = shot->x / DOT_UNITS, y = shot->y / DOT_UNITS;
        if (shot->phase == SHOT_SPARK)
            draw_spark(video, IN_DEPTH ? -SPARK_REACH : first, tip, y);
        else if (IN_DEPTH)
            draw_flight(video, shot, &state.depth.flights[shot - state.shots]);
        else
            draw_streak(video, first, tip, y);
    }
}
