// The special weapons. Each fills its marks, and strays from them by less than a character: 8
// pixels across, or 16 up and down. Colour can change twice as often across as down, so most of the
// shapes are shaded from side to side.
#include <math.h>

#include "core/readout.h"
#include "present/pc98_parts.h"
#include "present/pc98_sketch.h"

enum {
    BLUE = PC98_TEXT_BLUE,
    RED = PC98_TEXT_RED,
    GREEN = PC98_TEXT_GREEN,
    CYAN = PC98_TEXT_CYAN,
    YELLOW = PC98_TEXT_YELLOW,
    WHITE = PC98_TEXT_WHITE,
    TILE = TILE_SIZE * PC98_UNIT,
};

#define PEN(colour, tone) ((Pc98Pen){(colour), PC98_##tone})
#define ERASER PEN(0, ERASE)

// The mark in hand. Shapes are given from its centre: x is ahead and y is to the side.
static Pc98Point centre, ahead;
static float half_length, half_width;
static int tick;

static Pc98Point at(float x, float y) {
    return (Pc98Point){centre.x + x * ahead.x - y * ahead.y, centre.y + x * ahead.y + y * ahead.x};
}

static void take(const Mark *mark) {
    half_length = (float)((mark->right + 1 - mark->left) * PC98_UNIT) / 2;
    half_width = (float)((mark->bottom + 1 - mark->top) * PC98_UNIT) / 2;
    centre = (Pc98Point){(float)(mark->left * PC98_UNIT) + half_length,
                         (float)(mark->top * PC98_UNIT) + half_width};
    ahead = (Pc98Point){1, 0};
}

// To the actors' grid, so that it keeps step with the ship and its colours keep their places.
static void snap(void) {
    centre = (Pc98Point){floorf((centre.x + 4) / 8) * 8, floorf(centre.y / 4) * 4};
}

static void face_up(void) {
    float across = half_length;
    half_length = half_width;
    half_width = across;
    ahead = (Pc98Point){0, -1};
}

static void face(float angle) {
    ahead = (Pc98Point){cosf(angle), sinf(angle)};
}

static void face_its_way(const Mark *mark) {
    face(atan2f(mark->vy, mark->vx));
}

static void line(float x0, float y0, float x1, float y1, float width, Pc98Pen pen) {
    pc98_sketch_line(at(x0, y0), at(x1, y1), width, pen);
}

// From `x0` to `x1` and `y0` to `y1`, in a mark that faces along an axis.
static void box(float x0, float y0, float x1, float y1, Pc98Pen pen) {
    Pc98Point a = at(x0, y0), b = at(x1, y1);
    int left = (int)((a.x < b.x ? a.x : b.x) + 0.5F), top = (int)((a.y < b.y ? a.y : b.y) + 0.5F);
    pc98_sketch_box(
        (Pc98Crop){left, top, (int)(fabsf(a.x - b.x) + 0.5F), (int)(fabsf(a.y - b.y) + 0.5F)}, pen);
}

// A shape that is the same on both sides, from the corners of one.
static void mirrored(const Pc98Point *side, int count, Pc98Pen pen) {
    Pc98Point corners[PC98_CORNER_LIMIT];
    for (int i = 0; i < count; i++) {
        corners[i] = at(side[i].x, side[i].y);
        corners[2 * count - 1 - i] = at(side[i].x, -side[i].y);
    }
    pc98_sketch_polygon(corners, 2 * count, pen);
}
#define MIRRORED(pen, ...)                     \
    mirrored((const Pc98Point[]){__VA_ARGS__}, \
             sizeof((const Pc98Point[]){__VA_ARGS__}) / sizeof(Pc98Point), pen)

static void star(Pc98Point middle, int points, float outer, float inner, float spin, Pc98Pen pen) {
    Pc98Point corners[PC98_CORNER_LIMIT];
    for (int i = 0; i < 2 * points; i++) {
        float angle = spin + PC98_TURN * (float)i / (float)(2 * points);
        float radius = i % 2 ? inner : outer;
        corners[i] = (Pc98Point){middle.x + radius * cosf(angle), middle.y + radius * sinf(angle)};
    }
    pc98_sketch_polygon(corners, 2 * points, pen);
}

// From 0 up to `period`, and then again, for something that moves so far each tick.
static float cycle(int speed, int period) {
    return (float)(tick * speed % period);
}

