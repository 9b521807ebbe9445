#include "msx/sprites.h"

#include "core/maths.h"
#include "core/pool.h"
#include "msx/art.h"
#include "msx/names.h"
#include "msx/screen.h"
#include "msx/vdp.h"

enum {
    // Four blank sprites on the HUD's lines make every other sprite the fifth there.
    MASKS = VDP_SPRITES_PER_LINE,
    ROOM = VDP_SPRITES - MASKS,
    PINNED_LIMIT = 2, // of the ship's sprites, which never flicker
    BANDS = (FIELD_HEIGHT + VDP_SPRITE_SIZE) / 8 + 2,
    ROTATION_STEP = 5, // odd, so that every sprite gets to be first
};

static VdpSprite list[ACTOR_LIMIT * MSX_PIECES_PER_PATTERN]; // front to back
static VdpSprite *end;
static uint8_t count, pinned;

// How many sprites touch each 8 lines, from 16 above the field down.
static uint8_t load[BANDS];
#define BANDS_OF(top) (&load[(uint8_t)((top) + VDP_SPRITE_SIZE) >> 3])

static int16_t centre_x, centre_y;
static uint8_t tint; // in place of the sprites' own colours, or 0

static void seek_table(uint8_t frame, uint8_t entry) {
    uint16_t address = (uint16_t)(screen_page + VRAM_PAGE_SPRITES + entry * sizeof(VdpSprite));
    if (frame)
        address += VRAM_SPRITE_TABLE_SIZE;
    VDP_SEEK(address);
}

void sprites_open(void) {
    static const VdpSprite mask = {FIELD_HEIGHT - 1, 0, 0, VDP_EARLY_CLOCK};
    for (uint8_t frame = 0; frame < 2; frame++) {
        seek_table(frame, 0);
        for (uint8_t n = 0; n < MASKS; n++)
            vdp_send(sizeof mask, (const uint8_t *)&mask);
    }
}

static void add_piece(const MsxPiece *piece) {
    int16_t top = (int16_t)(centre_y + piece->dy);
    int16_t left = (int16_t)(centre_x + piece->dx);
    if (top <= -VDP_SPRITE_SIZE || top >= FIELD_HEIGHT || left <= -VDP_SPRITE_SIZE ||
        left >= FIELD_WIDTH)
        return;
    uint8_t colour = tint ? tint : piece->colour & 15;
    if (left < 0) {
        left += VDP_EARLY_PIXELS;
        colour |= VDP_EARLY_CLOCK;
    }
    end->y = (uint8_t)(top - 1);
    end->x = (uint8_t)left;
    end->name = piece->name;
    end->colour = colour;
    end++;
    count++;
    uint8_t *band = BANDS_OF(top);
    band[0]++;
    band[1]++;
    band[2]++;
}

static void add_actor(const Actor *actor) {
    uint8_t look = MSX_SHAPES->looks[actor->pattern];
    if (!(actor->flags & ACTOR_SHOWN) || look == MSX_LOOK_NONE)
        return;
    centre_x = maths_units(WORD(actor->x));
    centre_y = maths_units(WORD(actor->y));
    if (look >= MSX_LOOK_FIGURE) {
        uint16_t offset = WORD(MSX_SHAPES->figures[look - MSX_LOOK_FIGURE]);
        names_draw_figure(&MSX_SHAPES->figure_bytes[offset], centre_x, centre_y);
        return;
    }
    const MsxPiece *piece = &MSX_SHAPES->pieces[look];
    do
        add_piece(piece);
    while (piece++->colour & MSX_MORE_PIECES);
}

void sprites_draw_actors(void) {
    pack_select((uint8_t)(screen_art_bank + MSX_BANK_SHAPES));
    end = list;
    count = 0;
    bytes_clear(load, sizeof load);

    tint = state.player.shield && state.player.grace & 2 ? INK_RED : 0;
    add_actor(&SHIP);
    pinned = count < PINNED_LIMIT ? count : PINNED_LIMIT;
    for (uint8_t rank = 0; rank < state.actor_count; rank++) {
        uint8_t slot = state.order[rank];
        if (slot != SHIP_SLOT) {
            const Actor *actor = &state.actors[slot];
            tint = actor->flags & ACTOR_FLASH ? INK_WHITE : 0;
            add_actor(actor);
        }
    }
}

// A bullet is a sprite where that hides nothing, and a tile elsewhere.
static void add_bullet(const Bullet *bullet) {
    uint8_t x = bullet->x.hi;
    uint8_t y = bullet->y.hi;
    const uint8_t *band = BANDS_OF(y - VDP_SPRITE_SIZE / 2);
    uint8_t look = MSX_SHAPES->looks[PATTERN_BULLET - 1 + bullet->size];
    if (count < ROOM && band[0] < VDP_SPRITES_PER_LINE && band[1] < VDP_SPRITES_PER_LINE &&
        band[2] < VDP_SPRITES_PER_LINE && WITHIN(look, 1, MSX_LOOK_FIGURE - 1)) {
        centre_x = x;
        centre_y = y;
        add_piece(&MSX_SHAPES->pieces[look]);
    } else {
        names_draw_bullet(x, y);
    }
}

VISITOR void draw_bullet(const Bullet *const bullet) {
    if (bullet->size)
        add_bullet(bullet);
}

void sprites_draw_bullets(void) {
    tint = 0;
    FOR_EACH_BULLET(draw_bullet);
}

static bool crowded(void) {
    for (const uint8_t *band = load; band != load + BANDS; band++) {
        if (*band > VDP_SPRITES_PER_LINE)
            return true;
    }
    return count > ROOM;
}

static uint8_t room; // left in the table being sent

// Returns how many of `wanted` sprites the table still has room for.
static uint8_t take_room(uint8_t wanted) {
    if (wanted > room)
        wanted = room;
    room -= wanted;
    return wanted;
}

static void send_forwards(uint8_t from, uint8_t to) {
    uint8_t taken = take_room((uint8_t)(to - from));
    if (taken)
        vdp_send((uint8_t)(taken * sizeof(VdpSprite)), (const uint8_t *)&list[from]);
}

static void send_backwards(uint8_t from, uint8_t to) {
    uint8_t taken = take_room((uint8_t)(to - from));
    if (taken)
        vdp_send_sprites_backwards(taken, &list[to - 1]);
}

// The first frame starts at some sprite and goes round the list; the second goes round the other
// way. So a line with up to twice the room that the chip has shows everything in every tick. The
// start moves from tick to tick, for lines more crowded than that.
void sprites_send(void) {
    bool rotate = crowded();
    uint8_t start = pinned;
    if (rotate) {
        uint8_t others = (uint8_t)(count - pinned);
        uint8_t turn = (uint8_t)(state.tick.lo * ROTATION_STEP) & (others > 32 ? 127 : 31);
        while (turn >= others)
            turn -= others;
        start += turn;
    }
    for (uint8_t frame = 0; frame < 2; frame++) {
        seek_table(frame, MASKS);
        room = ROOM;
        send_forwards(0, pinned);
        if (frame && rotate) {
            send_backwards(pinned, start);
            send_backwards(start, count);
        } else {
            send_forwards(start, count);
            send_forwards(pinned, start);
        }
        if (room)
            vdp_write(VDP_SPRITE_END);
    }
}
