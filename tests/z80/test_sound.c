// The sound driver on the Z80: that it writes what the host's build does, and what that costs.
#include <stdio.h>

#include "cli/symbols.h"
#include "msx/psg.h"
#include "sound/band.h"
#include "z80/machine.h"

enum { BUDGET = 6000 }; // T-states that the stress level leaves for sound_hear and sound_step

typedef struct {
    uint8_t bytes[64];
    int count;
} Writes;

static Writes host, z80;
static Machine *machine;

static void note(Writes *writes, uint8_t number, uint8_t value) {
    if (writes->count == sizeof writes->bytes || (number == PSG_MIXER && value >> 6 != 2))
        ck_abort_msg("too many writes, or an unsafe one: %02X to register %d", value, number);
    writes->bytes[writes->count++] = number;
    writes->bytes[writes->count++] = value;
}

void psg_write(uint8_t number, uint8_t value) {
    note(&host, number, value);
}

static void z80_write(uint8_t number, uint8_t value) {
    note(&z80, number, value);
}

static void compare(const char *name, uint8_t argument) {
    machine_call(machine, name, argument);
    if (machine->complaint[0] || memcmp(&host, &z80, sizeof host) != 0)
        ck_abort_msg("the builds differ in %s. %s", name, machine->complaint);
    host = z80 = (Writes){0};
}

#define BOTH(function) (function(), compare("_" #function, 0))
#define BOTH_WITH(function, argument) (function(argument), compare("_" #function, argument))

static void power_on(void) {
    machine = machine_open(&fixture_stage);
    machine->psg_write = z80_write;
    int base = CARTRIDGE_BANKS - band_album.banks;
    memcpy(machine->rom[base], band_album.bytes, (size_t)band_album.banks * PACK_BANK_SIZE);
    machine->ram[symbols_value("_mapper_album_base") - STATE_ADDRESS] = (uint8_t)base;
    memset(&state, 0, sizeof state);
    BOTH(sound_open);
}

// Returns its cost. The game leaves any bank in the window.
static int tick(void) {
    *machine_state(machine) = state;
    uint64_t before = machine->time;
    machine->windows[3] = 0;
    BOTH(sound_hear);
    machine->windows[3] = 0;
    BOTH(sound_step);
    return (int)(machine->time - before);
}

static void raise_events(uint32_t *seed, uint32_t one_in) {
    for (int event = 0; event < EVENT_COUNT; event++)
        state.events[event] = !suite_random(seed, one_in);
    state.weapon.kind = (uint8_t)suite_random(seed, SPECIALS + 1);
}

START_TEST(the_base_games_tunes_and_effects_play_alike) {
    enum { TICKS = 70 * TICKS_PER_SECOND }; // past the end of any tune
    uint32_t seed = 7;
    band_base();
    power_on();
    int worst = 0, sum = 0;
    for (int tune = 0; tune < BAND_BASE_TUNES; tune++) {
        if (tune < BAND_TUNE)
            BOTH_WITH(sound_play, (uint8_t)tune);
        else if (tune == BAND_TUNE)
            BOTH_WITH(sound_begin_level, 0);
        else
            state.music++;
        for (int n = 0; n < TICKS; n++) {
            raise_events(&seed, n < TICKS / 2 ? 200 : 10);
            int cost = tick();
            worst = cost > worst ? cost : worst;
            sum += tune < BAND_TUNE ? 0 : cost;
            if (n % 100 == 0)
                BOTH(sound_silence);
            if (n % 500 == 0)
                BOTH_WITH(sound_effect, EVENT_PICKUP);
        }
    }
    printf("The base game's sound: %d T at worst, and %d T a tick in a level.\n", worst,
           sum / (BAND_LEVEL_TUNES * TICKS));
    ck_assert_int_le(worst, BUDGET);
    machine_close(machine);
}
END_TEST

// In every tick, every track loops and takes a new run and note, and every event outranks the one
// before. The drum and the effect each take every way through the driver, and the tune restarts.
START_TEST(the_worst_possible_tick_is_within_the_budget) {
    static const char *const clips[] = {"n9 x", "n9 c", "r"};
    const char *effects = "";
    for (int n = 0; n < EFFECT_COUNT; n++)
        effects = fixture_format("%s%s'%s': {'mml': '%s', 'priority': %d}", effects, n ? "," : "",
                                 sounds_effect_names[n], clips[_i / 3],
                                 1 + (n < EVENT_COUNT ? n : EVENT_SPECIAL));
    const char *keys =
        fixture_format("'effects': {%s}, 'drums': {'d': {'mml': '%s'}},", effects, clips[_i % 3]);
    const char *score = "#drums d = d\nA * c%1\nB * c%1\nC * c%1\nD * d%1";
    ASSERT_CLEAN(band_compile(keys, score));
    power_on();
    memset(state.events, 1, sizeof state.events);
    state.weapon.kind = SPECIALS;
    int worst = 0;
    for (int n = 0; n < 12; n++) {
        if (n == 6)
            BOTH_WITH(sound_begin_level, 0);
        int cost = tick();
        worst = cost > worst ? cost : worst;
    }
    printf("With the effect \"%s\" and the drum \"%s\": %d T.\n", clips[_i / 3], clips[_i % 3],
           worst);
    ck_assert_int_le(worst, BUDGET);
    machine_close(machine);
}
END_TEST

START_TEST(a_tune_in_a_later_bank_plays_alike) {
    uint32_t seed = 11;
    ASSERT_CLEAN(band_compile("", band_random_notes(3500)));
    ck_assert_int_eq(((const AlbumHeader *)band_album.bytes)->tunes[BAND_TUNE].bank, 1);
    power_on();
    for (int n = 0; n < 3600; n++) {
        raise_events(&seed, 100);
        tick();
    }
    machine_close(machine);
}
END_TEST

void suite_add_tests(TCase *tests) {
    band_attach(tests);
    tcase_add_test(tests, the_base_games_tunes_and_effects_play_alike);
    tcase_add_loop_test(tests, the_worst_possible_tick_is_within_the_budget, 0, 9);
    tcase_add_test(tests, a_tune_in_a_later_bank_plays_alike);
}
