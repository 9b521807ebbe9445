; The cartridge's header and start-up. The addresses are those of mapper.h.
        .module start
        .globl  s__DATA, l__DATA, _gate_interrupt, _gate_start

_state == 0xC000                        ; STATE_ADDRESS, for debuggers

VECTORS = 0xF000                        ; VECTORS_ADDRESS
VECTOR = 0xF1                           ; both bytes of the address that they all hold

EXPTBL = 0xFCC1                         ; by primary slot: bit 7 if it is expanded
PRIMARY_SLOTS = 0xA8                    ; a port: two bits for each 16 KB page
SECONDARY_SLOTS = 0xFFFF                ; likewise, in an expanded slot
VDP_STATUS = 0x99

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
_cart_ready::                           ; from here on it needs a whole MSX

; The BIOS has put our slot at 4000h only, so copy that page's choice to the page at 8000h. This is
; ENASLT's job, but C-BIOS 0.28's misses the secondary slot when the RAM is in slot 3.
        in      a, (PRIMARY_SLOTS)
        call    copy_choice
        out     (PRIMARY_SLOTS), a
        ld      e, a
        rrca
        rrca
        and     a, #0x03
        add     a, #<EXPTBL
        ld      l, a
        ld      h, #>EXPTBL
        bit     7, (hl)
        jr      z, mapped
        ld      a, e                    ; A slot's register is in its last page: put that in too,
        add     a, a                    ; in place of the RAM and the stack.
        add     a, a
        xor     a, e
        and     a, #0xC0
        xor     a, e
        ld      d, a
        out     (PRIMARY_SLOTS), a
        ld      a, (SECONDARY_SLOTS)
        cpl                             ; It reads back inverted.
        ld      b, a
        ld      a, e
        out     (PRIMARY_SLOTS), a
        ld      a, b
        call    copy_choice
        ld      c, #PRIMARY_SLOTS
        out     (c), d
        ld      (SECONDARY_SLOTS), a
        out     (c), e
mapped:

; Mode 2 takes interrupts past the BIOS. Nothing on an MSX says which vector, so all are the same.
        ld      hl, #VECTORS
        ld      de, #VECTORS + 1
        ld      bc, #256
        ld      (hl), #VECTOR
        ldir
        ld      a, #0xC3                ; JP
        ld      (VECTOR * 0x101), a
        ld      hl, #_gate_interrupt
        ld      (VECTOR * 0x101 + 1), hl
        ld      a, #>VECTORS
        ld      i, a
        im      2

; A frame is 59,736 T at 60 Hz and 71,364 at 50. Wait for halfway between, and see if one has ended.
; The BIOS's word for it is wrong on an MSX2 that has been switched over.
        in      a, (VDP_STATUS)
1$:     in      a, (VDP_STATUS)
        rlca
        jr      nc, 1$
        ld      bc, #65550 / 30
2$:     dec     bc                      ;  7
        ld      a, b                    ;  5
        or      a, c                    ;  5
        jr      nz, 2$                  ; 13
        in      a, (VDP_STATUS)
        rlca
        and     a, #1
        jp      _gate_start

; In A, from bits 3-2 to bits 5-4.
copy_choice:
        ld      b, a
        add     a, a
        add     a, a
        xor     a, b
        and     a, #0x30
        xor     a, b
        ret

        .area   _HOME
        .area   _INITIALIZER
        .area   _DATA
        .area   _INITIALIZED
