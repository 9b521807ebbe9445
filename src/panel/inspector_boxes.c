// What the hit rules see.
#include <SDL_stdinc.h>

#include "core/actor.h"
#include "core/bullets.h"
#include "core/hit.h"
#include "core/props.h"
#include "core/terrain.h"
#include "panel/inspector_pages.h"

#define BULLET_INK 0xFFFF66E0U

static Area centred(int x, int y, int half_width, int half_height) {
    return inspector_zoomed(x - half_width, y - half_height, 2 * half_width, 2 * half_height);
}

static void show_point(Paper field, int x, int y) {
    Area point = inspector_zoomed(x, y, 1, 1);
    paper_fill(field, (Area){point.x - 2, point.y - 2, point.width + 4, point.height + 4},
               PAPER_BLACK);
    paper_fill(field, (Area){point.x - 1, point.y - 1, point.width + 2, point.height + 2},
               PAPER_INK);
}

static void show_actor(Paper field, const Actor *actor) {
    if (!actor->flags || ACTOR_EXPLODING(actor) ||
        !(actor->flags & ACTOR_ARMED || actor->test.next == state.tick.lo))
        return;
    bytes_copy(&hit_body, actor, sizeof hit_body);
    if (IN_DEPTH)
        depth_project(actor);
    paper_frame(field,
                centred(PLACE_UNITS(hit_body.x), PLACE_UNITS(hit_body.y), hit_body.half_width,
                        hit_body.half_height),
                2, actor->traits & TRAIT_GHOST ? PAPER_DIM : PAPER_RED);
}

static void show_special(Paper field) {
    for (const Mark *mark = state.weapon.marks; mark < state.weapon.marks + MARK_LIMIT; mark++)
        if (mark->top != MARK_FREE)
            paper_frame(field,
                        inspector_zoomed(mark->left, mark->top, mark->right - mark->left + 1,
                                         mark->bottom - mark->top + 1),
                        2, PAPER_BLUE);
    for (int column = 0; column < DROP_LIMIT; column++)
        if (state.weapon.drops[column] < DROP_GONE)
            paper_frame(field,
                        inspector_zoomed(column * TILE_SIZE, state.weapon.drops[column] * TILE_SIZE,
                                         TILE_SIZE, TILE_SIZE),
                        2, PAPER_BLUE);
}

static void show_side(Paper field) {
    for (int y = 0; y < FIELD_HEIGHT; y += TILE_SIZE)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (terrain_solid((uint8_t)x, (uint8_t)y))
                paper_wash(field, inspector_zoomed(x, y, 1, TILE_SIZE), PAPER_AMBER);
    for (const Shot *shot = state.shots; shot < state.shots + SHOT_LIMIT; shot++)
        if (shot->phase >= SHOT_FLYING)
            paper_fill(field, inspector_zoomed(shot->tail, shot->y, shot->x - shot->tail + 1, 1),
                       PAPER_BLUE);
    for (const Bullet *bullet = state.bullets; bullet < state.bullets + BULLET_LIMIT; bullet++)
        if (bullet->size)
            paper_frame(field, centred(bullet->x.hi, bullet->y.hi, BULLET_CORE, BULLET_CORE), 2,
                        BULLET_INK);
    paper_frame(field, centred(SHIP_X, SHIP_Y, SHIP.half_width, SHIP.half_height), 2, PAPER_GREEN);
    show_point(field, SHIP_X, SHIP_Y);
}

static void show_depth(Paper field) {
    props_place();
    for (const Prop *landing = &props[PROP_LANDINGS]; landing < &props[PROP_COUNT]; landing++)
        if (landing->flags)
            paper_frame(field,
                        centred(PLACE_UNITS(landing->x), PLACE_UNITS(landing->y),
                                state.rules.depth_blast, state.rules.depth_blast),
                        2, BULLET_INK);
    for (const Shot *shot = state.shots; shot < state.shots + SHOT_LIMIT; shot++)
        if (shot->phase == SHOT_FLYING)
            paper_fill(field, centred(shot->x, shot->y, 1, 1), PAPER_BLUE);
    show_point(field, SIGHT_X, HULL_Y);
}

// The words are for the side view and the depth view.
static const struct {
    uint32_t colour;
    const char *words[2];
} legend[] = {
    {PAPER_INK,
     {"The ship's one point. Only this can touch an enemy or the terrain.",
      "The ship's one point. Only an enemy that has come right up can touch it."}},
    {PAPER_GREEN, {"The ship against bullets: a box hidden well inside its picture.", NULL}},
    {BULLET_INK,
     {"The part of a bullet that hurts, whatever its size.",
      "Where an orb will land. It hurts only then, and only there."}},
    {PAPER_RED,
     {"An enemy's box, generous to your fire.",
      "An enemy as a target. It shrinks with distance, but only so far."}},
    {PAPER_DIM, {"Fire passes through this one.", "Fire passes through this one."}},
    {PAPER_BLUE,
     {"Your fire. A shot hits all along the line that it flew this tick, so it skips nothing.",
      "Your fire. A shot hits what is at its own depth, and whatever it lands on."}},
    {PAPER_AMBER, {"Solid terrain, in cells of 8x8.", NULL}},
};

static void show(const Inspection *inspection) {
    Paper field = inspector_field(inspection->paper),
          words = inspector_margin(inspection->paper, field.width);
    for (int slot = SHIP_SLOT + 1; slot < ACTOR_LIMIT; slot++)
        show_actor(field, &state.actors[slot]);
    show_special(field);
    if (IN_DEPTH)
        show_depth(field);
    else
        show_side(field);
    for (int n = 0, y = 0; n < (int)SDL_arraysize(legend); n++) {
        if (!legend[n].words[IN_DEPTH])
            continue;
        paper_fill(words, (Area){0, y, 14, 14}, legend[n].colour);
        y = paper_wrap(words, 2 * PANEL_LETTER, y, PAPER_INK, legend[n].words[IN_DEPTH]) +
            PANEL_GAP;
    }
    paper_wrap(inspection->paper, 0, field.height + PANEL_GAP, PAPER_DIM,
               "No picture is ever compared with another. Each craft, in its own turn, looks for "
               "what has hit it: a subtraction and a comparison for each axis, "
               "on single bytes. Bullets look for nothing. That is how a 3.58 MHz Z80 tests "
               "everything 30 times a second, and why a near miss is a miss.");
}

const InspectorPage inspector_boxes = {NULL, inspector_on_pc98, show};
