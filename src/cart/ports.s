; The port loops of msx/vdp.h. While it draws, the TMS9918A needs 29 T between accesses to its
; memory; the counts here include the MSX's wait on every opcode fetch.
; SDCC passes a byte in A and then a pointer in DE, or a lone word in HL, and takes a byte in A.
        .module ports
        .area   _CODE

DATA = 0x98
SPRITES = 0xD000                        ; SPRITES_ADDRESS

_vdp_send::
        ex      de, hl
        ld      b, a
        ld      c, #DATA
1$:     outi                            ; 18
        jp      nz, 1$                  ; 11
        ret

; The work of finding the next sprite fills the gaps that the chip needs between this one's bytes.
        .macro  sprite_loop step, ?next
        or      a, a
        ret     z
        add     a, a
        add     a, a
        ld      b, a
        ld      c, #DATA
        ld      a, (de)
        add     a, a
        add     a, a
next:   ld      h, #>SPRITES            ;  8: it is one page of 256 bytes
        ld      l, a                    ;  5
        outi
        step    de                      ;  7
        ld      a, (de)                 ;  8
        outi
        and     a, #0x3F                ;  8
        add     a, a                    ;  5
        outi
        add     a, a                    ;  5
        or      a, #0                   ;  8
        outi
        jp      nz, next                ; 11
        ret
        .endm

_vdp_send_sprites::
        sprite_loop inc

_vdp_send_sprites_backwards::
        dec     de
        sprite_loop dec

_vdp_send_rows::
        or      a, a
        ret     z
        ex      de, hl
        ld      de, #256 - 32
        ld      c, #DATA
1$:     .rept   32
        outi
        .endm
        add     hl, de
        dec     a
        jp      nz, 1$
        ret
