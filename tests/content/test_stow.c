// Stowing VRAM's blocks in the ends of banks.
#include <string.h>

#include "content/msx/stow.h"
#include "support/suite.h"

enum { BANKS = 3 + STOW_BANKS, TAKEN = 0xEE };

static uint32_t dice;

static int roll(int sides) {
    dice = dice * 1664525 + 1013904223;
    return (int)(dice >> 8) % sides;
}

START_TEST(every_block_is_found_again_and_nothing_else_is_touched) {
    static uint8_t banks[BANKS][PACK_BANK_SIZE], vram[MSX_BLOCKS][MSX_BLOCK_SIZE];
    int used[BANKS] = {0};
    dice = (uint32_t)_i;
    memset(banks, TAKEN, sizeof banks);
    for (int bank = 0; bank < BANKS - STOW_BANKS; bank++)
        used[bank] = _i ? roll(PACK_BANK_SIZE + 1) : PACK_BANK_SIZE;
    bool seen[MSX_BLOCKS] = {0};
    int different = 0;
    for (int n = 0; n < MSX_BLOCKS; n++) {
        int kind = _i ? roll(MSX_BLOCKS) : n;
        vram[n][MSX_BLOCK_SIZE - 1] = (uint8_t)kind;
        different += !seen[kind];
        seen[kind] = true;
    }

    MsxBlock blocks[MSX_BLOCKS];
    int reached = stow_blocks((uint8_t *)banks, used, (uint8_t *)vram, blocks);
    for (int n = 0; n < MSX_BLOCKS; n++) {
        ck_assert_int_lt(blocks[n].bank, reached);
        ck_assert_int_ge(blocks[n].place * MSX_BLOCK_SIZE, used[blocks[n].bank]);
        ck_assert_mem_eq(&banks[blocks[n].bank][blocks[n].place * MSX_BLOCK_SIZE], vram[n],
                         MSX_BLOCK_SIZE);
    }
    int written = 0, room_before_last = 0;
    for (int bank = 0; bank < BANKS; bank++) {
        for (int at = 0; at < PACK_BANK_SIZE; at++)
            written += banks[bank][at] != TAKEN;
        room_before_last += bank < reached - 1 ? (PACK_BANK_SIZE - used[bank]) / MSX_BLOCK_SIZE : 0;
    }
    ck_assert_int_eq(written, different * MSX_BLOCK_SIZE);
    ck_assert_int_lt(room_before_last, different);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_block_is_found_again_and_nothing_else_is_touched, 0, 40);
}
