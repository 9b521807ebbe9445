#include "present/pc98_sketch.h"

#include <math.h>
#include <string.h>

#include "present/pc98_parts.h"

enum {
    COLUMNS = PC98_FIELD_COLUMNS,
    WIDTH = COLUMNS * 8,
    LINES = PC98_FIELD_LINES,
    TEXT_COLOURS = 8,
    COLOUR_STEP = PC98_TEXT_BLUE,
};

// For even and odd lines.
static const uint8_t dithers[][2] = {
    [PC98_ERASE] = {0x00, 0x00}, [PC98_FAINT] = {0x88, 0x22}, [PC98_HALF] = {0xAA, 0x55},
    [PC98_DENSE] = {0xEE, 0xBB}, [PC98_SOLID] = {0xFF, 0xFF},
};

static uint8_t bits[LINES][COLUMNS];
static uint32_t votes[PC98_FIELD_ROWS][COLUMNS][TEXT_COLOURS];
static bool inked[PC98_FIELD_ROWS], voted[PC98_FIELD_ROWS]; // most rows are neither

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

// The first pixel whose centre is past `edge`. Far outside the field it is only roughly right.
static int pixel_at(float edge) {
    return (int)(edge + (float)WIDTH + 0.5F) - WIDTH;
}

void pc98_sketch_begin(void) {
    for (int row = 0; row < PC98_FIELD_ROWS; row++) {
        if (inked[row])
            memset(bits[row * PC98_GLYPH_HEIGHT], 0, PC98_GLYPH_HEIGHT * sizeof bits[0]);
        if (voted[row])
            memset(votes[row], 0, sizeof votes[row]);
        inked[row] = voted[row] = false;
    }
}

static void span(int left, int end, int y, Pc98Pen pen) {
    left = most(left, 0);
    end = least(end, WIDTH);
    if (left >= end)
        return;
    int row = y / PC98_GLYPH_HEIGHT, first = left / 8, last = (end - 1) / 8;
    int head = 0xFF >> left % 8, tail = 0xFF00 >> ((end - 1) % 8 + 1);
    int dither = dithers[pen.tone][y & 1];
    uint8_t *line = bits[y];
    if (first == last) {
        head &= tail;
    } else {
        memset(&line[first + 1], dither, (size_t)(last - first - 1));
        line[last] = (uint8_t)((line[last] & ~tail) | (dither & tail));
    }
    line[first] = (uint8_t)((line[first] & ~head) | (dither & head));
    inked[row] = true;
    if (!pen.colour)
        return;
    voted[row] = true;
    for (int column = first; column <= last; column++) {
        int pixels = least(end, column * 8 + 8) - most(left, column * 8);
        votes[row][column][pen.colour / COLOUR_STEP] += (uint32_t)pixels * pen.tone;
    }
}

void pc98_sketch_box(Pc98Crop box, Pc98Pen pen) {
    for (int y = most(box.y, 0); y < least(box.y + box.height, LINES); y++)
        span(box.x, box.x + box.width, y, pen);
}

// Where the outline crosses a line, from left to right. Returns how often.
static int find_crossings(const Pc98Point *corners, int count, float y, int *crossings) {
    int found = 0;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        Pc98Point a = corners[before], b = corners[i];
        if ((a.y <= y) == (b.y <= y))
            continue;
        int x = pixel_at(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)), at = found++;
        for (; at && crossings[at - 1] > x; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = x;
    }
    return found;
}

void pc98_sketch_polygon(const Pc98Point *corners, int count, Pc98Pen pen) {
    int top = LINES, end = 0;
    for (int i = 0; i < count; i++) {
        top = least(top, pixel_at(corners[i].y));
        end = most(end, pixel_at(corners[i].y));
    }
    for (int y = most(top, 0); y < least(end, LINES); y++) {
        int crossings[PC98_CORNER_LIMIT];
        int found = find_crossings(corners, count, (float)y + 0.5F, crossings);
        for (int i = 1; i < found; i += 2)
            span(crossings[i - 1], crossings[i], y, pen);
    }
}

void pc98_sketch_line(Pc98Point from, Pc98Point to, float width, Pc98Pen pen) {
    float dx = to.x - from.x, dy = to.y - from.y, length = sqrtf(dx * dx + dy * dy);
    if (length <= 0)
        return;
    float x = dy * width / 2 / length, y = -dx * width / 2 / length;
    const Pc98Point corners[] = {{from.x + x, from.y + y},
                                 {to.x + x, to.y + y},
                                 {to.x - x, to.y - y},
                                 {from.x - x, from.y - y}};
    pc98_sketch_polygon(corners, 4, pen);
}

