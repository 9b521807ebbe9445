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
    FIRST_JOYSTICK = 0x8F,     // with its buttons as inputs and the kana lamp off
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
    R8_SPACE = 0x01,
    R8_UP_AND_RIGHT = 0xA0,

    VERTICAL = PAD_UP | PAD_DOWN,
    HORIZONTAL = PAD_LEFT | PAD_RIGHT,
};

#define ROW(number) (keyboard_row_port = LAMP_AND_MOTOR_OFF | (number), (uint8_t)~keyboard_port)

uint8_t keys_pad, keys_extra, keys_pad_pressed, keys_extra_pressed;

void keys_start(void) {
    psg_select_port = PSG_JOYSTICK_CHOICE;
    psg_write_port = FIRST_JOYSTICK;
}

// The high half of row 8 is left, up, down and right.
#define ARROWS(n) (((n)&1) * PAD_LEFT | ((n) >> 1 & 3) * PAD_UP | ((n) >> 3) * PAD_RIGHT)
#define FOUR_ARROWS(n) ARROWS(n), ARROWS((n) + 1), ARROWS((n) + 2), ARROWS((n) + 3)
static const uint8_t arrows[] = {FOUR_ARROWS(0), FOUR_ARROWS(4), FOUR_ARROWS(8), FOUR_ARROWS(12)};

static uint8_t pad, extra; // being read
static uint8_t held;       // before opposite directions are settled

static void read_joystick(void) {
    psg_select_port = PSG_JOYSTICK;
    uint8_t bits = (uint8_t)~psg_read_port;
    pad = (bits & (VERTICAL | HORIZONTAL)) | ((uint8_t)(bits << 1) & PAD_FIRE);
    extra = bits & JOYSTICK_B ? PICK_SWAP : 0;
}

static void read_letters(uint8_t row_8) {
    uint8_t row = ROW(5);
    if (row & R5_Z)
        pad |= PAD_FIRE;
    // Most keyboards have no diodes, and then Z, up and right together read as X too.
    bool ghost = row & R5_Z && (row_8 & R8_UP_AND_RIGHT) == R8_UP_AND_RIGHT;
    if (row & R5_X)
        extra |= ghost ? keys_extra & PICK_SWAP : PICK_SWAP;
    if (row & R5_S)
        extra |= PICK_NEXT;
    if (ROW(2) & R2_A)
        extra |= PICK_PREVIOUS;
    row = ROW(4);
    if (row & R4_Q)
        extra |= KEY_QUIT;
    if (row & R4_P || ROW(7) & R7_ESC_OR_STOP)
        extra |= KEY_PAUSE;
}

// Of two opposite directions the later press wins, as on the desktop.
static void settle(uint8_t axis) {
    if ((pad & axis) == axis)
        pad &= (uint8_t)~axis | (keys_pad_pressed & axis ? keys_pad_pressed : keys_pad);
}

void keys_read(void) {
    read_joystick();
    uint8_t row = ROW(8);
    pad |= arrows[row >> 4];
    if (row & R8_SPACE)
        pad |= PAD_FIRE;
    if (ROW(6) & R6_SHIFT)
        pad |= PAD_SLOW;
    read_letters(row);

    keys_extra_pressed = extra & (uint8_t)~keys_extra;
    keys_extra = extra;
    keys_pad_pressed = pad & (uint8_t)~held;
    held = pad;
    if (pad & pad >> 1 & (PAD_UP | PAD_LEFT)) {
        settle(VERTICAL);
        settle(HORIZONTAL);
    }
    keys_pad = pad;
}
