#include "present/modern/light.h"

#include <stdbool.h>

enum { CELL = 16, CELLS = 8, LUMPS = CELL * CELLS };

// The pixels of one row that a shape may touch.
typedef struct {
    uint32_t *pixels;
    int count;
    QuadFloats x; // of the first four's centres
} Span;

typedef struct {
    float red, green, blue, white;
} Levels;

static const Image *canvas;

// The surface of a billow, which repeats both ways: how deep the crease is, and how well it is lit.
static float creases[LUMPS][LUMPS + QUAD], slopes[LUMPS][LUMPS + QUAD];

// The squared distance to the nearest of a scatter of points, one to a cell.
static float lump(int x, int y, int cell) {
    int cells = LUMPS / cell;
    float best = 1;
    for (int n = 0; n < 9; n++) {
        int column = x / cell + n % 3 - 1, row = y / cell + n / 3 - 1;
        int name = (column + cells) % cells + (row + cells) % cells * cells;
        float dx = (float)column + chance(name, cell) - (float)x / (float)cell;
        float dy = (float)row + chance(name, -cell) - (float)y / (float)cell;
        best = least(best, dx * dx + dy * dy);
    }
    return best;
}

static void make_lumps(void) {
    for (int y = 0; y < LUMPS; y++)
        for (int x = 0; x < LUMPS + QUAD; x++)
            creases[y][x] = unit(lump(x % LUMPS, y, CELL) + 0.35F * lump(x % LUMPS, y, CELL / 2));
    for (int y = 0; y < LUMPS; y++)
        for (int x = 0; x < LUMPS + QUAD; x++)
            slopes[y][x] = creases[y][x] - creases[(y + 2) % LUMPS][(x + 2) % LUMPS];
}

void light_open(const Image *field) {
    static bool made;
    canvas = field;
    if (!made)
        make_lumps();
    made = true;
}

static int first_row(float y) {
    return y > 0 ? (int)y : 0;
}

static int end_row(float y) {
    return y < (float)canvas->height ? (int)y + 1 : canvas->height;
}

static Span span_of(int y, float from, float to) {
    int left = (int)least(most(from, 0), (float)canvas->width);
    int right = (int)least(to + 1, (float)canvas->width);
    return (Span){image_row(canvas, y) + left, right - left,
                  (float)left + (QuadFloats){0.5F, 1.5F, 2.5F, 3.5F}};
}

static Levels levels_of(Light light) {
    float glow = most(light.glow, 0);
    return (Levels){(float)(light.colour >> 16 & 0xFF) * glow,
                    (float)(light.colour >> 8 & 0xFF) * glow, (float)(light.colour & 0xFF) * glow,
                    255 * most(light.core, 0)};
}

// `inside` is 1 in the middle of the shape, and 0 or less outside it.
static inline void shine(const Span *span, int i, QuadFloats inside, Levels levels) {
    inside = (QuadFloats)((Quad)quad_positive(inside) & quad_first(span->count - i));
    QuadFloats second = inside * inside, fourth = second * second;
    QuadFloats glow = second * (0.4F + 0.6F * second);
    QuadFloats core = fourth * fourth * fourth * levels.white;
    Quad light =
        quad_pack(glow * levels.red + core, glow * levels.green + core, glow * levels.blue + core);
    quad_store(span->pixels + i, quad_add(quad_load(span->pixels + i), light));
}

void light_oval(Point centre, Point radii, Light light) {
    if (radii.x < 0.5F || radii.y < 0.5F)
        return;
    Levels levels = levels_of(light);
    float across = 1 / radii.x;
    for (int y = first_row(centre.y - radii.y), end = end_row(centre.y + radii.y); y < end; y++) {
        float dy = ((float)y + 0.5F - centre.y) / radii.y, room = 1 - dy * dy;
        float reach = radii.x * sqrtf(most(room, 0));
        Span span = span_of(y, centre.x - reach, centre.x + reach);
        for (int i = 0; i < span.count; i += QUAD, span.x += QUAD) {
            QuadFloats dx = (span.x - centre.x) * across;
            shine(&span, i, room - dx * dx, levels);
        }
    }
}

void light_ball(Point centre, float radius, Light light) {
    light_oval(centre, (Point){radius, radius}, light);
}

