; The cartridge's header and start-up. The addresses are those of mapper.h.
        .module start
        .globl  s__DATA, l__DATA

        .area   _HEADER (ABS)
        .org    0x4000
        .ascii  "AB"
        .dw     start
        .ds     12

        .area   _CODE
start:  di
        ld      sp, #0xF380             ; STACK_TOP
        ld      a, #1                   ; the second fixed bank
        ld      (0x6800), a
        ld      hl, #s__DATA            ; C expects its variables to be zero
        ld      de, #s__DATA + 1
        ld      bc, #l__DATA - 1
        ld      (hl), #0
        ldir
_cart_ready::
        halt
        jr      _cart_ready

        .area   _HOME
        .area   _INITIALIZER
        .area   _DATA
        .area   _INITIALIZED
