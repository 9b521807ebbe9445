// The depth view's distance. A panorama has only eight frames, so those in between are made up:
// when it opens, each block is followed from one frame to the next, and then it slides there.
#include <limits.h>
#include <stdlib.h>

#include "present/modern/parts.h"
#include "present/modern/retouch.h"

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
    SHADE_LIMIT = 1 << 16,
};

typedef struct {
    int16_t x, y;
} Slide;
typedef Slide Slides[ROWS][COLUMNS];

// Smoothing makes only a few thousand shades, so a pixel is kept as a shade's number, in half the
// memory. The table of shades is a hash table, and the number is the place in it.
static uint32_t *shades;
static uint16_t *frames;
static int frame_count;
static Slides *slides; // from each frame to the next

static int held(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

// Returns -1 if there is no room near its place.
static int number_of(uint32_t colour) {
    for (uint32_t tries = 0, first = colour * 0x9E3779B1U >> 16; tries < PALETTE_SIZE; tries++) {
        uint16_t number = (uint16_t)(first + tries);
        if (!shades[number] || shades[number] == colour) {
            shades[number] = colour;
            return number;
        }
    }
    return -1;
}

// The palette goes in first, so a pixel for whose shade there is no room can stay as it was.
static void keep_frame(const Art *art, int frame) {
    for (int i = 0; i < PALETTE_SIZE; i++)
        number_of(IMAGE_OPAQUE | art->palette.rgb[i]);
    Arena scratch = {0};
    Picture picture = {ACROSS, DOWN, art->backdrop.pc98.pixels + frame * ACROSS * DOWN};
    Image smooth = retouch_smooth(&scratch, &picture, &art->palette);
    for (int i = 0; i < ACROSS * DOWN; i++) {
        int number = number_of(smooth.pixels[i]);
        if (number < 0)
            number = number_of(IMAGE_OPAQUE | art->palette.rgb[picture.pixels[i]]);
        frames[frame * ACROSS * DOWN + i] = (uint16_t)number;
    }
    arena_free(&scratch);
}

static void make_greys(uint8_t *greys, int frame) {
    for (int y = -MARGIN; y < DOWN + MARGIN; y++, greys += GREY_PITCH) {
        const uint16_t *row = frames + (frame * DOWN + held(y, 0, DOWN - 1)) * ACROSS;
        for (int x = 0; x < ACROSS; x++) {
            uint32_t shade = shades[row[x]];
            greys[MARGIN + x] =
                (uint8_t)(((shade >> 16 & 0xFF) + (shade >> 7 & 0x1FE) + (shade & 0xFF)) / 4);
        }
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

// From the middle of the horizon to the middle of a block.
static Point offset_of(int column, int row) {
    return (Point){((float)column + 0.5F) * BLOCK - ACROSS / 2.0F,
                   ((float)row + 0.5F) * BLOCK - HORIZON};
}

static float extent_of(Point offset) {
    return most(fabsf(offset.x), fabsf(offset.y));
}

static Slide slide_of(Point offset, int length) {
    float share = (float)length / extent_of(offset);
    return (Slide){(int16_t)nearest(offset.x * share), (int16_t)nearest(offset.y * share)};
}

// Returns the length of its slide. Of those that match about as well, the shortest does least harm.
static int follow(const uint8_t *from, const uint8_t *to, int column, int row) {
    enum { TOLL = 6 }; // for each pixel of length
    int corner =
        (MARGIN + row * BLOCK - BLOCK / 2) * GREY_PITCH + MARGIN + column * BLOCK - BLOCK / 2;
    Point offset = offset_of(column, row);
    int best = 0, lowest = INT_MAX, longest = (int)least(FARTHEST, extent_of(offset) / 4);
    for (int length = 0; length <= longest && length * TOLL < lowest; length++) {
        int cost = mismatch(from + corner, to + corner, slide_of(offset, length)) + length * TOLL;
        best = cost < lowest ? length : best;
        lowest = cost < lowest ? cost : lowest;
    }
    return best;
}

// A repeating pattern fools a block or two here and there, so each takes the median of five
// abreast.
static void follow_row(Slide *row_slides, const uint8_t *from, const uint8_t *to, int row) {
    int lengths[COLUMNS];
    for (int column = 0; column < COLUMNS; column++)
        lengths[column] = follow(from, to, column, row);
    for (int column = 0; column < COLUMNS; column++) {
        const int *five = &lengths[held(column - 2, 0, COLUMNS - 5)];
        int median = INT_MAX;
        for (int n = 0; n < 5; n++) {
            int at_most = 0;
            for (int other = 0; other < 5; other++)
                at_most += five[other] <= five[n];
            median = at_most >= 3 && five[n] < median ? five[n] : median;
        }
        row_slides[column] = slide_of(offset_of(column, row), median);
    }
}

void panorama_open(Arena *arena, const Art *art) {
    frame_count = art->backdrop.pc98.height / DOWN;
    frames = arena_alloc(arena, (size_t)frame_count * ACROSS * DOWN * sizeof *frames);
    shades = arena_alloc(arena, SHADE_LIMIT * sizeof *shades);
    for (int frame = 0; frame < frame_count; frame++)
        keep_frame(art, frame);
    slides = arena_alloc(arena, (size_t)frame_count * sizeof *slides);
    Arena scratch = {0};
    uint8_t *greys[] = {arena_alloc(&scratch, GREY_SIZE), arena_alloc(&scratch, GREY_SIZE)};
    make_greys(greys[0], 0);
    for (int frame = 0; frame < frame_count; frame++) {
        uint8_t *from = greys[frame % 2], *to = greys[!(frame % 2)];
        make_greys(to, (frame + 1) % frame_count);
        for (int row = 0; row < ROWS; row++)
            follow_row(slides[frame][row], from, to, row);
    }
    arena_free(&scratch);
}

static const uint16_t *block_at(int frame, int x, int y) {
    return frames + (frame * DOWN + held(y, 0, DOWN - BLOCK)) * ACROSS + held(x, 0, ACROSS - BLOCK);
}

static Quad shades_of(const uint32_t *table, const uint16_t *numbers) {
    return (Quad){table[numbers[0]], table[numbers[1]], table[numbers[2]], table[numbers[3]]};
}

// One row of blocks, `share` of the way from a frame to the next.
static void draw_band(uint32_t (*band)[ACROSS], int row, int left, int frame, float share) {
    const uint32_t *table = shades;
    Quad shares = quad_of((uint32_t)(share * QUAD_WHOLE));
    for (int column = left / BLOCK; column * BLOCK < left + WIDTH; column++) {
        Slide slide = slides[frame][row][column];
        int x = column * BLOCK - nearest((float)slide.x * share);
        int y = row * BLOCK - nearest((float)slide.y * share);
        const uint16_t *from = block_at(frame, x, y);
        const uint16_t *to = block_at((frame + 1) % frame_count, x + slide.x, y + slide.y);
        for (int line = 0; line < BLOCK; line++, from += ACROSS, to += ACROSS)
            for (int i = 0; i < BLOCK; i += QUAD)
                quad_store(&band[line][column * BLOCK + i],
                           quad_mix(shades_of(table, from + i), shades_of(table, to + i), shares));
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
