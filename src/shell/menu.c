#include "shell/menu.h"

#include <SDL_stdinc.h>

#include "panel/panel.h"

void menu_begin(Menu *menu, MenuKey key) {
    *menu = (Menu){.key = key, .cursor = menu->cursor, .top = menu->top, .heading = ""};
}

bool menu_row(Menu *menu, const char *label, const char *value, const char *hint) {
    int place = menu->count - menu->top;
    MenuRow *row = menu->last =
        place >= 0 && place < MENU_ROWS ? &menu->rows[place] : &menu->unseen;
    SDL_utf8strlcpy(row->label, label, sizeof row->label);
    SDL_utf8strlcpy(row->value, value, sizeof row->value);
    bool here = menu->count++ == menu->cursor;
    if (here)
        SDL_utf8strlcpy(menu->hint, hint, sizeof menu->hint);
    return here;
}

bool menu_item_if(Menu *menu, bool possible, const char *label, const char *hint) {
    bool here = menu_row(menu, label, "", hint);
    menu->last->dim = !possible;
    return here && possible && (menu->key == MENU_YES || menu->key == MENU_DONE);
}

bool menu_item(Menu *menu, const char *label, const char *hint) {
    return menu_item_if(menu, true, label, hint);
}

bool menu_choice(Menu *menu, const char *label, const char *value, const char *hint, int *number,
                 int count) {
    bool here = menu_row(menu, label, value, hint);
    menu->last->arrows = true;
    if (!here || menu->key < MENU_LEFT || menu->key > MENU_DONE)
        return false;
    *number = panel_move(*number, menu->key == MENU_LEFT ? -1 : 1, count);
    return true;
}

void menu_end(Menu *menu) {
    menu->cursor =
        panel_move(menu->cursor, (menu->key == MENU_DOWN) - (menu->key == MENU_UP), menu->count);
    menu->top = SDL_clamp(menu->top, menu->cursor - MENU_ROWS + 1, menu->cursor);
}