// A beam in a double helix. In the depth view it narrows into the distance.
static void lance_draw(const Mark *mark) {
    enum { STEP = 8, WAVE = 96, PULSE = 32 };
    (void)mark;
    snap();
    if (IN_DEPTH)
        face_up();
    float last = 0;
    for (int run = 0; run < 2 * (int)half_length; run += STEP) {
        float x = (float)run - half_length, gone = (float)run / (2 * half_length);
        float reach = half_width + (IN_DEPTH ? 2 - 6 * gone : fminf(4, (float)run / 3 - 6));
        int phase = (run + WAVE - (int)cycle(16, WAVE)) % WAVE;
        float angle = PC98_TURN * (float)(phase + STEP) / WAVE, swing = reach * sinf(angle);
        float core = floorf(reach / 5 + (float)state.weapon.power / 2);
        uint8_t colour = phase < PULSE ? WHITE : CYAN;
        box(x, 3 - reach, x + STEP, reach - 3, PEN(colour, FAINT));
        box(x, -2 * core, x + STEP, 2 * core, PEN(colour, HALF));
        box(x, -core, x + STEP, core, PEN(colour, SOLID));
        line(x, last, x + STEP, swing, 2.5F, PEN(colour, SOLID));
        line(x, -last, x + STEP, -swing, 2.5F, PEN(colour, SOLID));
        last = swing;
    }
    star(at(half_length - 8, 0), 6, 11, 5, (float)tick, PEN(WHITE, SOLID));
}

// A barbed dart.
static void fan_draw(const Mark *mark) {
    face_its_way(mark);
    MIRRORED(PEN(GREEN, HALF), {4, 5}, {-22, 2});
    MIRRORED(PEN(GREEN, SOLID), {21, 0}, {-6, 9}, {1, 2}, {-22, 0});
    MIRRORED(PEN(WHITE, SOLID), {22, 0}, {10, 4}, {6, 0});
}

// A tongue of flame that lies along x.
static void tongue(Pc98Point root, Pc98Point tip, float girth, Pc98Pen pen) {
    Pc98Point belly = {root.x + (tip.x - root.x) * 0.4F, root.y + (tip.y - root.y) * 0.4F};
    const Pc98Point corners[] = {at(root.x, root.y), at(belly.x, belly.y - girth), at(tip.x, tip.y),
                                 at(belly.x, belly.y + girth)};
    pc98_sketch_polygon(corners, 4, pen);
}

// One length of the cone: tongues that are white at the nozzle, and red at its end.
static void torch_from_the_side(void) {
    enum { GAP = 8 };
    int length = 2 * (int)half_width / TILE;
    bool last = length >= state.weapon.tuning.size;
    // They spring from the length before, which the field's edge may have pushed into this one.
    float behind =
        (float)(state.weapon.marks[length > 1 ? length - 2 : 0].left * PC98_UNIT) - centre.x;
    for (int lane = -(int)half_width; length > 1 && lane <= (int)half_width; lane += GAP) {
        float y = (float)lane, luck = pc98_sketch_chance(tick, lane * 8 + length);
        float out = fabsf(y) / half_width, sway = 6 * pc98_sketch_chance(lane + length, tick) - 3;
        Pc98Point root = {fmaxf(-38 + 14 * luck + 6 * out, behind), y * (1 - 10 / half_width)};
        Pc98Point tip = {last ? 20 - 6 * luck : 16 + 16 * luck, y + sway};
        uint8_t colour = last && luck + out > 0.3F ? RED : YELLOW;
        tongue(root, tip, 7 - 2 * out, PEN(colour, FAINT));
        tongue(root, tip, 5 - 2 * out, out < 1 ? PEN(colour, SOLID) : PEN(colour, HALF));
    }
    if (length == 1) {
        tongue((Pc98Point){-18, 0}, (Pc98Point){last ? 18 : 30, 0}, 8 + cycle(1, 2),
               PEN(WHITE, HALF));
        tongue((Pc98Point){-18, 0}, (Pc98Point){18, 0}, 5, PEN(WHITE, SOLID));
    }
}

// The same seen from behind: tongues that whirl out from a clear eye, through which to aim.
static void torch_from_behind(void) {
    enum { TONGUES = 14, EYE = 9 };
    Pc98Point radii = {half_length + 3, half_width + 6};
    pc98_sketch_ring(centre, radii, 0.8F, PEN(RED, FAINT));
    for (int n = 0; n < TONGUES; n++) {
        float luck = pc98_sketch_chance(tick, n);
        face(PC98_TURN * ((float)n + cycle(1, 4) / 4) / TONGUES);
        float reach = 1 / hypotf(ahead.x / radii.x, ahead.y / radii.y);
        tongue((Pc98Point){reach * 0.5F, 0}, (Pc98Point){reach * (1 - luck / 8), 3}, 5,
               PEN(RED, SOLID));
        tongue((Pc98Point){EYE, -3}, (Pc98Point){reach * (0.55F + luck / 4), 2}, reach / 18,
               PEN(YELLOW, SOLID));
    }
}

