#include "cart/keys.h"

#include "cart/cpu.h"

PORT(0xA0, psg_select_port);
PORT(0xA1, psg_write_port);
PORT(0xA2, psg_read_port);
PORT(0xA9, keyboard_port);
PORT(0xAA, keyboard_row_port);

enum {
    PSG_JOYSTICK = 14,
    PSG_JOYSTICK_CHOICE = 15,
    FIRST_JOYSTICK = 0x8F, // with its buttons as inputs and the kana lamp off
    JOYSTICK_A = 0x10,
    JOYSTICK_B = 0x20,
    LAMP_AND_MOTOR_OFF = 0x50, // they share the row's port

    // Bits of the keyboard's rows, by row.
    R2_A = 0x40,
    R4_P = 0x20,
    R4_Q = 0x40,
    R5_S = 0x01,
    R5_X = 0x20,
    R5_Z = 0x80,
    R6_SHIFT = 0x01,
    R7_ESC_OR_STOP = 0x14,
    R8_UP_AND_RIGHT = 0xA0,

    VERTICAL = PAD_UP | PAD_DOWN,
    HORIZONTAL = PAD_LEFT | PAD_RIGHT,
};

// A key that is down reads as 0.
#define ROW(number) (keyboard_row_port = LAMP_AND_MOTOR_OFF | (number), keyboard_port)
#define JOYSTICK() (psg_select_port = PSG_JOYSTICK, psg_read_port)

// Row 8 has space in bit 0, and left, up, down and right in bits 4 to 7.
#define PAD_OF(n)                                                               \
    (((n)&1) * PAD_FIRE | ((n) >> 4 & 1) * PAD_LEFT | ((n) >> 5 & 3) * PAD_UP | \
     ((n) >> 7 & 1) * PAD_RIGHT)
#define PADS_4(n) PAD_OF(n), PAD_OF((n)-1), PAD_OF((n)-2), PAD_OF((n)-3)
#define PADS_16(n) PADS_4(n), PADS_4((n)-4), PADS_4((n)-8), PADS_4((n)-12)
#define PADS_64(n) PADS_16(n), PADS_16((n)-16), PADS_16((n)-32), PADS_16((n)-48)
static const uint8_t pads_of_row_8[] = {PADS_64(255), PADS_64(191), PADS_64(127), PADS_64(63)};

uint8_t keys_pad, keys_extra, keys_pad_pressed, keys_extra_pressed;
static uint8_t held; // before opposite directions are settled

void keys_start(void) {
    psg_select_port = PSG_JOYSTICK_CHOICE;
    psg_write_port = FIRST_JOYSTICK;
}

static void read_extra(void) {
    uint8_t extra = 0;
    if (!(ROW(5) & R5_X)) {
        // Most keyboards have no diodes, and then Z, up and right together read as X too.
        if (ROW(5) & R5_Z || ROW(8) & R8_UP_AND_RIGHT || keys_extra & PICK_SWAP)
            extra = PICK_SWAP;
    }
    if (!(JOYSTICK() & JOYSTICK_B))
        extra = PICK_SWAP;
    if (!(ROW(5) & R5_S))
        extra |= PICK_NEXT;
    if (!(ROW(2) & R2_A))
        extra |= PICK_PREVIOUS;
    if (!(ROW(4) & R4_Q))
        extra |= KEY_QUIT;
    if (!(ROW(4) & R4_P) || (ROW(7) & R7_ESC_OR_STOP) != R7_ESC_OR_STOP)
        extra |= KEY_PAUSE;
    keys_extra_pressed = extra & (uint8_t)~keys_extra;
    keys_extra = extra;
}

// Of two opposite directions the later press wins, as on the desktop.
static uint8_t settle(uint8_t axis) {
    if ((held & axis) != axis)
        return held & axis;
    return (keys_pad_pressed & axis ? keys_pad_pressed : keys_pad) & axis;
}

void keys_read(void) {
    read_extra();
    uint8_t pad = ROW(8);
    pad = pads_of_row_8[pad];
    uint8_t stick = (uint8_t)~JOYSTICK();
    pad |= stick & (VERTICAL | HORIZONTAL);
    if (stick & JOYSTICK_A || !(ROW(5) & R5_Z))
        pad |= PAD_FIRE;
    if (!(ROW(6) & R6_SHIFT))
        pad |= PAD_SLOW;
    keys_pad_pressed = pad & (uint8_t)~held;
    held = pad;
    if (pad & pad >> 1 & (PAD_UP | PAD_LEFT))
        pad = (pad & (PAD_FIRE | PAD_SLOW)) | settle(VERTICAL) | settle(HORIZONTAL);
    keys_pad = pad;
}
