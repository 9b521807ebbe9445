; The port loops of msx/vdp.h. While it draws, the TMS9918A needs 29 T between accesses to its
; memory; the counts here include the MSX's wait on every opcode fetch.
; SDCC passes a byte in A and then a pointer in DE, or a lone word in HL, and takes a byte in A.
        .module ports
        .area   _CODE

DATA = 0x98
CONTROL = 0x99

_vdp_send::
        ex      de, hl
        ld      b, a
        ld      c, #DATA
1$:     outi                            ; 18
        jp      nz, 1$                  ; 11
        ret

_vdp_send_sprites_backwards::
        ex      de, hl
        ld      de, #-8
        add     a, a
        add     a, a
        ld      b, a
        ld      c, #DATA
1$:     outi
        jp      2$
2$:     outi
        jp      3$
3$:     outi
        jp      4$
4$:     outi
        add     hl, de                  ; leaves Z as OUTI set it
        jp      nz, 1$
        ret

_vdp_peek::
        ld      c, #CONTROL
        out     (c), l
        out     (c), h                  ; the chip reads ahead
        set     6, h                    ; 10
        nop                             ;  5
        nop                             ;  5
        in      a, (DATA)               ; 12
        out     (c), l
        out     (c), h
        ret
