// The special weapons. Each is one function that fills a mark of any size with light, in the shape
// and colours that it has on the other displays.
#include "present/modern/parts.h"

enum { TILE = TILE_SIZE * PICTURE_SCALE, MOON_SIZE = 2 * TILE + 2 };

static const Image *canvas;
static Image moon;

// The mark in hand. Shapes are given from its centre: x is ahead and y is to the side.
static Point centre, ahead, velocity;
static float half_length, half_width;
static int number; // its slot

static Point at(float x, float y) {
    return (Point){centre.x + x * ahead.x - y * ahead.y, centre.y + x * ahead.y + y * ahead.x};
}

static void face_up(void) {
    float across = half_length;
    half_length = half_width;
    half_width = across;
    ahead = (Point){0, -1};
}

static void face_its_way(void) {
    ahead = point_bearing(atan2f(velocity.y, velocity.x));
}

// From 0 to 1, and again, every so many ticks.
static float cycle(float ticks, float offset) {
    return fraction(moment.clock / ticks + offset);
}

// A beam that ends within its mark, however thick it is.
static void beam(uint32_t hue, uint32_t halo) {
    float end = most(half_length - half_width, 0), throb = 1 + 0.06F * sinf(moment.clock * 2.2F);
    light_line(at(-end, 0), at(end, 0), half_width + 12, (Light){halo, 0.9F, 0});
    light_line(at(-half_length + 6, 0), at(half_length - 6, 0), (4 + half_width * 0.5F) * throb,
               (Light){hue, 1.1F, 1.4F});
}

// A beam in a double helix.
static void lance_draw(void) {
    enum { STEP = 8, WAVE = 96 };
    if (FROM_BEHIND)
        face_up();
    beam(HUE_ICE, HUE_SEA);
    float last = 0;
    for (int run = STEP; run <= nearest(2 * half_length); run += STEP) {
        float x = (float)run - half_length, angle = TURN * ((float)run / WAVE - cycle(7, 0));
        float swing = (half_width + 1) * unit((float)run / 32) * sinf(angle);
        for (int side = -1; side <= 1; side += 2)
            light_line(at(x - STEP + 1, (float)side * mix(last, swing, 0.125F)),
                       at(x - 1, (float)side * mix(last, swing, 0.875F)), 2.4F,
                       (Light){HUE_ICE, 0.8F, 0.45F + 0.35F * (float)side * cosf(angle)});
        last = swing;
    }
    light_star(at(half_length - 8, 0), 16, moment.clock * 0.4F, (Light){HUE_ICE, 1, 1.2F});
}

// A barbed dart.
static void fan_draw(void) {
    face_its_way();
    light_comet(at(8, 0), at(-24, 0), 13, (Light){HUE_LEAF, 0.5F, 0});
    light_comet(at(15, 0), at(-22, 0), 4, (Light){HUE_LEAF, 1.2F, 1.4F});
    for (int side = -1; side <= 1; side += 2)
        light_comet(at(14, 0), at(-6, (float)side * 9), 3, (Light){HUE_LEAF, 1.3F, 0.4F});
}

// Billows that roll through each length of the cone into the next, swelling and cooling.
static void torch_from_the_side(void) {
    enum { BILLOWS = 3 };
    float lengths = least(NOW.weapon.tuning.size, 4), flow = moment.clock * 1.1F;
    light_oval(centre, (Point){half_length + 14, half_width + 14}, (Light){HUE_BLOOD, 0.8F, 0});
    for (int n = 0; n < BILLOWS; n++) {
        int name = round_down(flow) - number * BILLOWS - n;
        float into = ((float)n + fraction(flow)) / BILLOWS, gone = ((float)number + into) / lengths;
        float girth = half_width + (into - 0.5F) * TILE / 2, radius = 5 + girth * 0.62F;
        float slack = half_length + TILE - radius; // it strays by less than a tile
        for (int side = -1; side <= 1; side += 2)
            light_billow(at(most(-slack, least((into * 2 - 1) * half_length, slack)),
                            (float)side * girth * (0.25F + 0.3F * chance(name, side))),
                         radius, 1.9F - 1.35F * gone, unit(gone * 5 - 4.3F), name * 2 + side);
    }
    if (number == 0)
        light_comet(at(-half_length + 4, 0), at(half_length + 6, 0), 8,
                    (Light){HUE_ICE, 0.8F, 1.5F});
}