static void torch_draw(const Mark *mark) {
    (void)mark;
    snap();
    if (IN_DEPTH)
        torch_from_behind();
    else
        torch_from_the_side();
}

// A row of golden hexagons, with a glint that runs along it.
static void bulwark_draw(const Mark *mark) {
    (void)mark;
    snap();
    if (IN_DEPTH)
        face_up();
    int plates = 2 * (int)half_width / TILE;
    Pc98Point first = at(0, TILE / 2.0F - half_width);
    for (int plate = 0; plate < plates; plate++) {
        centre = first;
        centre = at(0, (float)(plate * TILE));
        bool glint = plate == tick / 2 % (plates + 2);
        MIRRORED(PEN(glint ? WHITE : YELLOW, SOLID), {11, 0}, {5, 8}, {-5, 8}, {-11, 0});
        MIRRORED(PEN(YELLOW, FAINT), {7, 0}, {4, 6}, {-4, 6}, {-8, 0});
        MIRRORED(PEN(YELLOW, SOLID), {3, 0}, {0, glint ? 5 : 3}, {-3, 0});
    }
}

// A cratered ball, lit like everything else from the top left.
static void moon_draw(const Mark *mark) {
    (void)mark;
    snap();
    pc98_sketch_disc(centre, 19, PEN(CYAN, SOLID));
    pc98_sketch_disc(centre, 17.5F, PEN(CYAN, FAINT));
    pc98_sketch_disc(at(-2, -2), 15.5F, PEN(WHITE, HALF));
    pc98_sketch_disc(at(-4, -4), 13, PEN(WHITE, SOLID));
    pc98_sketch_disc(at(-8, 1), 3.5F, PEN(WHITE, HALF));
    pc98_sketch_disc(at(1, -8), 4, PEN(WHITE, HALF));
    pc98_sketch_disc(at(3, 4), 3, ERASER);
}

// A jagged bolt among thinner ones, struck afresh in every tick.
static void tempest_draw(const Mark *mark) {
    (void)mark;
    snap();
    face_up();
    for (int strand = -1; strand <= 1; strand++) {
        Pc98Point from = {half_length, (float)strand * half_width};
        for (int bend = 0; from.x > -half_length; bend++) {
            float luck = pc98_sketch_chance(tick + strand * 99, bend), sway = bend % 2 ? 1 : -1;
            float leap = pc98_sketch_chance(bend, tick + strand * 99);
            Pc98Point to = {from.x - (bend % 2 ? 3 + 4 * leap : 8 + 9 * leap),
                            (float)strand * (half_width - 2) + sway * 5 * luck};
            if (!strand)
                to = (Pc98Point){from.x - (bend % 2 ? 4 : 16 + 22 * leap),
                                 sway * (half_width - 2) * (0.3F + 0.7F * luck)};
            to.x = fmaxf(to.x, -half_length);
            line(from.x, from.y, to.x, to.y, strand ? 1.2F : half_width / 4 + 3,
                 PEN(strand || tick % 3 ? YELLOW : WHITE, SOLID));
            from = to;
        }
    }
    star(at(6 - half_length, 0), 7, fminf(half_width + 3, 19), 5, (float)tick, PEN(WHITE, SOLID));
}

// An icicle with one bright facet.
static void hail_draw(const Mark *mark) {
    face(PC98_TURN / 4);
    line(-22, -4, -8, -4, 2, PEN(BLUE, SOLID));
    line(-18, 4, -8, 4, 2, PEN(BLUE, SOLID));
    MIRRORED(PEN(CYAN, HALF), {16, 0}, {-3, 7}, {-9, 0});
    const Pc98Point facet[] = {at(16, 0), at(-3, 7), at(-9, 0)};
    pc98_sketch_polygon(facet, 3,
                        PEN((mark->left / TILE_SIZE + tick / 2) % 3 ? WHITE : CYAN, SOLID));
    line(16, 0, -3, -7, 1.5F, PEN(CYAN, SOLID));
}

// Ranks of chevrons, cooling towards the ship.
static void wake_draw(const Mark *mark) {
    face_its_way(mark);
    Pc98Point middle = centre;
    for (int rank = 0; rank * TILE < 2 * (int)half_width; rank++) {
        float y = (float)(rank * TILE) + TILE / 2.0F - half_width;
        centre = middle;
        centre = at(3 - 7 * fabsf(y) / half_width, y);
        MIRRORED(PEN(RED, HALF), {-4, 0}, {-12, 7}, {-18, 7}, {-11, 0});
        MIRRORED(PEN(RED, SOLID), {8, 0}, {-1, 8}, {-8, 8}, {0, 0});
        MIRRORED(PEN(YELLOW, SOLID), {19, 0}, {9, 9}, {3, 9}, {12, 0});
    }
}

