// The screens that start, interrupt and end a run.
#include "shell/screens.h"

#include "content/mod.h"
#include "content/tuning.h"
#include "shell/run.h"

static void screen_new_game(Shell *shell, Menu *menu) {
    static const char *const hints[DIFFICULTIES] = {
        "Spare ships and slow bullets: see the sights.", "The game as it is meant to be met.",
        "Faster fire, and more of it.", "Few ships and no mercy."};
    menu->heading = "NEW GAME";
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        if (!menu_item(menu, settings_table[SETTING_DIFFICULTY].words[difficulty],
                       hints[difficulty]))
            continue;
        shell->settings->now.values[SETTING_DIFFICULTY] = difficulty;
        run_campaign(shell, 1, run_setup(shell).start, 0);
        if (!shell->depth && !shell->loop.flow.session->path)
            shell_show(shell, screen_opening);
    }
}

static void name_practice_stage(Shell *shell) {
    Arena arena = {0};
    int number = shell->practice.stage + 1;
    const Level *level = mod_peek_level(shell->loop.flow.session->mod, number, &arena);
    snprintf(shell->practice.name, sizeof shell->practice.name, "%d %.16s", number,
             level && level->name ? level->name : "");
    arena_free(&arena);
}

static void start_practice(Shell *shell) {
    Setup setup = run_setup(shell);
    setup.practice = true;
    setup.level = shell->practice.stage + 1;
    setup.from = shell->practice.boss ? FROM_BOSS : 0;
    setup.armed = shell->practice.weapon || shell->practice.power;
    setup.weapon = WEAPON_CHOICE(shell->practice.weapon, shell->practice.power + 1);
    SET_WORD(setup.start.weapons,
             WEAPONS_ALL &
                 (shell->practice.arsenal ? WEAPONS_ALL : WEAPON_BIT(shell->practice.weapon)));
    run_start(shell, RUN_FREE, &setup);
}

static void screen_practice(Shell *shell, Menu *menu) {
    menu->heading = "PRACTICE";
    if (menu_item(menu, "START", "Practice counts for no score."))
        start_practice(shell);
    if (menu_choice(menu, "STAGE", shell->practice.name, "Any that you have reached.",
                    &shell->practice.stage, run_progress(shell).reached))
        name_practice_stage(shell);
    menu_choice(menu, "FROM", shell->practice.boss ? "THE BOSS" : "THE START",
                "The whole stage, or its last fight.", &shell->practice.boss, 2);
    screen_setting(shell, menu, SETTING_DIFFICULTY);
    menu_choice(menu, "WEAPONS", shell->practice.arsenal ? "ALL TWELVE" : "AS USUAL",
                "What you would have by then, or everything.", &shell->practice.arsenal, 2);
    int weapon = shell->practice.weapon;
    menu_choice(menu, "IN HAND", weapon ? tuning_weapon_names[weapon] : "ANY",
                "Start with this one, found yet or not.", &shell->practice.weapon, SPECIALS + 1);
    menu_choice(menu, "POWER", "", "More power drains energy faster.", &shell->practice.power,
                POWERS);
    menu->last->gauge = POWERS;
    menu->last->filled = shell->practice.power + 1;
}

static void offer_options(Shell *shell, Menu *menu) {
    if (menu_item(menu, "OPTIONS", "Display, sound and assists."))
        shell_push(shell, screen_options);
    if (menu_item(menu, "CONTROLS", "See and change the keys and buttons."))
        shell_push(shell, screen_controls);
}

