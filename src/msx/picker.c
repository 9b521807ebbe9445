#include "msx/picker.h"

Picker picker;

#define HOLDS(special) (WORD(state.weapon.held) & WEAPON_BIT(special))

void picker_reset(void) {
    bytes_clear(&picker, sizeof picker);
    picker.power = 1;
}

// The vulcan alone is one of the stops, as it lets energy refill and no beam can be thrown back.
static void go_along(int8_t way) {
    do {
        picker.weapon = (uint8_t)(picker.weapon + way) & 15;
    } while (picker.weapon && !HOLDS(picker.weapon));
}

static void remember(uint8_t weapon) {
    if (weapon != picker.weapon)
        picker.other = weapon;
}

// A pickup never takes a weapon out of the player's hands: it only becomes the one that a tap goes
// to. The first of all is taken up at once.
static void notice_weapons(void) {
    if (!HOLDS(picker.other))
        picker.other = WEAPON_NONE;
    if (picker.weapon && !HOLDS(picker.weapon)) { // as when a level is tried again
        picker.weapon = picker.other;
        picker.other = WEAPON_NONE;
    }
    bool unarmed = !(WORD(picker.known) & WORD(state.weapon.held));
    for (uint8_t special = 1; special != WEAPON_VULCAN; special++) {
        if (!HOLDS(special) || WORD(picker.known) & WEAPON_BIT(special))
            continue;
        if (unarmed && !picker.weapon)
            picker.weapon = special;
        else
            picker.other = special;
    }
    SET_WORD(picker.known, WORD(state.weapon.held));
}

void picker_choose(uint8_t choice) {
    notice_weapons();
    picker.weapon = CHOICE_WEAPON(choice);
    picker.power = CHOICE_POWER(choice);
}

// Only a push that began while the picker was open counts, as the ship may have been moving.
static uint8_t pushes(uint8_t pad) {
    uint8_t fresh = pad & (uint8_t)~picker.last_pad & (PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT);
    if (fresh) {
        picker.pushed = fresh;
        picker.wait = PICKER_DELAY;
        return fresh;
    }
    picker.pushed &= pad;
    if (--picker.wait)
        return 0;
    picker.wait = PICKER_REPEAT;
    return picker.pushed;
}

static void follow_stick(uint8_t pushed) {
    if (pushed & (PAD_LEFT | PAD_RIGHT))
        go_along(pushed & PAD_LEFT ? -1 : 1);
    if (pushed & PAD_UP && picker.power < POWERS)
        picker.power++;
    if (pushed & PAD_DOWN && picker.power > 1)
        picker.power--;
}

static void let_go(void) {
    if (!picker.open) {
        picker.before = picker.weapon;
        picker.weapon = picker.other;
    }
    remember(picker.before);
    picker.open = picker.held = picker.pushed = 0;
}

void picker_close(void) {
    if (picker.open)
        let_go();
    picker.held = 0;
}

static void follow_buttons(uint8_t pad, uint8_t buttons) {
    if (buttons & (uint8_t)~picker.last_buttons & (PICK_PREVIOUS | PICK_NEXT)) {
        uint8_t before = picker.weapon;
        go_along(buttons & (uint8_t)~picker.last_buttons & PICK_PREVIOUS ? -1 : 1);
        remember(before);
    }
    if (!(buttons & PICK_SWAP)) {
        if (picker.held)
            let_go();
    } else if (picker.open) {
        follow_stick(pushes(pad));
    } else if (++picker.held == PICKER_HOLD) {
        picker.open = true;
        picker.before = picker.weapon;
    }
    picker.last_pad = pad;
    picker.last_buttons = buttons;
}

void picker_step(uint8_t pad, uint8_t buttons) {
    if (WORD(picker.known) != WORD(state.weapon.held))
        notice_weapons();
    if (buttons | picker.last_buttons)
        follow_buttons(pad, buttons);
    picker.choice = WEAPON_CHOICE(picker.weapon, picker.power);
}
