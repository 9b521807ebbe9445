// The cartridge's memory: an ASCII8 mapper and 16 KB of RAM. docs/z80.md draws the map.
#ifndef CART_MAPPER_H
#define CART_MAPPER_H

#include <stdint.h>

enum {
    // Banks 0 and 1 stay at FIXED_WINDOW. The others take turns at CODE_WINDOW.
    BANK_TURNS = 2,
    BANK_BULLETS = 3,
    BANK_SPRITES = 4,
    BANK_TILES = 5,
    BANK_WEAPONS = 6,
    BANK_DEPTH = 7,
    BANK_SOUND = 8,
    BANK_SHELL = 9,
    ENGINE_BANKS, // cart/contents.h follows them
};

#define FIXED_WINDOW 0x4000U
#define CODE_WINDOW 0x8000U
#define PACK_WINDOW 0xA000U
#define STATE_ADDRESS 0xC000U
#define SPRITES_ADDRESS 0xD000U
#define SCRATCH_ADDRESS 0xD100U // every other variable
#define VECTORS_ADDRESS 0xF000U // for the interrupt
#define STACK_LIMIT 0xF200U
#define STACK_TOP 0xF380U // the BIOS owns the rest

// Writing a bank's number to one of these puts it in the window.
#define CODE_SELECT 0x7000U
#define PACK_SELECT 0x7800U

extern uint8_t mapper_code_bank;  // the mapper cannot be read back
extern uint8_t mapper_pack_base;  // the first bank of the level being played
extern uint8_t mapper_album_base; // and of the music and effects

#ifdef __SDCC
#define MAPPER_SELECT_CODE(bank) (*(volatile uint8_t *)CODE_SELECT = mapper_code_bank = (bank))
#define pack_select(bank) (*(volatile uint8_t *)PACK_SELECT = (uint8_t)(mapper_pack_base + (bank)))
#define pack_window ((const uint8_t *)PACK_WINDOW)
#endif

#endif
