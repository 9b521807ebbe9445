// The bank after the engine: what the cartridge holds, and where. `fifthsprite rom` writes it, and
// the shell reads it as if it were a pack.
#ifndef CART_CONTENTS_H
#define CART_CONTENTS_H

#include "cart/mapper.h"
#include "core/game.h"
#include "msx/art.h"

enum {
    CARTRIDGE_BANKS = 64, // 512 KB
    CONTENTS_STAGES = 16, // even empty ones take three banks each, so hardly more would fit
    CONTENTS_DEMOS = 2,   // each costs `rom` an autopilot's run
    CONTENTS_NAME_SIZE = 31,
    TITLE_ALL_ROWS = 24,
    TITLE_ROWS = 18, // of its picture; text has the rest
};

// Some ticks with the same input. A stream of them ends with one of no ticks.
typedef struct {
    uint8_t ticks;
    Input input;
} InputRun;

typedef struct {
    uint8_t stage; // from 0
    Start start;
    PackRef runs;
} Demo;

typedef struct {
    uint8_t stage_count, demo_count;
    uint8_t album_bank;  // the first
    uint8_t only_replay; // it plays the first demo at once, and nothing else
    Demo demos[CONTENTS_DEMOS];
    struct {
        uint8_t bank; // the first of its pack
        char name[CONTENTS_NAME_SIZE];
    } stages[CONTENTS_STAGES];
    char mod_name[CONTENTS_NAME_SIZE]; // empty for the base game

    // In each third: so many tiles' patterns and then their colours, at this offset in the bank.
    struct {
        uint8_t count;
        Word offset;
    } title_tiles[MSX_THIRDS];
    uint8_t title_names[TITLE_ALL_ROWS][TILE_COLUMNS];
} Contents;

#define CONTENTS ((const Contents *)pack_window)
#define contents_select(bank) pack_select((uint8_t)(ENGINE_BANKS + (bank)-mapper_pack_base))

#endif
