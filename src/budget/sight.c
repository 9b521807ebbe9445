#include "budget/sight.h"

#include <string.h>

#include "core/actor.h"
#include "core/props.h"
#include "msx/vdp.h"

enum { HIDDEN_LIMIT = 2, WATCHED = ACTOR_LIMIT + ORB_LIMIT };

// What matters on a page, by an actor's slot and then by an orb's.
typedef struct {
    uint32_t tick;
    uint16_t clock;
    Prop things[WATCHED];
    int kinds[WATCHED];
} Page;

static struct {
    Budget *budget;
    const MsxLooks *looks;
    Page shown, drawn;
    uint8_t shown_names; // the chip's register 2 for the first
    int hidden[WATCHED]; // frames running
    int breach[WATCHED]; // the index of the one that is going on
} now;

void sight_begin(Budget *budget, const Stage *stage) {
    memset(&now, 0, sizeof now);
    now.budget = budget;
    int bank = ((const PackHeader *)stage->pack)->art_bank + MSX_BANK_LOOKS;
    now.looks = (const MsxLooks *)(stage->pack + bank * PACK_BANK_SIZE);
    pack_insert(stage->pack, stage->banks);
}

// A classic script does not say what its touch costs until it happens.
static bool can_hurt(const Actor *actor) {
    return !ACTOR_EXPLODING(actor) &&
           (actor->flags & ACTOR_ARMED ? actor->damage : actor->test.next == state.tick.lo);
}

static void list_things(Page *page) {
    for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &state.actors[slot];
        Prop *thing = &page->things[slot];
        if (slot == SHIP_SLOT ? state.player.shield : can_hurt(actor))
            *thing = (Prop){actor->flags, actor->pattern, actor->x, actor->y};
        ADD_WORD(thing->x, WORD(state.depth.camera_x));
        ADD_WORD(thing->y, WORD(state.depth.camera_y));
        page->kinds[slot] = actor->kind;
    }
    if (!IN_DEPTH)
        return;
    props_place();
    if (state.player.shield)
        page->things[SHIP_SLOT] = props[PROP_HULL];
    for (int orb = 0; orb < ORB_LIMIT; orb++) {
        page->things[ACTOR_LIMIT + orb] = props[PROP_ORBS + orb];
        page->kinds[ACTOR_LIMIT + orb] = BREACH_ORB;
    }
}

void sight_note_page(Machine *machine) {
    State kept = state;
    state = *machine_state(machine);
    now.shown = now.drawn;
    now.shown_names = machine->vdp.registers[2];
    now.drawn = (Page){.tick = (uint32_t)now.budget->ticks.count, .clock = WORD(state.clock)};
    list_things(&now.drawn);
    state = kept;
}

// For each of the table's sprites, a bit for each of its rows that the chip draws.
static int find_rows(const VdpSprite *table, uint16_t rows[VDP_SPRITES]) {
    uint8_t taken[256] = {0};
    int count = 0;
    for (; count < VDP_SPRITES && table[count].y != VDP_SPRITE_END; count++) {
        rows[count] = 0;
        for (int row = 0; row < VDP_SPRITE_SIZE; row++) {
            if (++taken[(uint8_t)(table[count].y + 1 + row)] <= VDP_SPRITES_PER_LINE)
                rows[count] |= (uint16_t)(1 << row);
        }
    }
    return count;
}

typedef struct {
    const Tms9918a *chip;
    const VdpSprite *table;
    uint16_t rows[VDP_SPRITES];
    int count;
    int ink, seen; // rows of the thing in hand that have any, and those of them that are drawn
} Frame;

static void weigh_piece(Frame *frame, const Prop *thing, const MsxPiece *piece) {
    int left = ((WORD(thing->x) + WORD(piece->x)) >> 7 & 511) - VDP_SPRITE_SIZE;
    int top = ((WORD(thing->y) + WORD(piece->y)) >> 7 & 511) - VDP_SPRITE_SIZE;
    if (left >= FIELD_WIDTH || top >= FIELD_HEIGHT)
        return;
    unsigned drawn = 0;
    for (int n = 0; n < frame->count; n++) {
        const VdpSprite *sprite = &frame->table[n];
        int x = sprite->x - (sprite->colour & VDP_EARLY_CLOCK ? VDP_EARLY_PIXELS : 0);
        if (x == left && sprite->y == (uint8_t)(top - 1) && sprite->name == piece->name)
            drawn |= frame->rows[n];
    }
    const uint8_t *shape = &frame->chip->vram[VRAM_SPRITE_PATTERNS + piece->name * 8U];
    for (int row = 0; row < VDP_SPRITE_SIZE; row++) {
        if ((shape[row] | shape[VDP_SPRITE_SIZE + row]) && WITHIN(top + row, 0, FIELD_HEIGHT)) {
            frame->ink++;
            frame->seen += (int)(drawn >> row & 1);
        }
    }
}

// Figures are tiles, which no limit hides.
static void weigh(Frame *frame, const Prop *thing) {
    uint8_t look = now.looks->looks[thing->pattern];
    frame->ink = frame->seen = 0;
    if (!(thing->flags & ACTOR_SHOWN) || look == MSX_LOOK_NONE || look >= MSX_LOOK_FIGURE)
        return;
    const MsxPiece *piece = &now.looks->pieces[look];
    if (now.looks->layers[thing->pattern][1].hi)
        piece++; // the first is a trim, over the second's whole silhouette
    do
        weigh_piece(frame, thing, piece);
    while (piece++->colour & MSX_MORE_PIECES);
}

void sight_look(Machine *machine) {
    Budget *budget = now.budget;
    Frame frame = {.chip = &machine->vdp};
    frame.table = (const VdpSprite *)&machine->vdp.vram[(machine->vdp.registers[5] & 0x7F) << 7];
    frame.count = find_rows(frame.table, frame.rows);
    // After an overrun the newer page may be up before the next tick begins.
    const Page *page = machine->vdp.registers[2] == now.shown_names ? &now.shown : &now.drawn;
    for (int n = 0; n < WATCHED; n++) {
        weigh(&frame, &page->things[n]);
        bool ship = n == SHIP_SLOT;
        now.hidden[n] =
            (ship ? frame.seen < frame.ink : 2 * frame.seen < frame.ink) ? now.hidden[n] + 1 : 0;
        int allowed = ship ? 0 : HIDDEN_LIMIT;
        if (now.hidden[n] == allowed + 1) {
            now.breach[n] = budget->breaches.count;
            LIST_ADD(&budget->arena, budget->breaches) =
                (Breach){page->tick, page->clock, page->kinds[n], 0};
        }
        if (now.hidden[n] > allowed)
            budget->breaches.items[now.breach[n]].frames = now.hidden[n];
    }
}
