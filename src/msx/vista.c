#include "msx/vista.h"

#include "core/pool.h"
#include "msx/art.h"
#include "msx/pieces.h"
#include "msx/screen.h"

enum { PINNED_LIMIT = 3 }; // a hull of two sprites, and the reticle

// Most are one centred sprite, clear of the edges.
static void draw_seen(void) {
    static VdpSprite made;
    if (!(pieces_seen.flags & ACTOR_SHOWN) || pieces_spare == TABLE_SPRITES)
        return;
    pieces_take_spare();
    made.colour = MSX_LOOKS->colours[pieces_seen.pattern];
    if (made.colour && !pieces_tint && PIECES_CLEAR_OF_EDGES(&pieces_seen)) {
        made.name = MSX_LOOKS->names[pieces_seen.pattern];
        PIECES_CENTRE_ON(&made, &pieces_seen);
        bytes_copy(pieces_sprite, &made, sizeof made);
        return;
    }
    pieces_draw();
    if (pieces_sprite->y == VDP_SPRITE_PARKED) {
        pieces_spare--;
        table_count--;
    }
}

static void draw_prop(const Prop *prop) {
    bytes_copy(&pieces_seen, prop, sizeof pieces_seen);
    draw_seen();
}

INLINE void draw_orb(const uint8_t slot) {
    if (props[PROP_ORBS + slot].flags)
        draw_prop(&props[PROP_ORBS + slot]);
}
ORB_LOOP(draw_orbs, draw_orb)

static void draw_actor(uint8_t slot) {
    if (slot == SHIP_SLOT)
        return;
    pieces_see_actor(slot);
    pieces_tint = pieces_seen.flags & ACTOR_FLASH ? INK_WHITE : 0;
    draw_seen();
}

void vista_draw(void) {
    static uint8_t n;
    props_place();
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    table_count = pieces_spare = pieces_figures = 0;
    pieces_end = (uint8_t)(TABLE_SPRITES - state.actor_count); // so that each has at least one
    pieces_tint = PIECES_SHIP_TINT;
    draw_prop(&props[PROP_HULL]);
    pieces_tint = 0;
    draw_prop(&props[PROP_RETICLE]);
    table_pinned = table_count < PINNED_LIMIT ? table_count : PINNED_LIMIT;
    draw_orbs();
    for (n = 0; n != state.actor_count; n++, pieces_end++)
        draw_actor(state.order[n]);
    if (pieces_figures > 1)
        pieces_restack_figures();
}
