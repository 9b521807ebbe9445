// The depth view's distance. A panorama has only eight frames, so those in between are made up:
// when it opens, each block is followed from one frame to the next, and then it slides there.
#include <stdlib.h>

#include "present/modern/parts.h"

enum {
    ACROSS = PANORAMA_WIDTH * PICTURE_SCALE,
    DOWN = PANORAMA_HEIGHT * PICTURE_SCALE,
    HORIZON = 216, // all that comes nearer moves straight away from the middle of this row
    BLOCK = 8,
    COLUMNS = ACROSS / BLOCK,
    ROWS = DOWN / BLOCK,
    FARTHEST = 48,                 // pixels in a frame
    MARGIN = FARTHEST / 2 + BLOCK, // round a frame's greys, so that no search leaves them
    GREY_PITCH = ACROSS + 2 * MARGIN,
    GREY_SIZE = GREY_PITCH * (DOWN + 2 * MARGIN),
    TRAVEL_LOOP = 128,
};

typedef struct {
    int16_t x, y;
} Slide;
typedef Slide Slides[ROWS][COLUMNS];

static Image frames;
static int frame_count;
static Slides *slides; // from each frame to the next

static int held(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static void make_greys(uint8_t *greys, int frame) {
    for (int y = -MARGIN; y < DOWN + MARGIN; y++, greys += GREY_PITCH) {
        const uint32_t *row = image_row(&frames, frame * DOWN + held(y, 0, DOWN - 1));
        for (int x = 0; x < ACROSS; x++)
            greys[MARGIN + x] =
                (uint8_t)(((row[x] >> 16 & 0xFF) + (row[x] >> 7 & 0x1FE) + (row[x] & 0xFF)) / 4);
        memset(greys, greys[MARGIN], MARGIN);
        memset(greys + MARGIN + ACROSS, greys[MARGIN + ACROSS - 1], MARGIN);
    }
}

// Over a block and half of each neighbour, when it is halfway along the slide.
static int mismatch(const uint8_t *from, const uint8_t *to, Slide slide) {
    int whole = slide.y * GREY_PITCH + slide.x, half = slide.y / 2 * GREY_PITCH + slide.x / 2;
    int sum = 0;
    from -= half;
    to += whole - half;
    for (int y = 0; y < 2 * BLOCK; y += 2, from += 2 * GREY_PITCH, to += 2 * GREY_PITCH)
#pragma GCC unroll 1 // or gcc unrolls it, and then fails to see that it is one instruction
        for (int x = 0; x < 2 * BLOCK; x++)
            sum += abs(from[x] - to[x]);
    return sum;
}

// Of slides that match about equally well, the shortest does least harm.
static Slide follow(const uint8_t *from, const uint8_t *to, int x, int y) {
    enum { TOLL = 6 }; // for each pixel of length
    int corner = (MARGIN + y - BLOCK / 2) * GREY_PITCH + MARGIN + x - BLOCK / 2;
    Point out = {(float)x + (BLOCK - ACROSS) / 2.0F, (float)y + BLOCK / 2.0F - HORIZON};
    float distance = most(fabsf(out.x), fabsf(out.y));
    Slide best = {0, 0};
    int lowest = mismatch(from + corner, to + corner, best);
    for (int length = 1; length <= FARTHEST && length * TOLL < lowest && length < (int)distance / 4;
         length++) {
        float share = (float)length / distance;
        Slide slide = {(int16_t)nearest(out.x * share), (int16_t)nearest(out.y * share)};
        int cost = mismatch(from + corner, to + corner, slide) + length * TOLL;
        best = cost < lowest ? slide : best;
        lowest = cost < lowest ? cost : lowest;
    }
    return best;
}

void panorama_open(Arena *arena, const Image *backdrop) {
    frames = *backdrop;
    frame_count = frames.height / DOWN;
    slides = arena_alloc(arena, (size_t)frame_count * sizeof *slides);
    Arena scratch = {0};
    uint8_t *greys[] = {arena_alloc(&scratch, GREY_SIZE), arena_alloc(&scratch, GREY_SIZE)};
    make_greys(greys[0], 0);
    for (int frame = 0; frame < frame_count; frame++) {
        uint8_t *from = greys[frame % 2], *to = greys[!(frame % 2)];
        make_greys(to, (frame + 1) % frame_count);
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++)
                slides[frame][row][column] = follow(from, to, column * BLOCK, row * BLOCK);
    }
    arena_free(&scratch);
}

static const uint32_t *block_at(int frame, int x, int y) {
    return image_row(&frames, frame * DOWN + held(y, 0, DOWN - BLOCK)) + held(x, 0, ACROSS - BLOCK);
}

// One row of blocks, `share` of the way from a frame to the next.
static void draw_band(uint32_t (*band)[ACROSS], int row, int left, int frame, float share) {
    Quad shares = quad_of((uint32_t)(share * QUAD_WHOLE));
    for (int column = left / BLOCK; column * BLOCK < left + WIDTH; column++) {
        Slide slide = slides[frame][row][column];
        int x = column * BLOCK - nearest((float)slide.x * share);
        int y = row * BLOCK - nearest((float)slide.y * share);
        const uint32_t *from = block_at(frame, x, y);
        const uint32_t *to = block_at((frame + 1) % frame_count, x + slide.x, y + slide.y);
        for (int line = 0; line < BLOCK; line++, from += ACROSS, to += ACROSS)
            for (int i = 0; i < BLOCK; i += QUAD)
                quad_store(&band[line][column * BLOCK + i],
                           quad_mix(quad_load(from + i), quad_load(to + i), shares));
    }
}

static Point corner_of_window(void) {
    return (Point){unit(moment.ship.x / WIDTH) * WIDTH / 4,
                   unit(moment.ship.y / HEIGHT) * HEIGHT / 4};
}

Point panorama_horizon(void) {
    return point_along((Point){ACROSS / 2.0F, HORIZON}, corner_of_window(), -1);
}

void panorama_draw(const Image *field) {
    static uint32_t band[BLOCK][ACROSS];
    float step = (float)((NEXT.depth.travel - NOW.depth.travel) & (TRAVEL_LOOP - 1));
    float frame =
        ((float)NOW.depth.travel + step * moment.phase) * (float)frame_count / TRAVEL_LOOP;
    int left = nearest(corner_of_window().x), top = nearest(corner_of_window().y);
    for (int y = top; y < top + HEIGHT; y++) {
        if (y == top || y % BLOCK == 0)
            draw_band(band, y / BLOCK, left, (int)frame % frame_count, fraction(frame));
        memcpy(image_row(field, y - top), &band[y % BLOCK][left], WIDTH * sizeof(uint32_t));
    }
}