// The same seen from behind: billows that whirl out from a clear eye, through which to aim.
static void torch_from_behind(void) {
    enum { BILLOWS = 12 };
    light_oval(centre, (Point){half_length + 14, half_width + 14}, (Light){HUE_BLOOD, 0.5F, 0});
    for (int n = 0; n < BILLOWS; n++) {
        float gone = cycle(9, (float)(n * 5 % BILLOWS) / BILLOWS), out = 0.62F + 0.33F * gone;
        Point way = point_bearing(TURN * (float)n / BILLOWS + gone * 0.8F);
        out /= sqrtf(most(fabsf(way.x), fabsf(way.y))); // towards the corners
        light_billow(at(way.x * half_length * out, way.y * half_width * out),
                     (5 + least(half_length, half_width) * 0.35F) * (0.7F + 0.4F * gone),
                     1.5F - 1.2F * gone, unit(gone * 4 - 3), n + number * BILLOWS);
    }
}

static void torch_draw(void) {
    if (FROM_BEHIND)
        torch_from_behind();
    else
        torch_from_the_side();
}

// A row of golden hexagons, with a glint that runs along it.
static void bulwark_draw(void) {
    static const Point corners[] = {{10, 0}, {5, 8}, {-5, 8}, {-10, 0}, {-5, -8}, {5, -8}, {10, 0}};
    if (FROM_BEHIND)
        face_up();
    light_line(at(0, 8 - half_width), at(0, half_width - 8), 20, (Light){HUE_FLAME, 0.5F, 0});
    int plates = nearest(2 * half_width / TILE);
    for (int plate = 0; plate < plates; plate++) {
        float y = (float)(plate * TILE) + TILE / 2.0F - half_width;
        float glint = unit(1 - 3 * cycle(18, -(float)plate / 12));
        light_ball(at(0, y), 10, (Light){HUE_GOLD, 0.3F + 0.6F * glint, glint});
        for (const Point *corner = corners; corner < corners + 6; corner++)
            light_line(at(corner[0].x, y + corner[0].y), at(corner[1].x, y + corner[1].y), 2,
                       (Light){HUE_GOLD, 0.8F, 0.3F + 0.5F * glint});
    }
}

// A cratered ball, lit like everything else from the top left.
static void make_moon(Arena *arena) {
    static const float craters[][3] = {
        {-0.42F, 0.1F, 0.24F}, {0.15F, -0.45F, 0.26F}, {0.3F, 0.3F, 0.2F}, {-0.12F, 0.58F, 0.14F}};
    moon = image_make(arena, MOON_SIZE, MOON_SIZE);
    for (int i = 0; i < MOON_SIZE * MOON_SIZE; i++) {
        int column = i % MOON_SIZE, row = i / MOON_SIZE;
        float x = ((float)column + 0.5F - MOON_SIZE / 2.0F) / TILE;
        float y = ((float)row + 0.5F - MOON_SIZE / 2.0F) / TILE, out = hypotf(x, y);
        float lit = 0.35F + 0.6F * sqrtf(unit(1 - out * out)) - 0.36F * (x + y);
        for (int n = 0; n < LENGTH_OF(craters); n++) {
            float dx = (x - craters[n][0]) / craters[n][2],
                  dy = (y - craters[n][1]) / craters[n][2];
            lit += unit(4 - 4 * hypotf(dx, dy)) * (0.16F * (dx + dy) - 0.2F);
        }
        Quad shade = quad_mix(quad_of(0xFF1850A0), quad_of(0xFFF4FAFF),
                              quad_of((uint32_t)(unit(lit) * QUAD_WHOLE)));
        moon.pixels[i] = image_dim(shade[0], (1 - out) * TILE + 0.5F);
    }
}

static void moon_draw(void) {
    light_comet(centre, point_along(centre, velocity, -1.2F), 22, (Light){HUE_SEA, 0.9F, 0});
    light_ball(centre, 29, (Light){HUE_ICE, 1.5F, 0});
    image_place(canvas, &moon, centre, 1, WASH_NONE);
}

