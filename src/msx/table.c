#include "msx/table.h"

#include "core/maths.h"
#include "msx/screen.h"

enum {
    // Four blank sprites on the HUD's lines make every other sprite the fifth there.
    MASKS = VDP_SPRITES_PER_LINE,
    ROOM = VDP_SPRITES - MASKS,
    FIRST_ENTRY = MASKS * sizeof(VdpSprite),
};

#ifndef __SDCC
VdpSprite table_sprites[TABLE_SPRITES];
#endif
uint8_t table_order[TABLE_SPRITES];
uint8_t table_count, table_pinned, table_crowded, table_second;

static void seek(uint8_t offset) {
    vdp_control(offset);
    vdp_control((uint8_t)(screen_page + (VRAM_PAGE_SPRITES >> 8)));
}

void table_open(void) {
    bytes_clear(table_sprites, TABLE_SPRITES * sizeof(VdpSprite));
    static const uint8_t mask[sizeof(VdpSprite)] = {FIELD_HEIGHT - 1, 0, 0, VDP_EARLY_CLOCK};
    for (uint8_t frame = 0; frame < 2; frame++) {
        seek(frame ? VRAM_SPRITE_TABLE_SIZE : 0);
        for (uint8_t n = 0; n < MASKS; n++)
            vdp_send(sizeof mask, mask);
    }
}

static uint8_t room; // left in the table being sent
static uint8_t start;

// Returns how many of `wanted` sprites the table still has room for.
static uint8_t take_room(uint8_t wanted) {
    if (wanted > room)
        wanted = room;
    room -= wanted;
    return wanted;
}

static void send_table(uint8_t offset, bool backwards) {
    static uint8_t before, after;
    before = (uint8_t)(start - table_pinned);
    after = (uint8_t)(table_count - start);
    seek(offset);
    room = (uint8_t)(ROOM - table_pinned);
    vdp_send_sprites(table_pinned, table_order);
    if (backwards) {
        vdp_send_sprites_backwards(take_room(before), &table_order[start]);
        vdp_send_sprites_backwards(take_room(after), &table_order[table_count]);
    } else {
        vdp_send_sprites(take_room(after), &table_order[start]);
        vdp_send_sprites(take_room(before), &table_order[table_pinned]);
    }
    if (room)
        vdp_write(VDP_SPRITE_END);
}

// Each round starts the golden section of the way further on, in 256ths. That spreads any run of
// starts evenly, however many sprites there are.
enum { GOLDEN = 158 };
static void rotate(uint8_t share) {
    start += (uint8_t)(maths_product(share, (uint8_t)(table_count - table_pinned)) >> 8);
}

// A round starts at some sprite and goes through the order one way, and then the other. So a line
// with up to twice the room that the chip has shows everything in every round. The start moves, for
// lines more crowded than that. A round is two frames, or in a throng two ticks.
void table_send(void) {
    start = table_pinned;
    table_second = 0;
    if (table_count > TABLE_THRONG) {
        rotate((uint8_t)((uint8_t)(state.tick.lo >> 1) * GOLDEN));
        send_table(FIRST_ENTRY, state.tick.lo & 1);
        return;
    }
    if (table_crowded) {
        rotate((uint8_t)(state.tick.lo * GOLDEN));
        send_table(FIRST_ENTRY + VRAM_SPRITE_TABLE_SIZE, true);
        table_second = 1;
    }
    send_table(FIRST_ENTRY, false);
}

void table_clear_lines(uint8_t first, uint8_t end) {
    static uint8_t top, height, n;
    top = (uint8_t)(first - VDP_SPRITE_SIZE);
    height = (uint8_t)(end - 1 - top);
    for (n = 0; n != table_count; n++) {
        VdpSprite *sprite = &table_sprites[table_order[n]];
        if (WITHIN(sprite->y, top, height))
            sprite->y = VDP_SPRITE_PARKED;
    }
    table_send();
}
