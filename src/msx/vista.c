#include "msx/vista.h"

#include "core/pool.h"
#include "msx/art.h"
#include "msx/pieces.h"
#include "msx/screen.h"

enum { PINNED_LIMIT = 3 }; // a hull of two sprites, and the reticle
_Static_assert(ACTOR_LIMIT + PROP_LANDINGS * MSX_PIECES_PER_PATTERN <= TABLE_SPRITES,
               "props always have their sprites");

static void drop_if_parked(void) {
    if (pieces_sprite->y == VDP_SPRITE_PARKED)
        table_count--;
}

// Most are one centred sprite, clear of the edges.
static void draw_prop(const Prop *prop) {
    static VdpSprite made;
    bytes_copy(&pieces_seen, prop, sizeof pieces_seen);
    if (!pieces_seen.flags)
        return;
    pieces_take_spare();
    made.y = VDP_SPRITE_PARKED;
    if (!pieces_tint)
        PIECES_IF_PLAIN(&made, &pieces_seen, &pieces_seen, (void)0);
    if (made.y != VDP_SPRITE_PARKED) {
        bytes_copy(pieces_sprite, &made, sizeof made);
        return;
    }
    pieces_draw();
    drop_if_parked();
}

INLINE void draw_orb(const uint8_t slot) {
    if (props[PROP_ORBS + slot].flags)
        draw_prop(&props[PROP_ORBS + slot]);
}
ORB_LOOP(draw_orbs, draw_orb)

static void draw_in_pieces(uint8_t slot) {
    pieces_sprite = (VdpSprite *)((uint8_t *)table_sprites + (uint8_t)(slot << 2));
    pieces_see_actor(slot);
    pieces_tint = pieces_seen.flags & ACTOR_FLASH ? INK_WHITE : 0;
    pieces_draw();
    drop_if_parked();
}

static void list_actor(uint8_t slot) {
    uint8_t y = TABLE_Y(slot);
    if (y == VDP_SPRITE_PARKED)
        return;
    table_order[table_count] = slot;
    table_count++;
    if (y == VISTA_IN_PIECES)
        draw_in_pieces(slot);
}

static void list_actors(uint8_t left, const uint8_t *order) {
    do
        list_actor(*order++);
    while (--left);
}

void vista_draw(void) {
    props_place();
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    table_count = pieces_figures = 0;
    pieces_spare = ACTOR_LIMIT;
    pieces_tint = PIECES_SHIP_TINT;
    draw_prop(&props[PROP_HULL]);
    pieces_tint = 0;
    draw_prop(&props[PROP_RETICLE]);
    table_pinned = table_count < PINNED_LIMIT ? table_count : PINNED_LIMIT;
    draw_orbs();
    if (state.actor_count)
        list_actors(state.actor_count, state.order);
    if (pieces_figures > 1)
        pieces_restack_figures();
}