// The tail is `taper` thinner and dimmer than the head.
static void stroke(Point head, Point tail, float radius, float taper, Light light) {
    if (radius < 0.5F)
        return;
    Levels levels = levels_of(light);
    Point way = {tail.x - head.x, tail.y - head.y};
    float per_length = 1 / (way.x * way.x + way.y * way.y + 0.001F), sharp = 1 / (radius * radius);
    bool level = fabsf(way.y) < 1;
    float per_row = level ? 0 : 1 / way.y;
    int end = end_row(most(head.y, tail.y) + radius);
    for (int y = first_row(least(head.y, tail.y) - radius); y < end; y++) {
        float dy = (float)y + 0.5F - head.y;
        // Only the part of the stroke within a radius of this row can reach it.
        float a = level ? 0 : way.x * unit((dy - radius) * per_row);
        float b = level ? way.x : way.x * unit((dy + radius) * per_row);
        Span span = span_of(y, head.x + least(a, b) - radius, head.x + most(a, b) + radius);
        for (int i = 0; i < span.count; i += QUAD, span.x += QUAD) {
            QuadFloats dx = span.x - head.x;
            QuadFloats along = quad_unit((dx * way.x + dy * way.y) * per_length);
            QuadFloats off_x = dx - along * way.x, off_y = dy - along * way.y;
            shine(&span, i, 1 - along * along * taper - (off_x * off_x + off_y * off_y) * sharp,
                  levels);
        }
    }
}

void light_line(Point from, Point to, float radius, Light light) {
    stroke(from, to, radius, 0, light);
}

void light_comet(Point head, Point tail, float radius, Light light) {
    stroke(head, tail, radius, 0.85F, light);
}

void light_ring(Point centre, Point radii, float girth, Light light) {
    if (radii.x < 1 || radii.y < 1 || girth <= 0)
        return;
    Levels levels = levels_of(light);
    // Near the ring, the squared distance changes twice as fast as the distance.
    float outer = 1 + 2 * girth, inner = 1 - 2 * girth, across = 1 / radii.x, sharp = 0.5F / girth;
    float height = radii.y * sqrtf(outer);
    for (int y = first_row(centre.y - height), end = end_row(centre.y + height); y < end; y++) {
        float dy = ((float)y + 0.5F - centre.y) / radii.y;
        float reach = radii.x * sqrtf(most(outer - dy * dy, 0));
        float hole = radii.x * sqrtf(most(inner - dy * dy, 0));
        Span spans[] = {span_of(y, centre.x - reach, centre.x + (hole > 1 ? -hole : reach)),
                        span_of(y, centre.x + hole, centre.x + reach)};
        for (Span *span = spans; span <= spans + (hole > 1); span++) {
            for (int i = 0; i < span->count; i += QUAD, span->x += QUAD) {
                QuadFloats dx = (span->x - centre.x) * across;
                QuadFloats off = (dx * dx + (dy * dy - 1)) * sharp;
                shine(span, i, 1 - off * off, levels);
            }
        }
    }
}

void light_star(Point centre, float radius, float angle, Light light) {
    Point way = point_bearing(angle);
    for (int ray = 0; ray < 4; ray++, way = (Point){-way.y, way.x})
        light_comet(centre, point_along(centre, way, radius), 1.5F + radius / 12, light);
    light_ball(centre, radius * 0.6F, light);
}

static QuadFloats sample(const float *row, int x) {
    QuadFloats four;
    memcpy(&four, row + (x & (LUMPS - 1)), sizeof four);
    return four;
}

void light_billow(Point centre, float radius, float heat, float decay, int seed) {
    if (radius < 1 || decay >= 1)
        return;
    int shift_x = (int)(chance(seed, 1) * LUMPS) - nearest(centre.x);
    int shift_y = (int)(chance(seed, 2) * LUMPS) - nearest(centre.y);
    float across = 1 / radius, bite = 0.45F + 1.2F * decay, cover = 255 * unit(2 - 2 * decay);
    for (int y = first_row(centre.y - radius), end = end_row(centre.y + radius); y < end; y++) {
        float dy = ((float)y + 0.5F - centre.y) * across, room = 1 - dy * dy;
        float reach = radius * sqrtf(most(room, 0));
        Span span = span_of(y, centre.x - reach, centre.x + reach);
        int row = (y + shift_y) & (LUMPS - 1), column = (int)span.x[0] + shift_x;
        for (int i = 0; i < span.count; i += QUAD, span.x += QUAD) {
            QuadFloats dx = (span.x - centre.x) * across, body = room - dx * dx;
            QuadFloats crease = sample(creases[row], column + i);
            QuadFloats lit = 0.5F + sample(slopes[row], column + i) - (dx + dy) * 0.25F;
            QuadFloats thick = quad_unit((body - crease * bite - decay * 0.3F) * 3.5F) * cover;
            QuadFloats hot =
                quad_positive(heat * (0.2F + 0.75F * body - 0.45F * crease + 0.26F * lit) - 0.06F);
            QuadFloats smoke = quad_positive(0.04F + 0.2F * lit);
            Quad fire = quad_pack(
                thick * quad_unit(smoke + hot * 2.3F),
                thick * quad_unit(smoke + quad_positive(hot * 1.3F - 0.3F) - hot * 0.1F),
                thick * quad_unit(smoke * 1.35F - hot * 0.3F + quad_positive(hot * 1.9F - 1.25F)));
            fire |= (Quad) __builtin_convertvector(thick * 0.85F, QuadInts) << 24;
            quad_store(span.pixels + i,
                       quad_over(quad_load(span.pixels + i), fire & quad_first(span.count - i)));
        }
    }
}
