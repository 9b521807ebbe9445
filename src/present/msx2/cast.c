// Shares out eight sprites a line. Everything is given one layer of sprites before anything but the
// ship gets its second, and what is left with none is drawn in tiles. So a crowd loses colours, but
// nothing vanishes and nothing takes turns.
#include <math.h>
#include <string.h>

#include "msx/pieces.h"
#include "present/fade.h"
#include "present/msx.h"
#include "present/msx2/costume.h"
#include "present/msx2/parts.h"

enum {
    PUFFS = 16, // of a boss's last explosion
    PUFF_FRAME_TICKS = 3,
    ROLE_LIMIT = BULLET_LIMIT + PROP_COUNT + PUFFS + ACTOR_LIMIT,
    SPRITE_LIMIT = ROLE_LIMIT * MSX2_PIECE_LIMIT * 2,
    SIZE = RASTER_SPRITE_SIZE,
    NO_TINT = -1,
};

// In the order of their claims.
typedef enum { RANK_SHIP, RANK_FIRE, RANK_RETICLE, RANK_ACTOR } Rank;

typedef struct {
    const Msx2Costume *costume;
    int x, y, tint;
    Rank rank;
    bool grounded; // it must stay in the tiles
    int layers;    // of sprites: 0, 1 or 2
} Role;

static Msx2Costume *costumes[PATTERN_LIMIT];
static int red;

static Role roles[ROLE_LIMIT]; // front to back
static int role_count;
static uint8_t line_loads[SIZE + FIELD_HEIGHT + SIZE];
static int band_loads[MSX2_BANDS];

void msx2_cast_open(const Stage *stage, Arena *arena) {
    const DepthPatterns *depth = &((const PackHeader *)stage->pack)->depth_patterns;
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
        Picture picture = stage->art.patterns[pattern].pc98;
        costumes[pattern] = NULL;
        if (!picture.pixels)
            continue;
        bool bullet = WITHIN(pattern, PATTERN_BULLET, 3);
        bool orb = stage->art.view == VIEW_DEPTH && WITHIN(pattern, depth->orb, DEPTH_SIZES);
        if (bullet)
            picture = msx2_costume_embolden(arena, &picture);
        costumes[pattern] = arena_alloc(arena, sizeof(Msx2Costume));
        msx2_costume_make(costumes[pattern], arena, &picture, bullet || orb);
    }
    red = stage->hud.inks.pixels[HUD_RED];
}

static Msx2Box box_of(const Role *role) {
    Msx2Box box = role->costume->box;
    return (Msx2Box){role->x + box.x, role->y + box.y, box.width, box.height};
}

