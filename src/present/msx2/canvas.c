#include "present/msx2/canvas.h"

#include "present/msx2/vram.h"

typedef Msx2Lanes Lanes;

// Column by column, with margins so that nothing is cut to less than its 16 lines.
enum { MARGIN = MSX2_LANES };
static struct {
    uint8_t lit[MARGIN + MSX2_HEIGHT], ink[MARGIN + MSX2_HEIGHT], paper[MARGIN + MSX2_HEIGHT];
} columns[TILE_COLUMNS];

#define LANES_AT(bytes, line) (*(Lanes *)&(bytes)[MARGIN + (line)])
#define WHERE(condition) ((Lanes)(condition))

static inline Lanes pick(Lanes where, Lanes yes, Lanes no) {
    return (yes & where) | (no & ~where);
}

static inline Lanes count_bits(Lanes bits) {
    bits -= bits >> 1 & 0x55;
    bits = (bits & 0x33) + (bits >> 2 & 0x33);
    return (bits + (bits >> 4)) & 15;
}

// In ranks of brightness.
static inline Lanes apart(Lanes a, Lanes b) {
    Lanes difference = (a >> 4) - (b >> 4);
    return pick(WHERE(difference > 127), -difference, difference);
}

// Two strips that share no pixel have four colours between them. The front one's ink is kept, and
// whichever other would be missed most; the rest take the nearer of those. But a figure's ink is
// not to bleed into darker `scenery` behind it.
static inline Msx2Strips merge(Msx2Strips front, Msx2Strips back, bool scenery) {
    const Lanes pixels[4] = {front.lit, front.dark, back.lit, back.dark};
    const Lanes colours[4] = {front.ink, front.paper, back.ink, back.paper};
    Lanes first = colours[3], gaps[4];
    for (int n = 2; n >= 0; n--)
        first = pick(WHERE(pixels[n] == 0), first, colours[n]);
    Lanes second = first, worst = {0};
    for (int n = 1; n < 4; n++) {
        gaps[n] = apart(first, colours[n]);
        Lanes loss = gaps[n] * count_bits(pixels[n]), worse = WHERE(loss > worst);
        second = pick(worse, colours[n], second);
        worst = pick(worse, loss, worst);
    }
    Lanes seconds = {0}, all = pixels[0];
    for (int n = 1; n < 4; n++) {
        seconds |= pixels[n] & WHERE(gaps[n] > apart(second, colours[n]));
        if (scenery && n >= 2)
            seconds |= pixels[n] & WHERE(first > colours[n]) & WHERE(first > second);
        all |= pixels[n];
    }
    Lanes brighter = WHERE(second > first), lit = pick(brighter, seconds, all ^ seconds);
    return (Msx2Strips){lit, all ^ lit, pick(brighter, second, first),
                        pick(brighter, first, second)};
}

static inline bool is_empty(Msx2Strips strips) {
    return !msx2_any(strips.lit | strips.dark);
}

// What lies between two columns that move `shift` pixels to the right.
static inline Msx2Strips straddle(Msx2Strips left, Msx2Strips right, int shift) {
    left.lit <<= TILE_SIZE - shift;
    left.dark <<= TILE_SIZE - shift;
    right.lit >>= shift;
    right.dark >>= shift;
    if (is_empty(left) || is_empty(right))
        return is_empty(left) ? right : left;
    bool mostly_left = shift > TILE_SIZE / 2;
    return merge(mostly_left ? left : right, mostly_left ? right : left, false);
}

static inline void put(int column, int line, Msx2Strips strips) {
    Lanes clear = ~(strips.lit | strips.dark), *lit = &LANES_AT(columns[column].lit, line);
    Lanes *ink = &LANES_AT(columns[column].ink, line);
    Lanes *paper = &LANES_AT(columns[column].paper, line);
    if (msx2_any(clear))
        strips = merge(strips, (Msx2Strips){*lit & clear, ~*lit & clear, *ink, *paper}, true);
    *lit = strips.lit;
    *ink = strips.ink;
    *paper = strips.paper;
}

static void draw(const Msx2Figure *figure, int x, int y, Lanes tinted, uint8_t tint) {
    static const Msx2Strips nothing;
    int shift = x & (TILE_SIZE - 1), first = (x - shift) / TILE_SIZE;
    int end = figure->columns + (shift > 0);
    for (int n = first < 0 ? -first : 0; n < end && first + n < TILE_COLUMNS; n++) {
        for (int row = 0, line = y; row < figure->rows && line < FIELD_HEIGHT;
             row++, line += MSX2_LANES) {
            if (line <= -MARGIN)
                continue;
            int at = n * figure->rows + row;
            Msx2Strips strips = n < figure->columns ? figure->strips[at] : nothing;
            if (shift)
                strips = straddle(n ? figure->strips[at - figure->rows] : nothing, strips, shift);
            strips.ink = pick(tinted, (Lanes){0} + tint, strips.ink);
            if (!is_empty(strips))
                put(first + n, line, strips);
        }
    }
}

void msx2_canvas_draw(const Msx2Figure *figure, int x, int y) {
    draw(figure, x, y, (Lanes){0}, 0);
}

void msx2_canvas_draw_tinted(const Msx2Figure *figure, int x, int y, int colour) {
    const Lanes even = {0xFF, 0, 0xFF, 0, 0xFF, 0, 0xFF, 0, 0xFF, 0, 0xFF, 0, 0xFF, 0, 0xFF, 0};
    draw(figure, x, y, even, msx2_palette.keys[colour]);
}

void msx2_canvas_set(int column, int line, uint8_t bits, uint8_t ink, uint8_t paper) {
    columns[column].lit[MARGIN + line] = bits;
    columns[column].ink[MARGIN + line] = ink;
    columns[column].paper[MARGIN + line] = paper;
}

void msx2_canvas_send(void) {
    enum { PER_COLUMN = MSX2_BAND / MSX2_LANES };
    for (int third = 0; third < MSX2_BANDS; third++) {
        Lanes patterns[TILE_COLUMNS * PER_COLUMN], colours[TILE_COLUMNS * PER_COLUMN];
        for (int n = 0; n < TILE_COLUMNS * PER_COLUMN; n++) {
            int column = n / PER_COLUMN, line = third * MSX2_BAND + n % PER_COLUMN * MSX2_LANES;
            patterns[n] = LANES_AT(columns[column].lit, line);
            colours[n] = LANES_AT(columns[column].ink, line) << 4 |
                         (LANES_AT(columns[column].paper, line) & 15);
        }
        msx2_vram_send_tiles(third, (const uint8_t *)patterns, (const uint8_t *)colours);
    }
}
