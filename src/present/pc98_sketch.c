#include "present/pc98_sketch.h"

#include <math.h>
#include <string.h>

#include "present/pc98_parts.h"

enum {
    COLUMNS = PC98_FIELD_COLUMNS,
    WIDTH = COLUMNS * 8,
    LINES = PC98_FIELD_LINES,
    COARSE_RADIUS = 20, // a larger ring is worked out two lines at a time
    DOT = 4,            // pixels each way, in block graphics
    ROW_DOTS = PC98_GLYPH_HEIGHT / DOT,
    TEXT_COLOURS = 8,
    COLOUR_STEP = PC98_TEXT_BLUE,
};

// For even and odd lines.
static const uint8_t dithers[][2] = {
    [PC98_ERASE] = {0x00, 0x00},
    [PC98_FAINT] = {0x88, 0x22},
    [PC98_HALF] = {0xAA, 0x55},
    [PC98_SOLID] = {0xFF, 0xFF},
};

static uint8_t bits[LINES][COLUMNS];
static uint8_t spared[LINES / DOT][COLUMNS]; // by silhouettes, in any line of a dot
static uint16_t votes[PC98_FIELD_ROWS][COLUMNS][TEXT_COLOURS];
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
        if (inked[row]) {
            memset(bits[row * PC98_GLYPH_HEIGHT], 0, PC98_GLYPH_HEIGHT * sizeof bits[0]);
            memset(spared[row * ROW_DOTS], 0, ROW_DOTS * sizeof spared[0]);
        }
        if (voted[row])
            memset(votes[row], 0, sizeof votes[row]);
        inked[row] = voted[row] = false;
    }
}

// The bits of a byte from pixel `left` on, and those before pixel `end`.
static int from_bit(int left) {
    return 0xFF >> (left & 7);
}

static int before_bit(int end) {
    return 0xFF00 >> (((end - 1) & 7) + 1);
}

static void blend(uint8_t *byte, int mask, int dither) {
    *byte = (uint8_t)(*byte ^ ((*byte ^ dither) & mask));
}

// For so many lines of one row of characters.
static void vote(int left, int end, int row, int lines, Pc98Pen pen) {
    inked[row] = true;
    if (!pen.colour)
        return;
    voted[row] = true;
    for (int next; left < end; left = next) {
        next = least((left | 7) + 1, end);
        votes[row][left >> 3][pen.colour / COLOUR_STEP] +=
            (uint16_t)((next - left) * lines * (int)pen.tone);
    }
}

// The same pixels of each line from `top` to before `bottom`, which are on the field.
static inline void spans(int left, int end, int top, int bottom, Pc98Pen pen) {
    left = most(left, 0);
    end = least(end, WIDTH);
    if (left >= end)
        return;
    int first = left >> 3, last = (end - 1) >> 3, head = from_bit(left), tail = before_bit(end);
    for (int y = top; y < bottom; y++) {
        int dither = dithers[pen.tone][y & 1];
        blend(&bits[y][first], first == last ? head & tail : head, dither);
        if (first == last)
            continue;
        if (last - first > 1)
            memset(&bits[y][first + 1], dither, (size_t)(last - first - 1));
        blend(&bits[y][last], tail, dither);
    }
    for (int y = top, next; y < bottom; y = next) {
        next = least((y | (PC98_GLYPH_HEIGHT - 1)) + 1, bottom);
        vote(left, end, y / PC98_GLYPH_HEIGHT, next - y, pen);
    }
}

void pc98_sketch_box(Pc98Crop box, Pc98Pen pen) {
    spans(box.x, box.x + box.width, most(box.y, 0), least(box.y + box.height, LINES), pen);
}

