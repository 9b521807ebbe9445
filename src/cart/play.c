#include "cart/play.h"

#include "cart/contents.h"
#include "cart/gate.h"
#include "cart/keys.h"
#include "cart/scene.h"
#include "core/campaign.h"
#include "core/player.h"
#include "msx/screen.h"
#include "msx/sound.h"

enum { HEADING = SCREEN_HEADING_ROW, LINE = SCREEN_LINE_ROW, COUNTDOWN = 9 };

static uint8_t stage;

static void open_stage(uint8_t number, const Start *start) {
    scene_cut();
    stage = number;
    contents_select(0);
    mapper_pack_base = CONTENTS->stages[stage].bank;
    game_start(start);
    screen_open();
}

static void print_help(bool of_depth) {
    static const char *const keys[] = {"X OR B SWAPS WEAPONS", "HOLD IT FOR WEAPONS AND POWER",
                                       "P PAUSES - SHIFT IS SLOW"};
    static const char *const depth[] = {CAMPAIGN_DEPTH_HELP};
    for (uint8_t line = 0; line < 3; line++)
        scene_print((uint8_t)(LINE + 2 + line), (of_depth ? depth : keys)[line]);
}

static void paint_card(void) {
    uint8_t number = (uint8_t)(stage + 1);
    gate_draw();
    scene_add(number < 10 ? "STAGE " : "STAGE 1");
    if (number >= 10)
        number -= 10;
    scene_add_digits(&number, 1);
    scene_print(HEADING, "");
    contents_select(0);
    scene_print(LINE, CONTENTS->stages[stage].name);
    print_help(IN_DEPTH);
    if (SCENE_BLINK(scene_ticks))
        scene_print(LINE + 6, "FIRE TO START");
}

static void paint_pause(void) {
    gate_draw();
    screen_clear_for_words(LINE + 5);
    scene_print(HEADING, "PAUSED");
    scene_print(LINE, "P RESUME - Q QUIT");
    print_help(false);
}

// Returns whether play goes on.
static bool pause(void) {
    picker_close();
    gate_sound(sound_silence);
    do
        scene_step_silently(paint_pause);
    while (!(keys_extra_pressed & (KEY_PAUSE | KEY_QUIT)));
    return keys_extra_pressed & KEY_PAUSE;
}

void play_stage(uint8_t number, const Start *start) {
    open_stage(number, start);
    scene_play_tune(TUNE_TITLE);
    do {
        scene_step(paint_card);
        if (keys_extra_pressed & KEY_QUIT)
            return;
    } while (!(keys_pad_pressed & PAD_FIRE));

    scene_play_stage(stage);
    while (state.outcome == OUTCOME_PLAYING) {
        scene_step_level(0);
        for (;;) {
            if (keys_extra_pressed & KEY_PAUSE && !pause())
                return;
            picker_step(keys_pad, keys_extra & KEYS_PICK);
            if (!picker.open)
                break;
            scene_step(gate_draw);
        }
        gate_game_tick(keys_pad, picker.choice);
    }
    picker_close();
}

static bool listening; // to fire, on a result's card
static uint8_t countdown;

static void paint_result(void) {
    static const char *const headings[] = {
        [OUTCOME_PLAYING] = "REPLAY OVER",
        [OUTCOME_CLEARED] = "STAGE CLEAR",
        [OUTCOME_LOST] = "GAME OVER",
        [OUTCOME_FAULT] = "SCRIPT FAULT",
    };
    gate_draw();
    screen_clear_for_words(LINE + 3);
    scene_print(HEADING, headings[state.outcome]);
    scene_add("SCORE ");
    scene_add_digits(state.player.score, SCORE_DIGITS);
    scene_print(LINE, "");
    uint8_t bonus = PLAYER_BONUS;
    if (bonus && state.outcome == OUTCOME_CLEARED) {
        scene_add(CAMPAIGN_BONUS_WORDS);
        scene_add_digits(&bonus, 1);
        scene_print(LINE + 1, "0000");
    }
    if (!listening)
        return;
    scene_add("FIRE TO CONTINUE");
    if (countdown) {
        scene_add(" - ");
        scene_add_digits(&countdown, 1);
    }
    scene_print(LINE + 2, "");
}

// With a countdown of 0 it waits for ever.
static bool show_result(uint8_t seconds) {
    static const uint8_t tunes[OUTCOME_FAULT + 1] = {
        [OUTCOME_CLEARED] = TUNE_CLEAR, [OUTCOME_LOST] = TUNE_GAME_OVER};
    scene_play_tune(tunes[state.outcome]);
    countdown = seconds;
    listening = false;
    for (scene_ticks = 0; scene_ticks < CAMPAIGN_GUARD;)
        scene_step(paint_result);
    listening = true;
    do {
        for (scene_ticks = 0; scene_ticks < TICKS_PER_SECOND;) {
            scene_step(paint_result);
            if (keys_pad_pressed & PAD_FIRE)
                return true;
            if (keys_extra_pressed & KEY_QUIT)
                return false;
        }
    } while (!countdown || --countdown);
    return false;
}

bool play_result(void) {
    return show_result(state.outcome == OUTCOME_CLEARED ? 0 : COUNTDOWN);
}

static Demo demo;
static InputRun run; // with the ticks that it has left

static void open_demo(uint8_t number) {
    picker_reset();
    contents_select(0);
    bytes_copy(&demo, &CONTENTS->demos[number], sizeof demo);
    open_stage(demo.stage, &demo.start);
    scene_play_stage(stage);
    run.ticks = 0;
}

// Returns whether there is another tick, whose input is then in `run`.
static bool next_input(void) {
    if (!run.ticks) {
        contents_select(demo.runs.bank);
        bytes_copy(&run, PACK_AT(WORD(demo.runs.offset)), sizeof run);
        pack_advance(&demo.runs, sizeof run);
    }
    return run.ticks--;
}

static void paint_demo(void) {
    if (SCENE_BLINK(state.tick.lo))
        scene_print(HEADING, "DEMO");
}

void play_demo(uint8_t number) {
    open_demo(number);
    while (next_input() && !keys_pad_pressed && !keys_extra_pressed) {
        scene_step_level(paint_demo);
        gate_game_tick(run.input.pad, run.input.weapon);
    }
}

void play_replay(void) {
    open_demo(0);
    while (next_input()) {
        scene_step_level(0);
        if (keys_extra_pressed & KEY_PAUSE && !pause())
            return;
        gate_game_tick(run.input.pad, run.input.weapon);
    }
    show_result(0);
}
