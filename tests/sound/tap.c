#include "sound/tap.h"

#include <math.h>

#include "sound/band.h"

uint8_t tap_registers[16];

void psg_write(uint8_t number, uint8_t value) {
    static const uint8_t most[] = {255, 15, 255, 15, 255, 15, 31, 0xBF, 15, 15, 15};
    if (number >= sizeof most || value > most[number] || (number == PSG_MIXER && value < 0x80))
        ck_abort_msg("the driver writes %02X to register %d", value, number);
    tap_registers[number] = value;
}

int tap_period(int channel) {
    return tap_registers[2 * channel] | tap_registers[2 * channel + 1] << 8;
}

int tap_volume(int channel) {
    return tap_registers[PSG_VOLUMES + channel];
}

void tap_play(uint8_t tune) {
    sound_open();
    sound_play(tune);
    sound_step();
}

static const char *spell(int channel) {
    static const char *const names[] = {"c",  "c+", "d",  "d+", "e",  "f",
                                        "f+", "g",  "g+", "a",  "a+", "b"};
    int mixer = tap_registers[PSG_MIXER] >> channel, volume = tap_volume(channel);
    if (!volume)
        return ".";
    int midi = (int)lround(69 + 12 * log2(1789772.5 / 16 / tap_period(channel) / 440));
    return fixture_format(
        "%s%s%s",
        mixer & PSG_NO_TONE ? "" : fixture_format("%s%d", names[midi % 12], midi / 12 - 1),
        mixer & PSG_NO_NOISE ? "" : fixture_format("~%d", tap_registers[PSG_NOISE]),
        volume == 15 ? "" : fixture_format("/%d", volume));
}

const char *tap_spell(int channel, int ticks) {
    const char *text = "";
    for (int tick = 0; tick < ticks; tick++) {
        sound_step();
        text = fixture_format("%s%s%s", text, tick ? " " : "", spell(channel));
    }
    return text;
}