void screen_title(Shell *shell, Menu *menu) {
    Progress progress = run_progress(shell);
    char hint[MENU_HINT];
    snprintf(hint, sizeof hint, "From the start of stage %d, on %s.", progress.level,
             settings_table[SETTING_DIFFICULTY].words[progress.start.difficulty]);
    menu->look = LOOK_TITLE;
    menu->heading = shell->loop.flow.session->path ? run_game(shell) : "";
    if (progress.level && menu_item(menu, "CONTINUE", hint))
        run_campaign(shell, progress.level, progress.start, progress.assists);
    if (menu_item(menu, "NEW GAME", "From the first stage. Your place is kept after each.")) {
        shell_push(shell, screen_new_game);
        shell->stack[shell->depth - 1].cursor = shell->settings->now.values[SETTING_DIFFICULTY];
    }
    if (menu_item(menu, "PRACTICE", "Any stage that you have reached, or its boss.")) {
        shell->practice.stage = SDL_min(shell->practice.stage, progress.reached - 1);
        name_practice_stage(shell);
        shell_push(shell, screen_practice);
    }
    if (menu_item(menu, "REPLAYS", "Every run is recorded. Watch one, and take over."))
        screen_open_replays(shell);
    if (menu_item(menu, "HIGH SCORES", "The ten best on each difficulty.")) {
        shell->table = shell->settings->now.values[SETTING_DIFFICULTY];
        shell->place = SCORE_PLACES;
        shell_push(shell, screen_scores);
    }
    if (menu_item(menu, "MODS", "Play other people's stages, or your own."))
        screen_open_mods(shell);
    if (menu_item(menu, "GALLERY", "Every enemy, sprite and tune.")) {
        Setup setup = run_setup(shell);
        setup.gallery = true;
        run_start(shell, RUN_FREE, &setup);
    }
    offer_options(shell, menu);
    if (menu_item(menu, "QUIT", ""))
        shell_command(shell, COMMAND_CLOSE);
}

void screen_pause(Shell *shell, Menu *menu) {
    Flow *flow = &shell->loop.flow;
    bool replay = flow->session->setup.replay;
    menu->heading = "PAUSED";
    if (menu_item(menu, "RESUME", "") || menu->key == MENU_BACK) {
        shell_show(shell, NULL);
        if (flow->phase == FLOW_PAUSED)
            flow_command(flow, COMMAND_PAUSE);
    }
    if (replay && menu_item_if(menu, state.outcome == OUTCOME_PLAYING, "TAKE OVER",
                               "Play on from this moment, as practice.")) {
        shell_show(shell, NULL);
        flow_take_over(flow);
    }
    if (menu_item(menu, "RESTART", "This stage, as it began."))
        run_retry(shell);
    offer_options(shell, menu);
    if (menu_item(menu, shell->given.title ? "QUIT TO TITLE" : "QUIT",
                  shell->kind == RUN_CAMPAIGN && flow->session->stage.number > 1
                      ? "You can continue from the start of this stage."
                      : ""))
        shell_command(shell, COMMAND_QUIT);
}

void screen_game_over(Shell *shell, Menu *menu) {
    menu->heading = "GAME OVER";
    Start start = shell->given.start;
    start.difficulty = state.difficulty;
    if (menu_item(menu, "CONTINUE", "This stage again, with new ships and no score."))
        run_campaign(shell, shell->loop.flow.session->stage.number, start, 0);
    if (menu_item(menu, "QUIT TO TITLE", ""))
        run_title(shell);
}

// Returns whether the player has done with it. The first press shows what has yet to unfold.
static bool tell(Shell *shell, Menu *menu, const char *const *lines) {
    for (; *lines; lines++)
        menu_row(menu, *lines, "", "");
    int whole = menu->count * SCREEN_LINE_TICKS;
    if (menu->key < MENU_YES)
        return false;
    bool done = shell->age >= whole || menu->key == MENU_BACK;
    shell->age = SDL_max(shell->age, whole);
    return done;
}

void screen_opening(Shell *shell, Menu *menu) {
    static const char *const lines[] = {"THE ENGINE DRAWS ALL THE WORLDS",
                                        "AND WHAT IT SEES IT BURNS",
                                        "BUT IT SEES ONLY FOUR ON A LINE",
                                        "FOUR SHIPS WENT OUT TO STOP IT",
                                        "NOBODY SAW THE FIFTH",
                                        NULL};
    menu->look = LOOK_OPENING;
    if (tell(shell, menu, lines))
        shell_show(shell, NULL);
}

void screen_ending(Shell *shell, Menu *menu) {
    static const char *const lines[] = {"THE LAST SCAN ENDS - THE ENGINE IS STILL",
                                        "NOTHING COUNTS THE LINE ANY MORE",
                                        "FOUR PILOTS LOOK ALONG IT",
                                        "AND THE FIFTH SPRITE IS SEEN",
                                        "THANK YOU FOR PLAYING",
                                        NULL};
    static const char *const of_a_mod[] = {"ALL STAGES CLEAR", "THANK YOU FOR PLAYING", NULL};
    menu->look = LOOK_ENDING;
    if (tell(shell, menu, shell->loop.flow.session->path ? of_a_mod : lines))
        screen_after_run(shell);
}