// A jagged bolt between thinner ones, struck afresh in every tick.
static void tempest_draw(void) {
    face_up();
    int seed = (int)(moment.now.tick & 0xFFFF) * 3;
    light_line(at(half_length, 0), at(half_width - half_length, 0), half_width + 12,
               (Light){HUE_SEA, 0.7F, 0});
    for (int strand = -1; strand <= 1; strand++) {
        Point from = {half_length, (float)strand * half_width};
        for (int bend = 0; from.x > 6 - half_length; bend++) {
            float sway = (bend % 2 ? 1.0F : -1.0F) * chance(seed + strand, bend);
            Point to = {most(from.x - 7 - 17 * chance(bend, seed + strand), 6 - half_length),
                        half_width * ((float)strand * 0.6F + sway * (strand ? 0.5F : 0.9F))};
            light_line(at(from.x, from.y), at(to.x, to.y), strand ? 2 : 4 + half_width / 6,
                       strand ? (Light){HUE_PEARL, 0.7F, 0.3F} : (Light){HUE_GOLD, 1.1F, 1.5F});
            from = to;
        }
    }
    light_star(at(8 - half_length, 0), 20, moment.clock, (Light){HUE_GOLD, 1.2F, 1.5F});
}

// An icicle that twinkles.
static void hail_draw(void) {
    float twinkle = 0.5F + 0.5F * sinf(moment.clock * 0.9F + (float)number * 2);
    light_comet(at(0, 4), at(0, -30), 9, (Light){HUE_SEA, 0.7F, 0});
    light_oval(centre, (Point){6, 15}, (Light){HUE_ICE, 1.3F, 1.3F});
    light_oval(at(0, 4), (Point){5 + 6 * twinkle, 1.6F}, (Light){HUE_PEARL, twinkle, twinkle});
}

// Ranks of chevrons, cooling towards the ship.
static void wake_draw(void) {
    face_its_way();
    light_oval(centre, (Point){half_length + 12, half_width + 12}, (Light){HUE_BLOOD, 0.6F, 0});
    for (int rank = 0; rank < nearest(2 * half_width / TILE); rank++) {
        float y = (float)(rank * TILE) + TILE / 2.0F - half_width,
              x = 16 - 7 * fabsf(y) / half_width;
        for (int n = 0; n < 6; n++) {
            int behind = n / 2;
            float tip = x - 10 * (float)behind;
            const Light heats[] = {
                {HUE_GOLD, 1.1F, 1}, {HUE_FLAME, 1.1F, 0.2F}, {HUE_BLOOD, 0.9F, 0}};
            light_comet(at(tip, y), at(tip - 12, y + (n % 2 ? 10.0F : -10.0F)), 3.5F,
                        heats[behind]);
        }
    }
}

// A shaft of green light, with rings that leave the middle for both ends.
static void pillar_draw(void) {
    enum { GAP = 48 };
    face_up();
    beam(HUE_LEAF, 0x08A050);
    for (int n = 0; (float)n + cycle(8, 0) < half_length / GAP; n++) {
        float run = ((float)n + cycle(8, 0)) * GAP;
        float fade = unit(run / 24) * unit((half_length - run) / 16);
        for (int side = -1; side <= 1; side += 2)
            light_ring(at((float)side * run, 0), (Point){half_width + 4, 6}, 0.3F,
                       light_dim((Light){HUE_LEAF, 0.9F, 0.6F}, fade));
    }
}

// A finned missile on a flame.
static void hound_draw(void) {
    face_its_way();
    light_ball(centre, 17, (Light){HUE_FLAME, 0.45F, 0});
    light_comet(at(-7, 0), at(-19 - 3 * sinf(moment.clock * 3), 0), 5, (Light){HUE_FLAME, 1.6F, 1});
    light_line(at(-4, 0), at(9, 0), 4, (Light){HUE_PEARL, 1.4F, 1.2F});
    for (int side = -1; side <= 1; side += 2)
        light_comet(at(1, 0), at(-8, (float)side * 10), 2.6F, (Light){HUE_PEARL, 1.3F, 0.4F});
}

