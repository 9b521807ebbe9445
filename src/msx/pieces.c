#include "msx/pieces.h"

#include "core/maths.h"
#include "msx/names.h"

Prop pieces_seen;
VdpSprite *pieces_sprite;
uint8_t pieces_tint, pieces_spare, pieces_figures;

void pieces_take_spare(void) {
    uint8_t spare = pieces_spare++;
    table_order[table_count++] = spare;
    pieces_sprite = (VdpSprite *)((uint8_t *)table_sprites + (uint8_t)(spare << 2));
}

static MsxPiece piece;
static uint8_t filled; // pieces_sprite is
static uint8_t piece_y, piece_x, piece_colour;

static void put_piece(uint8_t *byte) {
    *byte++ = piece_y;
    *byte++ = piece_x;
    *byte++ = piece.name;
    *byte = piece_colour;
}

static void place_piece(void) {
    uint16_t place = (uint16_t)(WORD(piece.y) + WORD(pieces_seen.y));
    if ((uint8_t)(place >> 8) >= (FIELD_HEIGHT + VDP_SPRITE_SIZE) / 2)
        return;
    piece_y = (uint8_t)((uint8_t)((uint16_t)(place << 1) >> 8) - VDP_SPRITE_SIZE - 1);
    piece_colour = pieces_tint;
    if (!piece_colour)
        piece_colour = piece.colour & 15;
    ADD_WORD(piece.x, WORD(pieces_seen.x));
    piece_x = (uint8_t)(PLACE_BYTE(piece.x) - VDP_SPRITE_SIZE);
    if (!WITHIN(piece.x.hi, VDP_SPRITE_SIZE / 2, FIELD_WIDTH / 2)) {
        if (piece.x.hi >= VDP_SPRITE_SIZE / 2)
            return;
        piece_x += VDP_EARLY_PIXELS;
        piece_colour |= VDP_EARLY_CLOCK;
    }
    if (filled) {
        if (pieces_spare == TABLE_SPRITES)
            return;
        pieces_take_spare();
    }
    filled = true;
    put_piece((uint8_t *)pieces_sprite);
}

static void place_pieces(const MsxPiece *first) {
    static const MsxPiece *next;
    next = first;
    filled = false;
    do {
        bytes_copy(&piece, next, sizeof piece);
        next++;
        place_piece();
    } while (piece.colour & MSX_MORE_PIECES);
}

static void draw_figure(uint8_t look) {
    uint16_t offset = WORD(MSX_LOOKS->figures[look - MSX_LOOK_FIGURE]);
    pieces_figures++;
    names_draw_figure(&MSX_LOOKS->figure_bytes[offset], maths_units(WORD(pieces_seen.x)),
                      maths_units(WORD(pieces_seen.y)));
}

void pieces_draw(void) {
    uint8_t look = MSX_LOOKS->looks[pieces_seen.pattern];
    pieces_sprite->y = VDP_SPRITE_PARKED;
    if (!(pieces_seen.flags & ACTOR_SHOWN) || look == MSX_LOOK_NONE)
        return;
    if (look < MSX_LOOK_FIGURE)
        place_pieces(&MSX_LOOKS->pieces[look]);
    else
        draw_figure(look);
}

void pieces_see_actor(uint8_t slot) {
    bytes_copy(&pieces_seen, &state.actors[slot], sizeof pieces_seen);
    ADD_WORD(pieces_seen.x, WORD(state.depth.camera_x));
    ADD_WORD(pieces_seen.y, WORD(state.depth.camera_y));
}

void pieces_restack_figures(void) {
    static uint8_t rank;
    for (rank = state.actor_count; rank--;) {
        if (IN_DEPTH && state.order[rank] == SHIP_SLOT)
            continue;
        pieces_see_actor(state.order[rank]);
        uint8_t look = MSX_LOOKS->looks[pieces_seen.pattern];
        if (pieces_seen.flags & ACTOR_SHOWN && look >= MSX_LOOK_FIGURE)
            draw_figure(look);
    }
}