// A shaft of green light, with rings that leave the middle for both ends.
static void pillar_draw(const Mark *mark) {
    enum { GAP = 48 };
    (void)mark;
    snap();
    face_up();
    bool thick = half_width > TILE;
    float core = thick ? 7 : floorf(half_width / 8 + (float)state.weapon.power / 2 + 0.5F);
    for (int side = -1; side <= 1; side += 2) {
        float edge = (float)side * half_width, inner = thick ? (float)side * 8 : 0;
        box(-half_length, inner, half_length, edge, PEN(GREEN, FAINT));
        box(-half_length, (float)side * (core + 1), half_length, (float)side * (core + 5),
            PEN(GREEN, HALF));
    }
    box(-half_length, -core, half_length, core, PEN(thick ? WHITE : GREEN, SOLID));
    for (int run = (int)cycle(6, GAP); run < (int)half_length; run += GAP)
        for (int side = -1; side <= 1; side += 2)
            pc98_sketch_ring(at((float)(side * run), 0), (Pc98Point){half_width + 3, 7}, 0.7F,
                             PEN(GREEN, SOLID));
}

// A finned missile on a flame.
static void hound_draw(const Mark *mark) {
    face_its_way(mark);
    MIRRORED(PEN(tick % 2 ? RED : YELLOW, SOLID), {-5, 2}, {-9, 5}, {-15, 0});
    MIRRORED(PEN(WHITE, SOLID), {15, 0}, {9, 4}, {2, 4}, {-6, 10}, {-4, 3});
    line(7, -4, 7, 4, 1.5F, ERASER);
}

// A spinning saw.
static void roller_draw(const Mark *mark) {
    float spin = cycle(1, 36) * PC98_TURN / 36;
    snap();
    if (mark->vx < 0)
        spin = -spin;
    star(centre, 10, 19.5F, 13, spin, PEN(YELLOW, SOLID));
    pc98_sketch_disc(centre, 11, ERASER);
    for (int spoke = 0; spoke < 3; spoke++) {
        face(spin * 3 + PC98_TURN * (float)spoke / 3);
        MIRRORED(PEN(YELLOW, SOLID), {0, 1}, {12, 4});
    }
    pc98_sketch_disc(centre, 5, PEN(YELLOW, SOLID));
    pc98_sketch_disc(centre, 2, ERASER);
}

// A breaking crescent, with spray behind it.
static void tide_draw(const Mark *mark) {
    enum { DOWN = 2, SPILL = 6 };
    face_its_way(mark);
    float reach = half_width + SPILL;
    for (int row = -(int)reach; row < (int)reach; row += DOWN) {
        float y = (float)row + DOWN / 2.0F, out = y * y / (reach * reach);
        float crest = 15 - 12 * out - 14 * out * out * out * out, body = crest - 12 * (1 - out) - 2;
        float spray = -15 + 8 * pc98_sketch_chance(row, tick / 2);
        if (row % (2 * DOWN) == 0 && spray < body)
            box(spray, y - 1, body, y + 1, PEN(BLUE, SOLID));
        box(body, y - 1, crest, y + 1, PEN(CYAN, HALF));
        box((body + crest) / 2, y - 1, crest, y + 1, PEN(CYAN, SOLID));
    }
}

#define DRAW_ROW(name, title, traits, touch) name##_draw,
static void (*const painters[])(const Mark *) = {NULL, WEAPONS(DRAW_ROW)};

static void draw(const Mark *mark) {
    take(mark);
    painters[state.weapon.kind](mark);
}

void pc98_special_sketch(void) {
    if (!state.weapon.kind || !state.weapon.out)
        return;
    tick = (int)(readout_tick() & 0xFFFF);
    for (int i = 0; i < MARK_LIMIT; i++)
        if (state.weapon.marks[i].top != MARK_FREE)
            draw(&state.weapon.marks[i]);
    for (int column = 0; column < DROP_LIMIT; column++) {
        uint8_t left = (uint8_t)(column * TILE_SIZE);
        uint8_t top = (uint8_t)(state.weapon.drops[column] * TILE_SIZE);
        if (state.weapon.drops[column] < DROP_GONE)
            draw(&(Mark){.top = top,
                         .bottom = (uint8_t)(top + TILE_SIZE - 1),
                         .left = left,
                         .right = (uint8_t)(left + TILE_SIZE - 1)});
    }
}
