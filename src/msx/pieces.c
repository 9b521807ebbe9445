#include "msx/pieces.h"

#include "core/maths.h"
#include "msx/names.h"

Prop pieces_seen;
VdpSprite *pieces_sprite;
uint8_t pieces_tint, pieces_spare, pieces_end, pieces_figures;

void pieces_take_spare(void) {
    table_order[table_count] = pieces_spare;
    table_count++;
    pieces_sprite = &table_sprites[pieces_spare];
    pieces_spare++;
}

static MsxPiece piece;
static uint8_t filled; // pieces_sprite is

static void place_piece(void) {
    static VdpSprite made;
    ADD_WORD(piece.x, WORD(pieces_seen.x));
    ADD_WORD(piece.y, WORD(pieces_seen.y));
    if (piece.x.hi >= (FIELD_WIDTH + VDP_SPRITE_SIZE) / 2 ||
        piece.y.hi >= (FIELD_HEIGHT + VDP_SPRITE_SIZE) / 2)
        return;
    if (filled) {
        if (pieces_spare >= pieces_end)
            return;
        pieces_take_spare();
    }
    filled = true;
    made.y = (uint8_t)(PLACE_BYTE(piece.y) - VDP_SPRITE_SIZE - 1);
    made.x = (uint8_t)(PLACE_BYTE(piece.x) - VDP_SPRITE_SIZE);
    made.name = piece.name;
    made.colour = pieces_tint ? pieces_tint : piece.colour & 15;
    if (piece.x.hi < VDP_SPRITE_SIZE / 2) {
        made.x += VDP_EARLY_PIXELS;
        made.colour |= VDP_EARLY_CLOCK;
    }
    bytes_copy(pieces_sprite, &made, sizeof made);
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