void pc98_sketch_ring(Pc98Point centre, Pc98Point radii, float hole, Pc98Pen pen) {
    int end = least(pixel_at(centre.y + radii.y), LINES);
    for (int y = most(pixel_at(centre.y - radii.y), 0); y < end; y++) {
        float height = ((float)y + 0.5F - centre.y) / radii.y, square = height * height;
        float outer = square < 1 ? radii.x * sqrtf(1 - square) : 0;
        int left = pixel_at(centre.x - outer), right = pixel_at(centre.x + outer);
        if (square < hole * hole) {
            float inner = radii.x * sqrtf(hole * hole - square);
            span(left, pixel_at(centre.x - inner), y, pen);
            left = pixel_at(centre.x + inner);
        }
        span(left, right, y, pen);
    }
}

void pc98_sketch_disc(Pc98Point centre, float radius, Pc98Pen pen) {
    pc98_sketch_ring(centre, (Pc98Point){radius, radius}, 0, pen);
}

void pc98_sketch_cut(const Pc98Sprite *sprite, Pc98Spot spot, Pc98Layer layer) {
    Pc98Rect rect = pc98_sprite_bounds(sprite, spot);
    for (int y = rect.line; y < rect.line + rect.lines; y++) {
        if (!inked[y / PC98_GLYPH_HEIGHT])
            continue;
        const uint8_t *cut =
            pc98_sprite_layer(sprite, (int)layer, rect.column - spot.column, y - spot.line);
        for (int x = 0; x < rect.columns; x++)
            bits[y][rect.column + x] &= (uint8_t)~cut[x];
    }
}

// A tie goes to the brighter.
static uint8_t attribute_at(int row, int column) {
    const uint32_t *tally = votes[row][column];
    int winner = 0;
    for (int colour = 1; colour < TEXT_COLOURS; colour++)
        winner = tally[colour] >= tally[winner] ? colour : winner;
    return (uint8_t)(winner * COLOUR_STEP | PC98_TEXT_SHOWN);
}

static Pc98Character as_blocks(int row, int column) {
    Pc98Character character = {0, attribute_at(row, column) | PC98_TEXT_BLOCKS};
    for (int y = 0; y < PC98_GLYPH_HEIGHT; y++) {
        int line = bits[row * PC98_GLYPH_HEIGHT + y][column];
        character.code |= (uint16_t)(((line & 0xF0 ? 0x01 : 0) | (line & 0x0F ? 0x10 : 0)) << y / 4);
    }
    return character;
}

// Returns how many of the user's characters are taken afterwards.
static int show_row(Pc98Video *video, int row, int taken) {
    uint8_t lit[COLUMNS] = {0};
    for (int y = 0; y < PC98_GLYPH_HEIGHT; y++)
        for (int column = 0; column < COLUMNS; column++)
            lit[column] |= bits[row * PC98_GLYPH_HEIGHT + y][column];
    for (int left = 0; left < COLUMNS; left += 2) {
        if (!lit[left] && !lit[left + 1])
            continue;
        for (int half = 0; half < 2; half++) {
            int column = left + half;
            if (taken == PC98_USER_CHARACTERS) {
                video->text[row][column] = as_blocks(row, column);
                continue;
            }
            for (int y = 0; y < PC98_GLYPH_HEIGHT; y++)
                video->user[taken][half][y] = bits[row * PC98_GLYPH_HEIGHT + y][column];
            video->text[row][column] =
                (Pc98Character){pc98_video_user_code(taken, half), attribute_at(row, column)};
        }
        taken = least(taken + 1, PC98_USER_CHARACTERS);
    }
    return taken;
}

void pc98_sketch_to_text(Pc98Video *video) {
    int taken = 0;
    for (int row = 0; row < PC98_FIELD_ROWS; row++)
        if (inked[row])
            taken = show_row(video, row, taken);
}

void pc98_sketch_to_planes(Pc98Video *video, int colour) {
    for (int row = 0; row < PC98_FIELD_ROWS; row++) {
        Pc98Rect rect = {0, row * PC98_GLYPH_HEIGHT, COLUMNS, PC98_GLYPH_HEIGHT};
        if (inked[row])
            pc98_sprite_stamp(video, rect, bits[rect.line], colour);
    }
}

float pc98_sketch_chance(int a, int b) {
    uint32_t mixed = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x7FEB352DU;
    mixed = (mixed ^ mixed >> 15) * 0x846CA68BU;
    return (float)(mixed >> 16) / 0x10000;
}