static bool overlap(Msx2Box a, Msx2Box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool is_on_field(Msx2Box box) {
    return overlap(box, (Msx2Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT});
}

static void add(int pattern, int x, int y, Rank rank, int tint) {
    Role role = {.costume = costumes[pattern], .x = x, .y = y, .tint = tint, .rank = rank};
    if (role.costume && is_on_field(box_of(&role)))
        roles[role_count++] = role;
}

static void add_prop(const Prop *prop, Rank rank, int tint) {
    if (prop->flags & ACTOR_SHOWN)
        add(prop->pattern, PLACE_UNITS(prop->x), PLACE_UNITS(prop->y), rank, tint);
}

static void add_actor(uint8_t slot, Rank rank, int tint) {
    pieces_see_actor(slot);
    add_prop(&pieces_seen, rank, pieces_seen.flags & ACTOR_FLASH ? msx2_palette.white : tint);
}

// Explosions along a spiral, one after another.
static void add_puffs(void) {
    Word x, y;
    SET_WORD(x, PLACE(state.finale_x) + WORD(state.depth.camera_x));
    SET_WORD(y, PLACE(state.finale_y) + WORD(state.depth.camera_y));
    for (int puff = 0; puff < PUFFS; puff++) {
        int age = FINALE_TICKS - state.finale - FADE_BLAST_AGE - puff;
        float angle = 2.4F * (float)puff, reach = 9 * sqrtf((float)puff) + (float)age;
        if (age >= 0 && age < EXPLOSION_FRAMES * PUFF_FRAME_TICKS)
            add(PATTERN_EXPLOSION + age / PUFF_FRAME_TICKS,
                PLACE_UNITS(x) + (int)(reach * cosf(angle)),
                PLACE_UNITS(y) + (int)(reach * sinf(angle)), RANK_ACTOR, NO_TINT);
    }
}

static void gather(void) {
    int ship_tint = PIECES_SHIP_TINT ? red : NO_TINT;
    role_count = 0;
    for (const Bullet *bullet = state.bullets; bullet < state.bullets + BULLET_LIMIT; bullet++)
        if (bullet->size)
            add(PATTERN_BULLET + bullet->size - 1, bullet->x.hi, bullet->y.hi, RANK_FIRE, NO_TINT);
    if (IN_DEPTH) {
        props_place();
        for (int prop = PROP_ORBS; prop < PROP_COUNT; prop++)
            add_prop(&props[prop], RANK_FIRE, NO_TINT);
        add_prop(&props[PROP_RETICLE], RANK_RETICLE, NO_TINT);
        add_prop(&props[PROP_HULL], RANK_SHIP, ship_tint);
    } else {
        add_actor(SHIP_SLOT, RANK_SHIP, ship_tint);
    }
    if (state.finale)
        add_puffs();
    for (int n = 0; n < state.actor_count; n++)
        if (state.order[n] != SHIP_SLOT)
            add_actor(state.order[n], RANK_ACTOR, NO_TINT);
}

// Where a piece is, if that is on the field.
static bool place_piece(const Role *role, int piece, Msx2Box *box) {
    const RasterSprite *solo = &role->costume->pieces[piece].solo;
    *box = (Msx2Box){role->x + solo->x, role->y + solo->y, SIZE, SIZE};
    return is_on_field(*box);
}

// Adds or takes away a layer's load, and returns whether the chip can bear what it then has.
static bool load(const Role *role, int layer, int change) {
    bool borne = true;
    Msx2Box box;
    for (int piece = 0; piece < role->costume->piece_count; piece++) {
        if (!place_piece(role, piece, &box) || (layer == 2 && role->costume->pieces[piece].minor))
            continue;
        Msx2Lanes *lines = (Msx2Lanes *)&line_loads[SIZE + box.y];
        *lines += (uint8_t)change;
        borne &= !msx2_any((Msx2Lanes)(*lines > V9938_SPRITES_PER_LINE));
        for (int band = box.y / MSX2_BAND; band <= (box.y + SIZE - 1) / MSX2_BAND; band++)
            borne &= (band_loads[band] += change) <= RASTER_SPRITES;
    }
    return borne;
}

static void grant_layer(Rank rank, int layer) {
    for (Role *role = roles; role < roles + role_count; role++) {
        if (role->rank != rank || role->grounded || role->layers != layer - 1)
            continue;
        if (load(role, layer, 1))
            role->layers = layer;
        else
            load(role, layer, -1);
    }
}

// Any sprite covers the tiles, so none may stand on enemy fire that is drawn there.
static void ground_actors_over_fire(void) {
    for (const Role *fire = roles; fire < roles + role_count; fire++) {
        if (fire->rank != RANK_FIRE || fire->layers)
            continue;
        Msx2Box box = box_of(fire);
        for (Role *role = roles + role_count - 1; role->rank == RANK_ACTOR; role--)
            role->grounded |= overlap(box, box_of(role));
    }
}

static void share_out(void) {
    memset(line_loads, 0, sizeof line_loads);
    memset(band_loads, 0, sizeof band_loads);
    grant_layer(RANK_SHIP, 1);
    grant_layer(RANK_SHIP, 2);
    grant_layer(RANK_FIRE, 1);
    grant_layer(RANK_RETICLE, 1);
    ground_actors_over_fire();
    grant_layer(RANK_ACTOR, 1);
    grant_layer(RANK_FIRE, 2);
    grant_layer(RANK_ACTOR, 2);
    grant_layer(RANK_RETICLE, 2);
}

// A hurt enemy turns wholly white. The ship keeps every other row, and so its shape.
static RasterSprite *list_sprites(const Role *role, int granted, RasterSprite *out) {
    Msx2Box box;
    for (int n = 0; n < role->costume->piece_count; n++) {
        const Msx2Piece *piece = &role->costume->pieces[n];
        int layers = piece->minor && granted ? 1 : granted;
        for (int layer = 0; layer < layers && place_piece(role, n, &box); layer++, out++) {
            *out = layers == 2 ? piece->pair[layer] : piece->solo;
            out->x = box.x;
            out->y = box.y;
            for (int row = 0; role->tint != NO_TINT && row < SIZE;
                 row += 1 + (role->rank == RANK_SHIP))
                out->colours[row] =
                    (uint8_t)(msx2_palette.slots[role->tint] | layer * RASTER_JOINED);
        }
    }
    return out;
}

// Those that found no room still go last in the table, and the chip shows what lines it can of
// them.
static void send_table(void) {
    static RasterSprite sprites[SPRITE_LIMIT];
    RasterSprite *end = sprites;
    for (const Role *role = roles; role < roles + role_count; role++)
        end = list_sprites(role, role->layers, end);
    for (const Role *role = roles; role < roles + role_count; role++)
        if (!role->layers && !role->grounded)
            end = list_sprites(role, 1, end);
    msx2_vram_send_sprites(sprites, (int)(end - sprites));
}

static void ground(Msx2Box covered) {
    for (Role *role = roles; role < roles + role_count; role++)
        role->grounded = !role->costume->piece_count || overlap(covered, box_of(role));
}

static void lift(Msx2Frame *frame) {
    static RasterSprite loose[SPRITE_LIMIT];
    RasterSprite *end = loose;
    for (Role *role = roles; role < roles + role_count; role++) {
        role->layers = role->grounded ? 0 : 2;
        end = list_sprites(role, role->layers, end);
    }
    frame->loose = loose;
    frame->loose_count = (int)(end - loose);
}

void msx2_cast_place(Msx2Box covered, Msx2Frame *frame) {
    gather();
    ground(covered);
    share_out();
    send_table();
    frame->loose = NULL;
    if (msx_sprite_limit_is_lifted()) {
        ground(covered);
        lift(frame);
    }
}

static void draw_figures(bool actors) {
    for (int n = role_count - 1; n >= 0; n--) {
        const Role *role = &roles[n];
        if (role->layers || (role->rank == RANK_ACTOR) != actors)
            continue;
        Msx2Box box = box_of(role);
        if (role->tint == NO_TINT)
            msx2_canvas_draw(&role->costume->figure, box.x, box.y);
        else
            msx2_canvas_draw_tinted(&role->costume->figure, box.x, box.y, role->tint);
    }
}

void msx2_cast_draw_actors(void) {
    draw_figures(true);
}

void msx2_cast_draw_vitals(void) {
    draw_figures(false);
}