// Each edge notes where it crosses the lines, and the spans run between those, two by two.
void pc98_sketch_polygon(const Pc98Point *corners, int count, Pc98Pen pen) {
    static int16_t crossings[LINES][PC98_CORNER_LIMIT]; // in order
    static uint8_t found[LINES];
    int top = LINES, end = 0;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        bool falling = corners[before].y < corners[i].y;
        Pc98Point a = corners[falling ? before : i], b = corners[falling ? i : before];
        int first = most(pixel_at(a.y), 0), last = least(pixel_at(b.y), LINES);
        if (first >= last)
            continue;
        top = least(top, first);
        end = most(end, last);
        float slope = (b.x - a.x) / (b.y - a.y), x = a.x + slope * ((float)first + 0.5F - a.y);
        for (int y = first; y < last; y++) {
            int pixel = pixel_at(x), at = found[y]++;
            for (; at && crossings[y][at - 1] > pixel; at--)
                crossings[y][at] = crossings[y][at - 1];
            crossings[y][at] = (int16_t)pixel;
            x += slope;
        }
    }
    for (int y = top; y < end; found[y++] = 0)
        for (int i = 1; i < found[y]; i += 2)
            spans(crossings[y][i - 1], crossings[y][i], y, y + 1, pen);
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
    int step = radii.y > COARSE_RADIUS ? 2 : 1;
    for (int top = most(pixel_at(centre.y - radii.y), 0); top < end; top += step) {
        float height = ((float)top + (float)step / 2 - centre.y) / radii.y,
              square = height * height;
        float outer = square < 1 ? radii.x * sqrtf(1 - square) : 0;
        int left = pixel_at(centre.x - outer), right = pixel_at(centre.x + outer);
        if (square < hole * hole) {
            float inner = radii.x * sqrtf(hole * hole - square);
            spans(left, pixel_at(centre.x - inner), top, least(top + step, end), pen);
            left = pixel_at(centre.x + inner);
        }
        spans(left, right, top, least(top + step, end), pen);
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
        for (int x = 0; x < rect.columns; x++) {
            bits[y][rect.column + x] &= (uint8_t)~cut[x];
            spared[y / DOT][rect.column + x] |= layer == PC98_SILHOUETTE ? cut[x] : 0;
        }
    }
}

// A tie goes to the brighter.
static uint8_t attribute_at(int row, int column) {
    const uint16_t *tally = votes[row][column];
    int winner = 0;
    for (int colour = 1; colour < TEXT_COLOURS; colour++)
        winner = tally[colour] >= tally[winner] ? colour : winner;
    return (uint8_t)(winner * COLOUR_STEP | PC98_TEXT_SHOWN);
}

static int dots_of(int line) {
    return (line & 0xF0 ? 0x01 : 0) | (line & 0x0F ? 0x10 : 0);
}

static void show_as_blocks(Pc98Video *video, int row, int column) {
    int code = 0;
    for (int dot = 0, y = row * PC98_GLYPH_HEIGHT; dot < ROW_DOTS; dot++, y += DOT) {
        int lit = bits[y][column] | bits[y + 1][column] | bits[y + 2][column] | bits[y + 3][column];
        code |= (dots_of(lit) & ~dots_of(spared[y / DOT][column])) << dot;
    }
    video->text[row][column] =
        (Pc98Character){(uint16_t)code, attribute_at(row, column) | PC98_TEXT_BLOCKS};
    video->block_graphics = true;
}

static void find_lit(int row, uint8_t lit[COLUMNS]) {
    memset(lit, 0, COLUMNS);
    for (int y = 0; y < PC98_GLYPH_HEIGHT; y++)
        for (int column = 0; column < COLUMNS; column++)
            lit[column] |= bits[row * PC98_GLYPH_HEIGHT + y][column];
}

void pc98_sketch_to_blocks(Pc98Video *video) {
    for (int row = 0; row < PC98_FIELD_ROWS; row++) {
        if (!inked[row])
            continue;
        uint8_t lit[COLUMNS];
        find_lit(row, lit);
        for (int column = 0; column < COLUMNS; column++)
            if (lit[column])
                show_as_blocks(video, row, column);
    }
}

// Returns how many of the user's characters are taken afterwards.
static int show_row(Pc98Video *video, int row, int taken) {
    uint8_t lit[COLUMNS];
    find_lit(row, lit);
    for (int left = 0; left < COLUMNS; left += 2) {
        if (!lit[left] && !lit[left + 1])
            continue;
        for (int half = 0; half < 2; half++) {
            int column = left + half;
            if (taken == PC98_USER_CHARACTERS) {
                show_as_blocks(video, row, column);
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
    enum { STRIP = sizeof(uint64_t) };
    for (int top = 0; top < LINES; top += PC98_GLYPH_HEIGHT) {
        for (int column = 0; inked[top / PC98_GLYPH_HEIGHT] && column < COLUMNS; column += STRIP) {
            uint64_t lit = 0, line;
            for (int y = top; y < top + PC98_GLYPH_HEIGHT; y++) {
                memcpy(&line, &bits[y][column], STRIP);
                lit |= line;
            }
            if (lit)
                pc98_sprite_stamp(video, (Pc98Rect){column, top, STRIP, PC98_GLYPH_HEIGHT},
                                  &bits[top][column], COLUMNS, colour);
        }
    }
}

float pc98_sketch_chance(int a, int b) {
    uint32_t mixed = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x7FEB352DU;
    mixed = (mixed ^ mixed >> 15) * 0x846CA68BU;
    return (float)(mixed >> 16) / 0x10000;
}

float pc98_sketch_bearing(int n, int count) {
    return PC98_TURN * ((float)n + pc98_sketch_chance(n, count) * 0.8F) / (float)count;
}
