// The screens that list what is in the player's folder.
#include "shell/run.h"
#include "shell/screens.h"

static void leave_run(Shell *shell) {
    if (state.outcome == OUTCOME_CLEARED)
        run_title(shell);
    else
        shell_show(shell, screen_game_over);
}

void screen_after_run(Shell *shell) {
    shell->letter = 0;
    if (shell->scoring)
        shell_show(shell, screen_name);
    else
        leave_run(shell);
}

void screen_scores(Shell *shell, Menu *menu) {
    bool after_run = shell->depth == 1;
    if (menu->key == MENU_YES || menu->key == MENU_DONE || (after_run && menu->key == MENU_BACK)) {
        (after_run ? leave_run : shell_pop)(shell);
        return;
    }
    menu->heading = "HIGH SCORES";
    menu->key = menu->key == MENU_UP || menu->key == MENU_DOWN ? MENU_NONE : menu->key;
    menu_choice(menu, "DIFFICULTY", settings_table[SETTING_DIFFICULTY].words[shell->table],
                "Assists: R rewind, S slower speed, A autofire.", &shell->table, DIFFICULTIES);
    ScoreTable table = records_scores(&shell->records, run_game(shell), shell->table);
    for (int place = 0; place < SCORE_PLACES; place++) {
        const HighScore *score = &table.places[place];
        char stage[16] = "ALL CLEAR", line[MENU_TEXT];
        if (score->stage != STAGE_ALL)
            snprintf(stage, sizeof stage, "STAGE %d", score->stage);
        if (place < table.count)
            snprintf(line, sizeof line, "%2d %-6s %8d  %-9.9s %c%c%c", place + 1, score->name,
                     score->points, stage, score->assists & ASSIST_REWIND ? 'R' : ' ',
                     score->assists & ASSIST_SPEED ? 'S' : ' ',
                     score->assists & ASSIST_AUTOFIRE ? 'A' : ' ');
        else
            snprintf(line, sizeof line, "%2d ------", place + 1);
        menu_row(menu, line, "", "");
        menu->last->dim = place >= table.count;
        menu->last->lit = place == shell->place && shell->table == state.difficulty;
    }
}

// Pads the name with spaces, so that it has a letter at the cursor.
static char *letter_at_cursor(Shell *shell) {
    char *name = shell->score.name;
    for (size_t length = strlen(name); length < PLAYER_LETTERS; length++)
        name[length] = ' ';
    return &name[shell->letter];
}

// Someone who is still tapping fire types nothing.
static bool is_guarded(const Shell *shell) {
    return shell->age < CAMPAIGN_GUARD / 2;
}

bool screen_type(Shell *shell, SDL_Keycode key) {
    bool typed = key > 0 && key < 128 && strchr(PLAYER_ALPHABET, SDL_toupper(key));
    if (!typed && key != SDLK_BACKSPACE)
        return false;
    if (is_guarded(shell))
        return true;
    if (!typed && *letter_at_cursor(shell) == ' ')
        shell->letter -= shell->letter > 0;
    char *letter = letter_at_cursor(shell);
    memset(letter, ' ', strlen(letter)); // typing replaces the name that was offered
    if (typed) {
        *letter = (char)SDL_toupper(key);
        shell->letter += shell->letter < PLAYER_LETTERS - 1;
    }
    shell_press(shell, MENU_NONE);
    return true;
}

static void finish_name(Shell *shell) {
    char *name = shell->score.name;
    for (size_t length = strlen(name); length && name[length - 1] == ' ';)
        name[--length] = '\0';
    SDL_strlcpy(shell->settings->now.name, name, sizeof shell->settings->now.name);
    run_enter_score(shell);
    shell->table = state.difficulty;
    shell_show(shell, screen_scores);
}

void screen_name(Shell *shell, Menu *menu) {
    static const char alphabet[] = PLAYER_ALPHABET;
    MenuKey key = is_guarded(shell) ? MENU_NONE : menu->key;
    char *letter = letter_at_cursor(shell);
    bool last = shell->letter == PLAYER_LETTERS - 1 || !letter[strspn(letter, " ")];
    if (key == MENU_DONE || (key == MENU_YES && last)) {
        finish_name(shell);
        return;
    }
    int turn = (key == MENU_UP) - (key == MENU_DOWN);
    *letter = alphabet[panel_move((int)(strchr(alphabet, *letter) - alphabet), turn,
                                  sizeof alphabet - 1)];
    int step = (key == MENU_RIGHT || key == MENU_YES) - (key == MENU_LEFT || key == MENU_BACK);
    shell->letter = SDL_clamp(shell->letter + step, 0, PLAYER_LETTERS - 1);

    char line[MENU_TEXT];
    snprintf(line, sizeof line, "PLACE %d WITH %d", shell->place + 1, shell->score.points);
    menu->look = LOOK_NAME;
    menu->heading = "HIGH SCORE";
    menu_row(menu, line, shell->score.name,
             shell->loop.flow.by_gamepad ? "Up and down turn a letter. Start when it is done."
                                         : "Type your name, then press Enter.");
}

static void offer_back(Shell *shell, Menu *menu, const char *what) {
    char hint[MENU_HINT];
    snprintf(hint, sizeof hint, "%s %s", what, shell->listing.folder);
    if (menu_item(menu, "BACK", hint))
        shell_pop(shell);
}

static void screen_replays(Shell *shell, Menu *menu) {
    const Folder *shelf = &shell->listing;
    menu->look = LOOK_WIDE;
    menu->heading = "REPLAYS";
    for (int n = shelf->paths.count - 1; n >= 0; n--) {
        const char *name = shelf->paths.items[n] + strlen(shelf->folder);
        ShelfLabel label = shelf_label(name);
        if (menu_item(menu, label.what, name))
            run_replay(shell, shelf->paths.items[n]);
        SDL_strlcpy(menu->last->value, label.when, MENU_TEXT);
    }
    offer_back(shell, menu, "Each stage that you play is kept in");
}

static void offer_mod(Shell *shell, Menu *menu, const char *label, const char *path) {
    Flow *flow = &shell->loop.flow;
    const char *open = flow->session->path;
    bool in_use = open && path ? strcmp(open, path) == 0 : open == path;
    if (menu_item(menu, label,
                  "The title's games, practice, scores and gallery are then this one's.") &&
        flow_change_mod(flow, path))
        run_title(shell);
    SDL_strlcpy(menu->last->value, in_use ? "IN USE" : "", MENU_TEXT);
}

static void screen_mods(Shell *shell, Menu *menu) {
    const Folder *mods = &shell->listing;
    menu->look = LOOK_WIDE;
    menu->heading = "MODS";
    offer_mod(shell, menu, "FIFTH SPRITE", NULL);
    for (int n = 0; n < mods->paths.count; n++)
        offer_mod(shell, menu, mods->paths.items[n] + strlen(mods->folder), mods->paths.items[n]);
    offer_back(shell, menu, "Drop a mod on the window, or put it in");
}

static void open_listing(Shell *shell, Screen *screen, Folder listing) {
    arena_free(&shell->listing.arena);
    shell->listing = listing;
    shell_push(shell, screen);
}

void screen_open_replays(Shell *shell) {
    open_listing(shell, screen_replays, shelf_read());
}

void screen_open_mods(Shell *shell) {
    open_listing(shell, screen_mods, mods_folder_read());
}
