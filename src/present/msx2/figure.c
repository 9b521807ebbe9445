#include "present/msx2/figure.h"

#include <limits.h>
#include <math.h>

enum { STRIP = 8, WHOLE = 16 };

// For a paper, an ink and a colour: how many sixteenths of the way from paper to ink it lies, and
// how badly each finish would show it.
static uint8_t shares[PALETTE_SIZE][PALETTE_SIZE][PALETTE_SIZE];
static uint8_t errors[2][PALETTE_SIZE][PALETTE_SIZE][PALETTE_SIZE];

// The three distances make a triangle. A mix is as bad as the triangle is high, and a little worse
// for its grain.
static void weigh(int paper, int ink, int colour) {
    float base = msx2_palette.apart[paper][ink], near = msx2_palette.apart[paper][colour];
    float far = msx2_palette.apart[ink][colour], crisp = fminf(near, far);
    float along = base > 0 ? (near * near - far * far + base * base) / (2 * base) : 0;
    along = fmaxf(0, fminf(along, base));
    float height = sqrtf(fmaxf(0, near * near - along * along));
    shares[paper][ink][colour] = (uint8_t)(base > 0 ? lroundf(along * WHOLE / base) : 0);
    errors[MSX2_CRISP][paper][ink][colour] = (uint8_t)(4 * crisp);
    errors[MSX2_DITHERED][paper][ink][colour] =
        (uint8_t)(4 * fminf(crisp, height + 0.7F * fminf(along, base - along)));
}

void msx2_figure_prepare(void) {
    for (int paper = 0; paper < PALETTE_SIZE; paper++)
        for (int ink = 0; ink < PALETTE_SIZE; ink++)
            for (int colour = 0; colour < PALETTE_SIZE; colour++)
                weigh(paper, ink, colour);
}

Msx2Figure msx2_figure_blank(Arena *arena, int width, int height) {
    Msx2Figure figure = {(width + 2 * STRIP - 1) / (2 * STRIP),
                         (height + 2 * MSX2_LANES - 1) / (2 * MSX2_LANES), NULL};
    figure.strips = arena_alloc(arena, (size_t)(figure.columns * figure.rows) * sizeof(Msx2Strips));
    return figure;
}

typedef struct {
    int paper, ink;
} Pair;

static Pair darker_first(int a, int b) {
    return msx2_palette.keys[a] < msx2_palette.keys[b] ? (Pair){a, b} : (Pair){b, a};
}

// The best two of the colours that are `present`.
static Pair choose_pair(unsigned present, const uint8_t counts[PALETTE_SIZE], Msx2Finish finish) {
    int colours[PALETTE_SIZE] = {0}, count = 0, least = INT_MAX;
    for (; present; present &= present - 1)
        colours[count++] = __builtin_ctz(present);
    Pair best = {colours[0], colours[count > 1]};
    for (int a = 1; count > 2 && a < count; a++) {
        for (int b = 0; b < a; b++) {
            const uint8_t *error = errors[finish][colours[a]][colours[b]];
            int sum = 0;
            for (int c = 0; c < PALETTE_SIZE; c++)
                sum += error[c] * counts[c];
            best = sum < least ? (Pair){colours[a], colours[b]} : best;
            least = sum < least ? sum : least;
        }
    }
    return darker_first(best.paper, best.ink);
}

static void convert_strip(Msx2Strips *strips, const Msx2Source *source, int left, int y,
                          Msx2Finish finish, int only) {
    static const int thresholds[2][2][2] = {
        [MSX2_CRISP] = {{7, 7}, {7, 7}}, [MSX2_DITHERED] = {{3, 10}, {13, 6}}};
    uint8_t pixels[STRIP][4], counts[PALETTE_SIZE] = {0};
    int sizes[STRIP];
    unsigned present = 0;
    for (int x = 0; x < STRIP; x++) {
        sizes[x] = msx2_source_pixel(source, left + x, y, pixels[x]);
        for (int n = 0; n < sizes[x]; n++) {
            counts[pixels[x][n]]++;
            present |= 1U << pixels[x][n];
        }
    }
    Pair pair = only < 0 ? choose_pair(present, counts, finish) : (Pair){msx2_palette.black, only};
    unsigned lit = 0, covered = 0;
    for (int x = 0; x < STRIP; x++) {
        int share = 0;
        for (int n = 0; n < sizes[x]; n++)
            share += shares[pair.paper][pair.ink][pixels[x][n]];
        lit = lit << 1 | (share > sizes[x] * thresholds[finish][y % 2][x % 2]);
        covered = covered << 1 | (sizes[x] > 0);
    }
    int lane = y % MSX2_LANES;
    strips->lit[lane] = (uint8_t)lit;
    strips->dark[lane] = (uint8_t)(covered ^ lit);
    strips->ink[lane] = msx2_palette.keys[pair.ink];
    strips->paper[lane] = msx2_palette.keys[pair.paper];
}

void msx2_figure_convert(Msx2Figure *figure, Msx2Source source, Msx2Finish finish, int only) {
    for (int y = 0; 2 * y < source.height; y++)
        for (int column = 0; column < figure->columns; column++)
            convert_strip(&figure->strips[column * figure->rows + y / MSX2_LANES], &source,
                          column * STRIP, y, finish, only);
}
