#include "msx/sprites.h"

#include "core/pool.h"
#include "msx/art.h"
#include "msx/names.h"
#include "msx/pieces.h"

enum {
    HALF_SPRITE = VDP_SPRITE_SIZE / 2,
    BANDS = (FIELD_HEIGHT + VDP_SPRITE_SIZE) / 8 + 2,
};

static void draw_in_pieces(const Actor *actor, VdpSprite *first) {
    pieces_sprite = first;
    bytes_copy(&pieces_seen, actor, sizeof pieces_seen);
    pieces_tint = pieces_seen.flags & ACTOR_FLASH ? INK_WHITE : 0;
    pieces_draw();
}

// Most actors are a centred sprite or, like the ship, two in one place, and are clear of the edges.
#define CLEAR_OF_EDGES(actor)                                                   \
    (WITHIN((actor)->x.hi, HALF_SPRITE / 2, (FIELD_WIDTH - HALF_SPRITE) / 2) && \
     (actor)->y.hi < FIELD_HEIGHT / 2)
#define CENTRE_ON(sprite, actor)                                        \
    ((sprite)->y = (uint8_t)(PLACE_BYTE((actor)->y) - HALF_SPRITE - 1), \
     (sprite)->x = (uint8_t)(PLACE_BYTE((actor)->x) - HALF_SPRITE))

static void draw_ship(void) {
    VdpSprite *const hull = &table_sprites[SHIP_SLOT];
    VdpSprite *const trim = &table_sprites[ACTOR_LIMIT];
    pieces_tint = PIECES_SHIP_TINT;
    SET_WORD(hull->look, WORD(MSX_LOOKS->layers[SHIP.pattern][0]));
    SET_WORD(trim->look, WORD(MSX_LOOKS->layers[SHIP.pattern][1]));
    if (trim->colour && !pieces_tint && SHIP.flags & ACTOR_SHOWN && CLEAR_OF_EDGES(&SHIP)) {
        CENTRE_ON(hull, &SHIP);
        CENTRE_ON(trim, &SHIP);
        table_order[1] = ACTOR_LIMIT;
        table_count = 2;
        pieces_spare++;
    } else {
        pieces_sprite = hull;
        bytes_copy(&pieces_seen, &SHIP, sizeof pieces_seen);
        pieces_draw();
    }
    table_pinned = table_count == 1 ? 1 : 2;
}

INLINE void draw_actor(const uint8_t slot) {
    const Actor *const actor = &state.actors[slot];
    VdpSprite *const first = &table_sprites[slot];
    if (slot == SHIP_SLOT)
        return;
    if (!(actor->flags & ACTOR_SHOWN)) {
        first->y = VDP_SPRITE_PARKED;
    } else if (CLEAR_OF_EDGES(actor) && (first->colour = MSX_LOOKS->colours[actor->pattern])) {
        first->name = MSX_LOOKS->names[actor->pattern];
        CENTRE_ON(first, actor);
        if (actor->flags & ACTOR_FLASH)
            first->colour = INK_WHITE;
    } else {
        draw_in_pieces(actor, first);
    }
}
ACTOR_LOOP(draw_actors, draw_actor)

// The sprite with an actor's slot number is its first. Those after them are handed out as needed.
void sprites_draw_actors(void) {
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    pieces_spare = ACTOR_LIMIT;
    table_order[0] = SHIP_SLOT;
    table_count = 1;
    draw_ship();
    // The ship has gone first, wherever it is in the order.
    const uint8_t *from = state.order;
    uint8_t *to = &table_order[table_count];
    if (*from == SHIP_SLOT) {
        bytes_copy(to, &state.order[1], ACTOR_LIMIT - 1);
        table_count += (uint8_t)(state.actor_count - 1);
    } else {
        for (uint8_t left = state.actor_count; left; left--, from++) {
            if (*from != SHIP_SLOT)
                table_order[table_count++] = *from;
        }
    }
    draw_actors();
}

// How many sprites touch each 8 lines, from 16 above the field down.
static uint8_t load[BANDS];
#define BANDS_OF(sprite_y) (&load[(uint8_t)((sprite_y) + 1 + VDP_SPRITE_SIZE) >> 3])

static void add_load(uint8_t *band) {
    for (uint8_t n = 3; n; n--, band++) {
        if (++*band > VDP_SPRITES_PER_LINE)
            table_crowded = true;
    }
}

static void weigh_sprites(void) {
    table_crowded = false;
    bytes_clear(load, sizeof load);
    for (uint8_t n = 0; n < table_count; n++) {
        uint8_t y = table_sprites[table_order[n]].y;
        if (y != VDP_SPRITE_PARKED)
            add_load(BANDS_OF(y));
    }
}

static void draw_as_tile(uint8_t x, uint8_t y) {
    NAMES_TURN_Y(y);
    NAMES_TURN_X(x);
    NAMES_DRAW_BULLET(x, y, screen_page);
}

// A bullet is a sprite where that hides nothing, and a tile elsewhere.
static void draw_bullet(const Bullet *bullet) {
    static uint8_t x, y;
    static Word look;
    uint8_t pattern = (uint8_t)(PATTERN_BULLET - 1 + bullet->size);
    look.lo = MSX_LOOKS->names[pattern];
    look.hi = MSX_LOOKS->colours[pattern];
    x = bullet->x.hi;
    y = bullet->y.hi;
    uint8_t *band = BANDS_OF(y - HALF_SPRITE - 1);
    if (table_count >= TABLE_THRONG || x < HALF_SPRITE || !look.hi ||
        band[0] >= VDP_SPRITES_PER_LINE || band[1] >= VDP_SPRITES_PER_LINE ||
        band[2] >= VDP_SPRITES_PER_LINE) {
        draw_as_tile(x, y);
        return;
    }
    add_load(band);
    pieces_take_spare();
    pieces_sprite->y = (uint8_t)(y - HALF_SPRITE - 1);
    pieces_sprite->x = (uint8_t)(x - HALF_SPRITE);
    SET_WORD(pieces_sprite->look, WORD(look));
}

INLINE void draw_bullet_in(const uint8_t slot) {
    if (state.bullets[slot].size)
        draw_bullet(&state.bullets[slot]);
}
BULLET_LOOP(draw_bullets, draw_bullet_in)

void sprites_draw_bullets(void) {
    weigh_sprites();
    draw_bullets();
}
