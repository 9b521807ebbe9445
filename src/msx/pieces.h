// Draws a pattern of any size, wherever it is, as sprites or as a figure of tiles.
#ifndef MSX_PIECES_H
#define MSX_PIECES_H

#include "core/props.h"
#include "msx/table.h"

extern Prop pieces_seen;
extern uint8_t pieces_tint; // in place of their own colours, or 0

// Takes the first piece, or is parked. Spare sprites are taken for the rest.
extern VdpSprite *pieces_sprite;

// The bank of looks must be selected.
void pieces_draw(void);

// Makes pieces_seen that actor, where the camera shows it.
void pieces_see_actor(uint8_t slot);

// Tiles cover whatever was drawn before. So when more than one figure has been counted here, they
// are drawn again from back to front.
extern uint8_t pieces_figures;
void pieces_restack_figures(void);

// The first of table_sprites not yet handed out. Taking one adds it to the order, and makes it
// pieces_sprite.
extern uint8_t pieces_spare;
void pieces_take_spare(void);

enum { HALF_SPRITE = VDP_SPRITE_SIZE / 2 };

// Most actors are a centred sprite or, like the ship, two in one place, and are clear of the edges.
// Callers draw those themselves.
#define PIECES_CLEAR_OF_EDGES(actor)                                            \
    (WITHIN((actor)->x.hi, HALF_SPRITE / 2, (FIELD_WIDTH - HALF_SPRITE) / 2) && \
     (actor)->y.hi < FIELD_HEIGHT / 2)
#define PIECES_CENTRE_ON(sprite, actor)                                 \
    ((sprite)->y = (uint8_t)(PLACE_BYTE((actor)->y) - HALF_SPRITE - 1), \
     (sprite)->x = (uint8_t)(PLACE_BYTE((actor)->x) - HALF_SPRITE))

// Fills in an actor's one sprite, if that is all that it takes where it is `seen`.
#define PIECES_IF_PLAIN(sprite, actor, seen, otherwise)                  \
    do {                                                                 \
        if (PIECES_CLEAR_OF_EDGES(seen) &&                               \
            ((sprite)->colour = MSX_LOOKS->colours[(actor)->pattern])) { \
            (sprite)->name = MSX_LOOKS->names[(actor)->pattern];         \
            PIECES_CENTRE_ON(sprite, seen);                              \
            if ((actor)->flags & ACTOR_FLASH)                            \
                (sprite)->colour = INK_WHITE;                            \
        } else {                                                         \
            (otherwise);                                                 \
        }                                                                \
    } while (0)

// The ship turns red and back while it is invulnerable: it is never left out.
#define PIECES_SHIP_TINT (state.player.shield && state.player.grace & 2 ? INK_RED : 0)

#endif
