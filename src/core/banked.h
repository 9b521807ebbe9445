// BANKED(bank, statement) runs a statement that calls into one of the cartridge's switched banks of
// code, which cart/mapper.h lists. Only code in the fixed banks may use it.
// BANK_ENTER(bank) only switches, for the engine's entry points, which have no caller's bank to
// keep.
#ifndef CORE_BANKED_H
#define CORE_BANKED_H

#ifdef __SDCC
#include "cart/mapper.h"
#define BANKED(bank, statement)            \
    do {                                   \
        uint8_t caller = mapper_code_bank; \
        MAPPER_SELECT_CODE(bank);          \
        statement;                         \
        MAPPER_SELECT_CODE(caller);        \
    } while (0)
#define BANK_ENTER(bank) MAPPER_SELECT_CODE(bank)
#else
#define BANK_ENTER(bank) ((void)0)
#define BANKED(bank, statement) \
    do {                        \
        statement;              \
    } while (0)
#endif

#endif
