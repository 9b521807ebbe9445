#include "msx/vista.h"

#include "core/pool.h"
#include "msx/art.h"
#include "msx/pieces.h"
#include "msx/screen.h"

static struct { Word x, y; } seen;

INLINE void place(const uint8_t slot) {
    const Actor *const actor = &state.actors[slot];
    VdpSprite *const sprite = &table_sprites[slot];
    if (slot == SHIP_SLOT)
        return;
    sprite->y = VDP_SPRITE_PARKED;
    if (!(actor->flags & ACTOR_SHOWN))
        return;
    SET_WORD(seen.x, WORD(actor->x) + WORD(state.depth.camera_x));
    SET_WORD(seen.y, WORD(actor->y) + WORD(state.depth.camera_y));
    sprite->y = VISTA_IN_PIECES;
    PIECES_IF_PLAIN(sprite, actor, &seen, (void)0);
}
SPARSE_ACTOR_LOOP(place_all, place)

void vista_place(void) {
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_LOOKS));
    table_sprites[SHIP_SLOT].y = VDP_SPRITE_PARKED;
    place_all();
}