// A spinning saw.
static void roller_draw(void) {
    enum { TEETH = 9 };
    float way = velocity.x < 0 ? -1 : 1;
    light_ball(centre, 27, (Light){HUE_FLAME, 0.7F, 0});
    light_ring(centre, (Point){12, 12}, 0.22F, (Light){HUE_GOLD, 1, 0.9F});
    light_ball(centre, 6, (Light){HUE_GOLD, 1, 1.5F});
    for (int tooth = 0; tooth < TEETH; tooth++) {
        ahead = point_bearing(TURN * (way * cycle(16, 0) + (float)tooth / TEETH));
        light_comet(at(13, 0), at(19, way * 9), 3, (Light){HUE_GOLD, 1.2F, 0.6F});
        if (tooth % 3 == 0)
            light_line(at(4, 0), at(10, 0), 2, (Light){HUE_GOLD, 1, 0.3F});
    }
}

// A breaking crescent, with spray behind it.
static void tide_draw(void) {
    enum { STEP = 6 };
    face_its_way();
    light_line(at(-2, 6 - half_width), at(-2, half_width - 6), 18, (Light){HUE_SEA, 0.8F, 0});
    int steps = nearest(2 * half_width / STEP);
    Point last = at(-10, -half_width - 2);
    for (int n = 1; n <= steps; n++) {
        float side = (float)(2 * n) / (float)steps - 1, bulge = 1 - side * side;
        Point crest = at(20 * bulge - 10, side * (half_width + 2));
        light_line(point_mix(last, crest, 0.2F), point_mix(last, crest, 0.8F), 2.5F + 3.5F * bulge,
                   (Light){HUE_ICE, 0.8F, 0.9F});
        light_comet(crest, point_along(crest, ahead, -8 - 22 * bulge * cycle(9, chance(n, number))),
                    2.5F, (Light){HUE_ICE, 0.7F, 0});
        last = crest;
    }
}

#define DRAW_ROW(name, title, traits, touch) name##_draw,
static void (*const painters[])(void) = {NULL, WEAPONS(DRAW_ROW)};

void specials_open(Arena *arena) {
    make_moon(arena);
}

static Point size_of(const Mark *mark) {
    return point_of_units(mark->right + 1 - mark->left, mark->bottom + 1 - mark->top);
}

static Point centre_of(const Mark *mark) {
    return point_along(point_of_units(mark->left, mark->top), size_of(mark), 0.5F);
}

// A mark with no successor flies on as it was going. `phase` is negative for one that is yet to be.
static void draw(int kind, const Mark *from, const Mark *to, float phase) {
    Point size = point_mix(size_of(from), size_of(to), phase);
    half_length = size.x / 2;
    half_width = size.y / 2;
    velocity = point_mix(point_of_units(from->vx, from->vy), point_of_units(to->vx, to->vy), phase);
    Point step = from == to ? velocity : point_along(centre_of(to), centre_of(from), -1);
    centre = point_along(centre_of(from), step, phase);
    if (!from->vx && !from->vy)
        velocity = step;
    ahead = (Point){1, 0};
    painters[kind]();
}

// A steady weapon lays a new mark in the same slot every tick, and that counts as the same one.
static void draw_slot(const Mark *mark, const Mark *next) {
    bool follows = next->top != MARK_FREE && NEXT.weapon.kind == NOW.weapon.kind &&
                   (next->life == mark->life - 1 || (next->life == 1 && mark->life == 1));
    if (mark->top != MARK_FREE && NOW.weapon.kind)
        draw(NOW.weapon.kind, mark, follows ? next : mark, moment.phase);
    else if (next->top != MARK_FREE && NEXT.weapon.kind)
        draw(NEXT.weapon.kind, next, next, moment.phase - 1);
}

void specials_draw(const Image *field) {
    canvas = field;
    for (number = 0; number < MARK_LIMIT; number++)
        draw_slot(&NOW.weapon.marks[number], &NEXT.weapon.marks[number]);
    for (number = 0; NOW.weapon.kind == WEAPON_hail && number < DROP_LIMIT; number++) {
        int row = (NOW.weapon.drops[number] ^ 128) - 128; // negative above the field
        centre = (Point){((float)number + 0.5F) * TILE, ((float)row + 0.5F + moment.phase) * TILE};
        ahead = (Point){1, 0};
        if (row < DROP_GONE && (row >= 0 || moment.phase > 0))
            hail_draw();
    }
}
