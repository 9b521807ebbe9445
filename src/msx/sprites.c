#include "msx/sprites.h"

#include "core/pool.h"
#include "msx/art.h"
#include "msx/names.h"
#include "msx/pieces.h"

enum {
    BANDS = (FIELD_HEIGHT + VDP_SPRITE_SIZE) / 8 + 2,
};

static void draw_in_pieces(const Actor *actor, VdpSprite *first) {
    pieces_sprite = first;
    bytes_copy(&pieces_seen, actor, sizeof pieces_seen);
    pieces_tint = pieces_seen.flags & ACTOR_FLASH ? INK_WHITE : 0;
    pieces_draw();
}

static Word ship_layers[2];

static void draw_ship(void) {
    VdpSprite *const trim = &table_sprites[SHIP_SLOT];
    VdpSprite *const hull = &table_sprites[ACTOR_LIMIT];
    pieces_tint = PIECES_SHIP_TINT;
    bytes_copy(ship_layers, MSX_LOOKS->layers[SHIP.pattern], sizeof ship_layers);
    if (ship_layers[1].hi && SHIP.flags & ACTOR_SHOWN && PIECES_CLEAR_OF_EDGES(&SHIP)) {
        SET_WORD(trim->look, WORD(ship_layers[0]));
        SET_WORD(hull->look, WORD(ship_layers[1]));
        PIECES_CENTRE_ON(trim, &SHIP);
        hull->y = trim->y;
        hull->x = trim->x;
        if (pieces_tint)
            trim->colour = hull->colour = pieces_tint;
        table_order[1] = ACTOR_LIMIT;
        table_count = 2;
        pieces_spare++;
    } else {
        pieces_sprite = trim;
        bytes_copy(&pieces_seen, &SHIP, sizeof pieces_seen);
        pieces_draw();
    }
    table_pinned = table_count == 1 ? 1 : 2;
}

// As many as can take turns beside both of the ship's sprites, and those two.
enum { SHIP_COMPANY = 2 * (VDP_SPRITES_PER_LINE - 2) + 2 };
static uint8_t company, company_top;

static void count_company(uint8_t left, const VdpSprite *sprite) {
    do {
        if (WITHIN(sprite->y, company_top, 2 * VDP_SPRITE_SIZE - 1))
            company++;
        sprite++;
    } while (--left);
}

// The ship's second sprite is the whole of it, so it can do without the trim in front.
static void yield_trim(void) {
    company = 0;
    company_top = (uint8_t)(table_sprites[SHIP_SLOT].y - (VDP_SPRITE_SIZE - 1));
    count_company(pieces_spare, table_sprites);
    if (company > SHIP_COMPANY && ship_layers[1].hi)
        table_sprites[SHIP_SLOT].y = VDP_SPRITE_PARKED;
}

INLINE void draw_actor(const uint8_t slot) {
    const Actor *const actor = &state.actors[slot];
    VdpSprite *const first = &table_sprites[slot];
    if (slot == SHIP_SLOT)
        return;
    if (!(actor->flags & ACTOR_SHOWN))
        first->y = VDP_SPRITE_PARKED;
    else
        PIECES_IF_PLAIN(first, actor, actor, draw_in_pieces(actor, first));
}
ACTOR_LOOP(draw_actors, draw_actor)

// The sprite with an actor's slot number is its first. Those after them are handed out as needed.
void sprites_draw_actors(void) {
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    pieces_spare = ACTOR_LIMIT;
    pieces_figures = 0;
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
    if (WITHIN(table_count, SHIP_COMPANY + 1, TABLE_THRONG - SHIP_COMPANY))
        yield_trim();
    if (pieces_figures > 1)
        pieces_restack_figures();
}

// How many sprites touch each 8 lines, from 16 above the field down. A count starts at EMPTY, so
// that the first sprite too many sets a bit.
enum { CROWDED = 8, FULL = CROWDED - 1, EMPTY = FULL - VDP_SPRITES_PER_LINE };
static uint8_t load[BANDS];
#define BANDS_OF(sprite_y) (&load[(uint8_t)((sprite_y) + 1 + VDP_SPRITE_SIZE) >> 3])

static uint8_t add_load(uint8_t *band) {
    uint8_t bits = ++*band;
    band++;
    bits |= ++*band;
    band++;
    return bits | ++*band;
}

static void weigh(uint8_t left, const uint8_t *order) {
    do {
        uint8_t y = TABLE_Y(*order++);
        if (y != VDP_SPRITE_PARKED)
            table_crowded |= add_load(BANDS_OF(y));
    } while (--left);
}

static void weigh_sprites(void) {
    bytes_fill(load, EMPTY, sizeof load);
    if (table_count)
        weigh(table_count, table_order);
    table_crowded &= CROWDED;
}

static void draw_as_tile(uint8_t x, uint8_t y) {
    NAMES_TURN_Y(y);
    NAMES_TURN_X(x);
    NAMES_DRAW_BULLET(x, y, screen_page);
}

static uint8_t bullet_x, bullet_y, bullet_pattern;

// A bullet is a sprite where that hides nothing, and a tile elsewhere.
static void draw_bullet(void) {
    uint8_t *band = BANDS_OF(bullet_y - HALF_SPRITE - 1);
    if (band[0] >= FULL || band[1] >= FULL || band[2] >= FULL || table_count >= TABLE_THRONG ||
        bullet_x < HALF_SPRITE) {
        draw_as_tile(bullet_x, bullet_y);
        return;
    }
    static VdpSprite made;
    made.colour = MSX_LOOKS->colours[bullet_pattern];
    if (!made.colour) {
        draw_as_tile(bullet_x, bullet_y);
        return;
    }
    band[0]++;
    band[1]++;
    band[2]++;
    made.name = MSX_LOOKS->names[bullet_pattern];
    made.y = (uint8_t)(bullet_y - HALF_SPRITE - 1);
    made.x = (uint8_t)(bullet_x - HALF_SPRITE);
    pieces_take_spare();
    bytes_copy(pieces_sprite, &made, sizeof made);
}

INLINE void draw_bullet_in(const uint8_t slot) {
    const Bullet *const bullet = &state.bullets[slot];
    if (!bullet->size)
        return;
    bullet_pattern = (uint8_t)(PATTERN_BULLET - 1 + bullet->size);
    bullet_x = bullet->x.hi;
    bullet_y = bullet->y.hi;
    draw_bullet();
}
BULLET_LOOP(draw_bullets, draw_bullet_in)

void sprites_draw_bullets(void) {
    if (BULLETS_FLYING) {
        weigh_sprites();
        draw_bullets();
    } else if (table_count > VDP_SPRITES_PER_LINE) {
        weigh_sprites();
    }
}
