// The sprite attribute tables. The chip shows four sprites on a line and drops the rest, so when a
// line is crowded their order is changed every frame: things flicker, and none stays hidden.
#ifndef MSX_TABLE_H
#define MSX_TABLE_H

#include "core/state.h"
#include "msx/vdp.h"

// As many as fill a page of memory, which makes them quick to index: over twice what the chip can
// show. Pieces of large actors beyond that are left out.
enum { TABLE_SPRITES = 64 };

#ifdef __SDCC
#define table_sprites ((VdpSprite *)SPRITES_ADDRESS)
#else
extern VdpSprite table_sprites[TABLE_SPRITES];
#endif

#define TABLE_Y(index) (((const uint8_t *)table_sprites)[(uint8_t)((index) << 2)])

extern uint8_t table_order[TABLE_SPRITES]; // indices of those, front to back
extern uint8_t table_count;                // of the order
extern uint8_t table_pinned;               // so many at its front never flicker
extern uint8_t table_crowded;              // some line may have more than the chip can show

// With more sprites than the first, some line is likely to be crowded, and the Z80
// has no time to find out which. With more than the second, it has none to send a table for each
// frame either.
enum { TABLE_BUSY = 12, TABLE_THRONG = 20 };

extern uint8_t table_second; // the table for the second frame of the page last drawn: 0 or 1

// Each acts on the page being drawn.
void table_open(void);
void table_send(void);
void table_clear_lines(uint8_t first, uint8_t end); // parks what touches them, and sends again

#endif
